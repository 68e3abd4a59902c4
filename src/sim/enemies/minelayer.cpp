// A mine's `orbit` is that of the satellites' centre, and its `facing` leads from there to its
// mark, on a track of size 1.

#include "sim/enemies/minelayer.hpp"

#include <algorithm>
#include <cmath>

#include "guidance/gap.hpp"
#include "guidance/path.hpp"
#include "sim/enemies/warship.hpp"
#include "sim/player/satellite.hpp"

namespace pd {
namespace {

constexpr double first_mine_seconds = 0.6;

// Any farther, and a mine would seem to land behind the satellite.
constexpr double max_mine_lead = 0.7 * full_turn;

// Where the pace changes, or the track crosses itself, the gap to the mine has to be followed.
bool misses_mine(const MinelayerRules& rules, const Orbit& dodge, double mark, double reach) {
  const Vec2 mine = dodge.radius * point_at(dodge.track, mark).position;
  const double acceleration = max_acceleration(dodge);
  const auto gap_at = [&](double seconds) {
    const PathPoint own = point_on(dodge, seconds);
    return gap_to(own.position - mine, own.velocity, reach);
  };
  const double landing = rules.throw_seconds - mine_reaction_seconds;
  const GapSearch search{.from = std::max(0.0, landing - 2 * tick_seconds),
                         .until = landing + rules.mine_seconds + 2 * tick_seconds,
                         .acceleration = acceleration,
                         .tolerance = 0.01 + chord_error(acceleration, tick_seconds),
                         .max_steps = 500};
  return first_closing(gap_at, search).verdict == GapVerdict::stays_open;
}

// A satellite never turns back, so it misses a mine if it is in the same gap between one pass and
// the next when the mine lands and when it burns out.
bool outlasts_mine(const World& world, const Satellite& satellite, Throttle throttle, double mark) {
  const SatelliteRules& own = loadout_of(world, satellite.player).satellite;
  const MinelayerRules& rules = world.level->minelayer;
  Orbit orbit = satellite.orbit.after(mine_reaction_seconds);
  orbit.target_rate = orbit_rate(own, throttle);
  if (!orbit.track.is_circle())
    return misses_mine(rules, orbit, mark, own.radius + rules.mine_radius);
  // An arc outgrows its chord: by 2% while that is short, and never by more than pi / 2.
  const double reach = (own.radius + rules.mine_radius) / orbit.radius;
  const double touch = reach * (reach < 0.5 ? 1.02 : pi / 2) + std::abs(orbit.rate) * tick_seconds;
  const auto angle_at = [&](double seconds) {
    return orbit.after(std::max(0.0, seconds - mine_reaction_seconds)).angle - mark;
  };
  const double landing = angle_at(rules.throw_seconds - 2 * tick_seconds);
  const double end = angle_at(rules.throw_seconds + rules.mine_seconds + 2 * tick_seconds);
  return std::floor((std::min(landing, end) - touch) / full_turn) ==
         std::floor((std::max(landing, end) + touch) / full_turn);
}

bool is_fair_mine(const World& world, double mark) {
  return std::all_of(world.satellites.begin(), world.satellites.end(), [&](const Satellite& s) {
    return s.wrecked || std::any_of(all_throttles.begin(), all_throttles.end(),
                                    [&](Throttle t) { return outlasts_mine(world, s, t, mark); });
  });
}

void throw_mine(World& world, Enemy& layer) {
  const MinelayerRules& rules = world.level->minelayer;
  const auto mark = next_mine_angle(world, layer);
  if (!mark || !has_room_for(world, EnemyKind::mine)) return;
  Enemy& mine = *add_enemy(world, next_id(world), EnemyKind::mine, layer.motion.to, 0);
  mine.parent = layer.id;
  mine.orbit = satellite_path(world).carrier;
  mine.facing = point_at(world.satellites[0].orbit.track, *mark).position;
  mine.speed = glm::length(mine.orbit.velocity());
  mine.harmless = true;
  MinelayerState& state = state_of<MinelayerState>(layer);
  ++state.mines_thrown;
  state.reload_ticks = to_ticks(rules.reload_seconds);
}

void enter_minelayer(World& world, Enemy& layer) {
  enter_warship(world, layer, world.level->minelayer.warship);
  layer.state = MinelayerState{.reload_ticks = to_ticks(first_mine_seconds)};
}

Vec2 move_minelayer(const World& world, Enemy& layer) {
  return fly_warship(layer, world.level->minelayer.warship);
}

void work_minelayer(World& world, Enemy& layer) {
  work_warship(world, layer, has_reached_orbit(layer), mines_left(world, layer) == 0);
  if (duty_of(layer) != WarshipDuty::working) return;
  std::int32_t& reload_ticks = state_of<MinelayerState>(layer).reload_ticks;
  count_down(reload_ticks);
  if (reload_ticks == 0) throw_mine(world, layer);
}

bool has_burnt_out(const World& world, const Enemy& mine) {
  return -mine_flight_ticks(world, mine) > to_ticks(world.level->minelayer.mine_seconds);
}

// It slows as it closes on its mark.
Vec2 move_mine(const World& world, Enemy& mine) {
  mine.orbit = after_one_tick(mine.orbit);
  const std::int32_t left = mine_flight_ticks(world, mine);
  mine.harmless = left >= 0 || has_burnt_out(world, mine);
  const Vec2 mark = mine_mark(world, mine);
  if (left <= 0) return mark;
  const double kept = left / (left + 1.0);
  return round_the_planet(mine.motion.to, mark, 1 - kept * kept);
}

void work_mine(World& world, Enemy& mine) {
  if (mine_flight_ticks(world, mine) == 0) emit(world, event_for(EventType::enemy_armed, mine));
  if (!has_burnt_out(world, mine)) return;
  mine.gone = true;
  emit(world, event_for(EventType::enemy_left, mine));
}

}  // namespace

std::int32_t mines_left(const World& world, const Enemy& layer) {
  return world.level->minelayer.mines - state_of<MinelayerState>(layer).mines_thrown;
}

Player next_mine_target(const World& world, const Enemy& layer) {
  const std::size_t players = world.satellites.size();
  const std::size_t turn = (layer.id + state_of<MinelayerState>(layer).mines_thrown) % players;
  return static_cast<Player>(world.satellites[turn].wrecked ? (turn + 1) % players : turn);
}

// With two players on a fast orbit, only a nearer mark may be fair to both.
std::optional<double> next_mine_angle(const World& world, const Enemy& layer) {
  const MinelayerRules& rules = world.level->minelayer;
  const Player target = next_mine_target(world, layer);
  const double cruise = orbit_rate(loadout_of(world, target).satellite, Throttle::cruise);
  const double lead = std::clamp(cruise * (rules.throw_seconds + rules.lead_seconds),
                                 -max_mine_lead, max_mine_lead);
  const double from = target_path(world, target).rider.angle;
  for (const double share : {1.0, 0.92, 0.84, 0.76}) {
    const double mark = from + lead * share;
    if (!rules.fair || is_fair_mine(world, mark)) return mark;
  }
  return std::nullopt;
}

Vec2 mine_mark(const World& world, const Enemy& mine) {
  return mine.orbit.offset() + mine.facing * world.level->satellite.orbit_radius;
}

std::int32_t mine_flight_ticks(const World& world, const Enemy& mine) {
  return to_ticks(world.level->minelayer.throw_seconds) - mine.age_ticks;
}

extern const EnemyBehaviour minelayer_behaviour{.enter = enter_minelayer,
                                                .move = move_minelayer,
                                                .act = work_minelayer,
                                                .entry_share = warship_entry_share,
                                                .explodes = true,
                                                .holds_wave = false};

extern const EnemyBehaviour mine_behaviour{
    .move = move_mine, .act = work_mine, .explodes = true, .holds_wave = false};

}  // namespace pd
