#pragma once

// How a pilot chooses between the stages of a campaign.

#include <array>
#include <cstdint>
#include <string_view>

#include "campaign/run.hpp"

namespace pd {

enum class RouteRule : std::uint8_t { random, easier, harder };
enum class PickRule : std::uint8_t { focused, random };

inline constexpr std::array<std::string_view, 3> route_rule_names{"random", "easier", "harder"};
inline constexpr std::array<std::string_view, 2> pick_rule_names{"focused", "random"};

struct Strategy {
  RouteRule route = RouteRule::random;
  PickRule picks = PickRule::focused;  // works toward fusions, and repairs when it must
};

// A place in the run's offer. What is left to chance follows from the run's seed.
std::uint8_t choose_for(const Run& run, const Journey& journey, Strategy strategy);

}  // namespace pd
