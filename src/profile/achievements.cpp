#include "profile/achievements.hpp"

#include <algorithm>

#include "profile/settings_keys.hpp"

namespace pd {
namespace {

std::string medal_kind(Difficulty difficulty) {
  return "medal-" + std::string(difficulty_words[static_cast<std::size_t>(difficulty)]);
}

}  // namespace

std::int64_t Achievements::best(const std::string& kind, const std::string& name) const {
  const auto found = bests.find({kind, name});
  return found == bests.end() ? 0 : found->second;
}

void Achievements::raise(const std::string& kind, const std::string& name, std::int64_t value) {
  if (value > best(kind, name)) bests[{kind, name}] = value;
}

void Achievements::merge(const Achievements& more) {
  for (const auto& [key, value] : more.bests) raise(key.first, key.second, value);
}

Medal best_medal(const Achievements& achievements, const Level& level, Difficulty difficulty) {
  const std::int64_t best = achievements.best(medal_kind(difficulty), level.name);
  return static_cast<Medal>(std::min(best, static_cast<std::int64_t>(Medal::gold)));
}

Achievements achievements_of(const Run& run) {
  Achievements earned;
  for (std::size_t i = run.plan.first_wave == 0 ? 0 : 1; i < run.medals.size(); ++i) {
    earned.raise(medal_kind(run.plan.difficulty), run.plan.levels[i]->name,
                 static_cast<std::int64_t>(run.medals[i]));
  }
  return earned;
}

}  // namespace pd
