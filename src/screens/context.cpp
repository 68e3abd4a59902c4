#include "screens/context.hpp"

#include <stdexcept>
#include <utility>

#include "io/calendar.hpp"

namespace pd {
namespace {

std::vector<LevelEntry> load_campaign(const std::filesystem::path& resource_dir) {
  std::vector<LevelEntry> levels = shipped_levels(resource_dir);
  for (const LevelEntry& entry : levels) {
    if (!entry.level) throw std::runtime_error(summarise(entry.problems));
  }
  return levels;
}

}  // namespace

Context::Context(Launch how, Settings chosen, Audio& sound)
    : launch(std::move(how)),
      settings(std::move(chosen)),
      bindings(from_names(settings.bindings)),
      audio(sound),
      seeds{launch.seed.value_or(launch.entropy)},
      campaign(load_campaign(launch.resource_dir)),
      scores(launch.data_dir),
      backdrop(*campaign.front().level, seeds.bits()) {
  reload_scores();
}

std::int64_t Context::now() const {
  return launch.now ? launch.now() : unix_now();
}

std::uint64_t Context::fresh_seed() {
  return launch.seed ? *launch.seed : seeds.bits() >> 32U;  // short enough to type after --seed
}

std::string Context::key_for(Action action) const {
  // With a hand on each, keyboard and mouse take turns at being the last used.
  const bool pad = controls.last_device == Device::gamepad;
  return prompt_label(bindings, action, pad ? Device::gamepad : Device::keyboard);
}

void Context::report(const Problems& problems) {
  if (!problems.empty()) notices.post(summarise(problems));
}

void Context::reload_scores() {
  const Problems problems = scores.reload();
  const std::string text = describe(problems);
  if (std::exchange(scores_problem_, text) != text) report(problems);
}

RunPlan Context::arcade_plan() const {
  RunPlan plan{.difficulty = settings.difficulty, .arcade = true};
  for (const LevelEntry& entry : campaign) plan.levels.push_back(entry.level);
  return plan;
}

RunPlan Context::level_plan(std::shared_ptr<const Level> level) const {
  return {.levels = {std::move(level)}, .difficulty = settings.difficulty};
}

const ScoreEntry* Context::best(const ScoreTableId& table) const {
  const std::span<const ScoreEntry> top = scores.top(table);
  return top.empty() ? nullptr : top.data();
}

}  // namespace pd
