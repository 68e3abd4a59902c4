// Stored replays hold these hashes. State added later must be hashed only when its level key is in
// use, or those replays would no longer verify.

#include "math/hash.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

void hash_into(Hasher& hasher, const Orbit& orbit) {
  hasher.add(orbit.angle, orbit.rate, orbit.target_rate);
}

void hash_into(Hasher& hasher, const Satellite& s) {
  hash_into(hasher, s.orbit);
  hasher.add(s.motion.to, s.aim, s.throttle, s.hull, s.invulnerable_ticks, s.reload_ticks,
             s.gun_out_ticks, s.gun_grace_ticks, s.trigger_held, s.shot_queued);
  if (s.decoy_charge > 0) hasher.add(s.decoy_charge);
  if (s.decoy) hasher.add(s.decoy->orbit.angle, s.decoy->orbit.rate, s.decoy->ticks_left);
  if (s.wrecked || s.revived) hasher.add(s.wrecked, s.revived, s.revive_ticks);
  hash_into(hasher, s.kit);
}

void hash_into(Hasher& hasher, const Planet& planet) {
  hasher.add(planet.health);
  for (const std::uint8_t segment : planet.shield) hasher.add(segment);
  for (const Impact& scar : planet.scars) hasher.add(scar.direction);
  if (planet.motes_landed > 0) hasher.add(planet.motes_landed);
}

void hash_into(Hasher& hasher, const Shot& shot) {
  hasher.add(shot.id, shot.motion.to, shot.velocity);
  if (shot.owner != 0) hasher.add(shot.owner);
  if (shot.excused) hasher.add(shot.excused);
  if (shot.took_mote) hasher.add(shot.took_mote);
  if (!shot.is_aimed() || shot.pierce > 0 || shot.ricochets > 0 || shot.ticks_left > 0) {
    hasher.add(shot.kind, shot.width, shot.pierce, shot.ricochets, shot.ticks_left, shot.target,
               shot.spared, shot.seeks, shot.has_hit);
  }
}

void hash_into(Hasher& hasher, const Bomb& b) {
  hasher.add(b.id, b.kind, b.motion.to, b.velocity, b.speed, b.radius, b.hits_left, b.thrown_ticks,
             b.last_blast, b.past_shield);
  if (b.tamed) hasher.add(b.chilled);
}

void hash_into(Hasher& hasher, const Blast& blast) {
  hasher.add(blast.id, blast.centre, blast.radius, blast.age_ticks, blast.links);
  if (blast.reach > 0) hasher.add(blast.reach);
  if (blast.spoilt) hasher.add(blast.spoilt);
}

void hash_into(Hasher& hasher, const Enemy& e) {
  const StateWords state = words_of(e.state);
  hash_into(hasher, e.orbit);
  hasher.add(e.id, e.kind, e.motion.to, e.radius, e.speed, e.hits_left, e.age_ticks, e.orbit.radius,
             e.facing, state[0], state[1], e.parent, e.last_blast, e.last_shot, e.past_shield);
  if (state[2] != 0) hasher.add(state[2]);
}

void hash_into(Hasher& hasher, const Arrival& a) {
  const bool missile = a.kind == EnemyKind::missile;
  hasher.add(a.id, a.tick, a.position, missile, missile ? EnemyKind{} : a.kind, a.speed);
}

void hash_into(Hasher& hasher, const Score& s) {
  hasher.add(s.points, s.multiplier, s.toward_next, s.kills, s.shots_fired, s.shots_hit,
             s.longest_chain);
  if (s.misses_in_a_row > 0 || s.idle_ticks > 0) hasher.add(s.misses_in_a_row, s.idle_ticks);
  if (s.motes_baited > 0) hasher.add(s.motes_baited);
}

template <class Object>
void hash_into(Hasher& hasher, const std::vector<Object>& objects) {
  hasher.add(objects.size());
  for (const Object& object : objects) hash_into(hasher, object);
}

}  // namespace

std::uint64_t hash_of(const World& world) {
  const Waves& waves = world.waves;
  Hasher hasher;
  hasher.add(world.tick, world.outcome, world.random.state, world.last_id);
  hasher.add(world.setup.difficulty, world.setup.first_wave, world.setup.lap);
  hasher.add(waves.index, waves.round, waves.start_tick, waves.end_tick);
  hash_into(hasher, world.planet);
  for (const Body& body : world.bodies) hash_into(hasher, body);
  for (const Satellite& satellite : world.satellites) hash_into(hasher, satellite);
  hash_into(hasher, world.shots);
  hash_into(hasher, world.bombs);
  hash_into(hasher, world.blasts);
  if (world.level->score.steered != 1) {
    for (const Blast& blast : world.blasts) hasher.add(blast.cause == Cause::enemy_fire);
  }
  hash_into(hasher, world.turrets);
  hash_into(hasher, world.turret_shots);
  if (!world.shells.empty()) hash_into(hasher, world.shells);
  hash_into(hasher, world.missiles);
  if (!world.enemies.empty()) hash_into(hasher, world.enemies);
  if (world.boss) hash_into(hasher, *world.boss);
  if (world.missiles_target != 0) hasher.add(world.missiles_target);
  hash_into(hasher, world.abilities);
  hash_into(hasher, waves.hidden);
  hash_into(hasher, waves.markers);
  hash_into(hasher, world.score);
  return hasher.value();
}

}  // namespace pd
