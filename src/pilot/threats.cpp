#include "pilot/threats.hpp"

#include <algorithm>
#include <limits>

#include "guidance/intercept.hpp"
#include "sim/enemies/mote.hpp"
#include "sim/foresight/catches.hpp"

namespace pd {
namespace {

// Longer than any useful shot takes to cross the field.
constexpr double horizon_seconds = 6;

// A missile turns, so a long shot at it is wasted.
constexpr double missile_shot_seconds = 0.45;

// Farther from the planet than this, something that spirals in has not settled on its curve.
constexpr double settled_range = 490;

// What stays out there comes after any bomb that will land sooner than this.
constexpr double standing_threat_seconds = 4.5;

// How much less pressing a threat is when the partner is better placed for it.
constexpr double partner_seconds = 3;

constexpr double chore_range = 400;  // units
constexpr int lead_refinements = 2;

Hit hit_from(Shooter shooter, const Enemy& enemy, Vec2 travel) {
  const double reach = enemy.radius + shooter.gun().shot_radius;
  return {HitSource::shot, 0, enemy.motion.to - direction_of(travel) * reach, shooter.player};
}

bool is_harmed(Shooter shooter, const Enemy& enemy, Vec2 travel) {
  const HitEffect effect = effect_of(shooter.world, enemy, hit_from(shooter, enemy, travel));
  return effect == HitEffect::damages || effect == HitEffect::destroys;
}

bool is_behind_body(Shooter shooter, const Motion& flight, double seconds) {
  const World& world = shooter.world;
  return std::any_of(world.bodies.begin(), world.bodies.end(), [&](const Body& body) {
    const Motion ahead{body.motion.to, body.motion.at(1 + seconds * ticks_per_second)};
    return body.whole && first_contact(flight, ahead, body.radius + shooter.gun().shot_radius);
  });
}

bool is_sheltered(Shooter shooter, Id target, const Motion& flight, double seconds) {
  const World& world = shooter.world;
  return std::any_of(world.enemies.begin(), world.enemies.end(), [&](const Enemy& enemy) {
    const Motion ahead{enemy.motion.to, enemy.motion.to + enemy.velocity * seconds};
    return enemy.id != target && enemy.kind != EnemyKind::mote &&
           first_contact(flight, ahead, enemy.radius + shooter.gun().shot_radius) &&
           (enemy.kind == EnemyKind::hulk ||
            effect_of(world, enemy, hit_from(shooter, enemy, flight.to - flight.from)) ==
                HitEffect::deflected);
  });
}

// The steady velocity that takes it where it will be.
Vec2 chord_velocity(const Threat& target, double seconds) {
  if (target.enemy == nullptr || seconds < tick_seconds) return target.velocity;
  return (target.after(seconds) - target.position) / seconds;
}

std::optional<Intercept> meeting_with(Shooter shooter, const Threat& target) {
  const Gun gun{shooter.muzzle(), shooter.gun().shot_speed, horizon_seconds};
  auto meeting = intercept_line(gun, target.position, target.velocity);
  for (int i = 0; i < lead_refinements && meeting && target.enemy != nullptr; ++i) {
    meeting = intercept_line(gun, target.position, chord_velocity(target, meeting->seconds));
  }
  return meeting;
}

bool is_partners(Shooter shooter, const Threat& target) {
  if (shooter.world.satellites.size() < 2) return false;
  const Satellite& partner = shooter.world.satellites[1 - shooter.player];
  return !partner.wrecked && partner.gun_out_ticks == 0 &&
         length_squared(target.position - partner.motion.to) <
             length_squared(target.position - shooter.muzzle());
}

bool is_left_to_shell(Shooter shooter, const Threat& threat) {
  const World& world = shooter.world;
  if (!shooter.steers || world.shells.empty()) return false;
  if (threat.enemy != nullptr) return is_lit(world, *threat.enemy);
  return std::any_of(world.bombs.begin(), world.bombs.end(),
                     [&](const Bomb& bomb) { return bomb.id == threat.id && is_lit(world, bomb); });
}

bool is_too_far_to_judge(Shooter shooter, const Threat& target) {
  if (target.enemy != nullptr)
    return target.falls && glm::length(target.position - target.centre) > settled_range;
  return !target.falls &&
         glm::distance(target.position, shooter.muzzle()) >=
             missile_shot_seconds * (shooter.gun().shot_speed + glm::length(target.velocity));
}

}  // namespace

Vec2 Threat::after(double seconds) const {
  if (enemy == nullptr) return position + velocity * seconds;
  const double range = std::max(glm::length(position - centre), 1.0);
  const Vec2 up = (position - centre) / range;
  const double later_range = std::max(range + glm::dot(up, velocity) * seconds, 1.0);
  const double turn = cross(up, velocity) * seconds * 2 / (range + later_range);
  return centre + rotated(up, unit_at(turn)) * later_range;
}

Threat threat_of(Shooter shooter, const Bomb& bomb) {
  const Vec2 centre = centre_under(*shooter.world.level, bomb.motion.to);
  const double height = glm::length(bomb.motion.to - centre) - shooter.world.level->planet.radius;
  return {bomb.id, bomb.motion.to, bomb.velocity, bomb.radius, bomb.hits_left, height / bomb.speed,
          true,    nullptr,        centre};
}

Threat threat_of(Shooter shooter, const Missile& missile) {
  const World& world = shooter.world;
  const MissileRules& rules = world.level->missile;
  const Vec2 target = world.satellites[missile.target].motion.to;
  const double speed = speed_of(world, missile);
  return {missile.id,
          missile.motion.to,
          missile.heading * speed,
          rules.radius,
          1,
          glm::distance(missile.motion.to, target) / speed};
}

Threat threat_of(Shooter shooter, const Enemy& enemy) {
  const Vec2 at = enemy.motion.to;
  const bool falls = behaviour_of(enemy.kind).falls;
  const Vec2 centre = falls ? centre_under(*shooter.world.level, at) : enemy.descent.centre;
  double seconds = standing_threat_seconds;
  if (falls) {
    const double sink = std::max(-glm::dot(direction_of(at - centre), enemy.velocity), 1.0);
    seconds = (glm::length(at - centre) - shooter.world.level->planet.radius) / sink;
  } else if (info_of(enemy.kind).avoid) {
    const Motion& own = shooter.satellite().motion;
    const Vec2 closing = (own.to - own.from) / tick_seconds - enemy.velocity;
    const double speed = std::max(glm::dot(closing, direction_of(at - own.to)), 1.0);
    seconds = std::min(seconds, glm::distance(at, own.to) / speed);
  }
  return {enemy.id, at,    enemy.velocity, enemy.radius, enemy.hits_left,
          seconds,  falls, &enemy,         centre};
}

Threat threat_of(Shooter shooter, const Turret& turret) {
  const double radius = rules_of(shooter.world, turret).radius;
  return {turret.id, turret.position, {0, 0}, radius, turret.hits_left, horizon_seconds};
}

bool can_be_shot(const Turret& turret) {
  return turret.mount == 0 && turret.silent_ticks == 0;
}

std::optional<Threat> find_threat(Shooter shooter, Id id) {
  if (id == 0) return std::nullopt;
  const World& world = shooter.world;
  for (const Bomb& bomb : world.bombs) {
    if (bomb.id == id) return threat_of(shooter, bomb);
  }
  for (const Missile& missile : world.missiles) {
    if (missile.id == id) return threat_of(shooter, missile);
  }
  for (const Turret& turret : world.turrets) {
    if (turret.id == id && can_be_shot(turret)) return threat_of(shooter, turret);
  }
  const Enemy* enemy = find_enemy(world, id);
  return enemy == nullptr ? std::nullopt : std::optional(threat_of(shooter, *enemy));
}

std::optional<Vec2> clear_lead(Shooter shooter, const Threat& target) {
  if (loadout_of(shooter.world, shooter.player).decoy.is_thrown()) {
    const bool is_open = target.enemy == nullptr ||
                         is_harmed(shooter, *target.enemy, target.position - shooter.muzzle());
    return is_open && in_field(target.position) ? std::optional(target.position) : std::nullopt;
  }
  const auto meeting = meeting_with(shooter, target);
  if (!meeting || !in_field(meeting->point)) return std::nullopt;
  const Vec2 travel = meeting->point - shooter.muzzle();
  if (target.enemy != nullptr && !is_harmed(shooter, *target.enemy, travel)) return std::nullopt;
  // The shot ends at the target's edge.
  const double share = std::max(0.0, 1 - target.radius / std::max(glm::length(travel), 1.0));
  const Motion flight{shooter.muzzle(), shooter.muzzle() + travel * share};
  const double seconds = meeting->seconds * share;
  if (is_behind_body(shooter, flight, seconds) ||
      is_sheltered(shooter, target.id, flight, seconds)) {
    return std::nullopt;
  }
  return meeting->point;
}

bool is_on_course(Shooter shooter, Vec2 position, Vec2 velocity, const Threat& target) {
  const Vec2 closing = velocity - target.velocity;
  const double nearest_seconds =
      glm::dot(target.position - position, closing) / std::max(length_squared(closing), 1.0);
  const Vec2 chord = chord_velocity(target, nearest_seconds);
  const Motion flight{position, position + velocity * horizon_seconds};
  const auto when =
      first_contact(flight, {target.position, target.position + chord * horizon_seconds},
                    target.radius + shooter.gun().shot_radius);
  return when && !is_behind_body(shooter, {position, flight.at(*when)}, *when * horizon_seconds);
}

bool is_doomed(const World& world, const Threat& target) {
  const auto on_course = [&](const Shot& shot) {
    return is_on_course({world, shot.owner}, shot.motion.to, shot.velocity, target);
  };
  return std::count_if(world.shots.begin(), world.shots.end(), on_course) >= target.hits_left;
}

std::optional<Threat> most_pressing(Shooter shooter, Vec2 aim, double seconds_per_radian) {
  std::optional<Threat> best;
  double best_seconds = std::numeric_limits<double>::infinity();
  for_each_threat(shooter, [&](const Threat& target) {
    if (target.seconds_to_harm >= best_seconds || is_too_far_to_judge(shooter, target)) return;
    // The chord between unit vectors stands in for the angle.
    const double swing = glm::distance(aim, direction_of(target.position - shooter.muzzle()));
    const double seconds = target.seconds_to_harm + swing * seconds_per_radian +
                           (is_partners(shooter, target) ? partner_seconds : 0);
    if (seconds >= best_seconds || is_doomed(shooter.world, target) ||
        !clear_lead(shooter, target) || is_left_to_shell(shooter, target))
      return;
    best = target;
    best_seconds = seconds;
  });
  return best;
}

std::optional<Threat> nearest_chore(Shooter shooter) {
  std::optional<Threat> best;
  double least = std::numeric_limits<double>::infinity();
  for (const Enemy& enemy : shooter.world.enemies) {
    if (!info_of(enemy.kind).big_game) continue;
    const double range = glm::distance(enemy.motion.to, shooter.muzzle());
    const double cost = range + (enemy.hits_left - 1) * chore_range;
    if (range > chore_range || cost >= least) continue;
    const Threat threat = threat_of(shooter, enemy);
    if (!clear_lead(shooter, threat) || is_left_to_shell(shooter, threat)) continue;
    best = threat;
    least = cost;
  }
  return best;
}

std::size_t crowd_size(const World& world) {
  return world.bombs.size() + world.enemies.size() - count_motes(world);
}

bool is_first_threat_hidden(Shooter shooter) {
  std::optional<Threat> first;
  for_each_threat(shooter, [&](const Threat& target) {
    const bool is_missile = !target.falls && target.enemy == nullptr;
    if (is_missile || (first && target.seconds_to_harm >= first->seconds_to_harm)) return;
    if (is_partners(shooter, target)) return;
    if (target.enemy == nullptr || target.falls ||
        is_harmed(shooter, *target.enemy, target.position - shooter.muzzle())) {
      first = target;
    }
  });
  return first && !clear_lead(shooter, *first);
}

}  // namespace pd
