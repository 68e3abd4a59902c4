#include "sim/bosses/duellists.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "guidance/path.hpp"

namespace pd {
namespace {

struct DuelPhase {
  double sway_radians;   // to and fro, which slides the line round the orbit
  std::int32_t touches;  // that break a buckler
  bool together;         // they fire at once, and not in turn
};

constexpr std::array<DuelPhase, boss_phases> duel_phases{
    {{0, 1, false}, {0.24, 2, false}, {0.24, 2, true}}};
constexpr double duel_sway_seconds = 17;
constexpr Vec2 duel_ground{720, 450};
constexpr double level_line_bearing = 0.38;  // at which the line lies across the field
constexpr double line_height_share = 0.52;   // from the planet's surface to the orbit
constexpr double muzzle_gap = 22;            // keeps a shot off its own buckler

const DuelPhase& duel_phase(const World& world) {
  return duel_phases[static_cast<std::size_t>(world.boss->phase)];
}

double duel_bearing(const World& world, double seconds) {
  const double sway =
      unit_at(full_turn * (seconds_in_phase(world) + seconds) / duel_sway_seconds).y;
  return world.boss->home + pi * world.boss->phase + level_line_bearing +
         duel_phase(world).sway_radians * sway;
}

// Where the line from `first` that passes the planet meets their ellipse again.
Vec2 across_the_line(const World& world, Vec2 first) {
  const double planet = world.level->planet.radius;
  const double height = planet + (max_radius(level_path(world)) - planet) * line_height_share;
  const double out = glm::length(first / duel_ground);  // over 1 as they arrive
  const Vec2 from = first / out;
  const double sine = std::min(height / glm::length(from), 0.9);
  const Vec2 along = rotated(-direction_of(from), {std::sqrt(1 - sine * sine), -sine});
  const Vec2 step = along / duel_ground;
  return (from - along * (2 * glm::dot(from / duel_ground, step) / length_squared(step))) * out;
}

std::int32_t side_of(const Enemy& buckler) {
  return static_cast<std::int32_t>(state_of<BossPartState>(buckler).post);
}

Vec2 move_buckler(const World& world, Enemy& buckler) {
  return duellist_position(world, side_of(buckler));
}

HitEffect effect_on_buckler(const World& /*world*/, const Enemy& /*buckler*/, const Hit& hit) {
  if (hit.source == HitSource::turret_shot) return HitEffect::damages;
  return hit.source == HitSource::shot ? HitEffect::deflected : HitEffect::passes;
}

void raise_buckler(World& world, std::int32_t side, std::int32_t touches) {
  Enemy* buckler = add_part(world, EnemyKind::buckler, static_cast<std::size_t>(side));
  if (buckler == nullptr) return;
  buckler->motion = still_at(duellist_position(world, side));
  buckler->hits_left = touches;
  buckler->full_hits = duel_phase(world).touches;
}

// One whose core is broken fights on without a buckler. One that survives finds another.
void take_guard(World& world, const Enemy& /*body*/, bool new_phase) {
  DuelState& duel = state_of<DuelState>(*world.boss);
  if (new_phase) {
    duel.beaten.reset();
    for (std::int32_t side = 0; side < duellists; ++side)
      raise_buckler(world, side, duel_phase(world).touches);
  } else if (world.boss->cores_left < duellists && !duel.beaten) {
    duel.beaten = duel.opened;
  } else {
    raise_buckler(world, duel.opened, 1);
  }
  for (Turret& gun : world.turrets) {
    if (gun.mount == world.boss->id && gun.number < duellists)
      gun.reload_ticks = reload_ticks_of(world, world.level->duellists.rapier.reload_seconds);
  }
}

// While one takes aim, the other's reload is held, so that it comes next. Together, the first to
// be ready waits for the second.
void keep_time(World& world) {
  const Turret* next = next_rapier(world);
  if (next == nullptr) return;
  const TurretRules& rules = world.level->duellists.rapier;
  const std::int32_t warning = to_ticks(rules.warning_seconds);
  const std::int32_t reload = std::max(reload_ticks_of(world, rules.reload_seconds), warning + 4);
  for (Turret& gun : world.turrets) {
    if (gun.mount != next->mount || gun.number != 1 - next->number) continue;
    if (duel_phase(world).together) {
      if (next->locked_ticks == 0) gun.reload_ticks = next->reload_ticks;
    } else if (next->reload_ticks <= warning + 1) {
      gun.reload_ticks = reload - 2;
      gun.locked_ticks = 0;
    }
  }
}

bool has_lost_buckler(World& world, const Enemy& /*body*/) {
  DuelState& duel = state_of<DuelState>(*world.boss);
  for (std::int32_t side = 0; side < duellists; ++side) {
    if (side == duel.beaten || buckler_of(world, side) != nullptr) continue;
    duel.opened = side;
    return true;
  }
  keep_time(world);
  return false;
}

Vec2 opened_position(const World& world) {
  return duellist_position(world, state_of<DuelState>(std::as_const(*world.boss)).opened);
}

Vec2 duel_muzzle(const World& world, std::int32_t side, double seconds) {
  const Vec2 own = duellist_position(world, side, seconds);
  return own + direction_of(duellist_position(world, 1 - side, seconds) - own) *
                   (world.level->duellists.buckler_radius + muzzle_gap);
}

Vec2 duel_gun_post(const World& world, const Enemy& body, std::int32_t number) {
  return duel_muzzle(world, number % duellists, 0) - body.motion.to;
}

// A rapier fires only while its shot could count. From the second phase on, a pistol covers the
// one that is open.
bool duel_gun_is_awake(const World& world, std::int32_t number) {
  const Boss& boss = *world.boss;
  if (number < duellists)
    return boss.stance == Stance::guarded && buckler_of(world, 1 - number) != nullptr;
  return boss.stance == Stance::open && boss.phase > 0 &&
         number % duellists != state_of<DuelState>(boss).opened;
}

const TurretRules& duel_gun(const World& world, const Turret& turret) {
  return turret.number < duellists ? world.level->duellists.rapier : world.level->duellists.gun;
}

}  // namespace

extern const BossScript duellists_script{
    .rules = [](const Level& level) -> const BossRules& { return level.duellists; },
    .phase_titles = {phrase("On guard"), phrase("Footwork"), phrase("Double touch")},
    .hints = {phrase("Hold the mark in a gold arc, between the two of them. Dodge as it fires"),
              phrase("The gold arcs slide as they move. Hold the mark in one, then dodge"),
              phrase("They fire together now. Stay between them, and one dodge hits both")},
    .cores = {duellists, duellists, duellists},
    .core_radius = 58,
    .track = duel_ground,
    .bearing = duel_bearing,
    .close = take_guard,
    .guard = has_lost_buckler,
    .gun_post = duel_gun_post,
    .gun_is_awake = duel_gun_is_awake,
    .guns = 2 * duellists,
    .keeps_state = true,
    .core_position = opened_position};

extern const EnemyBehaviour duellists_behaviour{
    .enter = enter_boss,
    .move = move_boss,
    .act = work_boss,
    .effect_of = [](const World&, const Enemy&, const Hit&) { return HitEffect::passes; },
    .gun = duel_gun};

extern const EnemyBehaviour buckler_behaviour{.move = move_buckler, .effect_of = effect_on_buckler};

Vec2 duellist_position(const World& world, std::int32_t side, double seconds_ahead) {
  const Vec2 first = boss_position(world, seconds_ahead);
  return side == 0 ? first : across_the_line(world, first);
}

const Enemy* buckler_of(const World& world, std::int32_t side) {
  for (const Enemy& enemy : world.enemies) {
    if (enemy.kind == EnemyKind::buckler && !enemy.gone && side_of(enemy) == side) return &enemy;
  }
  return nullptr;
}

const Turret* next_rapier(const World& world) {
  const Turret* next = nullptr;
  for (const Turret& gun : world.turrets) {
    if (gun.kind != EnemyKind::duellists || gun.number >= duellists || gun.asleep) continue;
    if (next == nullptr || gun.reload_ticks < next->reload_ticks) next = &gun;
  }
  return next;
}

bool runs_rival_through(const World& world, const Turret& rapier, Vec2 mark, double delay) {
  const DuellistRules& rules = world.level->duellists;
  const std::int32_t rival = 1 - rapier.number;
  const Vec2 muzzle = duel_muzzle(world, rapier.number, delay);
  const Vec2 along = direction_of(mark - muzzle);
  const double range = glm::distance(muzzle, duellist_position(world, rival, delay));
  const Vec2 then = duellist_position(world, rival, delay + range / rules.rapier.shot_speed);
  return std::abs(cross(along, then - muzzle)) < rules.buckler_radius &&
         glm::dot(along, then - muzzle) > 0 &&
         !first_contact({muzzle, muzzle + along * range}, {},
                        world.level->planet.radius + rules.rapier.shot_radius);
}

}  // namespace pd
