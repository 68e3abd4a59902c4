#include "sim/bosses/carrier.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "sim/player/satellite.hpp"

namespace pd {
namespace {

struct CarrierPhase {
  double lead_degrees;   // ahead of the moon
  double weave_degrees;  // to and fro about that
  double stall_degrees;  // that it falls back while it is open
  double beam_length;    // times the level's
  std::int32_t beams;
};

// In the second it is across the planet, whose shadow then falls on the moon's orbit.
constexpr std::array<CarrierPhase, boss_phases> carrier_phases{
    {{68, 0, 0, 1, 1}, {141, 0, 62, 1.3, 1}, {284, 13, 0, 0.8, 2}}};
constexpr double stall_seconds = 2.2;
constexpr double weave_seconds = 9;
constexpr double moonless_degrees_per_second = 12;

// The beam waits until a player could reach cover by braking at any time within this span.
constexpr double notice_seconds = 0.65;
constexpr double braking_span_seconds = 0.5;
constexpr double plan_step_seconds = 0.1;
// After this it also counts on a change of throttle first, so that hanging back gains nothing.
constexpr double beam_patience_seconds = 1.2;

const CarrierPhase& carrier_phase(const World& world) {
  return carrier_phases[static_cast<std::size_t>(world.boss->phase)];
}

double carrier_bearing(const World& world, double seconds) {
  const CarrierPhase& phase = carrier_phase(world);
  const double weave = unit_at(full_turn * (seconds_in_phase(world) + seconds) / weave_seconds).y;
  const bool open = world.boss->stance == Stance::open;
  const double stall = open ? eased((seconds_in_stance(world) + seconds) / stall_seconds) : 0;
  const double lead =
      to_radians(phase.lead_degrees + phase.weave_degrees * weave - phase.stall_degrees * stall);
  if (moon_of(world) == nullptr) {
    return lead + to_radians(moonless_degrees_per_second) * (to_seconds(world.tick) + seconds);
  }
  const Orbit& moon = moon_of(world)->orbit;
  return moon.after(seconds).angle + (moon.rate < 0 ? -lead : lead);
}

// The share of its way at which rock stops a beam.
std::optional<double> stopped_at(const World& world, const Motion& beam, double seconds) {
  const auto planet = first_contact(beam, {}, world.level->planet.radius);
  if (moon_of(world) == nullptr) return planet;
  const Vec2 centre = moon_of(world)->orbit.after(seconds).offset();
  const auto moon = first_contact(beam, still_at(centre), moon_of(world)->radius);
  return planet && (!moon || *planet < *moon) ? planet : moon;
}

Vec2 beam_target(const World& world) {
  const Satellite& satellite = world.satellites[world.boss->attack.target];
  const Decoy* decoy = lure_of(world, satellite.player);
  return decoy != nullptr ? decoy->motion.to : satellite.motion.to;
}

double beam_seconds(const World& world) {
  return world.level->carrier.beam_seconds * carrier_phase(world).beam_length;
}

// Whether flying `path` and braking `delay` seconds along it keeps cover through a beam.
bool brakes_into_cover(const World& world, Player player, const OrbitPath& path, double elapsed,
                       double delay) {
  const OrbitPath braking = with_throttle(world, player, path.after(delay), Throttle::brake);
  const double begins = world.level->carrier.charge_seconds;
  constexpr std::int32_t samples = 8;
  for (std::int32_t i = 0; i <= samples; ++i) {
    const double t = begins + beam_seconds(world) * i / samples;
    const double since = t - elapsed;
    const OrbitPath then = since < delay ? path.after(since) : braking.after(since - delay);
    if (!in_shadow(world, then.position(), t)) return false;
  }
  return true;
}

bool can_reach_cover(const World& world, Player player, Throttle first) {
  const OrbitPath path =
      with_throttle(world, player, satellite_path(world, player).after(notice_seconds), first);
  const double latest = world.level->carrier.charge_seconds + beam_seconds(world);
  // So late a start keeps the hold on the brake short.
  const double earliest = world.level->carrier.charge_seconds / 2 - notice_seconds;
  double span = 0;
  for (std::int32_t step = 0; step * plan_step_seconds < latest; ++step) {
    const double delay = std::max(earliest, 0.0) + step * plan_step_seconds;
    span = brakes_into_cover(world, player, path, notice_seconds, delay) ? span + plan_step_seconds
                                                                         : 0;
    if (span > braking_span_seconds) return true;
  }
  return false;
}

void consider_beam(World& world) {
  const CarrierRules& rules = world.level->carrier;
  const BossAttack& attack = world.boss->attack;
  CarrierState& state = state_of<CarrierState>(*world.boss);
  const double rest =
      state.beams_on_rock > 0 ? 0 : rules.rest_seconds * world.difficulty.turret_reload;
  const double waited = to_seconds(world.tick - attack.ends) - rest;
  if (waited < 0 || world.tick % to_ticks(plan_step_seconds) != 0) return;
  const Player player = next_victim(world);
  const auto will_do = [&](Throttle first) {
    const bool held = first == world.satellites[player].throttle;
    return (held || state.beams_on_rock > 0 || waited > beam_patience_seconds) &&
           can_reach_cover(world, player, first);
  };
  const auto is_coming = [](const TurretShot& shot) { return shot.marker_ticks > 0; };
  const auto is_its_own = [&](const TurretShot& shot) {
    return shot.mount == world.boss->id && is_coming(shot);
  };
  if (std::any_of(world.turret_shots.begin(), world.turret_shots.end(), is_its_own)) return;
  if (std::none_of(all_throttles.begin(), all_throttles.end(), will_do)) return;
  state.spoilt = false;
  announce_attack(world, rules.charge_seconds, beam_seconds(world));
}

// A beam that finds what it was after, even for a moment, lets the ship cool.
void burn(World& world, const Enemy& body) {
  const BossAttack& attack = world.boss->attack;
  CarrierState& state = state_of<CarrierState>(*world.boss);
  if (world.tick == attack.begins) {
    emit(world,
         {EventType::boss_fired, body.id, body.motion.to,
          static_cast<std::int32_t>(attack.ends - attack.begins), 0, body.kind, attack.target});
  }
  Satellite& satellite = world.satellites[attack.target];
  if (in_shadow(world, beam_target(world))) {
    if (world.tick + 1 == attack.ends && !state.spoilt) ++state.beams_on_rock;
    return;
  }
  if (lure_of(world, satellite.player) == nullptr)
    hurt_satellite(world, satellite, body.id, body.kind, HarmWay::burnt);
  state.beams_on_rock = 0;
  state.spoilt = true;
}

bool has_overheated(World& world, const Enemy& body) {
  if (beam_is_burning(world)) burn(world, body);
  if (has_beam(world)) return false;
  if (state_of<CarrierState>(*world.boss).beams_on_rock >= beams_to_overheat(world)) return true;
  consider_beam(world);
  return false;
}

double seconds_to_beam(const World& world, Player player, Throttle throttle, double from,
                       double until) {
  if (!has_beam(world) || world.boss->attack.target != player) return never_seconds;
  const BossAttack& attack = world.boss->attack;
  // Braking too soon is the mistake to warn of, so the brake is judged to the beam's end.
  if (throttle == Throttle::brake && to_seconds(attack.begins - world.tick) <= until)
    until = to_seconds(attack.ends - world.tick);
  const OrbitPath path = satellite_path(world, throttle, player);
  const Decoy* decoy = lure_of(world, player);
  const std::int64_t first = std::max({attack.begins - world.tick, std::int64_t{to_ticks(from)},
                                       std::int64_t{decoy != nullptr ? decoy->ticks_left : 1}});
  const std::int64_t last = std::min(attack.ends - 1 - world.tick, std::int64_t{to_ticks(until)});
  // Shadows are far wider than a stride, so only their edges matter, and the last tick is tried.
  constexpr std::int64_t stride = 6;
  for (std::int64_t tick = first; tick < last + stride && first <= last; tick += stride) {
    const double seconds = to_seconds(std::min(tick, last));
    if (!in_shadow(world, path.after(seconds).position(), seconds)) return seconds;
  }
  return never_seconds;
}

Vec2 carrier_gun_post(const World& /*world*/, const Enemy& body, std::int32_t number) {
  return rotated({18, number == 0 ? 112 : -112}, body.facing);
}

// Nobody can dodge and keep cover at once, so the guns speak only while it is open.
bool carrier_gun_is_awake(const World& world, std::int32_t number) {
  return world.boss->stance == Stance::open && number < world.boss->phase;
}

}  // namespace

extern const BossScript carrier_script{
    .rules = [](const Level& level) -> const BossRules& { return level.carrier; },
    .phase_titles = {phrase("Moonshadow"), phrase("Eclipse"), phrase("Double tap")},
    .hints = {phrase("Brake inside the moon's shadow. A beam that burns on rock overheats it"),
              phrase("The planet casts a shadow too. Brake inside one until the beam ends"),
              phrase("It now takes two beams in a row. Keep to the shadow as it swings")},
    .cores = {2, 2, 2},
    .core_radius = 66,
    .track = {560, 430},
    .bearing = carrier_bearing,
    .guard = has_overheated,
    .gun_post = carrier_gun_post,
    .gun_is_awake = carrier_gun_is_awake,
    .guns = 2,
    .foresee = seconds_to_beam};

extern const EnemyBehaviour carrier_behaviour{.enter = enter_boss,
                                              .move = move_boss,
                                              .act = work_boss,
                                              .effect_of = effect_on_boss,
                                              .gun = boss_gun};

bool has_beam(const World& world) {
  return world.boss && world.boss->kind == EnemyKind::carrier &&
         world.tick < world.boss->attack.ends;
}

bool beam_is_burning(const World& world) {
  return has_beam(world) && world.tick >= world.boss->attack.begins;
}

bool in_shadow(const World& world, Vec2 point, double seconds) {
  return stopped_at(world, {boss_position(world, seconds), point}, seconds).has_value();
}

double beam_reach(const World& world, Vec2 point) {
  return stopped_at(world, {boss_position(world), point}, 0).value_or(1);
}

Vec2 beam_end(const World& world) {
  const Motion beam{boss_position(world), beam_target(world)};
  return beam.at(beam_reach(world, beam.to));
}

std::int32_t beams_to_overheat(const World& world) {
  return carrier_phase(world).beams;
}

}  // namespace pd
