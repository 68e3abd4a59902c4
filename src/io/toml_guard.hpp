#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace pd {

inline constexpr std::size_t max_toml_nesting = 32;  // brackets, or dots in a key

struct TomlHazard {
  std::size_t offset = 0;
  std::string cause;
};

// The first thing that toml++ 3.3 must not see. It recurses without bound on dotted keys, and
// asserts on some malformed headings, lists, dates and characters. `text` comes from
// as_standard_toml, and ends its last line.
std::optional<TomlHazard> find_hazard(std::string_view text);

}  // namespace pd
