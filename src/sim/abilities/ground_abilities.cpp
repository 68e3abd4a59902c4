#include "sim/abilities/ground_abilities.hpp"

#include <algorithm>

#include "sim/abilities/reactions.hpp"
#include "sim/combat/target.hpp"
#include "sim/player/planet.hpp"

namespace pd {
namespace {

constexpr double power_seconds = 5;
constexpr double moonlet_height = 22;  // over the keep-out circle
constexpr double moonlet_radians_per_second = -2.4;

// Holds at full until there is something to mend.
bool gather(std::int32_t& store, std::int32_t links, std::int32_t price) {
  store = std::min(store + links, price);
  return price > 0 && store == price;
}

}  // namespace

void power_ground(World& world, Player player) {
  const GroundRules& ground = world.level->ground;
  if (ground.mend_links > 0 || ground.salvage_links > 0 || ground.thorns_radius > 0 ||
      ground.moonlet_seconds > 0 || !loadout_of(world, player).reactions.empty())
    world.abilities.powered_until = world.tick + to_ticks(power_seconds);
}

bool is_ground_powered(const World& world) {
  return world.tick < world.abilities.powered_until;
}

void harvest_chain(World& world, Player player, std::int32_t links) {
  const GroundRules& ground = world.level->ground;
  Satellite& satellite = world.satellites[player];
  if (links == 0 || !is_ground_powered(world)) return;
  if (gather(world.abilities.mending, links, ground.mend_links) && repair_shield(world, 1) > 0)
    world.abilities.mending = 0;
  if (gather(satellite.kit.salvage, links, ground.salvage_links) && satellite.hull > 0 &&
      satellite.hull < satellite.full_hull) {
    satellite.kit.salvage = 0;
    ++satellite.hull;
    announce_ability(world, Ability::salvage, satellite.motion.to, player);
  }
}

Vec2 moonlet_position(const Level& level, double ticks) {
  const double phase = ticks * tick_seconds * moonlet_radians_per_second;
  const double height = level.planet.keep_out + moonlet_height;
  if (!has_twins(level)) return unit_at(wrapped(phase)) * height;
  const double size = level.arena.twin_distance + height;
  const Track eight = figure_of_eight(std::max(height / size, least_lobe_width),
                                      to_radians(level.arena.tilt_degrees));
  return point_at(eight, wrapped(phase / 2)).position * size;
}

void collide_moonlet(World& world) {
  const Level& level = *world.level;
  std::int32_t& wait = world.abilities.moonlet_wait;
  if (level.ground.moonlet_seconds == 0) return;
  if (wait > 0 && is_ground_powered(world)) --wait;
  if (wait > 0) return;
  const Vec2 at = moonlet_position(level, static_cast<double>(world.tick));
  const auto target = target_near(world, still_at(at), moonlet_radius, [](const Target& other) {
    return other.thing != ObjectKind::missile;
  });
  if (!target) return;
  if (target->thing == ObjectKind::bomb) world.bombs[target->index].hits_left = 1;
  strike_target(world, *target, at, 0, Cause::moonlet);
  wait = std::max(1, to_ticks(level.ground.moonlet_seconds));
  announce_ability(world, Ability::moonlet, at, 0);
  trigger(world, Trigger::moonlet, at, 0);
}

}  // namespace pd
