#include "pilot/assist.hpp"

#include "pilot/threats.hpp"
#include "sim/foresight/catches.hpp"
#include "sim/foresight/forecast.hpp"
#include "sim/player/multiplier.hpp"

namespace pd {
namespace {

// Cosines of the widest angles at which a threat counts as the one aimed at.
constexpr double marker_cosine = 0.9063;  // 25 degrees
constexpr double assist_cosine = 0.9945;  // 6 degrees

// Keeps the automatic gun from flicking between threats that are about equally pressing.
constexpr double automatic_seconds_per_radian = 0.5;

// Auto-fire takes a target for this much smaller, since the satellite moves before the shot leaves.
constexpr double sure_margin = 4;  // units

// A decoy turns no shot that is already flying, so its moment of safety must cover the blow.
constexpr double decoy_lead_seconds = 0.15;
constexpr std::int32_t decoy_check_ticks = 8;

std::optional<Vec2> nearest_lead(Shooter shooter, Vec2 direction, double least_cosine) {
  std::optional<Vec2> nearest;
  for_each_threat(shooter, [&](const Threat& target) {
    const auto lead = clear_lead(shooter, target);
    if (!lead) return;
    const double cosine = glm::dot(direction, direction_of(*lead - shooter.muzzle()));
    if (cosine <= least_cosine) return;
    least_cosine = cosine;
    nearest = lead;
  });
  return nearest;
}

// One that the present throttle is towing into a hulk or a flock.
Id missile_in_tow(const World& world, Player player) {
  for (const Missile& missile : world.missiles) {
    if (missile.target == player && tow_of(world, missile, satellite_path(world, player)))
      return missile.id;
  }
  return 0;
}

}  // namespace

std::optional<Vec2> lead_point(const World& world, Vec2 direction, Player player) {
  return nearest_lead({world, player}, direction_of(direction), marker_cosine);
}

Vec2 assisted_aim(const World& world, Vec2 direction, Player player) {
  const Shooter shooter{world, player};
  const auto lead = nearest_lead(shooter, direction, assist_cosine);
  return lead ? direction_of(*lead - shooter.muzzle()) : direction;
}

bool automatic_fire(const World& world, Vec2 direction, Player player) {
  if (!counts_hits(world)) return true;
  if (!can_fire(world, player)) return false;
  const Shooter shooter{world, player};
  bool hits = false;
  const auto consider = [&](const Threat& target) {
    Threat core = target;
    core.radius -= sure_margin;
    hits = hits ||
           (is_on_course(shooter, shooter.muzzle(), direction * shooter.gun().shot_speed, core) &&
            !is_doomed(world, target) && clear_lead(shooter, target));
  };
  for_each_threat(shooter, consider);
  for (const Enemy& enemy : world.enemies) {
    hits = hits || (enemy.kind == EnemyKind::mote &&
                    is_on_course(shooter, shooter.muzzle(), direction * shooter.gun().shot_speed,
                                 threat_of(shooter, enemy)));
  }
  for (const Turret& turret : world.turrets) {
    if (can_be_shot(turret)) consider(threat_of(shooter, turret));
  }
  return hits;
}

Input automatic_gun(const World& world, Player player) {
  const Shooter shooter{world, player, true, true, missile_in_tow(world, player)};
  const Vec2 aim = shooter.satellite().aim;
  auto target = most_pressing(shooter, aim, automatic_seconds_per_radian);
  if (!target) target = nearest_chore(shooter);
  const auto lead = target ? clear_lead(shooter, *target) : std::nullopt;
  if (!lead) return {.aim = aim_along(aim)};
  return {.aim = aim_along(*lead - shooter.muzzle()), .fire = can_fire(world, player)};
}

bool automatic_decoy(const World& world, Player player) {
  if (world.tick % decoy_check_ticks != 0 || !can_drop_decoy(world, player)) return false;
  const Forecast cue = forecast(world, player);
  return cue.none_safe() && cue.on(world.satellites[player].throttle).seconds < decoy_lead_seconds;
}

}  // namespace pd
