#include "sim/combat/target.hpp"

#include <algorithm>

#include "sim/combat/damage.hpp"

namespace pd {
namespace {

constexpr double longest_lead_seconds = 2;

// Its path has no formula, so a copy of it is flown ahead until the shot could be there.
std::optional<Vec2> lead_by_flying(const World& world, Enemy enemy, Vec2 from, double speed) {
  for (std::int32_t tick = 1; tick <= to_ticks(longest_lead_seconds); ++tick) {
    ++enemy.age_ticks;
    enemy.motion.move_to(behaviour_of(enemy.kind).move(world, enemy));
    if (glm::distance(from, enemy.motion.to) <= speed * to_seconds(tick)) return enemy.motion.to;
  }
  return std::nullopt;
}

std::optional<Vec2> meeting_with(const World& world, const Target& target, Vec2 from,
                                 double speed) {
  if (target.thing == ObjectKind::enemy && info_of(world.enemies[target.index].kind).avoid)
    return lead_by_flying(world, world.enemies[target.index], from, speed);
  const auto meeting =
      intercept_line({from, speed, longest_lead_seconds}, target.position(), target.velocity());
  return meeting ? std::optional(meeting->point) : std::nullopt;
}

template <class Object>
std::optional<std::size_t> index_with_id(const std::vector<Object>& objects, Id id) {
  for (std::size_t i = 0; i < objects.size(); ++i) {
    if (objects[i].id == id && !objects[i].gone) return i;
  }
  return std::nullopt;
}

}  // namespace

bool is_open_to(const World& world, const Enemy& enemy, Vec2 from) {
  if (!info_of(enemy.kind).shoot) return false;
  const HitEffect effect = effect_of(world, enemy, {.source = HitSource::shot, .from = from});
  return effect == HitEffect::damages || effect == HitEffect::destroys;
}

std::optional<Target> find_target(const World& world, Id id) {
  if (const auto i = index_with_id(world.bombs, id))
    return Target{ObjectKind::bomb, *i, id, world.bombs[*i].motion, world.bombs[*i].radius};
  if (const auto i = index_with_id(world.missiles, id))
    return Target{ObjectKind::missile, *i, id, world.missiles[*i].motion,
                  world.level->missile.radius};
  if (const auto i = index_with_id(world.enemies, id))
    return Target{ObjectKind::enemy, *i, id, world.enemies[*i].motion, world.enemies[*i].radius};
  for (std::size_t i = 0; i < world.turrets.size(); ++i) {
    const Turret& turret = world.turrets[i];
    if (turret.id == id)
      return Target{ObjectKind::turret, i, id, still_at(turret.position),
                    rules_of(world, turret).radius};
  }
  return std::nullopt;
}

bool is_taken(const World& world, Id id) {
  return std::any_of(world.shots.begin(), world.shots.end(),
                     [&](const Shot& shot) { return shot.target == id && !shot.gone; });
}

bool is_in_sight(const World& world, Player shooter, Vec2 from, Vec2 to) {
  return against_bodies(world, {from, to}, loadout_of(world, shooter).gun.shot_radius).thing ==
         ObjectKind::nothing;
}

std::optional<Vec2> lead_on(const World& world, Player shooter, const Target& target, Vec2 from) {
  const auto point = meeting_with(world, target, from, loadout_of(world, shooter).gun.shot_speed);
  return point && is_in_sight(world, shooter, from, *point) ? point : std::nullopt;
}

void strike_target(World& world, const Target& target, Vec2 from, Player player, Cause cause) {
  strike(world, target.thing, target.index, {HitSource::shot, 0, from, player, 1, cause});
}

}  // namespace pd
