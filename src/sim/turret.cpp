#include "sim/turret.hpp"

#include <algorithm>

#include "sim/score.hpp"
#include "sim/turret_aim.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

Event event_at(EventType type, const Turret& turret) {
  return {.type = type,
          .id = turret.id,
          .position = turret.position,
          .kind = turret.kind,
          .player = turret.target};
}

void drop_lock(Turret& turret) {
  turret.marker.reset();
  turret.locked_ticks = 0;
}

void recover(World& world, Turret& turret) {
  if (--turret.silent_ticks > 0) return;
  turret.hits_left = rules_of(world, turret).hits;
  emit(world, event_at(EventType::turret_restored, turret));
}

void fire_turret(World& world, std::size_t index, const Intercept& meeting) {
  Turret& turret = world.turrets[index];
  const TurretRules& rules = rules_of(world, turret);
  const TurretShot shot{.id = next_id(world),
                        .turret = static_cast<std::int32_t>(index),
                        .kind = turret.kind,
                        .target = turret.target,
                        .origin = turret.position,
                        .motion = still_at(turret.position),
                        .velocity = shot_velocity(turret, rules, meeting.point),
                        .radius = rules.shot_radius,
                        .marker = meeting.point,
                        .marker_ticks = to_ticks(meeting.seconds)};
  world.turret_shots.push_back(shot);
  emit(world, {EventType::turret_fired, shot.id, turret.position, shot.turret, 0, turret.kind,
               turret.target});
  turret.reload_ticks = reload_ticks_of(world, rules);
  drop_lock(turret);
}

// The marker goes up for the last part of the reload, and stays up while the turret waits for a
// shot. So the turret can take the first one that comes, however brief, and still have warned.
void aim_and_fire(World& world, std::size_t index) {
  Turret& turret = world.turrets[index];
  const TurretRules& rules = rules_of(world, turret);
  Sighting& sighting = turret.sighting;
  sighting = take_sighting(world, turret);
  turret.marker.reset();
  if (!sighting.meeting) return;
  const Intercept meeting = *sighting.meeting;
  turret.barrel = direction_of(meeting.point - turret.position, turret.barrel);

  const std::int32_t warning_ticks = to_ticks(rules.warning_seconds);
  if (turret.reload_ticks > warning_ticks) return;
  turret.marker = meeting;
  if (turret.locked_ticks++ == 0)
    emit(world,
         {EventType::turret_locked, turret.id, meeting.point, 0, 0, turret.kind, turret.target});

  if (sighting.verdict != ShotVerdict::clear) return;
  if (rules.fair && !can_be_dodged(world, turret, meeting.point)) {
    sighting.verdict = ShotVerdict::unfair;
    return;
  }
  const bool ready = turret.reload_ticks == 0 && turret.locked_ticks > warning_ticks;
  if (ready && world.turret_shots.size() < max_turret_shots) fire_turret(world, index, meeting);
}

}  // namespace

const TurretRules& rules_of(const World& world, const Turret& turret) {
  return world.level->turrets[turret.number];
}

void place_turrets(World& world) {
  for (const TurretRules& rules : world.level->turrets) {
    world.turrets.push_back({.id = next_id(world),
                             .number = static_cast<std::int32_t>(world.turrets.size()),
                             .position = rules.position,
                             .barrel = direction_of(-rules.position),
                             .hits_left = rules.hits,
                             .reload_ticks = to_ticks(rules.start_seconds)});
  }
}

void work_turrets(World& world) {
  for (std::size_t index = 0; index < world.turrets.size(); ++index) {
    Turret& turret = world.turrets[index];
    if (turret.reload_ticks > 0) --turret.reload_ticks;
    if (turret.silent_ticks > 0) {
      recover(world, turret);
    } else {
      aim_and_fire(world, index);
    }
  }
}

void damage_turret(World& world, std::size_t index, Player player) {
  Turret& turret = world.turrets[index];
  const TurretRules& rules = rules_of(world, turret);
  if (turret.silent_ticks > 0) return;
  if (--turret.hits_left > 0) {
    emit(world, {EventType::turret_damaged, turret.id, turret.position, turret.hits_left, 0,
                 turret.kind, player});
    return;
  }
  turret.silent_ticks = std::max(1, to_ticks(rules.silence_seconds));
  turret.sighting = {};
  drop_lock(turret);
  const std::int64_t points = pay_feat(world, stats_of(*world.level, turret.kind).points);
  emit(world,
       {EventType::turret_silenced, turret.id, turret.position, 0, points, turret.kind, player});
}

void hash_into(Hasher& hasher, const Turret& turret) {
  hasher.add(turret.id, turret.hits_left, turret.silent_ticks, turret.reload_ticks,
             turret.locked_ticks, turret.marker.has_value());
  if (turret.marker) hasher.add(turret.marker->seconds, turret.marker->point);
}

void hash_into(Hasher& hasher, const TurretShot& shot) {
  hasher.add(shot.id, shot.turret, shot.motion.to, shot.velocity, shot.radius, shot.marker,
             shot.marker_ticks, shot.brushed, shot.grazed);
}

}  // namespace pd
