#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sim/world.hpp"

namespace pd {

enum class PilotKind : std::uint8_t { idle, weave, spray, novice, average, expert };

inline constexpr std::array<std::string_view, 6> pilot_names{"idle",   "weave",   "spray",
                                                             "novice", "average", "expert"};

std::optional<PilotKind> pilot_named(std::string_view name);

// A program that plays. It uses only what the screen shows, and one pilot can play level after
// level.
struct Pilot {
  PilotKind kind = PilotKind::idle;
  Random random;
  Vec2 pointer{0, 0};  // where a person's reticle would be, for drawing
};

Pilot make_pilot(PilotKind kind, std::uint64_t seed);

// The input for the world's next tick.
Input fly(Pilot& pilot, const World& world);

}  // namespace pd
