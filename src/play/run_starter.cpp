#include "play/run_starter.hpp"

#include <utility>

#include "io/calendar.hpp"
#include "profile/score_tables.hpp"

namespace pd {

RunPlan RunStarter::arcade_plan(Difficulty difficulty) const {
  RunPlan plan{.difficulty = difficulty, .arcade = true};
  for (const LevelEntry& entry : arcade_levels) plan.levels.push_back(entry.level);
  return plan;
}

Loaded<RunPlan> RunStarter::campaign_plan(Difficulty difficulty, Twists twists) const {
  Loaded<RunPlan> plan = load_campaign(campaign_dir, twists);
  if (plan.value) plan.value->difficulty = difficulty;
  return plan;
}

RunPlan RunStarter::for_party(RunPlan plan) const {
  plan.players = party.players();
  return plan;
}

RunPlan RunStarter::under(const Challenge& terms, RunPlan plan) const {
  plan.difficulty = terms.difficulty.value_or(plan.difficulty);
  // A campaign's plan comes with its satellites.
  const std::string satellite = terms.satellites && !plan.campaign ? terms.satellites->front() : "";
  if ((!terms.modules.empty() || !satellite.empty()) && !has_head_start(plan)) {
    const Loaded<RunPlan> source = load_campaign(campaign_dir);
    if (source.value) fit_build(plan, *source.value->campaign, terms.modules, satellite);
  }
  return plan;
}

RunPlan RunStarter::prepared(RunPlan plan) const {
  return for_party(under({.modules = modules, .satellites = satellites}, std::move(plan)));
}

Recorder RunStarter::begin(RunPlan plan, RunMode mode, bool ranked,
                           std::optional<std::uint64_t> seed) {
  if (!seed) seed = fixed_seed;
  const std::int64_t time = now();
  if (mode == RunMode::daily) {
    plan.seed = daily_seed(time);
  } else {
    plan.seed = seed ? *seed : seeds.bits() >> 32U;  // short enough to type
  }
  return {prepared(std::move(plan)), ranked ? mode : RunMode::practice, time};
}

int RunStarter::level_number(const Run& run) const {
  if (run.plan.arcade) return static_cast<int>(level_index(run)) + 1;
  for (std::size_t i = 0; i < arcade_levels.size(); ++i) {
    if (arcade_levels[i].level->name == run.world.level->name) return static_cast<int>(i) + 1;
  }
  return 0;
}

RunPlan level_plan(std::shared_ptr<const Level> level, Difficulty difficulty) {
  return {.levels = {std::move(level)}, .difficulty = difficulty};
}

}  // namespace pd
