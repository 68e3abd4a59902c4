#include "sim/collisions.hpp"

#include <algorithm>

#include "sim/bombs.hpp"
#include "sim/planet.hpp"
#include "sim/satellite.hpp"
#include "sim/score.hpp"

namespace pd {
namespace {

enum class Thing : std::uint8_t { nothing, planet, moon, shield, satellite, bomb, missile, turret };

// The first thing that a moving circle touches in this tick.
struct Contact {
  Motion motion;
  double radius = 0;
  Thing thing = Thing::nothing;
  std::size_t index = 0;
  double fraction = 2;

  void consider(Thing other, const Motion& other_motion, double other_radius,
                std::size_t other_index = 0) {
    const auto when = first_contact(motion, other_motion, radius + other_radius);
    if (!when || *when >= fraction) return;
    thing = other;
    index = other_index;
    fraction = *when;
  }

  Vec2 point() const { return motion.at(fraction); }
};

Contact against_bodies(const World& world, const Motion& motion, double radius) {
  Contact contact{motion, radius};
  contact.consider(Thing::planet, {}, world.level->planet.radius);
  if (world.moon) contact.consider(Thing::moon, world.moon->motion, world.level->moon->radius);
  return contact;
}

void consider_satellites(Contact& contact, const World& world) {
  for (const Satellite& satellite : world.satellites) {
    contact.consider(Thing::satellite, satellite.motion, world.level->satellite.radius,
                     satellite.player);
  }
}

// Whether the bomb is met before the contact so far, and before it lands.
bool meets(const World& world, const Contact& contact, const Bomb& bomb) {
  if (bomb.gone) return false;
  const auto when = first_contact(contact.motion, bomb.motion, contact.radius + bomb.radius);
  return when && *when < contact.fraction &&
         *when <= against_bodies(world, bomb.motion, bomb.radius).fraction;
}

void for_each_bomb_met(const World& world, const Contact& contact, auto visit) {
  world.grid.for_each_near(contact.motion, contact.radius, [&](std::size_t index) {
    if (meets(world, contact, world.bombs[index])) visit(index);
  });
}

void consider_bombs(Contact& contact, const World& world) {
  for_each_bomb_met(world, contact, [&](std::size_t index) {
    contact.consider(Thing::bomb, world.bombs[index].motion, world.bombs[index].radius, index);
  });
}

Contact contact_of(const World& world, const Shot& shot) {
  const Level& level = *world.level;
  Contact contact = against_bodies(world, shot.motion, level.gun.shot_radius);
  for (std::size_t i = 0; i < world.missiles.size(); ++i) {
    const Missile& missile = world.missiles[i];
    if (!missile.gone) contact.consider(Thing::missile, missile.motion, level.missile.radius, i);
  }
  for (std::size_t i = 0; i < world.turrets.size(); ++i) {
    const Turret& turret = world.turrets[i];
    if (turret.silent_ticks > 0) continue;
    contact.consider(Thing::turret, still_at(turret.position), rules_of(world, turret).radius, i);
  }
  consider_bombs(contact, world);
  return contact;
}

void destroy_missile(World& world, Missile& missile, Player player) {
  missile.gone = true;
  const std::int64_t points =
      pay_kill(world, player, stats_of(*world.level, EnemyKind::missile).points);
  emit(world, {EventType::missile_destroyed, missile.id, missile.motion.to, 0, points,
               EnemyKind::missile, player});
}

void collide_shot(World& world, Shot& shot) {
  const Contact contact = contact_of(world, shot);
  shot.gone = contact.thing != Thing::nothing || !in_field(shot.motion.to, contact.radius);
  switch (contact.thing) {
    case Thing::nothing:
      return;
    case Thing::bomb:
      hit_bomb(world, contact.index, shot.owner);
      break;
    case Thing::missile:
      destroy_missile(world, world.missiles[contact.index], shot.owner);
      break;
    case Thing::turret:
      damage_turret(world, contact.index, shot.owner);
      break;
    default:
      emit(world, {.type = EventType::shot_stopped,
                   .id = shot.id,
                   .position = contact.point(),
                   .player = shot.owner});
      return;
  }
  count_shot_hit(world);
}

// A graze is paid as the shot leaves, when it is certain to have missed.
void watch_for_graze(World& world, TurretShot& shot) {
  if (shot.grazed) return;
  const Level& level = *world.level;
  const Satellite& satellite = world.satellites[shot.target];
  const double reach = shot.radius + level.satellite.radius + level.score.graze_distance;
  if (first_contact(shot.motion, satellite.motion, reach)) {
    shot.brushed |= satellite.invulnerable_ticks == 0;
  } else if (shot.brushed) {
    shot.grazed = true;
    const std::int64_t points = pay_feat(world, level.score.graze);
    emit(world, satellite,
         {.type = EventType::graze, .id = shot.id, .points = points, .kind = shot.kind});
  }
}

void collide_turret_shot(World& world, TurretShot& shot) {
  Contact contact = against_bodies(world, shot.motion, shot.radius);
  consider_satellites(contact, world);
  for_each_bomb_met(world, contact, [&](std::size_t index) {
    destroy_baited_bomb(world, index, shot.target, shot.id);
  });
  shot.gone = contact.thing != Thing::nothing || !in_field(shot.motion.to, shot.radius);
  if (contact.thing == Thing::satellite) {
    Satellite& satellite = world.satellites[contact.index];
    emit(world,
         {EventType::turret_shot_hit, shot.id, contact.point(), 0, 0, shot.kind, satellite.player});
    hurt_satellite(world, satellite, shot.id, shot.kind);
  } else if (contact.thing != Thing::nothing) {
    emit(world,
         {EventType::turret_shot_stopped, shot.id, contact.point(), 0, 0, shot.kind, shot.target});
  } else {
    watch_for_graze(world, shot);
  }
}

// Steering keeps a missile off the planet and the moon.
void collide_missile(World& world, Missile& missile) {
  if (missile.gone) return;
  Contact contact{missile.motion, world.level->missile.radius};
  consider_satellites(contact, world);
  consider_bombs(contact, world);
  if (contact.thing == Thing::satellite) {
    missile.gone = true;
    Satellite& satellite = world.satellites[contact.index];
    emit(world, {EventType::missile_hit, missile.id, contact.point(), 0, 0, EnemyKind::missile,
                 satellite.player});
    knock_out_gun(world, satellite, missile.id);
  } else if (contact.thing == Thing::bomb) {
    destroy_baited_bomb(world, contact.index, missile.target, missile.id);
    destroy_missile(world, missile, missile.target);
  }
}

// By index: a kill adds a blast, which may move the others in memory.
void collide_blast(World& world, std::size_t blast) {
  const Contact reach{still_at(world.blasts[blast].centre), world.blasts[blast].radius};
  if (reach.radius == 0) return;
  world.grid.for_each_near(reach.motion, reach.radius, [&](std::size_t index) {
    Bomb& bomb = world.bombs[index];
    if (world.blasts[blast].id <= bomb.last_blast || !meets(world, reach, bomb)) return;
    bomb.last_blast = world.blasts[blast].id;
    hit_bomb(world, index, world.blasts[blast].owner, world.blasts[blast].links);
  });
}

void consider_shield(Contact& contact, const World& world, Bomb& bomb) {
  if (bomb.past_shield) return;
  Contact ring = contact;
  ring.consider(Thing::shield, {}, world.level->planet.shield_radius());
  if (ring.thing != Thing::shield) return;
  bomb.past_shield = true;
  if (shield_covers(world.planet, ring.point())) contact = ring;
}

void collide_bomb(World& world, Bomb& bomb) {
  if (bomb.gone) return;
  Contact contact = against_bodies(world, bomb.motion, bomb.radius);
  consider_satellites(contact, world);
  consider_shield(contact, world, bomb);
  bomb.gone = contact.thing != Thing::nothing;
  if (!bomb.gone) return;
  const Vec2 point = contact.point();
  if (contact.thing == Thing::shield) break_shield(world, bomb.id, bomb.kind, point);
  if (contact.thing == Thing::planet) hurt_planet(world, bomb.id, bomb.kind, point);
  if (contact.thing == Thing::moon)
    emit(world, {EventType::moon_hit, bomb.id, point, 0, 0, bomb.kind});
  if (contact.thing == Thing::satellite) {
    Satellite& satellite = world.satellites[contact.index];
    emit(world, {EventType::bomb_destroyed, bomb.id, point, 0, 0, bomb.kind, satellite.player});
    hurt_satellite(world, satellite, bomb.id, bomb.kind);
  }
}

}  // namespace

// The player's shots go first, so a close call within one tick goes the player's way.
void collide(World& world) {
  world.grid.rebuild(world.bombs);
  for (Shot& shot : world.shots) collide_shot(world, shot);
  for (TurretShot& shot : world.turret_shots) collide_turret_shot(world, shot);
  for (Missile& missile : world.missiles) collide_missile(world, missile);
  const std::size_t blasts = world.blasts.size();
  for (std::size_t i = 0; i < blasts; ++i) collide_blast(world, i);
  for (Bomb& bomb : world.bombs) collide_bomb(world, bomb);
}

}  // namespace pd
