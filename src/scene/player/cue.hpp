#pragma once

// The enemy's solver turned to the player's side, in field space.

#include <optional>

#include "scene/effects/effects.hpp"
#include "text/text.hpp"

namespace pd {

// Both the level and the player must want it.
bool shows_cue(const World& world, const PictureOptions& options, Player player = 0);

// Once a frame, before `draw_cue`.
void update_cue(Effects& effects, const World& world, const PictureOptions& options);

// Three marks on the orbit ahead, in the order in which the throttles would get there, and a
// warning on whatever the satellite will fly into.
void draw_cue(const Frame& frame, const Satellite& satellite);

// The throttle that a bracket leaves open. It shows with or without the cue.
void draw_open_throttle(const Frame& frame, const Satellite& satellite);

// Round the moon the satellite loops through space, and the guns aim at that loop.
void draw_coming_path(const Frame& frame, const Satellite& satellite);

Vec2 cue_mark_position(const Frame& frame, const Satellite& satellite, Throttle throttle);

// Two arrowheads, one, or a bar across the way.
void draw_throttle_sign(Canvas& canvas, Throttle throttle, Vec2 at, Vec2 ahead,
                        const Stroke& stroke);
// What to do to set it.
Text throttle_text(Throttle throttle);

// A solid disc with the throttle's sign if it is safe, and a bare cross if it is not.
void draw_cue_mark(Canvas& canvas, Throttle throttle, bool safe, Vec2 at, Vec2 ahead,
                   std::optional<Color> disc = std::nullopt);
void draw_collision_warning(Canvas& canvas, Vec2 at, double radius, double seconds);

}  // namespace pd
