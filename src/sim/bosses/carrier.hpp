#pragma once

// The carrier's beam follows its target exactly, so no speed outruns it. Only rock stops it, and a
// beam that burns on rock to its end overheats the ship and opens it.

#include "sim/world.hpp"

namespace pd {

// From the start of its warning to its end.
bool has_beam(const World& world);
bool beam_is_burning(const World& world);

// Whether the planet or the moon will be between the carrier and `point`, `seconds` from now.
bool in_shadow(const World& world, Vec2 point, double seconds = 0);

// The share of the way to `point` that a beam would get now.
double beam_reach(const World& world, Vec2 point);

// Where the beam ends now: on rock, or on what it is after.
Vec2 beam_end(const World& world);

// Beams in a row that must burn on rock to open it in this phase.
std::int32_t beams_to_overheat(const World& world);

}  // namespace pd
