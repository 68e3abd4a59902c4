#include "profile/achievements.hpp"

#include <algorithm>

#include "profile/settings_keys.hpp"
#include "sim/enemies/enemy_table.hpp"

namespace pd {
namespace {

constexpr const char* medal_prefix = "medal-";

std::string medal_kind(Difficulty difficulty) {
  return medal_prefix + std::string(difficulty_words[static_cast<std::size_t>(difficulty)]);
}

void add_medal(Achievements& earned, const Run& run, const Level& level, Medal medal) {
  earned.raise(medal_kind(run.plan.difficulty), level.name, static_cast<std::int64_t>(medal));
}

void add_enemies_met(Achievements& earned, const World& world) {
  const Level& level = *world.level;
  const auto meet = [&](EnemyKind kind) {
    earned.raise(achieved::enemy, std::string(info_of(kind).name), 1);
  };
  if (!level.turrets.empty()) meet(EnemyKind::turret);
  const std::size_t begun = world.waves.round > 0
                                ? level.waves.size()
                                : std::min<std::size_t>(world.waves.index + 1, level.waves.size());
  for (std::size_t wave = world.setup.first_wave; wave < begun; ++wave) {
    for (const EnemyInfo& info : enemy_table()) {
      if (info.count.value != nullptr && level.waves[wave].*info.count.value > 0) meet(info.kind);
    }
  }
}

void add_journey(Achievements& earned, const Run& run, const Journey& journey) {
  const Campaign& campaign = *journey.campaign;
  const auto note_module = [&](std::size_t index, std::int64_t how) {
    earned.raise(achieved::module, campaign.modules[index].id, how);
  };
  for (std::size_t i = 0; i < journey.route.size(); ++i) {
    earned.raise(achieved::stage, campaign.stages[journey.route[i]].id,
                 i < journey.stages_cleared ? 2 : 1);
  }
  for (const Choice& choice : journey.offer) {
    if (choice.kind == ChoiceKind::module) note_module(choice.index, 1);
  }
  for (const std::size_t index : journey.modules) note_module(index, 2);
  if (is_won(journey)) earned.raise(achieved::rank, "won", run.plan.rank);
  add_medal(earned, run, *run.world.level, run.world.bonus.medal);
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

bool has_cleared_anything(const Achievements& achievements) {
  const auto is_medal = [](const auto& best) { return best.first.first.starts_with(medal_prefix); };
  return std::any_of(achievements.bests.begin(), achievements.bests.end(), is_medal);
}

Achievements achievements_of(const Run& run) {
  Achievements earned;
  if (!run.plan.modules.empty()) return earned;  // it began with a head start
  if (!run.journey || !run.journey->route.empty()) add_enemies_met(earned, run.world);
  if (run.journey) {
    add_journey(earned, run, *run.journey);
    return earned;
  }
  for (std::size_t i = run.plan.first_wave == 0 ? 0 : 1; i < run.medals.size(); ++i) {
    add_medal(earned, run, *run.plan.levels[i], run.medals[i]);
  }
  return earned;
}

}  // namespace pd
