#include "sim/bosses/boss.hpp"

#include <algorithm>
#include <cmath>

#include "sim/combat/damage.hpp"
#include "sim/player/partner.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

constexpr double entry_distance = 2.1;   // times its track, which is out of sight
constexpr double afterglow_seconds = 2;  // from its end to the wave's
constexpr double regaining_seconds = 2;  // its station, after an opening
constexpr double parts_share = 0.6;      // of a phase, on the bar

constexpr double overtime_gap_seconds = 1.5;   // between bombs, at first
constexpr double overtime_growth_seconds = 8;  // adds as many again, and a quarter of their speed

bool is_changing_station(const Boss& boss) {
  return boss.stance == Stance::arriving || boss.stance == Stance::reeling;
}

void take_stance(World& world, Stance stance) {
  Boss& boss = *world.boss;
  boss.stance = stance;
  boss.stance_tick = world.tick;
  boss.attack = {.ends = world.tick, .target = boss.attack.target};
  if (!script_of(boss).keeps_state) boss.state = {};
}

void begin_phase(World& world, std::int32_t phase, Stance stance) {
  Boss& boss = *world.boss;
  boss.phase = phase;
  boss.phase_tick = world.tick;
  boss.cores_left = script_of(boss).cores[static_cast<std::size_t>(phase)];
  boss.core_hits = rules_of(world, boss).core_hits;
  take_stance(world, stance);
}

void close_up(World& world, const Enemy& body, bool new_phase) {
  Boss& boss = *world.boss;
  const double bearing = script_of(boss).bearing(world, 0);
  take_stance(world, Stance::guarded);
  boss.swing = bearing - script_of(boss).bearing(world, 0);
  boss.progress_tick = world.tick;
  if (const auto close = script_of(boss).close) close(world, body, new_phase);
  if (new_phase) boss.part_hits = part_hits_left(world);
}

Enemy* core_of(World& world) {
  for (Enemy& enemy : world.enemies) {
    if (enemy.kind == EnemyKind::core && !enemy.gone) return &enemy;
  }
  return nullptr;
}

Vec2 core_position(const World& world) {
  const auto own = script_of(*world.boss).core_position;
  return own != nullptr ? own(world) : boss_position(world);
}

// The core is an enemy only while it shows, so whatever picks targets needs to know nothing more.
void open_up(World& world, const Enemy& body) {
  Enemy* core = add_enemy(world, next_id(world), EnemyKind::core, core_position(world), 0);
  if (core == nullptr) return;
  const Boss& boss = *world.boss;
  core->parent = body.id;
  core->radius = script_of(boss).core_radius;
  core->full_hits = rules_of(world, boss).core_hits;
  core->hits_left = boss.core_hits;
  take_stance(world, Stance::open);
}

void stay_open(World& world, const Enemy& body) {
  Boss& boss = *world.boss;
  Enemy* core = core_of(world);
  if (core != nullptr) {
    boss.core_hits = core->hits_left;
    if (seconds_in_stance(world) < rules_of(world, boss).open_seconds) return;
    core->gone = true;
  }
  close_up(world, body, false);
}

void break_core(World& world, const Enemy& core) {
  if (!world.boss) return;
  Boss& boss = *world.boss;
  const BossScript& script = script_of(boss);
  boss.core_hits = rules_of(world, boss).core_hits;
  ++boss.cores_broken;
  boss.break_tick = world.tick;
  boss.break_position = core.motion.to;
  boss.rest_position = boss_body(world).motion.to;
  if (--boss.cores_left > 0) return;
  if (boss.phase + 1 == boss_phases) {
    take_stance(world, Stance::dying);
  } else {
    const double bearing = script.bearing(world, 0);
    begin_phase(world, boss.phase + 1, Stance::reeling);
    boss.swing = bearing - script.bearing(world, 0);
  }
  const std::int32_t phases_won = boss.stance == Stance::dying ? boss_phases : boss.phase;
  emit(world, {EventType::boss_phase, boss.id, core.motion.to, phases_won, 0, boss.kind});
}

// It is worth all that it had yet to send, so drawing the fight out earns nothing.
std::int64_t unsent_points(const World& world) {
  std::int64_t points = 0;
  const auto add = [&](const auto& list) {
    for (const auto& enemy : list) {
      if (!info_of(enemy.kind).is_boss()) points += stats_of(*world.level, enemy.kind).points;
    }
  };
  add(world.waves.hidden);
  add(world.waves.markers);
  add(world.bombs);
  return in_overtime(world) ? 0 : points;
}

// Nothing takes a won fight away: all that the boss brought goes with it.
void sweep_sky(World& world) {
  for (Bomb& bomb : world.bombs) {
    if (!bomb.gone)
      emit(world, {EventType::bomb_destroyed, bomb.id, bomb.motion.to, 0, 0, bomb.kind});
    bomb.gone = true;
  }
  for (Missile& missile : world.missiles) {
    if (!missile.gone) emit(world, event_for(EventType::missile_spent, missile));
    missile.gone = true;
  }
  for (Enemy& enemy : world.enemies) {
    if (enemy.gone || enemy.id == world.boss->id) continue;
    emit(world, event_for(EventType::enemy_destroyed, enemy));
    enemy.gone = true;
  }
  world.turret_shots.clear();
  world.shells.clear();
  const auto is_escort = [](const Arrival& arrival) { return !info_of(arrival.kind).is_boss(); };
  std::erase_if(world.waves.hidden, is_escort);
  std::erase_if(world.waves.markers, is_escort);
}

void die(World& world, Enemy& body) {
  world.boss->bounty += unsent_points(world);
  sweep_sky(world);
  if (seconds_in_stance(world) < boss_dying_seconds) return;
  const std::int64_t points = stats_of(*world.level, body.kind).points + world.boss->bounty;
  body.gone = true;
  world.boss.reset();
  world.waves.end_tick = world.tick + to_ticks(afterglow_seconds);
  count_kill(world, event_for(EventType::enemy_destroyed, body), {}, points);
}

void press_on(World& world) {
  const std::int64_t ticks = world.tick - world.waves.end_tick;
  const auto bombs_by = [](std::int64_t tick) {
    const double t = to_seconds(tick);
    return std::floor((t + t * t / (2 * overtime_growth_seconds)) / overtime_gap_seconds);
  };
  if (bombs_by(ticks) == bombs_by(ticks - 1) || world.waves.hidden.size() >= max_bombs) return;
  const double haste = std::min(1 + to_seconds(ticks) / (4 * overtime_growth_seconds), 10.0);
  const Vec2 position = edge_point(unit_at(world.random.between(0, full_turn)));
  world.waves.hidden.push_back(
      {next_id(world), world.tick, position, EnemyKind::bomb,
       current_wave(world).bomb_speed * world.difficulty.bomb_speed * haste});
}

void tend_guns(World& world, const Enemy& body) {
  const Boss& boss = *world.boss;
  const BossScript& script = script_of(boss);
  const bool fighting = boss.stance == Stance::guarded || boss.stance == Stance::open;
  for (Turret& gun : world.turrets) {
    if (gun.mount != body.id) continue;
    gun.offset = script.gun_post(world, body, gun.number);
    gun.asleep = !fighting || !script.gun_is_awake(world, gun.number);
  }
}

Vec2 move_core(const World& world, Enemy& core) {
  return world.boss ? core_position(world) : core.motion.to;
}

HitEffect effect_on_core(const World& /*world*/, const Enemy& /*core*/, const Hit& hit) {
  return hit.is_own_fire() ? HitEffect::passes : HitEffect::damages;
}

}  // namespace

extern const EnemyBehaviour core_behaviour{
    .move = move_core, .effect_of = effect_on_core, .destroyed = break_core};

extern const TurretRules boss_mortar{.ammo = Ammo::shell, .start_seconds = 0};

bool is_boss_fight(const Level& level) {
  const auto comes = [&](const EnemyInfo& info) {
    return info.is_boss() && level.waves.front().*info.count.value > 0;
  };
  return level.waves.size() == 1 && !level.endless &&
         std::any_of(enemy_table().begin(), enemy_table().end(), comes);
}

const BossScript& script_of(const Boss& boss) {
  return *info_of(boss.kind).boss;
}

const BossRules& rules_of(const World& world, const Boss& boss) {
  return script_of(boss).rules(*world.level);
}

bool is_in_tow(const World& world, const Missile& missile) {
  const auto in_tow = world.boss ? script_of(*world.boss).is_in_tow : nullptr;
  return in_tow != nullptr && in_tow(world, missile);
}

bool boss_leads_missiles(const World& world) {
  const auto leads = world.boss ? script_of(*world.boss).leads_missiles : nullptr;
  return leads != nullptr && leads(world);
}

std::optional<Throttle> guess_of(const World& world, const Turret& gun) {
  if (!world.boss || gun.mount != world.boss->id) return std::nullopt;
  const auto guess = script_of(*world.boss).guess;
  return guess != nullptr ? guess(world, gun) : std::nullopt;
}

bool is_boss_part(const World& world, const Enemy& enemy) {
  return world.boss && enemy.parent == world.boss->id && enemy.kind != EnemyKind::core;
}

const Enemy& boss_body(const World& world) {
  return *find_enemy(world, world.boss->id);
}

Vec2 boss_position(const World& world, double seconds_ahead) {
  const Boss& boss = *world.boss;
  const BossScript& script = script_of(boss);
  if (boss.stance == Stance::dying) return boss.rest_position;
  if (script.position != nullptr) return script.position(world, seconds_ahead);
  const double to_go = way_to_go(world, seconds_ahead);
  const double distance = boss.stance == Stance::arriving ? 1 + (entry_distance - 1) * to_go : 1;
  return unit_at(script.bearing(world, seconds_ahead) + boss.swing * to_go) * script.track *
         distance;
}

double way_to_go(const World& world, double seconds_ahead) {
  const Boss& boss = *world.boss;
  if (boss.stance == Stance::open) return 0;
  const double span = boss.stance == Stance::arriving  ? boss_arriving_seconds
                      : boss.stance == Stance::reeling ? boss_reeling_seconds
                                                       : regaining_seconds;
  return 1 - eased((seconds_in_stance(world) + seconds_ahead) / span);
}

double seconds_in_stance(const World& world) {
  return to_seconds(world.tick - world.boss->stance_tick);
}

double seconds_in_phase(const World& world) {
  return to_seconds(world.tick - world.boss->phase_tick);
}

double phase_left(const World& world) {
  const Boss& boss = *world.boss;
  if (boss.stance == Stance::dying) return 0;
  if (is_changing_station(boss)) return 1;
  const double last_core = 1.0 * boss.core_hits / rules_of(world, boss).core_hits;
  const double cores = (boss.cores_left - 1 + last_core) /
                       script_of(boss).cores[static_cast<std::size_t>(boss.phase)];
  if (boss.part_hits == 0) return cores;
  return parts_share * part_hits_left(world) / boss.part_hits + (1 - parts_share) * cores;
}

bool needs_hint(const World& world) {
  const Boss& boss = *world.boss;
  return boss.stance == Stance::guarded &&
         to_seconds(world.tick - boss.progress_tick) >= rules_of(world, boss).hint_seconds;
}

bool in_overtime(const World& world) {
  return world.boss && world.tick > world.waves.end_tick;
}

void enter_boss(World& world, Enemy& body) {
  const Vec2 marker = body.motion.to;
  world.boss = Boss{.id = body.id, .kind = body.kind, .home = marker.x < 0 ? pi : 0};
  Boss& boss = *world.boss;
  const BossScript& script = script_of(boss);
  begin_phase(world, 0, Stance::arriving);
  boss.swing = wrapped(angle_of(marker / script.track) - script.bearing(world, 0));
  body.motion = still_at(boss_position(world));
  for (std::int32_t number = 0; number < script.guns; ++number) mount_gun(world, body, number);
  tend_guns(world, body);
}

Vec2 move_boss(const World& world, Enemy& body) {
  const Vec2 position = boss_position(world);
  body.facing = -direction_of(position);
  return position;
}

void work_boss(World& world, Enemy& body) {
  switch (world.boss->stance) {
    case Stance::arriving:
    case Stance::reeling:
      if (way_to_go(world, 0) == 0) close_up(world, body, true);
      break;
    case Stance::guarded:
      if (script_of(*world.boss).guard(world, body)) open_up(world, body);
      break;
    case Stance::open:
      stay_open(world, body);
      break;
    case Stance::dying:
      tend_guns(world, body);
      return die(world, body);
  }
  tend_guns(world, body);
  if (in_overtime(world)) press_on(world);
}

HitEffect effect_on_boss(const World& world, const Enemy& /*body*/, const Hit& hit) {
  const bool shut = world.boss && world.boss->stance == Stance::guarded;
  return shut && hit.source == HitSource::shot ? HitEffect::deflected : HitEffect::passes;
}

const TurretRules& boss_gun(const World& world, const Turret& turret) {
  return info_of(turret.kind).boss->rules(*world.level).gun;
}

double eased(double share) {
  const double t = std::clamp(share, 0.0, 1.0);
  return t * t * (3 - 2 * t);
}

Enemy* add_part(World& world, EnemyKind kind, std::size_t post) {
  Enemy* part = add_enemy(world, next_id(world), kind, boss_position(world), 0);
  if (part == nullptr) return nullptr;
  part->parent = world.boss->id;
  part->state = BossPartState{post};
  return part;
}

Vec2 deploying(const World& world, Vec2 post, double age_seconds) {
  if (age_seconds >= part_deploy_seconds) return post;
  return round_the_planet(boss_position(world), post, eased(age_seconds / part_deploy_seconds));
}

bool is_deployed(const Enemy& part) {
  return part.age_ticks >= to_ticks(part_deploy_seconds);
}

std::int32_t part_hits_left(const World& world) {
  std::int32_t hits = 0;
  for (const Enemy& enemy : world.enemies) {
    if (is_boss_part(world, enemy) && !enemy.gone) hits += enemy.hits_left;
  }
  return hits;
}

Player next_victim(const World& world) {
  return next_target(world, world.boss->attack.target);
}

void announce_attack(World& world, double warning_seconds, double seconds) {
  Boss& boss = *world.boss;
  BossAttack& attack = boss.attack;
  attack.target = next_victim(world);
  attack.warned = world.tick;
  attack.begins = world.tick + to_ticks(warning_seconds);
  attack.ends = attack.begins + to_ticks(seconds);
  emit(world, {EventType::boss_warned, boss.id, boss_position(world), to_ticks(warning_seconds), 0,
               boss.kind, attack.target});
}

void hash_into(Hasher& hasher, const Boss& b) {
  const BossAttack& a = b.attack;
  const StateWords state = words_of(b.state);
  hasher.add(b.id, b.phase, b.stance, b.phase_tick, b.stance_tick, b.cores_left, b.core_hits,
             b.home, b.swing, a.begins, a.ends, a.target, state[0], state[1], b.bounty);
  if (state[2] != 0) hasher.add(state[2]);
}

}  // namespace pd
