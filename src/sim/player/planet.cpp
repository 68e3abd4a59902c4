#include "sim/player/planet.hpp"

#include <algorithm>

#include "sim/abilities/ground_abilities.hpp"
#include "sim/abilities/reactions.hpp"
#include "sim/combat/blasts.hpp"
#include "sim/player/multiplier.hpp"

namespace pd {
namespace {

std::int32_t segment_under(const Level& level, Vec2 point) {
  const std::int32_t count = level.planet.shield_segments;
  const double turns = angle_of(above_planet(level, point)) / full_turn + 1;
  return static_cast<std::int32_t>(planet_under(level, point)) * count +
         static_cast<std::int32_t>(turns * count) % count;
}

std::int32_t nth_broken_segment(const Planet& planet, std::int32_t n) {
  std::int32_t segment = 0;
  while (planet.shield[segment] != 0 || n-- > 0) ++segment;
  return segment;
}

}  // namespace

bool shield_covers(const World& world, Vec2 point) {
  const std::vector<std::uint8_t>& shield = world.planet.shield;
  return !shield.empty() && shield[segment_under(*world.level, point)] != 0;
}

void break_shield(World& world, Id bomb, EnemyKind kind, Vec2 point) {
  const Level& level = *world.level;
  const std::int32_t segment = segment_under(level, point);
  world.planet.shield[segment] = 0;
  point = centre_under(level, point) +
          direction_of(above_planet(level, point)) * level.planet.shield_radius();
  emit(world, {EventType::shield_hit, bomb, point, segment, 0, kind});
  trigger(world, Trigger::shield, point, 0);
  if (const double reach = world.level->ground.thorns_radius;
      reach > 0 && is_ground_powered(world)) {
    set_off_burst(world, point, reach, 0, Cause::thorns);
    announce_ability(world, Ability::thorns, point, 0);
  }
}

void scar_planet(World& world, Id bomb, EnemyKind kind, Vec2 point, std::int32_t damage) {
  Planet& planet = world.planet;
  const PlanetRules& rules = world.level->planet;
  if (planet.health == 0) return;
  planet.health = std::max(0, planet.health - damage);
  world.last_harm = {HarmWay::landed, kind, world.satellites[0].gun_out_ticks > 0};
  const Vec2 up = direction_of(above_planet(*world.level, point));
  planet.scars.push_back({up, planet_under(*world.level, point)});
  const Vec2 ground = centre_under(*world.level, point) + up * rules.radius;
  emit(world, {EventType::planet_hit, bomb, ground, planet.health, 0, kind});
  if (planet.health > 0 && planet.health <= rules.low_health) emit(world, {EventType::planet_low});
}

void hurt_planet(World& world, Id bomb, EnemyKind kind, Vec2 point, std::int32_t damage) {
  if (world.planet.health == 0) return;
  scar_planet(world, bomb, kind, point, damage);
  halve_multiplier(world, 0);
}

std::int32_t repair_shield(World& world, std::int32_t segments) {
  Planet& planet = world.planet;
  const PlanetRules& rules = world.level->planet;
  auto broken =
      static_cast<std::int32_t>(std::count(planet.shield.begin(), planet.shield.end(), 0));
  const std::int32_t mended = std::min(segments, broken);
  for (std::int32_t left = mended; left > 0; --left) {
    const std::int32_t segment = nth_broken_segment(planet, world.random.below(broken--));
    planet.shield[segment] = 1;
    const std::int32_t count = rules.shield_segments;
    const Vec2 up = unit_at(full_turn * (segment % count + 0.5) / count);
    const Vec2 middle = planet_centre(*world.level, segment / count) + up * rules.shield_radius();
    emit(world, {EventType::shield_repaired, 0, middle, segment});
  }
  return mended;
}

}  // namespace pd
