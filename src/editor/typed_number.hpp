#pragma once

#include <optional>
#include <string_view>

namespace pd {

// What a number may mean as people type it, with a point or a comma. "1.500" has both meanings.
struct TypedNumber {
  std::optional<double> decimal;  // with no thousands separator
  std::optional<double> grouped;  // with some: a point, a comma, a space or an apostrophe
};

TypedNumber read_typed_number(std::string_view typed);

}  // namespace pd
