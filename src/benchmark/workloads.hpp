#pragma once

// The parts of the benchmark that need no window.

#include <chrono>
#include <span>

#include "pilot/pilot.hpp"

namespace pd {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

// The least of the values that `share` of them do not exceed. There must be at least one.
double percentile(std::vector<double> values, double share);

// One wave on hard, played by the average pilot, who is kept alive to its end.
struct BusyWave {
  World world;
  Pilot pilot;

  BusyWave(std::shared_ptr<const Level> level, std::int32_t wave);
  bool is_over() const;
  void tick();
};

// The wave with the most enemies, shots and blasts alive in an average tick, ready to play.
BusyWave busiest_wave(std::span<const std::shared_ptr<const Level>> levels);

// Game seconds to a real one, with the expert pilot's thinking included.
double simulation_speed(const std::shared_ptr<const Level>& level);

struct BombCost {
  double nanoseconds = 0;  // of a tick, for each bomb alive
  double share_destroyed = 0;
  std::int32_t longest_chain = 0;
};

// Each round scatters `bombs` over the field, lets them fall for a second, sets off one in fifty
// and gives the chains another second.
BombCost cost_per_bomb(std::size_t bombs, int rounds);

}  // namespace pd
