#pragma once

// A minelayer throws mines onto the orbit ahead of a satellite. Each is harmless until it lands,
// and burns out soon enough that braking outlasts it.

#include <optional>

#include "sim/world.hpp"

namespace pd {

// A fair mine can be outlasted by a throttle that is set this long after the throw.
inline constexpr double mine_reaction_seconds = 0.5;

std::int32_t mines_left(const World& world, const Enemy& layer);
Player next_mine_target(const World& world, const Enemy& layer);

// The angle on the satellites' orbit to which it would throw now, if there is a fair one.
std::optional<double> next_mine_angle(const World& world, const Enemy& layer);

// The place on that orbit where a mine lies, or will. It goes round with the moon.
Vec2 mine_mark(const World& world, const Enemy& mine);

// Ticks until it lands; negative once it has.
std::int32_t mine_flight_ticks(const World& world, const Enemy& mine);

}  // namespace pd
