#pragma once

// The players' satellites, their ghosts and their wrecks, in field space.

#include "scene/effects/effects.hpp"

namespace pd {

// Larger than it collides, since only the hub is hit.
double drawn_radius(const World& world, Player player);

// A pool of darkness over its own build, in which it stands out. Every warning is drawn later.
void draw_satellite_shade(const Frame& frame, const Satellite& satellite);
void draw_satellite(const Frame& frame, const Satellite& satellite, Vec2 aim);
void draw_wreck(const Frame& frame, const Satellite& wreck);
void draw_decoy(const Frame& frame, const Satellite& owner);
// The arc of a thrown ghost: unbroken, where a shell's is dotted.
void draw_throw(Canvas& canvas, Vec2 from, Vec2 to, double width, Color color);

// All that decides how a satellite looks. Two players differ in shape as well as colour.
struct SatelliteLook {
  SatelliteShape shape = SatelliteShape::sentinel;
  Player player = 0;
  std::int32_t fittings = 0;
};

SatelliteLook satellite_look(const World& world, Player player);

// In any space, so menus use it too. Its hull reaches about 1.3 radii, and its vanes up to 2.5.
void draw_satellite_figure(Canvas& canvas, const SatelliteLook& look, Vec2 at, double radius,
                           Vec2 ahead, Vec2 aim, double recoil = 0, Color barrel_tint = white);
void draw_ghost_figure(Canvas& canvas, const SatelliteLook& look, Vec2 at, double radius,
                       Vec2 ahead, double seconds);

// A player's number on a square or a disc, as their satellite is square or round.
void draw_player_tag(Canvas& canvas, Player player, Vec2 at);
double player_tag_radius(const Canvas& canvas);  // it grows with its number, in the large layout
// The tag beside something that is after that player. With one player, nothing.
void draw_target_tag(const Frame& frame, Player target, Vec2 at);

}  // namespace pd
