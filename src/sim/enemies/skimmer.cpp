// A skimmer dives in like a bomb, then swings into a spiral that crosses the line of fire.

#include <algorithm>
#include <cmath>

#include "sim/world.hpp"

namespace pd {
namespace {

// It swings between these distances from the planet, so that the whole spiral is in the field.
constexpr double swing_begins = 600;
constexpr double swing_ends = 470;

void enter_skimmer(World& world, Enemy& skimmer) {
  skimmer.state = SkimmerState{world.random.chance(0.5) ? 1 : -1};
}

Vec2 move_skimmer(const World& world, Enemy& skimmer) {
  const Vec2 centre = centre_under(*world.level, skimmer.motion.to);
  const Vec2 at = skimmer.motion.to - centre;
  const Vec2 up = direction_of(at);
  const double swung =
      std::clamp((swing_begins - glm::length(at)) / (swing_begins - swing_ends), 0.0, 1.0);
  const double sink = 1 + (world.level->skimmer.sink - 1) * swung * swung;
  skimmer.facing =
      left_of(up) * (state_of<SkimmerState>(skimmer).winding * std::sqrt(1 - sink * sink)) -
      up * sink;
  // Set outright, because long straight steps round a circle would climb.
  const double step = skimmer.speed * tick_seconds;
  return centre +
         direction_of(at + skimmer.facing * step) * std::max(glm::length(at) - sink * step, 0.0);
}

}  // namespace

extern const EnemyBehaviour skimmer_behaviour{
    .enter = enter_skimmer, .move = move_skimmer, .falls = true};

}  // namespace pd
