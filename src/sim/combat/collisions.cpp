#include "sim/combat/collisions.hpp"

#include <algorithm>

#include "sim/abilities/engine_abilities.hpp"
#include "sim/abilities/ground_abilities.hpp"
#include "sim/abilities/gun_abilities.hpp"
#include "sim/abilities/reactions.hpp"
#include "sim/abilities/zones.hpp"
#include "sim/combat/contact.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies/mote.hpp"
#include "sim/foresight/fairness.hpp"
#include "sim/player/multiplier.hpp"
#include "sim/player/planet.hpp"
#include "sim/player/satellite.hpp"
#include "sim/player/score.hpp"

namespace pd {
namespace {

// A kill by any shot but the one that was aimed is a link in a chain.
Hit hit_by(const World& world, const Shot& shot) {
  const bool is_own = shot.kind == ShotKind::gun;
  return {HitSource::shot,
          shot.id,
          shot.motion.from,
          shot.owner,
          shot.is_aimed() ? 0 : 1,
          shot.cause,
          false,
          is_own ? loadout_of(world, shot.owner).gun.power : 1};
}

Contact contact_of(const World& world, const Shot& shot) {
  const Level& level = *world.level;
  Contact contact =
      against_bodies(world, shot.motion, loadout_of(world, shot.owner).gun.shot_radius);
  contact.radius *= shot.width;
  for (std::size_t i = 0; i < world.missiles.size(); ++i) {
    const Missile& missile = world.missiles[i];
    if (!missile.gone)
      contact.consider(ObjectKind::missile, missile.motion, level.missile.radius, i);
  }
  for (std::size_t i = 0; i < world.turrets.size(); ++i) {
    const Turret& turret = world.turrets[i];
    if (turret.silent_ticks > 0 || turret.mount != 0) continue;
    contact.consider(ObjectKind::turret, still_at(turret.position), rules_of(world, turret).radius,
                     i);
  }
  consider_enemies(contact, world, hit_by(world, shot), shot.spared);
  consider_bombs(contact, world, shot.spared);
  return contact;
}

// Whether the shot did harm.
bool land_shot(World& world, const Shot& shot, const Contact& contact) {
  if (contact.thing == ObjectKind::nothing) return false;
  if (contact.is_on_body()) {
    emit(world, {.type = EventType::shot_stopped,
                 .id = shot.id,
                 .position = contact.point(),
                 .player = shot.owner});
    return false;
  }
  if (contact.thing == ObjectKind::turret && shot.kind == ShotKind::returned)
    world.turrets[contact.index].hits_left = 1;
  return strike(world, contact.thing, contact.index, hit_by(world, shot)) != HitEffect::deflected;
}

// A good shot should not count as a miss because a chain got there first.
void excuse_in_chains(const World& world, Shot& shot) {
  const auto is_crossed = [&](const Blast& blast) {
    return blast.links > 1 &&
           first_contact(shot.motion, still_at(blast.centre), world.level->bomb.blast_radius);
  };
  shot.excused = shot.excused || std::any_of(world.blasts.begin(), world.blasts.end(), is_crossed);
}

void count_hit(World& world, const Shot& shot, const Contact& contact) {
  count_shot_hit(world, shot.owner);
  // A turret is always there to hit, so it builds nothing once the wave's time is up.
  if (contact.thing == ObjectKind::turret && !feats_pay(world)) return;
  // Nor does scratching a hulk, ever.
  if (contact.thing == ObjectKind::enemy && info_of(world.enemies[contact.index].kind).big_game)
    return;
  reward_hit(world, shot.owner, contact.point());
  if (shot.width > 1) trigger(world, Trigger::charge, contact.point(), shot.owner);
}

void collide_shot(World& world, Shot& shot) {
  const Contact contact = contact_of(world, shot);
  clip_mote(world, shot, contact, hit_by(world, shot));
  const bool spent = shot.ticks_left > 0 && --shot.ticks_left == 0;
  shot.gone =
      spent || contact.thing != ObjectKind::nothing || !in_field(shot.motion.to, contact.radius);
  if (land_shot(world, shot, contact)) {
    if (shot.is_aimed()) count_hit(world, shot, contact);
    if (!spent) follow_through(world, shot, contact);
    return;
  }
  if (!shot.gone) check_fuse(world, shot);
  if (!shot.is_aimed()) return;
  if (counts_hits(world)) excuse_in_chains(world, shot);
  if (shot.gone && shot.took_mote) return count_shot_hit(world, shot.owner);
  if (shot.gone && !shot.excused) count_miss(world, shot.owner);
}

void answer_graze(World& world, TurretShot& shot) {
  const TrickRules& tricks = loadout_of(world, shot.target).tricks;
  if (tricks.jam_seconds > 0) {
    world.abilities.jam_ticks = to_ticks(tricks.jam_seconds);
    announce_ability(world, Ability::jam, world.satellites[shot.target].motion.to, shot.target);
  }
  trigger(world, Trigger::graze, shot.motion.to, shot.target);
  if (tricks.reflect_hits > 0) return_shot(world, shot);
}

// A graze is paid as the shot leaves, when it is certain to have missed.
void watch_for_graze(World& world, TurretShot& shot) {
  const Level& level = *world.level;
  const Satellite& satellite = world.satellites[shot.target];
  if (shot.grazed || satellite.wrecked) return;
  const double reach =
      shot.radius + loadout_of(world, shot.target).satellite.radius + level.score.graze_distance;
  if (first_contact(shot.motion, satellite.motion, reach)) {
    shot.brushed |= satellite.invulnerable_ticks == 0;
  } else if (shot.brushed) {
    shot.grazed = true;
    count_graze(world, shot);
    answer_graze(world, shot);
  }
}

// Nothing of the enemy's stops its shot, so the mark that it showed stays true.
void pierce_own_side(World& world, const TurretShot& shot, const Contact& contact) {
  Contact widened = contact;
  widened.radius += loadout_of(world, shot.target).tricks.bait_reach;
  const Hit hit{HitSource::turret_shot, shot.id, shot.motion.from, shot.target, 0,
                Cause::enemy_fire};
  for_each_bomb_met(world, widened,
                    [&](std::size_t index) { strike(world, ObjectKind::bomb, index, hit); });
  for (std::size_t i = 0, count = world.enemies.size(); i < count; ++i) {
    Enemy& enemy = world.enemies[i];
    if (enemy.id == shot.mount || shot.id <= enemy.last_shot ||
        !contact.passes(enemy.motion, enemy.radius))
      continue;
    enemy.last_shot = shot.id;
    strike(world, ObjectKind::enemy, i, hit);
  }
}

void collide_turret_shot(World& world, TurretShot& shot) {
  Contact contact = against_bodies(world, shot.motion, shot.radius);
  consider_satellites(contact, world);
  pierce_own_side(world, shot, contact);
  shot.gone = contact.thing != ObjectKind::nothing || !in_field(shot.motion.to, shot.radius);
  if (contact.thing == ObjectKind::satellite) {
    Satellite& satellite = world.satellites[contact.index];
    emit(world,
         {EventType::turret_shot_hit, shot.id, contact.point(), 0, 0, shot.kind, satellite.player});
    hurt_satellite(world, satellite, shot.id, shot.kind, HarmWay::shot);
  } else if (contact.thing != ObjectKind::nothing) {
    emit(world,
         {EventType::turret_shot_stopped, shot.id, contact.point(), 0, 0, shot.kind, shot.target});
  } else {
    watch_for_graze(world, shot);
  }
}

void check_missile_fuse(World& world, std::size_t index, const Hit& hit) {
  const MissileRules& rules = world.level->missile;
  Missile& missile = world.missiles[index];
  const double fuse = rules.radius + rules.fuse_distance;
  const auto is_near = [&](const Enemy& enemy) {
    return glm::distance(missile.motion.to, enemy.motion.to) < fuse + enemy.radius &&
           info_of(enemy.kind).big_game && effect_of(world, enemy, hit) != HitEffect::passes;
  };
  if (rules.fuse_distance == 0 || std::none_of(world.enemies.begin(), world.enemies.end(), is_near))
    return;
  Hit burst = hit;
  burst.from = missile.motion.to;
  Event event = event_for(EventType::missile_burst, missile);
  event.value = strike_within(world, std::max(rules.burst_radius, fuse), burst);
  event.cause = Cause::enemy_fire;
  count_burst(world, burst, event.value);
  emit(world, event);
}

// Steering keeps a missile off the planets and the moon, but it does not see rocks.
void collide_missile(World& world, std::size_t index) {
  Missile& missile = world.missiles[index];
  if (missile.gone) return;
  const Hit hit{HitSource::missile, missile.id, missile.motion.from,
                missile.target,     0,          Cause::enemy_fire};
  Contact contact{missile.motion, world.level->missile.radius};
  consider_satellites(contact, world);
  if (const Decoy* decoy = lure_of(world, missile.target)) {
    contact.consider(ObjectKind::decoy, decoy->motion,
                     loadout_of(world, missile.target).satellite.radius);
  }
  consider_enemies(contact, world, hit);
  consider_bombs(contact, world);
  consider_rocks(contact, world);
  if (contact.thing == ObjectKind::nothing) return check_missile_fuse(world, index, hit);
  if (contact.thing == ObjectKind::rock) {
    missile.gone = true;
    return emit(world, event_for(EventType::missile_spent, missile));
  }
  if (contact.thing == ObjectKind::satellite) {
    missile.gone = true;
    Satellite& satellite = world.satellites[contact.index];
    emit(world, {EventType::missile_hit, missile.id, contact.point(), 0, 0, EnemyKind::missile,
                 satellite.player});
    if (world.level->missile.costs_hull) {
      hurt_satellite(world, satellite, missile.id, EnemyKind::missile, HarmWay::shot);
    } else {
      knock_out_gun(world, satellite, missile.id);
    }
    return;
  }
  strike(world, contact.thing, contact.index, hit);
  strike(world, ObjectKind::missile, index, hit);
}

// A copy, because a kill adds a blast, which may move the others in memory.
void collide_blast(World& world, Blast blast) {
  const Contact reach{still_at(blast.centre), blast.radius};
  if (reach.radius == 0) return;
  const Hit hit{HitSource::blast, blast.id,    blast.centre, blast.owner,
                blast.links,      blast.cause, blast.spoilt, blast.power};
  world.grid.for_each_open_to(blast.id, reach.motion, reach.radius, [&](std::size_t index) {
    Bomb& bomb = world.bombs[index];
    if (blast.id <= bomb.last_blast || !meets(world, reach, bomb)) return;
    bomb.last_blast = blast.id;
    strike(world, ObjectKind::bomb, index, hit);
  });
  for (std::size_t i = 0, count = world.enemies.size(); i < count; ++i) {
    Enemy& enemy = world.enemies[i];
    if (blast.id <= enemy.last_blast || !reach.passes(enemy.motion, enemy.radius)) continue;
    enemy.last_blast = blast.id;
    strike(world, ObjectKind::enemy, i, hit);
  }
  for (std::size_t i = 0; blast.reach > 0 && i < world.missiles.size(); ++i) {
    const Missile& missile = world.missiles[i];
    if (!missile.gone && !is_in_tow(world, missile) &&
        reach.passes(missile.motion, world.level->missile.radius))
      strike(world, ObjectKind::missile, i, hit);
  }
  pull_bombs(world, blast);
}

// In a long chain most blasts are older than every bomb's last, and the oldest are first.
void collide_blasts(World& world) {
  const bool only_bombs = world.enemies.empty() && world.missiles.empty();
  const auto is_idle = [&](const Blast& blast) {
    return only_bombs && !world.grid.is_any_open_to(blast.id);
  };
  const auto first = std::partition_point(world.blasts.begin(), world.blasts.end(), is_idle);
  for (std::size_t i = first - world.blasts.begin(), count = world.blasts.size(); i < count; ++i)
    collide_blast(world, world.blasts[i]);
}

[[gnu::flatten]] void consider_shield(Contact& contact, const World& world, bool& past_shield) {
  if (past_shield) return;
  Contact ring = contact;
  ring.consider(ObjectKind::shield,
                world.bodies[planet_under(*world.level, contact.motion.to)].motion,
                world.level->planet.shield_radius());
  if (ring.thing != ObjectKind::shield) return;
  past_shield = true;
  if (shield_covers(world, ring.point())) contact = ring;
}

// A bomb or an enemy has run into something, and is gone.
void crash(World& world, const Contact& contact, Id id, EnemyKind kind, EventType destroyed) {
  const Vec2 point = contact.point();
  if (contact.thing == ObjectKind::shield) break_shield(world, id, kind, point);
  if (contact.thing == ObjectKind::planet) hurt_planet(world, id, kind, point);
  if (contact.thing == ObjectKind::moon || contact.thing == ObjectKind::rock)
    emit(world, {EventType::moon_hit, id, point, 0, 0, kind});
  if (contact.thing == ObjectKind::satellite) {
    Satellite& satellite = world.satellites[contact.index];
    const Event death{destroyed, id, point, 0, 0, kind, satellite.player};
    if (rams(world, satellite.player, satellite.throttle)) return ram(world, satellite, death);
    emit(world, death);
    if (!is_safe_gate(world, satellite.player, satellite.throttle))
      hurt_satellite(world, satellite, id, kind, HarmWay::rammed);
  }
}

void collide_bomb(World& world, Bomb& bomb) {
  if (bomb.gone) return;
  Contact contact = against_bodies(world, bomb.motion, bomb.radius);
  if (!bomb.tamed) consider_satellites(contact, world);
  consider_shield(contact, world, bomb.past_shield);
  bomb.gone = contact.thing != ObjectKind::nothing;
  if (bomb.gone) crash(world, contact, bomb.id, bomb.kind, EventType::bomb_destroyed);
}

void collide_enemy(World& world, Enemy& enemy) {
  if (enemy.gone) return;
  const EnemyBehaviour& behaviour = behaviour_of(enemy.kind);
  if (behaviour.land != nullptr && glm::length(above_planet(*world.level, enemy.motion.to)) <=
                                       world.level->planet.radius + enemy.radius) {
    enemy.gone = true;
    return behaviour.land(world, enemy);
  }
  const bool falls = behaviour.falls;
  Contact contact = falls ? against_bodies(world, enemy.motion, enemy.radius)
                          : Contact{enemy.motion, enemy.radius};
  if (info_of(enemy.kind).avoid && !enemy.harmless) consider_satellites(contact, world);
  if (falls) consider_shield(contact, world, enemy.past_shield);
  enemy.gone = contact.thing != ObjectKind::nothing;
  if (enemy.gone) crash(world, contact, enemy.id, enemy.kind, EventType::enemy_destroyed);
}

}  // namespace

// The player's shots go first, so a close call within one tick goes the player's way.
void collide(World& world) {
  world.grid.rebuild(world.bombs);
  const std::size_t shots = world.shots.size();  // a hit may add more
  for (std::size_t i = 0; i < shots; ++i) collide_shot(world, world.shots[i]);
  collide_engine_abilities(world);
  collide_moonlet(world);
  for (TurretShot& shot : world.turret_shots) collide_turret_shot(world, shot);
  for (std::size_t i = 0; i < world.missiles.size(); ++i) collide_missile(world, i);
  burst_shells(world);
  collide_blasts(world);
  work_reactions(world);
  work_zones(world);
  for (Bomb& bomb : world.bombs) collide_bomb(world, bomb);
  for (Enemy& enemy : world.enemies) collide_enemy(world, enemy);
}

}  // namespace pd
