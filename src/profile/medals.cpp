#include "profile/medals.hpp"

#include <algorithm>
#include <memory>

#include "profile/score_tables.hpp"
#include "profile/settings_keys.hpp"

namespace pd {
namespace {

std::string medal_kind(bool is_built_in, Difficulty difficulty) {
  return std::string(is_built_in ? "medal-" : "custom-medal-")
      .append(difficulty_words[static_cast<std::size_t>(difficulty)]);
}

MedalOwner owner_by_rules(const std::shared_ptr<const Level>& level) {
  return {false, rules_fingerprint({.levels = {level}})};
}

void award(Achievements& earned, const MedalOwner& owner, Difficulty difficulty, Medal medal) {
  earned.raise(medal_kind(owner.is_built_in, difficulty), owner.id,
               static_cast<std::int64_t>(medal));
}

}  // namespace

MedalOwner medal_owner(const LevelEntry& entry) {
  if (!entry.level) return {};
  const bool is_custom = entry.source == LevelSource::user || entry.source == LevelSource::file;
  return is_custom ? owner_by_rules(entry.level) : MedalOwner{true, entry.level->name};
}

Medal best_medal(const Achievements& achievements, const MedalOwner& owner, Difficulty difficulty) {
  const std::int64_t best = achievements.best(medal_kind(owner.is_built_in, difficulty), owner.id);
  return static_cast<Medal>(std::min(best, static_cast<std::int64_t>(Medal::gold)));
}

Medal best_medal(const Achievements& achievements, const Level& built_in, Difficulty difficulty) {
  return best_medal(achievements, MedalOwner{true, built_in.name}, difficulty);
}

std::vector<std::string> names_with_medals(const Achievements& achievements,
                                           Difficulty difficulty) {
  std::vector<std::string> names;
  for (const auto& [key, best] : achievements.bests) {
    if (key.first == medal_kind(true, difficulty)) names.push_back(key.second);
  }
  return names;
}

bool has_cleared_anything(const Achievements& achievements) {
  return std::any_of(achievements.bests.begin(), achievements.bests.end(), [](const auto& best) {
    return best.first.first.find("medal-") != std::string::npos;
  });
}

Achievements medals_of(const Run& run, RunMode mode, const IsBuiltIn& is_built_in) {
  Achievements earned;
  if (has_head_start(run.plan)) return earned;
  // These modes have only the game's own levels, as they were when the run began.
  const bool all_built_in =
      mode == RunMode::arcade || mode == RunMode::daily || mode == RunMode::campaign;
  const auto add = [&](const std::shared_ptr<const Level>& level, Medal medal) {
    if (medal == Medal::none) return;
    if (!all_built_in) award(earned, owner_by_rules(level), run.plan.difficulty, medal);
    if (all_built_in || is_built_in(*level)) {
      award(earned, {true, level->name}, run.plan.difficulty, medal);
    }
  };
  if (const auto& journey = run.journey) {
    if (journey->route.empty()) return earned;
    add(journey->campaign->stages[journey->route.back()].level, run.world.bonus.medal);
    return earned;
  }
  for (std::size_t i = run.plan.first_wave == 0 ? 0 : 1; i < run.medals.size(); ++i) {
    add(run.plan.levels[i], run.medals[i]);
  }
  return earned;
}

Achievements medals_by_rules(const Achievements& by_name, std::span<const RunPlan> installed) {
  Achievements earned;
  for (const RunPlan& plan : installed) {
    for (const auto& level : plan.levels) {
      for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
        const Medal medal = best_medal(by_name, *level, difficulty);
        if (medal != Medal::none) award(earned, owner_by_rules(level), difficulty, medal);
      }
    }
  }
  return earned;
}

}  // namespace pd
