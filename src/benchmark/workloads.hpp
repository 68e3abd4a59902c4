#pragma once

// The parts of the benchmark that need no window.

#include <chrono>
#include <ctime>
#include <optional>
#include <span>

#include "campaign/run.hpp"
#include "pilot/pilot.hpp"

namespace pd {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

// The time of all this program's threads, which other programs hardly change. Windows gives the
// elapsed time instead.
class ProcessorClock {
 public:
  double seconds() const { return static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC; }

 private:
  std::clock_t start_ = std::clock();
};

// The least of the values that `share` of them do not exceed. There must be at least one.
double percentile(std::vector<double> values, double share);

// A fight on hard, played by the average pilot, who is kept alive to its end. A boss's ends
// with its time: the overtime that follows is meant to be past surviving.
struct Fight {
  World world;
  Pilot pilot;
  bool one_wave = false;
  double idle_seconds = 0;  // before the pilot takes over

  explicit Fight(std::shared_ptr<const Level> level, std::optional<std::int32_t> only_wave = {},
                 std::int32_t lap = 0);
  bool is_over() const;
  Input prepare_tick();  // all of a tick but the step
  void tick();
};

// The wave with the most enemies, shots and blasts alive in an average tick, ready to play.
Fight busiest_wave(std::span<const std::shared_ptr<const Level>> levels);

// The plan at its highest rank with every module fitted, which is more than a run can gather.
RunPlan with_everything(RunPlan plan);

// One stage of the plan's campaign, each boss, and the most crowded sector.
Fight stage_fight(const RunPlan& plan, std::size_t stage, std::int32_t lap = 0);
std::vector<Fight> boss_fights(const RunPlan& plan);
Fight busiest_sector(const RunPlan& plan);

// The ids of all the fusions, as many to a build as a run can hold.
std::vector<std::vector<std::string>> full_builds(const Campaign& campaign);

// The last act's most crowded sector at the top rank, some laps after a win.
Fight flying_on(RunPlan plan, std::vector<std::string> build);

// As many bombs as the rules allow, as large as they allow, and on top of one another.
Fight dense_bombs();

// The same bombs against one module at its top level, or one fusion. The pilot fires from the
// start.
Fight crowd_with(const Campaign& campaign, std::size_t module);

// The mean cost of the fight's first steps, without the pilot's thinking.
double tick_microseconds(Fight fight, std::int64_t ticks);

// Game seconds to a real one, with the expert pilot's thinking included.
double simulation_speed(const std::shared_ptr<const Level>& level);
double campaign_speed(RunPlan plan);

struct BombCost {
  double nanoseconds = 0;  // of a tick, for each bomb alive
  double share_destroyed = 0;
  std::int32_t longest_chain = 0;
};

// Each round scatters `bombs` over the field, lets them fall for a second, sets off one in fifty
// and gives the chains another second.
BombCost cost_per_bomb(std::size_t bombs, int rounds);

// Replaces the dead every tick and sets off one in fifty twice a second, so that in a crowd the
// chain never ends.
BombCost cost_per_replaced_bomb(std::size_t bombs, std::int64_t ticks);

}  // namespace pd
