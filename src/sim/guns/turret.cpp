#include "sim/guns/turret.hpp"

#include <algorithm>

#include "guidance/path.hpp"
#include "sim/enemies/hulk.hpp"
#include "sim/foresight/fairness.hpp"
#include "sim/guns/turret_aim.hpp"
#include "sim/player/partner.hpp"
#include "sim/player/score.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

// A bracket that has waited this long for its open throttle to be safe warns afresh with another.
constexpr double bracket_patience_seconds = 1.5;

Event event_at(EventType type, const Turret& turret) {
  return {.type = type,
          .id = turret.id,
          .position = turret.position,
          .kind = turret.kind,
          .player = turret.target};
}

void drop_lock(Turret& turret) {
  turret.marker.reset();
  turret.open.reset();
  turret.locked_ticks = 0;
}

void drop_sighting(Turret& turret) {
  turret.sighting = {};
  drop_lock(turret);
}

void recover(World& world, Turret& turret) {
  if (--turret.silent_ticks > 0 && !is_protected(world, turret)) return;
  turret.silent_ticks = 0;
  turret.hits_left = rules_of(world, turret).hits;
  emit(world, event_at(EventType::turret_restored, turret));
}

void fire_at(World& world, std::size_t index, const Intercept& meeting) {
  const Turret& turret = world.turrets[index];
  const TurretRules& rules = rules_of(world, turret);
  const TurretShot shot{.id = next_id(world),
                        .turret = static_cast<std::int32_t>(index),
                        .kind = turret.kind,
                        .target = turret.target,
                        .mount = turret.mount,
                        .origin = turret.position,
                        .motion = still_at(turret.position),
                        .velocity = shot_velocity(turret, rules, meeting.point),
                        .radius = rules.shot_radius,
                        .marker = meeting.point,
                        .marker_ticks = to_ticks(meeting.seconds),
                        .open = turret.open};
  world.turret_shots.push_back(shot);
  emit(world, {EventType::turret_fired, shot.id, turret.position, shot.turret, 0, turret.kind,
               turret.target});
}

void fire_turret(World& world, std::size_t index) {
  Turret& turret = world.turrets[index];
  const Sighting& sighting = turret.sighting;
  if (world.turret_shots.size() + (sighting.second_meeting ? 2 : 1) > max_turret_shots) return;
  if (sighting.meeting) fire_at(world, index, *sighting.meeting);
  if (sighting.second_meeting) fire_at(world, index, *sighting.second_meeting);
  turret.reload_ticks = reload_ticks_of(world, rules_of(world, turret).reload_seconds);
  turret.target = next_target(world, turret.target);
  drop_lock(turret);
}

// A player is shown one open throttle at a time, and only one that is safe as it is chosen.
void choose_open_throttle(World& world, Turret& turret) {
  if (open_throttle(world, turret.target) || is_shelling(world)) return;
  const auto first = static_cast<std::size_t>(world.random.below(3));
  for (std::size_t i = 0; i < all_throttles.size(); ++i) {
    turret.open = all_throttles[(first + i) % all_throttles.size()];
    turret.sighting = take_sighting(world, turret);
    if (turret.sighting.verdict == ShotVerdict::clear && is_fair(world, turret, Scrutiny::full)) {
      return;
    }
  }
  turret.open.reset();
}

// The marker goes up for the last part of the reload, and stays up while the turret waits for a
// shot. So the turret can take the first one that comes, however brief, and still have warned.
void aim_and_fire(World& world, std::size_t index) {
  Turret& turret = world.turrets[index];
  const TurretRules& rules = rules_of(world, turret);
  const std::int32_t warning_ticks = to_ticks(rules.warning_seconds);
  const bool warning = turret.reload_ticks <= warning_ticks;
  if (turret.open && turret.locked_ticks > warning_ticks + to_ticks(bracket_patience_seconds)) {
    drop_lock(turret);
  }
  if (must_withdraw_gate(world, turret)) drop_lock(turret);
  if (rules.bracket && warning && !turret.open) choose_open_throttle(world, turret);

  Sighting& sighting = turret.sighting;
  sighting = take_sighting(world, turret);
  turret.marker.reset();
  if (!sighting.meeting) {
    if (turret.open) drop_lock(turret);
    return;
  }
  const Intercept meeting = *sighting.meeting;
  turret.barrel = direction_of(meeting.point - turret.position, turret.barrel);
  if (!warning || (rules.bracket && !turret.open)) return;
  turret.marker = meeting;
  if (turret.locked_ticks++ == 0) {
    emit(world,
         {EventType::turret_locked, turret.id, meeting.point, 0, 0, turret.kind, turret.target});
  }

  if (sighting.verdict != ShotVerdict::clear) return;
  const bool ready = turret.reload_ticks == 0 && turret.locked_ticks > warning_ticks;
  if (!is_fair(world, turret, ready ? Scrutiny::full : Scrutiny::glance)) {
    sighting.verdict = ShotVerdict::unfair;
  } else if (ready) {
    fire_turret(world, index);
  }
}

void follow_mounts(World& world) {
  std::erase_if(world.turrets, [&](const Turret& turret) {
    return turret.mount != 0 && find_enemy(world, turret.mount) == nullptr;
  });
  for (Turret& turret : world.turrets) {
    if (turret.mount == 0) continue;
    turret.position = find_enemy(world, turret.mount)->motion.to + turret.offset;
  }
}

}  // namespace

const TurretRules& rules_of(const World& world, const Turret& turret) {
  if (turret.mount != 0) return behaviour_of(turret.kind).gun(world, turret);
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

void mount_gun(World& world, const Enemy& enemy, std::int32_t number, Vec2 offset) {
  if (world.turrets.size() >= max_guns) return;
  Turret& gun = world.turrets.emplace_back(Turret{.id = next_id(world),
                                                  .kind = enemy.kind,
                                                  .number = number,
                                                  .mount = enemy.id,
                                                  .offset = offset,
                                                  .position = enemy.motion.to + offset,
                                                  .barrel = enemy.facing});
  gun.target = static_cast<Player>(world.turrets.size() % world.satellites.size());
  gun.reload_ticks = to_ticks(rules_of(world, gun).start_seconds);
}

void move_turret_shots(World& world) {
  for (TurretShot& shot : world.turret_shots) {
    shot.motion.move_to(shot.motion.to + shot.velocity * tick_seconds);
    --shot.marker_ticks;
    if (!shot.open) continue;
    const double orbit_reach = max_radius(satellite_path(world, shot.target)) +
                               loadout_of(world, shot.target).satellite.radius;
    if (glm::dot(shot.motion.to, shot.velocity) > 0 &&
        glm::length(shot.motion.to) > orbit_reach + shot.radius) {
      shot.open.reset();
    }
  }
}

void work_turrets(World& world) {
  follow_mounts(world);
  for (std::size_t index = 0; index < world.turrets.size(); ++index) {
    Turret& turret = world.turrets[index];
    count_down(turret.reload_ticks);
    if (world.satellites[turret.target].wrecked) {
      cancel_shell(world, turret);
      turret.target = next_target(world, turret.target);
      drop_lock(turret);
    }
    if (turret.silent_ticks > 0) {
      recover(world, turret);
    } else if (turret.asleep) {
      drop_sighting(turret);
      cancel_shell(world, turret);
    } else if (turret.countdown || ammo_of(world, turret) == Ammo::shell) {
      drop_sighting(turret);
      work_shell_gun(world, turret);
    } else {
      turret.yielded_ticks = 0;
      aim_and_fire(world, index);
    }
  }
}

bool is_protected(const World& world, const Turret& gun) {
  return (gun.mount == 0 || world.turrets.size() == 1) && hulks_remain(world);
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
  drop_sighting(turret);
  cancel_shell(world, turret);
  const std::int64_t points = pay_feat(world, stats_of(*world.level, turret.kind).points);
  emit(world,
       {EventType::turret_silenced, turret.id, turret.position, 0, points, turret.kind, player});
}

void hash_into(Hasher& hasher, const Turret& turret) {
  hasher.add(turret.id, turret.hits_left, turret.silent_ticks, turret.reload_ticks,
             turret.locked_ticks, turret.marker.has_value());
  if (turret.marker) hasher.add(turret.marker->seconds, turret.marker->point);
  if (turret.target != 0) hasher.add(turret.target);
  if (turret.open) hasher.add(*turret.open);
  if (turret.countdown) hasher.add(turret.countdown->ticks_left, turret.countdown->muzzle);
  if (turret.yielded_ticks > 0) hasher.add(turret.yielded_ticks);
  if (turret.mount != 0) hasher.add(turret.mount, turret.offset, turret.asleep);
}

void hash_into(Hasher& hasher, const TurretShot& shot) {
  hasher.add(shot.id, shot.turret, shot.motion.to, shot.velocity, shot.radius, shot.marker,
             shot.marker_ticks, shot.brushed, shot.grazed);
  if (shot.target != 0) hasher.add(shot.target);
  if (shot.open) hasher.add(*shot.open);
}

}  // namespace pd
