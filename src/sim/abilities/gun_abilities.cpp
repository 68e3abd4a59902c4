#include "sim/abilities/gun_abilities.hpp"

#include <algorithm>

#include "guidance/steering.hpp"
#include "sim/abilities/reactions.hpp"
#include "sim/combat/blasts.hpp"
#include "sim/combat/target.hpp"
#include "sim/foresight/catches.hpp"

namespace pd {
namespace {

constexpr double charged_width = 3.5;
constexpr std::int32_t charged_pierce = 2;
constexpr double splinter_range = 330;
constexpr double splinter_fan = to_radians(200);
constexpr double blind_lock = to_radians(35);  // for a shot that is aimed into the planet
constexpr double seeker_range = 2400;
constexpr double seeker_turn_radius = 60;
constexpr double seeker_clearance = 22;  // over the planet and the moon
constexpr double turncoat_speed = 560;
constexpr double reflect_blast = 220;
constexpr double burst_margin = 24;  // by which a burst outreaches its fuse
constexpr double pull_times_blast = 2.4;
constexpr double pull_safe_distance = 110;  // no bomb is dragged this near to a satellite

std::int32_t ticks_to_fly(const Shot& shot, double range) {
  return std::max(1, to_ticks(range / glm::length(shot.velocity)));
}

void send_after(Shot& shot, Id target) {
  shot.target = target;
  shot.seeks = true;
  shot.ticks_left = ticks_to_fly(shot, seeker_range);
}

// Onto whatever is nearest to its heading, if that is within `cone`.
void lock_on(const World& world, Shot& shot, double cone) {
  const Vec2 from = shot.motion.to;
  const Vec2 heading = direction_of(shot.velocity);
  const double speed = glm::length(shot.velocity);
  const double least = unit_at(cone).x;
  const auto found = cheapest_target(world, from, [&](const Target& target) {
    const Vec2 offset = target.position() - from;
    const Vec2 ahead = offset + target.velocity() * (glm::length(offset) / speed);
    const double along =
        std::max(glm::dot(heading, direction_of(offset)), glm::dot(heading, direction_of(ahead)));
    return along < least || target.id == shot.spared ? no_target : -along;
  });
  if (found) send_after(shot, found->id);
}

// Turncoats and a reaction's seekers go for what is nearest to landing.
Id most_urgent(const World& world, Vec2 from) {
  const auto found =
      lowest_target(world, from, [&](const Target& target) { return !is_taken(world, target.id); });
  return found ? found->id : 0;
}

// By the missiles' own steering.
void steer_shot(const World& world, Shot& shot) {
  const Vec2 from = shot.motion.to;
  const auto target = find_target(world, shot.target);
  if (!target) {
    shot.target = shot.kind == ShotKind::turncoat ? most_urgent(world, from) : 0;
    shot.seeks = shot.target != 0;
    return;
  }
  const double margin = loadout_of(world, shot.owner).gun.shot_radius + seeker_clearance;
  const LastingBodies bodies = LastingBodies::surfaces(world, margin);
  const double speed = glm::length(shot.velocity);
  const double turn_rate = std::min(speed / seeker_turn_radius, 1 / tick_seconds);
  const double seconds = glm::distance(from, target->position()) / speed;
  const Steering steering = steer_tangent(
      make_airframe(speed, turn_rate, tick_seconds), {from, shot.velocity / speed},
      target->position() + target->velocity() * seconds, target->radius, bodies.all());
  shot.velocity = direction_of(steering.heading) * speed;
}

void throw_splinters(World& world, const Shot& shot, const Target& struck) {
  const GunRules& gun = loadout_of(world, shot.owner).gun;
  for (std::int32_t i = 0; i < gun.splinters; ++i) {
    const double turn = splinter_fan * ((i + 0.5) / gun.splinters - 0.5);
    Shot splinter{.motion = still_at(struck.position()),
                  .velocity = rotated(shot.velocity, unit_at(turn)),
                  .owner = shot.owner,
                  .kind = ShotKind::splinter,
                  .cause = Cause::splinter,
                  .spared = struck.id};
    if (gun.curve_degrees > 0) lock_on(world, splinter, to_radians(2 * gun.curve_degrees));
    splinter.ticks_left = ticks_to_fly(splinter, splinter_range);
    add_extra_shot(world, splinter);
  }
}

// To the nearest thing that the kill's own blast will not reach.
void ricochet(World& world, Shot& shot, Vec2 from) {
  const GunRules& gun = loadout_of(world, shot.owner).gun;
  const auto next = cheapest_target(world, from, [&](const Target& target) {
    const double distance = glm::distance(from, target.position());
    const bool doomed =
        target.thing == ObjectKind::bomb && distance < world.level->bomb.blast_radius;
    const bool will_do = !doomed && distance <= gun.ricochet_range && !is_taken(world, target.id) &&
                         is_in_sight(world, shot.owner, from, target.position());
    return will_do ? distance : no_target;
  });
  const auto lead = next ? lead_on(world, shot.owner, *next, from) : std::nullopt;
  if (!lead) return;
  add_extra_shot(world, {.motion = still_at(from),
                         .velocity = direction_of(*lead - from) * gun.shot_speed,
                         .owner = shot.owner,
                         .kind = ShotKind::ricochet,
                         .cause = Cause::ricochet,
                         .ricochets = shot.ricochets - 1,
                         .target = next->id});
  shot.ricochets = 0;
  announce_ability(world, Ability::ricochet, from, shot.owner);
}

void turn_wreck(World& world, const Target& wreck, Player owner) {
  const Vec2 from = wreck.position();
  launch_seeker_shot(world, {.motion = still_at(from),
                             .velocity = direction_of(above_planet(*world.level, from)),
                             .owner = owner,
                             .cause = Cause::turncoat,
                             .pierce = loadout_of(world, owner).tricks.turncoat_hits - 1});
  announce_ability(world, Ability::turncoat, from, owner);
}

struct Struck {
  Target target;
  EnemyKind kind;
  bool killed;
};

template <class Object>
Struck struck_as(const Object& object, const Contact& contact, EnemyKind kind) {
  return {{contact.thing, contact.index, object.id, object.motion}, kind, object.gone};
}

Struck struck_in(const World& world, const Contact& contact) {
  const std::size_t i = contact.index;
  if (contact.thing == ObjectKind::bomb)
    return struck_as(world.bombs[i], contact, world.bombs[i].kind);
  if (contact.thing == ObjectKind::missile)
    return struck_as(world.missiles[i], contact, EnemyKind::missile);
  return struck_as(world.enemies[i], contact, world.enemies[i].kind);
}

// A bomb that survives is drilled again in the next tick. An enemy is struck only once, or one shot
// would strip a boss.
void pierce(Shot& shot, const Contact& contact, const Struck& struck) {
  --shot.pierce;
  shot.gone = false;
  shot.has_hit = true;
  if (shot.cause == Cause::gun) shot.cause = shot.width > 1 ? Cause::charge : Cause::pierce;
  shot.motion.to = contact.point();
  if (contact.thing == ObjectKind::enemy) shot.spared = struck.target.id;
  if (contact.thing == ObjectKind::enemy && shot.target == shot.spared) shot.target = 0;
}

}  // namespace

Shot make_shot(const World& world, ShotKind kind, Vec2 from, Vec2 direction, Player owner) {
  const GunRules& gun = loadout_of(world, owner).gun;
  return {.motion = still_at(from),
          .velocity = direction * gun.shot_speed,
          .owner = owner,
          .kind = kind,
          .pierce = gun.pierce,
          .ricochets = gun.ricochets};
}

void launch_seeker_shot(World& world, Shot shot) {
  if (world.shots.size() >= max_extra_shots) return;
  shot.kind = ShotKind::turncoat;
  shot.velocity *= turncoat_speed;
  send_after(shot, most_urgent(world, shot.motion.to));
  add_extra_shot(world, shot);
}

double gun_charge(const World& world, const Satellite& satellite) {
  const std::int32_t full = to_ticks(loadout_of(world, satellite.player).gun.charge_seconds);
  return full == 0 ? 0 : static_cast<double>(satellite.kit.charge_ticks) / full;
}

void charge_gun(const World& world, Satellite& satellite) {
  std::int32_t& ticks = satellite.kit.charge_ticks;
  ticks = std::min(ticks + 1, to_ticks(loadout_of(world, satellite.player).gun.charge_seconds));
}

void prime_shot(World& world, Satellite& satellite, Shot& shot) {
  const Vec2 from = shot.motion.to;
  if (gun_charge(world, satellite) >= 1) {
    shot.width = charged_width;
    shot.pierce += charged_pierce;
    announce_ability(world, Ability::charged_shot, from, shot.owner);
  }
  satellite.kit.charge_ticks = 0;
  const double cone = to_radians(loadout_of(world, shot.owner).gun.curve_degrees);
  if (cone == 0) return;
  const bool blind = !is_in_sight(world, shot.owner, from, from + satellite.aim * field_half_width);
  lock_on(world, shot, blind ? std::max(cone, blind_lock) : cone);
}

void move_shots(World& world) {
  for (Shot& shot : world.shots) {
    if (shot.seeks) steer_shot(world, shot);
    shot.motion.move_to(shot.motion.to + shot.velocity * tick_seconds);
  }
}

void follow_through(World& world, Shot& shot, const Contact& contact) {
  if (contact.thing == ObjectKind::turret) return;
  const Struck struck = struck_in(world, contact);
  const bool from_a_gun = shot.kind == ShotKind::gun || shot.kind == ShotKind::ally;
  const bool can_turn = struck.kind == EnemyKind::missile || struck.kind == EnemyKind::dart;
  if (from_a_gun && !shot.has_hit) throw_splinters(world, shot, struck.target);
  if (struck.killed && shot.ricochets > 0) ricochet(world, shot, struck.target.position());
  if (struck.killed && can_turn && from_a_gun &&
      loadout_of(world, shot.owner).tricks.turncoat_hits > 0)
    turn_wreck(world, struck.target, shot.owner);
  if (shot.pierce > 0 && world.shots.size() < max_extra_shots) pierce(shot, contact, struck);
}

// It waits for the closest approach, so that a shot which would hit still does.
void check_fuse(World& world, Shot& shot) {
  const double fuse = loadout_of(world, shot.owner).gun.fuse_distance;
  if (fuse == 0 || shot.target != 0) return;
  const auto is_passing = [&](const Target& target) {
    const Vec2 before = target.motion.from - shot.motion.from;
    const Vec2 after = target.motion.to - shot.motion.to;
    return target.id != shot.spared && glm::dot(before, after - before) < 0 &&
           glm::dot(after, after - before) >= 0;
  };
  const double reach = fuse + loadout_of(world, shot.owner).gun.shot_radius * shot.width;
  if (!target_near(world, shot.motion, reach, is_passing)) return;
  shot.gone = true;
  shot.excused = true;
  set_off_burst(world, shot.motion.to, reach + burst_margin, shot.owner, Cause::fuse);
  announce_ability(world, Ability::fuse, shot.motion.to, shot.owner);
  trigger(world, Trigger::fuse, shot.motion.to, shot.owner);
}

double pull_reach(const Level& level) {
  return level.bomb.blast_radius * pull_times_blast;
}

// Not toward the planet's own blasts, which would only help bombs to land.
void pull_bombs(World& world, const Blast& blast) {
  const Level& level = *world.level;
  if (level.bomb.blast_pull == 0 ||
      glm::length(above_planet(level, blast.centre)) < level.planet.keep_out)
    return;
  const double reach = pull_reach(level);
  world.grid.for_each_open_to(blast.id, still_at(blast.centre), reach, [&](std::size_t index) {
    Bomb& bomb = world.bombs[index];
    const Vec2 offset = blast.centre - bomb.motion.to;
    const auto is_near = [&](const Satellite& satellite) {
      return glm::distance(satellite.motion.to, bomb.motion.to) < pull_safe_distance;
    };
    if (blast.id <= bomb.last_blast || glm::length(offset) > reach + bomb.radius ||
        std::any_of(world.satellites.begin(), world.satellites.end(), is_near) ||
        is_lit(world, bomb))
      return;
    bomb.velocity = direction_of(offset) * level.bomb.blast_pull;
    bomb.thrown_ticks = 1;
  });
}

void return_shot(World& world, TurretShot& shot) {
  const Vec2 from = shot.motion.to;
  Shot returned =
      make_shot(world, ShotKind::returned, from, -direction_of(shot.velocity), shot.target);
  returned.cause = Cause::reflect;
  returned.width = charged_width;
  returned.pierce += loadout_of(world, shot.target).tricks.reflect_hits - 1;
  Id gun = shot.mount;
  for (const Turret& turret : world.turrets) {
    if (gun == 0 && turret.mount == 0 && turret.position == shot.origin) gun = turret.id;
  }
  send_after(returned, gun);
  add_extra_shot(world, returned);
  set_off_burst(world, from, reflect_blast, shot.target, Cause::reflect);
  shot.gone = true;
  announce_ability(world, Ability::reflect, from, shot.target);
}

}  // namespace pd
