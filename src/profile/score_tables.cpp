#include "profile/score_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <string_view>

#include "levels/level_file.hpp"
#include "math/hash.hpp"
#include "profile/settings_keys.hpp"

namespace pd {
namespace {

constexpr std::string_view two_player_mark = "two_";

struct RankedMode {
  RunMode mode;
  std::string_view word;
  std::uint64_t TableKey::*number;  // that follows the word, if any does
};

constexpr std::array<RankedMode, 4> ranked_modes{{
    {RunMode::level, "level", nullptr},
    {RunMode::arcade, "arcade", nullptr},
    {RunMode::daily, "daily", &TableKey::seed},
    {RunMode::campaign, "campaign", &TableKey::rank},
}};

// A key that changes nothing in play belongs here, so that editing it keeps the level's scores.
Level without_cosmetics(Level level) {
  const Level plain;
  level.name = plain.name;
  level.description = plain.description;
  level.rating = plain.rating;
  level.tutorial = plain.tutorial;
  level.look = plain.look;
  level.satellite.shape = plain.satellite.shape;
  level.satellite.fittings = plain.satellite.fittings;
  for (Wave& wave : level.waves) wave.banner.clear();
  return level;
}

void hash_changes(Hasher& rules, const std::vector<KeyChange>& changes) {
  for (const KeyChange& change : changes) {
    rules.add(std::string_view(change.table), std::string_view(change.key), change.operation,
              change.value);
  }
}

void hash_reactions(Hasher& rules, const std::vector<ReactionRules>& reactions) {
  if (!reactions.empty()) rules.add(fingerprint_of(Level{Loadout{.reactions = reactions}}));
}

// What a campaign does not use adds nothing, so that its stored scores keep their table.
void hash_rules(Hasher& rules, const Campaign& campaign) {
  rules.add(campaign.modules_offered);
  if (campaign.slots > 0 || campaign.lean > 1 || campaign.rerolls > 0 || campaign.fly_on)
    rules.add(campaign.slots, campaign.lean, campaign.rerolls, campaign.picks_every,
              campaign.fly_on);
  for (const Reward& reward : {campaign.easier, campaign.harder, campaign.boss, campaign.repair}) {
    rules.add(reward.points, reward.hull, reward.health);
    if (reward.picks > 0 || reward.rerolls > 0) rules.add(reward.picks, reward.rerolls);
  }
  for (const Stage& stage : campaign.stages)
    rules.add(fingerprint_of(without_cosmetics(*stage.level)));
  for (const Act& act : campaign.acts) {
    rules.add(act.sectors, act.easier.size());
    for (const std::size_t stage : act.bosses) rules.add(stage);
    for (const std::size_t stage : act.easier) rules.add(stage);
    for (const std::size_t stage : act.harder) rules.add(stage);
  }
  for (const auto* modules :
       {&campaign.modules, &campaign.satellites, &campaign.ranks, &campaign.twists}) {
    for (const Module& module : *modules) {
      rules.add(module.repairs, module.changes.size());
      hash_changes(rules, module.changes);
      hash_reactions(rules, module.reactions);
      for (const Upgrade& upgrade : module.upgrades) {
        hash_changes(rules, upgrade.changes);
        hash_reactions(rules, upgrade.reactions);
      }
      for (const std::string& part : module.parts) rules.add(std::string_view(part));
    }
  }
}

std::string_view take_id_part(std::string_view& id) {
  const std::string_view part = id.substr(0, id.find('-'));
  id.remove_prefix(std::min(part.size() + 1, id.size()));
  return part;
}

}  // namespace

ScoreTableId id_of(const TableKey& key) {
  const auto row = std::ranges::find(ranked_modes, key.mode, &RankedMode::mode);
  if (row == ranked_modes.end()) return {};
  return fmt::format("{}{}{}-{}-{}", key.for_two ? two_player_mark : "", row->word,
                     row->number != nullptr ? fmt::format("-{}", key.*row->number) : "", key.rules,
                     difficulty_words[static_cast<std::size_t>(key.difficulty)]);
}

std::optional<TableKey> parse_table_id(const ScoreTableId& table) {
  TableKey key{.for_two = is_for_two(table)};
  std::string_view rest = table;
  if (key.for_two) rest.remove_prefix(two_player_mark.size());
  const auto row = std::ranges::find(ranked_modes, take_id_part(rest), &RankedMode::word);
  if (row == ranked_modes.end()) return std::nullopt;
  key.mode = row->mode;
  if (row->number != nullptr) {
    const std::string_view digits = take_id_part(rest);
    std::from_chars(digits.data(), digits.data() + digits.size(), key.*row->number);
  }
  key.rules = take_id_part(rest);
  for (std::size_t i = 0; i < difficulty_words.size(); ++i) {
    if (rest == difficulty_words[i]) key.difficulty = static_cast<Difficulty>(i);
  }
  return id_of(key) == table ? std::optional(key) : std::nullopt;
}

std::string rules_fingerprint(const RunPlan& plan) {
  Hasher rules;
  for (const auto& level : plan.levels) rules.add(fingerprint_of(without_cosmetics(*level)));
  if (plan.campaign) hash_rules(rules, *plan.campaign);
  return fmt::format("{:016x}", rules.value());
}

bool has_head_start(const RunPlan& plan) {
  return !plan.modules.empty() || (!plan.campaign && !plan.satellites.front().empty());
}

ScoreTableId score_table_for(const RunPlan& plan, RunMode mode) {
  if (plan.first_wave != 0 || has_head_start(plan)) return {};
  return id_of({.mode = mode,
                .for_two = plan.players > 1,
                .seed = plan.seed,
                .rank = plan.rank,
                .rules = rules_fingerprint(plan),
                .difficulty = plan.difficulty});
}

bool is_for_two(const ScoreTableId& table) {
  return table.starts_with(two_player_mark);
}

}  // namespace pd
