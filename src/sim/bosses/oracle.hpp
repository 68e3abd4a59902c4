#pragma once

// The oracle counts how its shells are dodged. After two dodges alike it is sure, aims at that
// dodge, and sends an eye to watch. A player who then breaks the habit has put the shell on the
// eye.

#include <optional>

#include "sim/world.hpp"

namespace pd {

inline constexpr std::int32_t dodges_to_be_sure = 2;

// Faster is Throttle::boost and slower is Throttle::brake, from whatever throttle was held.

// The dodge that it is sure of, if it is.
std::optional<Throttle> oracle_guess(const World& world);

// What it would count if the shell in the air burst now.
std::optional<Throttle> dodge_so_far(const World& world);

// The habit that brings this eye out. One that has none comes for either.
std::optional<Throttle> habit_watched_by(const Enemy& eye);

// From 0, at home, to 1, at its place by the orbit.
double eye_outing(const Enemy& eye);

// The gun that aims at its guess.
const Turret* oracle_mortar(const World& world);

}  // namespace pd
