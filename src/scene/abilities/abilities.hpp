#pragma once

// What abilities look like, in field space. All of it follows from the level's keys and the World.
// It keeps to the player's cool colours, so that nothing here is taken for a threat.

#include "scene/effects/effect_site.hpp"

namespace pd {

// From back to front.
void draw_ground_abilities(const Frame& frame);
void draw_builds(const Frame& frame);  // zones, streamers, and all else that reactions make
void draw_shot_abilities(const Frame& frame);
void draw_traps(const Frame& frame);
void draw_satellite_abilities(const Frame& frame, const Satellite& satellite, Vec2 aim);

// Parts of `draw_builds`.
void draw_planet_crowns(const Frame& frame);
void draw_reaction_bursts(const Frame& frame);

void respond_for_abilities(const Site& site, const World& world, const Event& event);
void respond_for_reactions(const Site& site, const World& world, const Event& event);

// A shot so fast that it is seen only by the trace that it leaves. Call `trace_rails` every tick.
bool is_rail(const World& world, const Shot& shot);
void trace_rails(Effects& effects, const World& world);

// The mark of a gunner that is about to fire, closing on the meeting point.
void draw_gunner_mark(const Frame& frame, const Gunner& gunner, Vec2 from, Color color);

// A row of dots, centred on `at`, for the rounds that a gunner holds.
void draw_rounds(Canvas& canvas, std::int32_t rounds, Vec2 at, Vec2 along, Color color);

inline Color trick_color(const Palette& palette) {
  return palette.either(rgb(0xb4b8ff), rgb(0xc4f4ff));
}

}  // namespace pd
