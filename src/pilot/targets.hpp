#pragma once

// What is worth shooting, judged from what the screen shows.

#include <optional>

#include "sim/world.hpp"

namespace pd {

struct Target {
  Id id = 0;
  Vec2 position{0, 0};
  Vec2 velocity{0, 0};
  double radius = 0;
  std::int32_t hits_left = 1;
  double seconds_to_harm = 0;
};

Target target_of(const World& world, const Bomb& bomb);
Target target_of(const World& world, const Missile& missile);

void for_each_threat(const World& world, auto visit) {
  for (const Missile& missile : world.missiles) visit(target_of(world, missile));
  for (const Bomb& bomb : world.bombs) visit(target_of(world, bomb));
}

// A bomb, a missile or a turret that is not silent.
std::optional<Target> find_target(const World& world, Id id);

// Where a shot fired now would meet it, if that is in the field and no body is in the way.
std::optional<Vec2> clear_lead(const World& world, const Target& target);

// Whether the shots in flight are enough to destroy it.
bool is_doomed(const World& world, const Target& target);

// The most pressing threat that can be hit now and is not doomed. Each radian away from `aim`
// counts as `seconds_per_radian` less pressing.
std::optional<Target> most_pressing(const World& world, Vec2 aim, double seconds_per_radian);

}  // namespace pd
