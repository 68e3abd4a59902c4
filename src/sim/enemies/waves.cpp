#include "sim/enemies/waves.hpp"

#include <algorithm>

#include "sim/enemies/bombs.hpp"
#include "sim/enemies/patterns.hpp"
#include "sim/player/planet.hpp"

namespace pd {
namespace {

// In one tick. Showing that a missile has no escape is slow, and thousands may be waiting.
constexpr std::int32_t max_failed_launches = 8;

std::int32_t wave_count(const World& world) {
  return static_cast<std::int32_t>(world.level->waves.size());
}

std::int32_t waves_before(const World& world) {
  return world.waves.round * wave_count(world) + world.waves.index;
}

// However late it is, a marker shows for its full time.
void announce(World& world, Arrival arrival) {
  const EnemyInfo& info = info_of(arrival.kind);
  arrival.tick = world.tick + to_ticks(stats_of(*world.level, arrival.kind).warning_seconds);
  world.waves.markers.push_back(arrival);
  const auto value = info.list == EnemyList::bombs ? static_cast<std::int32_t>(arrival.kind) : 0;
  emit(world, {info.announcement, arrival.id, arrival.position, value, 0, arrival.kind});
}

void announce_due(World& world) {
  std::vector<Arrival>& hidden = world.waves.hidden;
  while (!hidden.empty() && hidden.back().tick <= world.tick &&
         world.waves.markers.size() < max_bombs) {
    announce(world, hidden.back());
    hidden.pop_back();
  }
}

// What is left of this tick's allowance.
struct Room {
  std::int64_t bombs;
  std::int32_t failed_launches;
};

bool enter(World& world, const Arrival& arrival, Room& room) {
  if (arrival.kind == EnemyKind::missile) {
    if (world.missiles.size() >= max_missiles || room.failed_launches == 0) return false;
    if (launch_missile(world, arrival.id, arrival.position)) return true;
    --room.failed_launches;
    return false;
  }
  if (info_of(arrival.kind).list == EnemyList::enemies) {
    return add_enemy(world, arrival.id, arrival.kind, arrival.position, arrival.speed) != nullptr;
  }
  const BombRules& rules = world.level->bomb;
  if (room_taken_by(rules, arrival.kind) > room.bombs) return false;
  room.bombs -= room_taken_by(rules, arrival.kind);
  world.bombs.push_back(
      make_bomb(*world.level, arrival.id, arrival.kind, arrival.position, arrival.speed));
  return true;
}

void enter_due(World& world) {
  std::vector<Arrival>& markers = world.waves.markers;
  const auto due = [&](const Arrival& arrival) { return arrival.tick <= world.tick; };
  if (std::none_of(markers.begin(), markers.end(), due)) return;
  Room room{room_for_bombs(world), max_failed_launches};
  std::ptrdiff_t waiting = 0;
  std::ptrdiff_t had_their_turn = 0;
  for (const Arrival& arrival : markers) {
    const bool has_turn = room.failed_launches > 0;
    if (!due(arrival) || !enter(world, arrival, room)) markers[waiting++] = arrival;
    if (has_turn) had_their_turn = waiting;
  }
  markers.resize(waiting);
  // Any that were not tried go first next time.
  std::rotate(markers.begin(), markers.begin() + had_their_turn, markers.end());
}

}  // namespace

void begin_wave(World& world, std::int32_t index) {
  Waves& waves = world.waves;
  waves.index = index;
  waves.start_tick = world.tick;
  const Wave& wave = current_wave(world);
  waves.end_tick = world.tick + to_ticks(wave.rest_seconds) + to_ticks(wave.seconds);
  waves.markers.clear();
  plan_arrivals(world);
}

void begin_next_wave(World& world) {
  emit(world, {.type = EventType::wave_cleared, .value = waves_before(world)});
  repair_shield(world, world.level->planet.shield_repair);
  const std::int32_t next = (world.waves.index + 1) % wave_count(world);
  if (next == 0) ++world.waves.round;
  begin_wave(world, next);
}

void admit_enemies(World& world) {
  if (world.tick == world.waves.start_tick + 1) {
    emit(world, {.type = EventType::wave_started, .value = waves_before(world)});
  }
  announce_due(world);
  enter_due(world);
}

bool wave_is_over(const World& world) {
  const Waves& waves = world.waves;
  // A missile that is overdue in an empty sky has no escape. It does not hold up play.
  const auto pending = [&](const Arrival& arrival) {
    return arrival.kind != EnemyKind::missile || arrival.tick > world.tick;
  };
  const auto holds = [](const Enemy& enemy) { return behaviour_of(enemy.kind).holds_wave; };
  return world.tick >= waves.end_tick && waves.hidden.empty() && world.bombs.empty() &&
         world.missiles.empty() &&
         std::none_of(world.enemies.begin(), world.enemies.end(), holds) &&
         std::none_of(waves.markers.begin(), waves.markers.end(), pending);
}

bool has_earned_clear(const World& world) {
  if (world.level->endless || world.score.points < clear_score_of(world)) return false;
  return world.waves.round > 0 ||
         (world.waves.index == wave_count(world) - 1 && wave_is_over(world));
}

}  // namespace pd
