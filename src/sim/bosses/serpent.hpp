#pragma once

// The serpent winds round the orbit, and only its bends come near enough for its own shells. A
// burst cuts it there. The piece behind the cut turns back, and a stub too short to swim blows up.

#include "sim/world.hpp"

namespace pd {

inline constexpr std::int32_t longest_stub = 2;  // in segments

// How many segments it has as this phase begins.
std::int32_t serpent_length(const World& world);

// The point of this phase's winding course at about this bearing.
Vec2 serpent_course(const World& world, double bearing, double seconds_ahead = 0);

// Where the head's whole body would lie, `places` segments behind it. The first is at 1.
Vec2 behind_serpent_head(const World& world, double places, double seconds_ahead = 0);

// How many segments its piece has before it, and after it.
struct PlaceInPiece {
  std::int32_t before = 0;
  std::int32_t after = 0;
  bool on_head = false;  // its piece is still joined to the head
};
PlaceInPiece place_in_piece(const World& world, const Enemy& segment);

}  // namespace pd
