#pragma once

// Whether a gun may take its shot. It is always judged for the real satellites, decoy or none.

#include <optional>

#include "sim/guns/turret.hpp"

namespace pd {

// With Fairness::any_change, boost and brake each escape when pressed between these times.
inline constexpr double earliest_dodge_seconds = 0.15;
inline constexpr double latest_dodge_seconds = 0.45;

// A glance tries only the ends of a span of reaction times, which is enough to show a verdict.
enum class Scrutiny : std::uint8_t { glance, full };

// Whether the shots of the turret's sighting keep every promise that its rules make.
bool is_fair(const World& world, const Turret& turret, Scrutiny scrutiny);

// Whether a shell may be fired at `mark` now: any change of throttle escapes it, and it does not
// close the last way out from everything else in flight.
bool is_fair(const World& world, const Mark& mark);

// Whether any player is being shown an open throttle.
bool is_bracketing(const World& world);

// Whether the throttle that a gun is about to leave open is one that the cue would now cross out.
bool must_withdraw_gate(const World& world, const Turret& turret);

// Whether this is the player's open throttle, on which nothing that they fly into costs hull.
bool is_safe_gate(const World& world, Player player, Throttle throttle);

// The throttle that a bracket, announced or in flight, leaves open for this player.
std::optional<Throttle> open_throttle(const World& world, Player player);

}  // namespace pd
