#include "sim/foresight/catches.hpp"

#include <algorithm>
#include <span>

#include "sim/enemies/warship.hpp"
#include "sim/foresight/missile_course.hpp"

namespace pd {
namespace {

constexpr double catch_margin = 0.01;  // units: more than rounding can add up to
constexpr double speed_slack = 1.1;  // times its speed: what cannot reach a ring is not flown ahead
constexpr double swirl_slack = 100;  // units a second: more than a swirl can add to that
constexpr double tow_look_seconds = 2.5;
constexpr double chance_margin = 10;  // units: a ring that barely touches is no real chance
constexpr std::int32_t switch_times = 6;

bool is_in_ring(const Mark& mark, Vec2 position, double radius) {
  return glm::distance(position, mark.point) < mark.radius + radius - catch_margin;
}

// A mote's curve is slight over so short a time, and there are many.
Vec2 roughly_ahead(const World& world, const Enemy& enemy, double seconds) {
  if (enemy.kind == EnemyKind::mote) return enemy.motion.to + enemy.velocity * seconds;
  return flown_ahead(world, enemy, to_ticks(seconds)).motion.to;
}

// A mote swirls round its flock, so it may touch the ground on a course that then rises again.
bool lands_on_the_way(const World& world, const Enemy& mote, std::int32_t ticks, double top_speed) {
  const double most_in_a_tick = (top_speed + swirl_slack) * tick_seconds;
  for (std::int32_t tick = 1; tick < ticks;) {
    const Vec2 at = flown_ahead(world, mote, tick).motion.to;
    const double gap =
        glm::length(above_planet(*world.level, at)) - world.level->planet.radius - mote.radius;
    if (gap <= 0) return true;
    tick += std::max(1, static_cast<std::int32_t>(gap / most_in_a_tick));
  }
  return false;
}

bool meets_rock(const World& world, const Motion& missile, double seconds) {
  return std::any_of(world.bodies.begin(), world.bodies.end(), [&](const Body& body) {
    return body.kind == BodyKind::rock && body.whole &&
           first_contact(missile, still_at(body.orbit.after(seconds).offset()),
                         body.radius + world.level->missile.radius);
  });
}

std::optional<Tow> tow_into(const World& world, const Missile& missile, const OrbitPath& path,
                            std::span<const Enemy> enemies) {
  const MissileRules& rules = world.level->missile;
  const auto counts = [&](const Enemy& enemy) {
    const bool stops_it = rules.fuse_distance > 0 || behaviour_of(enemy.kind).stops_fire;
    return info_of(enemy.kind).big_game && stops_it;
  };
  if (std::none_of(enemies.begin(), enemies.end(), counts)) return std::nullopt;
  const bool lured = lure_of(world, missile.target) != nullptr;
  const OrbitPath target = lured ? target_path(world, missile.target) : path;
  const double reach = rules.radius + loadout_of(world, missile.target).satellite.radius;
  MissileCourse course(world, missile);
  Motion chased = still_at(target.position());
  while (course.seconds() < tow_look_seconds && !course.is_spent()) {
    const Motion move = course.advance(target.after(course.seconds()));
    chased.move_to(target.after(course.seconds()).position());
    if (first_contact(move, chased, reach) || meets_rock(world, move, course.seconds())) break;
    for (const Enemy& enemy : enemies) {
      if (!counts(enemy)) continue;
      const Vec2 at = roughly_ahead(world, enemy, course.seconds());
      if (const auto share =
              first_contact(move, still_at(at), enemy.radius + rules.radius + rules.fuse_distance))
        return Tow{{enemy.id, enemy.kind, at, enemy.radius}, move.at(*share), course.seconds()};
    }
  }
  return std::nullopt;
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
  return CatchWatch(world, enemy).catch_by(mark);
}

const Enemy& CatchWatch::after(std::int32_t ticks) {
  const std::int32_t age = enemy_.age_ticks + ticks;
  const Enemy& start = copy_ && copy_->age_ticks <= age ? *copy_ : enemy_;
  return *(copy_ = flown_ahead(world_, start, age - start.age_ticks));
}

std::optional<Catch> CatchWatch::catch_by(const Mark& mark) {
  if (!keeps_its_course(enemy_) ||
      effect_of(world_, enemy_, {HitSource::shell}) != HitEffect::destroys)
    return std::nullopt;
  const EnemyBehaviour& behaviour = behaviour_of(enemy_.kind);
  const double top_speed = speed_slack * std::max(enemy_.speed, glm::length(enemy_.velocity));
  const bool is_far = glm::distance(enemy_.motion.to, mark.point) >
                      mark.radius + enemy_.radius + top_speed * to_seconds(mark.ticks);
  if (is_far && !behaviour.moves_by_age) return std::nullopt;
  const Enemy& then = after(mark.ticks);
  if (then.harmless || !is_in_ring(mark, then.motion.to, enemy_.radius)) return std::nullopt;
  const PlanetRules& planet = world_.level->planet;
  const double floor = behaviour.falls ? planet.shield_radius() : planet.radius;
  if (glm::length(above_planet(*world_.level, then.motion.to)) <= floor + enemy_.radius)
    return std::nullopt;
  if (enemy_.kind == EnemyKind::mote && lands_on_the_way(world_, enemy_, mark.ticks, top_speed))
    return std::nullopt;
  return Catch{enemy_.id, enemy_.kind, then.motion.to, enemy_.radius};
}

bool can_mark(const World& world, const Turret& gun, const Enemy& enemy) {
  const double wait = to_seconds(gun.countdown->ticks_left) - chance_reaction_seconds;
  const OrbitPath start = satellite_path(world, gun.target).after(chance_reaction_seconds);
  CatchWatch watch(world, enemy);
  for (const Throttle first : all_throttles) {
    for (const Throttle next : all_throttles) {
      for (std::int32_t step = 0; wait > 0 && step < (first == next ? 1 : switch_times); ++step) {
        const double held = wait * step / switch_times;
        const OrbitPath changed = with_throttle(
            world, gun.target, with_throttle(world, gun.target, start, first).after(held), next);
        Mark mark = mark_of(world, gun, changed.after(wait - held));
        mark.radius -= chance_margin;
        if (watch.catch_by(mark)) return true;
      }
    }
  }
  return false;
}

std::optional<Tow> tow_of(const World& world, const Missile& missile, const OrbitPath& path) {
  return tow_into(world, missile, path, world.enemies);
}

bool can_tow(const World& world, const Missile& missile, const Enemy& enemy) {
  return std::any_of(all_throttles.begin(), all_throttles.end(), [&](Throttle throttle) {
    const auto tow =
        tow_into(world, missile, satellite_path(world, throttle, missile.target), {&enemy, 1});
    return tow && tow->seconds > 2 * chance_reaction_seconds;
  });
}

}  // namespace pd
