#include "sim/foresight/catches.hpp"

#include <algorithm>

#include "sim/enemies/warship.hpp"
#include "sim/foresight/missile_course.hpp"

namespace pd {
namespace {

constexpr double catch_margin = 0.01;  // units: more than rounding can add up to
constexpr double tow_look_seconds = 2.5;

bool is_in_ring(const Mark& mark, Vec2 position, double radius) {
  return glm::distance(position, mark.point) < mark.radius + radius - catch_margin;
}

// A mote's curve is slight over so short a time, and there are many.
Vec2 roughly_ahead(const World& world, const Enemy& enemy, double seconds) {
  if (enemy.kind == EnemyKind::mote) return enemy.motion.to + enemy.velocity * seconds;
  return flown_ahead(world, enemy, to_ticks(seconds)).motion.to;
}

bool meets_rock(const World& world, const Motion& missile, double seconds) {
  return std::any_of(world.bodies.begin(), world.bodies.end(), [&](const Body& body) {
    return body.kind == BodyKind::rock && body.whole &&
           first_contact(missile, still_at(body.orbit.after(seconds).offset()),
                         body.radius + world.level->missile.radius);
  });
}

}  // namespace

std::optional<Catch> catch_of(const World& world, const Mark& mark, const Bomb& bomb) {
  const std::int32_t thrown = std::min(bomb.thrown_ticks, mark.ticks);
  const Vec2 top = bomb.motion.to + bomb.velocity * to_seconds(thrown);
  const Vec2 centre = centre_under(*world.level, top);
  const double height = glm::length(top - centre) - bomb.speed * to_seconds(mark.ticks - thrown);
  const Vec2 then = centre + direction_of(top - centre) * height;
  const bool lands = height <= world.level->planet.shield_radius() + bomb.radius;
  if (bomb.gone || lands || !is_in_ring(mark, then, bomb.radius)) return std::nullopt;
  return Catch{bomb.id, bomb.kind, then, bomb.radius};
}

std::optional<Catch> catch_of(const World& world, const Mark& mark, const Enemy& enemy) {
  if (!keeps_its_course(enemy) ||
      effect_of(world, enemy, {HitSource::shell}) != HitEffect::destroys)
    return std::nullopt;
  const Enemy then = flown_ahead(world, enemy, mark.ticks);
  const PlanetRules& planet = world.level->planet;
  const double floor = behaviour_of(enemy.kind).falls ? planet.shield_radius() : planet.radius;
  const bool lands =
      glm::length(above_planet(*world.level, then.motion.to)) <= floor + enemy.radius;
  if (then.harmless || lands || !is_in_ring(mark, then.motion.to, enemy.radius))
    return std::nullopt;
  return Catch{enemy.id, enemy.kind, then.motion.to, enemy.radius};
}

std::optional<Tow> tow_of(const World& world, const Missile& missile, const OrbitPath& path,
                          Id only) {
  const MissileRules& rules = world.level->missile;
  const auto counts = [&](const Enemy& enemy) {
    const bool stops_it = rules.fuse_distance > 0 || behaviour_of(enemy.kind).stops_fire;
    return info_of(enemy.kind).big_game && stops_it && (only == 0 || enemy.id == only);
  };
  if (std::none_of(world.enemies.begin(), world.enemies.end(), counts)) return std::nullopt;
  const auto& decoy = world.satellites[missile.target].decoy;
  const OrbitPath target = decoy ? target_path(world, missile.target) : path;
  const double reach = rules.radius + loadout_of(world, missile.target).satellite.radius;
  MissileCourse course(world, missile);
  Motion chased = still_at(target.position());
  while (course.seconds() < tow_look_seconds && !course.is_spent()) {
    const Motion move = course.advance(target.after(course.seconds()));
    chased.move_to(target.after(course.seconds()).position());
    if (first_contact(move, chased, reach) || meets_rock(world, move, course.seconds())) break;
    for (const Enemy& enemy : world.enemies) {
      if (!counts(enemy)) continue;
      const Vec2 at = roughly_ahead(world, enemy, course.seconds());
      if (const auto share =
              first_contact(move, still_at(at), enemy.radius + rules.radius + rules.fuse_distance))
        return Tow{{enemy.id, enemy.kind, at, enemy.radius}, move.at(*share), course.seconds()};
    }
  }
  return std::nullopt;
}

}  // namespace pd
