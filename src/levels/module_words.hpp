#pragma once

// What a module's card says. Its numbers are read from the rules, so they cannot go stale.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/rules/module.hpp"
#include "text/text.hpp"

namespace pd {

// What this level of it adds, translated.
Text description_text(const Module& module, std::int32_t module_level = 1);

// Its `numbers` at this level, translated. A name in braces is a key such as {gun.pierce}, read
// from `fitted`, or a key such as {count} of the first reaction that this level lists.
Text numbers_text(const Module& module, std::int32_t module_level, const Level& fitted);

// Names the first thing in braces that is no such key.
std::optional<std::string> numbers_fault(std::string_view numbers,
                                         const std::vector<ReactionRules>& reactions);

}  // namespace pd
