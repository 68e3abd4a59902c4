#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "levels/campaign_file.hpp"
#include "levels/catalogue.hpp"
#include "math/random.hpp"
#include "play/challenge.hpp"
#include "play/players.hpp"
#include "replay/recorder.hpp"

namespace pd {

// What new runs are made from: Arcade's levels, the campaign, seeds, the time and the players.
struct RunStarter {
  std::vector<LevelEntry> arcade_levels;    // all loaded
  std::optional<std::uint64_t> fixed_seed;  // for every run but the daily one
  Random seeds;
  std::function<std::int64_t()> now;  // seconds since 1970 UTC
  std::filesystem::path campaign_dir;
  std::vector<std::string> modules;        // that every run starts with
  std::optional<SatelliteIds> satellites;  // named at launch, in place of the players' own choice
  Players party;
  Challenge challenge;  // the next new run takes it away

  // With no seed yet. The campaign is read afresh, so that launching need not wait for it.
  RunPlan arcade_plan(Difficulty difficulty) const;
  Loaded<RunPlan> campaign_plan(Difficulty difficulty, Twists twists = Twists::left_out) const;

  RunPlan for_party(RunPlan plan) const;
  RunPlan under(const Challenge& terms, RunPlan plan) const;
  RunPlan prepared(RunPlan plan) const;  // with what was named at launch too

  // Seeds the plan as its mode requires, and starts it for the party. One that may not be
  // `ranked` is practice.
  Recorder begin(RunPlan plan, RunMode mode, bool ranked = true,
                 std::optional<std::uint64_t> seed = {});

  // The place of the run's present level in Arcade, from 1; 0 if it has none.
  int level_number(const Run& run) const;
};

RunPlan level_plan(std::shared_ptr<const Level> level, Difficulty difficulty);

}  // namespace pd
