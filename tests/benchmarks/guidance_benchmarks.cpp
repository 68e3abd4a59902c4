// Each solver beside its baseline, on the same problems. Times are for one problem.

#include <benchmark/benchmark.h>

#include <vector>

#include "baselines.hpp"
#include "guidance/intercept_path.hpp"
#include "math/random.hpp"

namespace pd {
namespace {

constexpr int problem_count = 4096;

struct Problem {
  Gun gun;
  Vec2 position;
  Vec2 velocity;
  OrbitPath path;
};

// Turrets and orbits like the game's. Half have a moon, and a third are in a throttle ramp. A
// third of the straight-line targets outrun the shot.
Problem random_problem(Random& random) {
  const auto vector = [&](double low, double high) {
    const double length = random.between(low, high);
    return length * unit_at(random.between(0, full_turn));
  };
  const auto orbit = [&](double radius, double degrees_per_second) {
    const double rate = to_radians(degrees_per_second);
    return Orbit{radius, random.between(0, full_turn), rate, rate, 7 * rate};
  };
  Problem problem{{vector(600, 900), random.between(400, 640), 60}, vector(0, 500), vector(0, 780)};
  problem.path =
      random.chance(0.5) ? OrbitPath{orbit(350, 14), orbit(90, 90)} : OrbitPath{{}, orbit(215, 46)};
  if (random.chance(1.0 / 3)) problem.path.rider.target_rate *= 2;
  return problem;
}

template <class Solve>
void measure(benchmark::State& state, const Solve& solve) {
  Random random{1};
  std::vector<Problem> problems(problem_count);
  for (Problem& problem : problems) problem = random_problem(random);
  while (state.KeepRunningBatch(problem_count)) {
    for (const Problem& problem : problems) benchmark::DoNotOptimize(solve(problem));
  }
}

void line_solver(benchmark::State& state) {
  measure(state, [](const Problem& p) { return intercept_line(p.gun, p.position, p.velocity); });
}

void line_textbook(benchmark::State& state) {
  measure(state, [](const Problem& p) {
    return baseline::textbook_line(p.gun, p.position, p.velocity, Root::earliest);
  });
}

void path_solver(benchmark::State& state) {
  measure(state, [](const Problem& p) { return intercept_orbit(p.gun, p.path); });
}

void path_by_ticks(benchmark::State& state) {
  measure(state, [](const Problem& p) { return baseline::step_by_ticks(p.gun, p.path); });
}

BENCHMARK(line_solver);
BENCHMARK(line_textbook);
BENCHMARK(path_solver);
BENCHMARK(path_by_ticks);

}  // namespace
}  // namespace pd

BENCHMARK_MAIN();
