#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace pd {

// Works out a catalogue's rule, which is an expression in C such as "n > 1", for a count. Gives
// nothing if the rule is not one, whatever the count.
std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t count);

}  // namespace pd
