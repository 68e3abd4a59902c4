#include "sim/quarry.hpp"

#include <algorithm>

#include "sim/bombs.hpp"
#include "sim/score.hpp"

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

std::optional<Vec2> meeting_with(const World& world, const Quarry& quarry, Vec2 from,
                                 double speed) {
  if (quarry.thing == Thing::enemy && info_of(world.enemies[quarry.index].kind).avoid)
    return lead_by_flying(world, world.enemies[quarry.index], from, speed);
  const auto meeting =
      intercept_line({from, speed, longest_lead_seconds}, quarry.position(), quarry.velocity());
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

std::optional<Quarry> find_quarry(const World& world, Id id) {
  if (const auto i = index_with_id(world.bombs, id))
    return Quarry{Thing::bomb, *i, id, world.bombs[*i].motion, world.bombs[*i].radius};
  if (const auto i = index_with_id(world.missiles, id))
    return Quarry{Thing::missile, *i, id, world.missiles[*i].motion, world.level->missile.radius};
  if (const auto i = index_with_id(world.enemies, id))
    return Quarry{Thing::enemy, *i, id, world.enemies[*i].motion, world.enemies[*i].radius};
  for (std::size_t i = 0; i < world.turrets.size(); ++i) {
    const Turret& turret = world.turrets[i];
    if (turret.id == id)
      return Quarry{Thing::turret, i, id, still_at(turret.position),
                    rules_of(world, turret).radius};
  }
  return std::nullopt;
}

bool is_taken(const World& world, Id id) {
  return std::any_of(world.shots.begin(), world.shots.end(),
                     [&](const Shot& shot) { return shot.quarry == id && !shot.gone; });
}

bool is_in_sight(const World& world, Vec2 from, Vec2 to) {
  return against_bodies(world, {from, to}, world.level->gun.shot_radius).thing == Thing::nothing;
}

std::optional<Vec2> lead_on(const World& world, const Quarry& quarry, Vec2 from, double speed) {
  const auto point = meeting_with(world, quarry, from, speed);
  return point && is_in_sight(world, from, *point) ? point : std::nullopt;
}

void strike_quarry(World& world, const Quarry& quarry, Vec2 from, Player player) {
  if (quarry.thing == Thing::bomb) hit_bomb(world, quarry.index, player, 1);
  if (quarry.thing == Thing::missile) destroy_missile(world, world.missiles[quarry.index], player);
  if (quarry.thing == Thing::enemy)
    strike(world, world.enemies[quarry.index], {HitSource::shot, 0, from, player, 1});
}

void destroy_missile(World& world, Missile& missile, Player player) {
  missile.gone = true;
  Event event = event_for(EventType::missile_destroyed, missile);
  event.points = pay_kill(world, player, stats_of(*world.level, EnemyKind::missile).points);
  event.player = player;
  emit(world, event);
}

}  // namespace pd
