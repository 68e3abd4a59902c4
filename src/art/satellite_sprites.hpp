#pragma once

// The five satellites. Each flies along +x, and only its white hub, half a radius, can be hit.

#include <cstdint>

#include "art/sprites.hpp"
#include "sim/rules/level.hpp"

namespace pd {

// Player two's is round where player one's has corners.
Sprite hull_sprite(SatelliteShape shape, bool second_player, Color color);

// The vanes that it spreads as it gains fittings. They are light, so they hide nothing and do not
// look as if they could be hit. With no fittings its `shape` is null.
Sprite vanes_sprite(SatelliteShape shape, std::int32_t fittings, Color color);

// What turns with the aim: a barrel, a pair of rails or a throwing arm.
Sprite weapon_sprite(SatelliteShape shape, Color color);

}  // namespace pd
