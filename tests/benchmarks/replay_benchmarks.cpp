// Loading and seeking a 30-minute run: the expert pilot in Arcade, with too much hull to lose.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "levels/catalogue.hpp"
#include "pilot/pilot.hpp"
#include "replay/playback.hpp"

namespace pd {
namespace {

constexpr std::int32_t half_hour_ticks = 30 * 60 * ticks_per_second;

Replay record_half_hour() {
  RunPlan plan{.seed = 1, .arcade = true};
  for (const LevelEntry& entry : shipped_levels(PD_SOURCE_DIR)) {
    Level level = *entry.level;
    level.satellite.hull = level.planet.health = 9999;
    plan.levels.push_back(std::make_shared<const Level>(level));
  }
  Recorder recorder(plan, RunMode::arcade);
  Pilot pilot = make_pilot(PilotKind::expert, plan.seed);
  for (int tick = 0; tick < half_hour_ticks; ++tick)
    recorder.step(fly(pilot, recorder.run().world));
  return recorder.replay();
}

const Replay& half_hour() {
  static const Replay replay = record_half_hour();
  return replay;
}

void load_half_hour(benchmark::State& state) {
  const std::string bytes = encode_replay(half_hour());
  for ([[maybe_unused]] auto round : state) {
    Playback playback(decode_replay(bytes, "").value.value());
    playback.load();
    if (playback.reach() != half_hour_ticks) state.SkipWithError("the run is not 30 minutes long");
  }
  state.counters["bytes_a_minute"] = static_cast<double>(bytes.size()) / 30;
}
BENCHMARK(load_half_hour)->Unit(benchmark::kMillisecond);

void seek_anywhere(benchmark::State& state) {
  using Clock = std::chrono::steady_clock;
  Playback playback(half_hour());
  playback.load();
  Random random{1};
  std::chrono::duration<double, std::milli> slowest{0};
  for ([[maybe_unused]] auto round : state) {
    const auto start = Clock::now();
    playback.seek(random.below(half_hour_ticks + 1));
    slowest = std::max<decltype(slowest)>(slowest, Clock::now() - start);
  }
  state.counters["slowest_ms"] = slowest.count();
}
BENCHMARK(seek_anywhere)->Unit(benchmark::kMillisecond)->Iterations(5000);

}  // namespace
}  // namespace pd

BENCHMARK_MAIN();
