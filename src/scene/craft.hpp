#pragma once

// What the pictures of gunships, batteries and minelayers share.

#include "scene/looks.hpp"
#include "sim/craft.hpp"

namespace pd {

// Where a craft's gun points, and how far it has kicked back, from 0 to 1.
struct GunPose {
  Vec2 barrel{1, 0};
  double recoil = 0;
};

GunPose gun_pose_of(const Stage& stage, const Enemy& craft);

// A jet from `nozzle`, longer while the craft comes or goes.
void draw_exhaust(const Stage& stage, const Enemy& craft, Vec2 nozzle, double size);

// The hits that it has left, once it has lost one.
void draw_hit_pips(const Stage& stage, const Enemy& enemy);

// The ellipse ahead of it, and where a shot from the first player would meet it.
void draw_craft_xray(const Stage& stage, const Enemy& craft, const CraftRules& rules,
                     Callouts* callouts);

// For a gun that is warning of a bracket: where each throttle leads, and which is open.
void draw_bracket_xray(const Stage& stage, const Enemy& craft, Callouts* callouts);

// A craft goes up with more ceremony than a bomb.
void respond_for_craft(const Site& site, const World& world, const Event& event);

}  // namespace pd
