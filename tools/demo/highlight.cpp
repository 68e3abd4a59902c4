#include "highlight.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <vector>

namespace pd {
namespace {

constexpr std::uint64_t seeds_tried = 40;
constexpr std::int32_t stages_tried = 3;  // after these the build hides what the shell does
constexpr int least_motes = 12;

// What happened in one tick, or in several.
struct Happenings {
  int bursts = 0;
  int steered_shells = 0;
  int hulks = 0;
  int motes = 0;
  int other_kills = 0;
  int spoilers = 0;  // damage taken, or a wave's banner
};

Happenings happenings_in(const World& world, Throttle throttle) {
  Happenings now;
  for (const Event& event : world.events) {
    switch (event.type) {
      case EventType::shell_burst:
        ++now.bursts;
        break;
      case EventType::shell_fired:
        if (throttle != Throttle::cruise) ++now.steered_shells;
        break;
      case EventType::enemy_destroyed:
      case EventType::bomb_destroyed:
        if (event.cause != Cause::enemy_fire) break;
        ++(event.kind == EnemyKind::hulk   ? now.hulks
           : event.kind == EnemyKind::mote ? now.motes
                                           : now.other_kills);
        break;
      case EventType::satellite_hit:
      case EventType::planet_hit:
      case EventType::wave_started:
      case EventType::level_cleared:
        ++now.spoilers;
        break;
      default:
        break;
    }
  }
  return now;
}

// Of the film whose burst is at the last tick but `seconds_after_burst`, or 0 if it will not do.
double interest_of(std::span<const Happenings> ticks) {
  const auto before = static_cast<std::size_t>(to_ticks(seconds_before_burst));
  const auto length = before + static_cast<std::size_t>(to_ticks(seconds_after_burst));
  if (ticks.size() < length) return 0;
  const auto film = ticks.last(length);
  if (film[before].bursts == 0 || film[before].hulks == 0) return 0;
  const auto sum = [](std::span<const Happenings> part, int Happenings::*count) {
    int total = 0;
    for (const Happenings& tick : part) total += tick.*count;
    return total;
  };
  const auto chain = film.subspan(before, to_ticks(0.6));
  if (sum(film, &Happenings::spoilers) > 0 || sum(chain, &Happenings::motes) < least_motes ||
      sum(film.first(before), &Happenings::bursts) > 0 ||
      sum(film.first(before), &Happenings::steered_shells) == 0) {
    return 0;
  }
  return sum(chain, &Happenings::motes) + 3 * sum(chain, &Happenings::other_kills) +
         10 * sum(chain, &Happenings::hulks);
}

}  // namespace

Highlight find_highlight(const RunPlan& campaign) {
  Highlight best;
  for (std::uint64_t seed = 1; seed <= seeds_tried; ++seed) {
    std::vector<Happenings> ticks;
    for (Performance game(campaign, seed); !is_over(game.run) && game.run.stage < stages_tried;) {
      const Throttle throttle = game.advance().of[0].throttle;
      ticks.push_back(happenings_in(game.run.world, throttle));
      if (const double interest = interest_of(ticks); interest > best.interest) {
        best = {seed, game.run.tick + 1 - to_ticks(seconds_after_burst), interest};
      }
    }
  }
  if (best.seed == 0) throw std::runtime_error("no game fits the film");
  return best;
}

}  // namespace pd
