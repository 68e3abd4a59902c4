#include "sim/bosses/serpent.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "guidance/path.hpp"
#include "sim/combat/damage.hpp"

namespace pd {
namespace {

struct SerpentPhase {
  double bends;
  double bend_drift;  // radians a second, of the wave that makes them
  double haste;       // of a piece that is cut off, against the head
};

constexpr std::array<SerpentPhase, boss_phases> serpent_phases{
    {{4, 0, 1}, {5, 0, 1.5}, {5, 0.6, 1.8}}};
constexpr double bend_height = 78;      // above the orbit, at its nearest
constexpr double bend_depth = 160;      // from there to its farthest
constexpr double place_radians = 0.13;  // from one segment to the next
constexpr double climb_slowing = 0.004;
constexpr double neck_places = 0.2;    // the head is longer than a segment
constexpr double serpent_entry = 2.8;  // times as far out as it ends up
constexpr double turn_back_seconds = 0.9;
constexpr std::int64_t stub_fuse_ticks = 16;
constexpr std::int32_t regrown_segments = longest_stub + 3;

// It swims against the satellite.
double serpent_rate(const World& world) {
  const double rate = to_radians(world.level->serpent.degrees_per_second);
  return world.satellites[0].orbit.rate < 0 ? rate : -rate;
}

double serpent_bearing(const World& world, double seconds) {
  return world.boss->home + serpent_rate(world) * (to_seconds(world.tick) + seconds);
}

double bearing_behind_head(const World& world, double places, double seconds) {
  const double back = (places + neck_places * std::min(places, 1.0)) * place_radians;
  return serpent_bearing(world, seconds) - back * std::copysign(1.0, serpent_rate(world));
}

Vec2 course_in(const World& world, std::int32_t phase, double bearing, double seconds) {
  const SerpentPhase& rules = serpent_phases[static_cast<std::size_t>(phase)];
  // It turns faster where it is low and slower where it climbs, which keeps the segments evenly
  // spaced.
  const double along = rules.bends * bearing + rules.bend_drift * seconds;
  const double slowing = climb_slowing * rules.bends * unit_at(2 * along).y;
  const Vec2 wave = unit_at(along + rules.bends * slowing);
  const double height = max_radius(level_path(world)) + bend_height;
  const double swing = bend_depth / 2;
  return unit_at(bearing + slowing + swing / (height + swing) * wave.y / rules.bends) *
         (height + swing * (1 - wave.x));
}

Vec2 head_position(const World& world, double seconds) {
  return behind_serpent_head(world, 0, seconds);
}

Vec2 move_segment(const World& world, Enemy& segment) {
  const SegmentState& state = state_of<SegmentState>(segment);
  const std::int64_t tick = state.born + segment.age_ticks;
  const double bearing = segment.orbit.after(to_seconds(tick - state.turned)).angle;
  return course_in(world, world.boss->phase, bearing, to_seconds(tick));
}

// A shell that found the satellite has not been fooled, and does the serpent no harm.
HitEffect effect_on_segment(const World& /*world*/, const Enemy& /*segment*/, const Hit& hit) {
  if (hit.source == HitSource::shell && !hit.spoilt) return HitEffect::destroys;
  return hit.source == HitSource::shot ? HitEffect::deflected : HitEffect::passes;
}

// After an opening that the core survives, a short body grows back.
void grow_body(World& world, const Enemy& /*body*/, bool new_phase) {
  const double rate = serpent_rate(world);
  const std::int32_t length = new_phase ? serpent_length(world) : regrown_segments;
  for (std::int32_t place = 1; place <= length; ++place) {
    Enemy* segment = add_part(world, EnemyKind::segment, 0);
    if (segment == nullptr) return;
    segment->state = SegmentState{place, 1, world.tick, world.tick};
    segment->orbit = {1, bearing_behind_head(world, place, 0), rate, rate};
    segment->motion = still_at(move_segment(world, *segment));
  }
}

void turn_back(const World& world, Enemy& segment, std::int32_t front) {
  SegmentState& state = state_of<SegmentState>(segment);
  const double speed =
      serpent_rate(world) * serpent_phases[static_cast<std::size_t>(world.boss->phase)].haste;
  Orbit& orbit = segment.orbit;
  orbit = orbit.after(to_seconds(world.tick - state.turned));
  orbit.target_rate = std::copysign(speed, -orbit.target_rate);
  orbit.ramp = std::abs(orbit.target_rate - orbit.rate) / turn_back_seconds;
  state.turned = world.tick;
  state.front = front;
}

// A stub goes up one segment at a time, to the credit of whoever made the cut.
bool has_lost_body(World& world, const Enemy& /*body*/) {
  bool fuse_is_due = world.tick % stub_fuse_ticks == 0;
  for (std::size_t i = 0; i < world.enemies.size(); ++i) {
    Enemy& segment = world.enemies[i];
    if (segment.kind != EnemyKind::segment || segment.gone) continue;
    const PlaceInPiece place = place_in_piece(world, segment);
    const SegmentState& state = state_of<SegmentState>(segment);
    if (state.place - place.before != state.front)
      turn_back(world, segment, state.place - place.before);
    if (place.before + place.after < longest_stub && std::exchange(fuse_is_due, false)) {
      const Player cutter = world.blasts.empty() ? 0 : world.blasts.back().owner;
      strike(world, ObjectKind::enemy, i,
             {HitSource::shell, 0, segment.motion.to, cutter, 1, Cause::enemy_fire});
    }
  }
  return part_hits_left(world) == 0;
}

Vec2 serpent_gun_post(const World& /*world*/, const Enemy& /*body*/, std::int32_t /*number*/) {
  return {0, 0};
}

// It lobs shells while it has a body. It spits plain shots as well once it has been hurt: while it
// is open, and at last all the time.
bool serpent_gun_is_awake(const World& world, std::int32_t number) {
  const Boss& boss = *world.boss;
  if (number == 0) return boss.stance == Stance::guarded;
  return boss.phase + 1 == boss_phases || (boss.phase > 0 && boss.stance == Stance::open);
}

const TurretRules& serpent_gun(const World& world, const Turret& turret) {
  return turret.number == 0 ? boss_mortar : world.level->serpent.gun;
}

}  // namespace

extern const BossScript serpent_script{
    .rules = [](const Level& level) -> const BossRules& { return level.serpent; },
    .phase_titles = {phrase("The coil"), phrase("New skin"), phrase("The thrashing")},
    .hints = {phrase("Put its shell's ring on a bend of its body. Dodge as it fires"),
              phrase("Cut a piece in the middle: a stub of two blows up by itself"),
              phrase("The bends travel now. Move the ring until it lights a segment")},
    .core_radius = 50,
    .track = {1, 1},
    .bearing = serpent_bearing,
    .close = grow_body,
    .guard = has_lost_body,
    .gun_post = serpent_gun_post,
    .gun_is_awake = serpent_gun_is_awake,
    .guns = 2,
    .position = head_position};

extern const EnemyBehaviour serpent_behaviour{.enter = enter_boss,
                                              .move = move_boss,
                                              .act = work_boss,
                                              .effect_of = effect_on_boss,
                                              .gun = serpent_gun};

extern const EnemyBehaviour segment_behaviour{
    .move = move_segment, .effect_of = effect_on_segment, .explodes = true, .moves_by_age = true};

std::int32_t serpent_length(const World& world) {
  const SerpentRules& rules = world.level->serpent;
  return rules.segments + rules.more_segments * world.boss->phase;
}

Vec2 serpent_course(const World& world, double bearing, double seconds_ahead) {
  return course_in(world, world.boss->phase, bearing, to_seconds(world.tick) + seconds_ahead);
}

Vec2 behind_serpent_head(const World& world, double places, double seconds_ahead) {
  const Boss& boss = *world.boss;
  const double bearing = bearing_behind_head(world, places, seconds_ahead);
  const double to_go = way_to_go(world, seconds_ahead);
  if (boss.stance == Stance::arriving) {
    return serpent_course(world, bearing + boss.swing * to_go, seconds_ahead) *
           (1 + serpent_entry * to_go);
  }
  const Vec2 point = serpent_course(world, bearing, seconds_ahead);
  if (boss.stance != Stance::reeling) return point;
  const Vec2 before =
      course_in(world, boss.phase - 1, bearing, to_seconds(world.tick) + seconds_ahead);
  return point + (before - point) * to_go;
}

// The segments are listed from the head to the tail.
PlaceInPiece place_in_piece(const World& world, const Enemy& segment) {
  const std::int32_t own = state_of<SegmentState>(segment).place;
  std::int32_t first = 0;
  std::int32_t last = -1;
  for (const Enemy& other : world.enemies) {
    if (other.kind != EnemyKind::segment || other.gone) continue;
    const std::int32_t place = state_of<SegmentState>(other).place;
    if (place != last + 1 && place > own) break;
    if (place != last + 1) first = place;
    last = place;
  }
  return {own - first, last - own, first == 1};
}

}  // namespace pd
