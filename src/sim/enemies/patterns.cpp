#include "sim/enemies/patterns.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

namespace pd {
namespace {

// Repeats make waves grow without end; these bound the work.
constexpr double max_of_one_kind = 20000;
constexpr double max_wave_speed = 20000;  // units a second

struct Entry {
  double seconds;  // after the rest
  double bearing;  // radians
};

// What the bombs of one group share.
struct Group {
  double seconds = 0;
  double bearing = 0;
  std::int32_t size = 0;
};

// The bombs still to be placed, by EnemyKind. Drawing without replacement shuffles the kinds.
struct Bag {
  std::array<std::int32_t, enemy_kind_count> counts{};

  std::int32_t total() const { return std::accumulate(counts.begin(), counts.end(), 0); }

  EnemyKind draw(Random& random) {
    std::int32_t pick = random.below(total());
    std::size_t kind = 0;
    while (pick >= counts[kind]) pick -= counts[kind++];
    --counts[kind];
    return static_cast<EnemyKind>(kind);
  }
};

std::int32_t scaled(std::int32_t count, double factor) {
  return static_cast<std::int32_t>(std::min(count * factor + 0.5, max_of_one_kind));
}

// After the difficulty and the repeats.
std::int32_t count_in_wave(const World& world, const EnemyInfo& info) {
  if (info.count.value == nullptr) return 0;
  const std::int32_t listed = current_wave(world).*info.count.value;
  if (info.list == EnemyList::missiles) return scaled(listed, world.difficulty.missiles);
  if (info.behaviour != nullptr && !info.behaviour->falls) return listed;
  const RepeatRules& repeat = world.level->repeat;
  return scaled(listed, world.difficulty.bombs * (1 + world.waves.round * repeat.more_bombs) *
                            (1 + world.setup.lap * repeat.lap_bombs));
}

Bag bag_for(const World& world) {
  Bag bag;
  for (const EnemyInfo& info : enemy_table()) {
    if (info.list != EnemyList::bombs) continue;
    bag.counts[static_cast<std::size_t>(info.kind)] = count_in_wave(world, info);
  }
  return bag;
}

double wave_speed(const World& world) {
  const double faster = 1 + world.waves.round * world.level->repeat.faster_bombs;
  const double pace = world.difficulty.bomb_speed * faster * lap_pace(world);
  return std::min(current_wave(world).bomb_speed * pace, max_wave_speed);
}

double draw_bearing(World& world) {
  const Wave& wave = current_wave(world);
  const double anywhere = world.random.between(0, full_turn);
  if (wave.arc_degrees == 360) return anywhere;
  return to_radians(wave.from_degrees) + (anywhere - pi) * (wave.arc_degrees / 360);
}

// Where one member of a group enters. `turn` is +1 or -1: the way a spiral winds.
Entry entry_of(const Wave& wave, const Group& group, std::int32_t member, double slot_seconds,
               double turn) {
  const double spread = to_radians(wave.spread_degrees);
  const double gap = std::min(wave.gap_seconds, slot_seconds / group.size);
  const std::int32_t pair = member / 2;
  switch (wave.pattern) {
    case Pattern::stream:
      return {group.seconds + member * gap, group.bearing};
    case Pattern::fan:
      return {group.seconds, group.bearing + spread * member / std::max(1, wave.group - 1)};
    case Pattern::pincer:
      return {group.seconds + pair * gap, group.bearing + pi * (member % 2)};
    case Pattern::spiral:
      return {group.seconds + slot_seconds * member / wave.group,
              group.bearing + turn * spread * member / wave.group};
    case Pattern::scatter:
      break;
  }
  return {group.seconds, group.bearing};
}

void plan(World& world, Entry entry, Arrival arrival) {
  const double warning_seconds = stats_of(*world.level, arrival.kind).warning_seconds;
  const std::int64_t rest_over =
      world.waves.start_tick + to_ticks(current_wave(world).rest_seconds);
  arrival.id = next_id(world);
  arrival.tick = rest_over + to_ticks(entry.seconds) - to_ticks(warning_seconds);
  arrival.position = edge_point(unit_at(entry.bearing));
  world.waves.hidden.push_back(arrival);
}

// The wave's time is shared equally among its groups. A scatter's groups are single bombs.
void plan_bombs(World& world) {
  const Wave& wave = current_wave(world);
  Random& random = world.random;
  Bag bag = bag_for(world);
  if (bag.total() == 0) return;
  const std::int32_t group_size = wave.pattern == Pattern::scatter ? 1 : wave.group;
  const std::int32_t groups = (bag.total() + group_size - 1) / group_size;
  const double slot_seconds = wave.seconds / groups;
  const double turn = random.sign();
  const double speed = wave_speed(world);
  Group group;
  for (std::int32_t slot = 0; slot < groups; ++slot) {
    const bool winds_on = wave.pattern == Pattern::spiral && slot > 0;
    group.bearing =
        winds_on ? group.bearing + turn * to_radians(wave.spread_degrees) : draw_bearing(world);
    group.seconds = slot_seconds * (slot + (wave.pattern == Pattern::scatter ? random.unit() : 0));
    group.size = std::min(group_size, bag.total());
    for (std::int32_t member = 0; member < group.size; ++member) {
      plan(world, entry_of(wave, group, member, slot_seconds, turn),
           {.kind = bag.draw(random), .speed = speed});
    }
  }
}

// Whatever is not a bomb keeps to no pattern: it comes at even intervals, from anywhere in the arc.
void plan_evenly(World& world, const EnemyInfo& info) {
  const Wave& wave = current_wave(world);
  const std::int32_t count = count_in_wave(world, info);
  const double speed = info.list == EnemyList::enemies ? wave_speed(world) : 0;
  const EnemyBehaviour usual;
  const EnemyBehaviour& behaviour = info.behaviour != nullptr ? *info.behaviour : usual;
  const double share_of_slot = info.is_boss() ? 0 : behaviour.entry_share;
  for (std::int32_t slot = 0; slot < count; ++slot) {
    Entry entry{wave.seconds * (slot + share_of_slot) / count, draw_bearing(world)};
    // Its marker shows for its full time, however short the rest.
    const double seconds = std::max(wave.rest_seconds + entry.seconds,
                                    stats_of(*world.level, info.kind).warning_seconds);
    if (behaviour.bearing != nullptr)
      entry.bearing = behaviour.bearing(world, seconds, entry.bearing);
    plan(world, entry, {.kind = info.kind, .speed = speed});
  }
}

}  // namespace

void plan_arrivals(World& world) {
  plan_bombs(world);
  for (const EnemyInfo& info : enemy_table()) {
    if (info.list != EnemyList::bombs) plan_evenly(world, info);
  }
  std::sort(world.waves.hidden.begin(), world.waves.hidden.end(),
            [](const Arrival& a, const Arrival& b) {
              return std::tie(a.tick, a.id) > std::tie(b.tick, b.id);
            });
}

}  // namespace pd
