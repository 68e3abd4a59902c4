#pragma once

// What the pictures of gunships, batteries and minelayers share.

#include "scene/enemies/looks.hpp"
#include "sim/enemies/warship.hpp"

namespace pd {

// Where a warship's gun points, and how far it has kicked back, from 0 to 1.
struct GunPose {
  Vec2 barrel{1, 0};
  double recoil = 0;
};

GunPose gun_pose_of(const Frame& frame, const Enemy& warship);

// A jet from `nozzle`, longer while the warship comes or goes.
void draw_exhaust(const Frame& frame, const Enemy& warship, Vec2 nozzle, double size);

// The hits that it has left, once it has lost one.
void draw_hit_pips(const Frame& frame, const Enemy& enemy);

// The ellipse ahead of it, and where a shot from the first player would meet it.
void draw_warship_xray(const Frame& frame, const Enemy& warship, const WarshipRules& rules,
                       Callouts* callouts);

// For a gun that is warning of a bracket: where each throttle leads, and which is open.
void draw_bracket_xray(const Frame& frame, const Enemy& warship, Callouts* callouts);

// A warship goes up with more ceremony than a bomb.
void respond_for_warship(const Site& site, const World& world, const Event& event);

}  // namespace pd
