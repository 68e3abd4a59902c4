#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "campaign/journey.hpp"
#include "sim/world.hpp"

namespace pd {

// A campaign, sector, module or rank, as its file has it. A run carries every one that it may be
// offered, so that its replay outlives any change to them.
struct RuleFile {
  std::string name;
  std::string text;

  bool operator==(const RuleFile&) const = default;
};
using RuleFiles = std::vector<RuleFile>;

// With the inputs, this decides a whole run.
struct RunPlan {
  // At least one. A campaign's only stands behind its first choice.
  std::vector<std::shared_ptr<const Level>> levels;
  std::uint64_t seed = 0;
  Difficulty difficulty = Difficulty::normal;
  std::int32_t first_wave = 0;  // of the first level
  bool arcade = false;          // after the last level, round again faster
  std::uint16_t rules_version = newest_rules_version;
  std::uint8_t players = 1;                     // at the start
  std::shared_ptr<const RuleFiles> rule_files;  // may be null
  std::shared_ptr<const Campaign> campaign;     // what they describe
  std::uint8_t rank = 0;                        // from 1 in a campaign, and else 0
  // Fitted from the start, as fitting_named takes them. Outside a campaign `levels` have these and
  // the first satellite applied already.
  std::vector<std::string> modules;
  SatelliteIds satellites;
};

// What was done over several stages.
struct Exploits {
  std::map<std::string, std::int32_t> kills;  // under "gun", "enemy_fire", or what gave the ability
  std::int32_t best_burst = 0;
  std::int32_t grazes = 0;
};

// The run's score as a wave ended.
struct Split {
  std::int64_t score = 0;
  bool ends_stage = false;

  bool operator==(const Split&) const = default;
};
inline constexpr std::size_t max_splits = 256;

// Levels in turn on one score.
struct Run {
  RunPlan plan;
  World world;
  std::int64_t tick = 0;           // inputs taken
  std::int32_t stage = 0;          // levels cleared before this one, over all laps
  std::int64_t banked = 0;         // their points
  Exploits earlier;                // in those levels
  std::vector<Medal> medals;       // for each level of the plan, from when it was last cleared
  std::optional<Journey> journey;  // in a campaign
  std::vector<Split> splits;       // only shown, so not hashed
};

Run start_run(RunPlan plan);

// Takes one input. After a cleared level the next step starts the following one, so a caller that
// shows results simply waits. While something is on offer, a step does nothing but take the input's
// choice. A run that does not take the input stays as it is, with no events.
void step(Run& run, const TickInput& input);

// A won campaign is over, but this choice sets it flying on.
inline constexpr std::uint8_t fly_on_choice = 1;
inline TickInput fly_on_input() {
  TickInput input;
  input.choice = fly_on_choice;
  return input;
}
bool can_fly_on(const Run& run);
bool takes_input(const Run& run, const TickInput& input);

bool is_choosing(const Run& run);
Player chooser(const Run& run);  // two players take turns

bool is_over(const Run& run);
std::int64_t score_of(const Run& run);
Exploits exploits_of(const Run& run);     // in the whole run
std::size_t level_index(const Run& run);  // in RunPlan::levels
std::uint64_t hash_of(const Run& run);

}  // namespace pd
