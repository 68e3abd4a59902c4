#include "highlights.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <vector>

#include "sim/bosses/fortress.hpp"

namespace pd {
namespace {

constexpr std::uint64_t seeds_tried = 100;

// The film runs from the cannon's last aim to the boss's end.
constexpr double lead_in_seconds = 2.6;
constexpr double least_dying_seconds = 3;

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
      return 3;
    case EventType::satellite_hit:
    case EventType::planet_hit:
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
         2 * count(world.turret_shots, 250, 2) + count(world.shots, 100, 2);
}

// The boss's own shot has just passed the player, and is about to strike a generator.
bool is_about_to_backfire(const World& world) {
  for (const TurretShot& shot : world.turret_shots) {
    if (glm::distance(shot.motion.to, world.satellites[0].motion.to) > 260) continue;
    const Vec2 along = direction_of(shot.motion.to - shot.motion.from);
    for (const Enemy& enemy : world.enemies) {
      if (enemy.kind != EnemyKind::generator || !is_exposed(world, enemy)) continue;
      const Vec2 gap = enemy.motion.to - shot.motion.to;
      const double range = glm::dot(gap, along);
      if (range > 70 && range < 130 && std::abs(cross(along, gap)) < enemy.radius) return true;
    }
  }
  return false;
}

bool breaks_generator(const Event& event) {
  return event.type == EventType::enemy_destroyed && event.kind == EnemyKind::generator;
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
  return !any(world.bombs) && !any(world.turret_shots);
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
    std::int64_t last_generator_tick = 0;
    for (Performance game(level, seed); !is_over(game.run);) {
      game.advance();
      const World& world = game.run.world;
      action.push_back(action.back());
      for (const Event& event : world.events) action.back() += action_in(event);
      crowd.push_back(crowd.back() + crowd_in(world) * tick_seconds);

      const std::int64_t tick = game.run.tick;
      const std::int64_t start = tick - film_ticks;
      if (std::any_of(world.events.begin(), world.events.end(), breaks_generator)) {
        last_generator_tick = tick;
      }
      if (start < 0) continue;
      const bool beaten = !world.boss || (world.boss->stance == Stance::dying &&
                                          seconds_in_stance(world) > least_dying_seconds);
      if (start == last_generator_tick - to_ticks(lead_in_seconds) && beaten) {
        keep_better(best.film,
                    {seed, start, action[tick] - action[start] + crowd[tick] - crowd[start]});
      }
      if (!is_tidy(world) || !is_about_to_backfire(world)) continue;
      const double blooms = action[tick - bloom_start_ticks] - action[tick - bloom_end_ticks];
      keep_better(best.still, {seed, tick, crowd_in(world) + 2 * std::min(blooms, 3.0)});
    }
  }
  if (best.film.seed == 0 || best.still.seed == 0)
    throw std::runtime_error("no game fits the film");
  return best;
}

}  // namespace pd
