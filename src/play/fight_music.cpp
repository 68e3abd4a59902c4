#include "play/fight_music.hpp"

#include <algorithm>

namespace pd {
namespace {

constexpr std::int32_t drive_multiplier = 3;
constexpr std::int32_t lift_multiplier = 7;

// What a level starts with is no danger, however little it is.
bool is_near_the_end(const World& world) {
  const auto is_in_trouble = [](const Satellite& satellite) {
    return satellite.gun_out_ticks > 0 || satellite.hull < std::min(2, satellite.full_hull);
  };
  const Planet& planet = world.planet;
  return (planet.health <= world.level->planet.low_health && planet.health < planet.full_health) ||
         std::any_of(world.satellites.begin(), world.satellites.end(), is_in_trouble) ||
         (world.boss && world.boss->phase == boss_phases - 1);
}

}  // namespace

MusicLayers music_layers_for(const World& world) {
  if (world.outcome != Outcome::playing) return {};
  const auto has_reached = [&world](std::int32_t multiplier) {
    return world.score.multiplier >= std::min(multiplier, world.level->score.max_multiplier);
  };
  return MusicLayers()
      .set(drive_layer, has_reached(drive_multiplier))
      .set(lift_layer, has_reached(lift_multiplier))
      .set(danger_layer, is_near_the_end(world));
}

}  // namespace pd
