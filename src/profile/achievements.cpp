#include "profile/achievements.hpp"

#include <algorithm>

#include "profile/medals.hpp"
#include "profile/open_satellites.hpp"
#include "profile/score_tables.hpp"
#include "sim/enemies/enemy_table.hpp"

namespace pd {
namespace {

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
    if (choice.kind == ChoiceKind::module || choice.kind == ChoiceKind::fusion)
      note_module(choice.index, 1);
  }
  for (const Fitting& held : journey.modules) note_module(held.module, 1 + held.level);
  add_feats(earned, run, campaign);
  if (is_won(journey)) earned.raise(achieved::rank, std::to_string(run.plan.rank), 1);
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
  // A rank that was won out of turn opens the next only once those below it are won.
  std::int64_t won = best(achieved::rank, "won");
  while (won < std::int64_t{max_ranks} && has_won_rank(*this, won + 1)) ++won;
  raise(achieved::rank, "won", won);
}

bool has_won_rank(const Achievements& achievements, std::int64_t rank) {
  return achievements.best(achieved::rank, "won") >= rank ||
         achievements.best(achieved::rank, std::to_string(rank)) > 0;
}

Achievements achievements_of(const Run& run, RunMode mode, const IsBuiltIn& is_built_in) {
  // A run that was taken over may be another player's work.
  if (mode == RunMode::taken_over || has_head_start(run.plan)) return {};
  Achievements earned = medals_of(run, mode, is_built_in);
  if (!run.journey || !run.journey->route.empty()) add_enemies_met(earned, run.world);
  const bool is_ranked = mode == RunMode::campaign || mode == RunMode::daily;
  if (run.journey && is_ranked) add_journey(earned, run, *run.journey);
  return earned;
}

}  // namespace pd
