#include "highlights.hpp"

#include <algorithm>
#include <set>
#include <vector>

namespace pd {
namespace {

constexpr std::uint64_t seeds_tried = 24;

// Explosions look their best between these ages.
constexpr std::int64_t bloom_start_ticks = 10;
constexpr std::int64_t bloom_end_ticks = 30;

double action_in(const Event& event) {
  switch (event.type) {
    case EventType::bomb_destroyed:
      return 1 + std::min(event.value, 2);
    case EventType::cluster_split:
    case EventType::graze:
      return 1;
    case EventType::bait:
    case EventType::missile_destroyed:
      return 3;
    case EventType::satellite_hit:
    case EventType::planet_hit:
    case EventType::wave_started:
    case EventType::wave_cleared:
      return -8;
    default:
      return 0;
  }
}

// How well a frame shows what the game is about: one of each threat matters more than many of one.
double crowd_in(const World& world) {
  const auto count = [](const auto& things, double margin, std::ptrdiff_t enough) {
    const auto in_view = [margin](const auto& thing) { return in_field(thing.motion.to, -margin); };
    return static_cast<double>(
        std::min(std::count_if(things.begin(), things.end(), in_view), enough));
  };
  std::set<EnemyKind> kinds;
  for (const Bomb& bomb : world.bombs) {
    if (in_field(bomb.motion.to, -80)) kinds.insert(bomb.kind);
  }
  return 2 * static_cast<double>(kinds.size()) + count(world.bombs, 80, 14) +
         4 * count(world.missiles, 150, 2) + 4 * count(world.turret_shots, 250, 1) +
         count(world.shots, 100, 2);
}

// Things that overlap read well in motion but not in a still.
bool is_tidy(const World& world) {
  const auto in_the_way = [&](const auto& thing) {
    const Vec2 at = thing.motion.to;
    const bool under_hud = std::abs(at.x) > 540 && std::abs(at.y) > 360;
    return under_hud || glm::distance(at, world.satellites[0].motion.to) < 110;
  };
  const auto any = [&](const auto& things) {
    return std::any_of(things.begin(), things.end(), in_the_way);
  };
  return !any(world.bombs) && !any(world.missiles) && !any(world.turret_shots);
}

void keep_better(Moment& best, const Moment& candidate) {
  if (candidate.interest > best.interest) best = candidate;
}

}  // namespace

Highlights find_highlights(const std::shared_ptr<const Level>& level, std::int64_t film_ticks) {
  Highlights best;
  for (std::uint64_t seed = 1; seed <= seeds_tried; ++seed) {
    // Running totals, by tick.
    std::vector<double> action{0};
    std::vector<double> crowd{0};
    for (Performance game(level, seed); !is_over(game.run);) {
      game.advance();
      const World& world = game.run.world;
      action.push_back(action.back());
      for (const Event& event : world.events) action.back() += action_in(event);
      crowd.push_back(crowd.back() + crowd_in(world) * tick_seconds);

      const std::int64_t tick = game.run.tick;
      const std::int64_t start = tick - film_ticks;
      if (start < 0) continue;
      keep_better(best.film,
                  {seed, start, action[tick] - action[start] + crowd[tick] - crowd[start]});
      if (!is_tidy(world)) continue;
      const double blooms = action[tick - bloom_start_ticks] - action[tick - bloom_end_ticks];
      keep_better(best.still, {seed, tick, crowd_in(world) + 2 * std::min(blooms, 3.0)});
    }
  }
  return best;
}

}  // namespace pd
