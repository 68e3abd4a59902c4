#include "profile/scores.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/text.hpp"
#include "levels/level_file.hpp"
#include "math/hash.hpp"
#include "profile/settings_keys.hpp"

namespace pd {
namespace {

// A key that changes nothing in play belongs here, so that editing it keeps the level's scores.
Level without_cosmetics(Level level) {
  const Level plain;
  level.name = plain.name;
  level.description = plain.description;
  level.rating = plain.rating;
  level.tutorial = plain.tutorial;
  level.look = plain.look;
  for (Wave& wave : level.waves) wave.banner.clear();
  return level;
}

void hash_rules(Hasher& rules, const Campaign& campaign) {
  rules.add(campaign.modules_offered);
  for (const Reward& reward : {campaign.easier, campaign.harder, campaign.boss, campaign.repair}) {
    rules.add(reward.points, reward.hull, reward.health);
  }
  for (const Stage& stage : campaign.stages)
    rules.add(fingerprint_of(without_cosmetics(*stage.level)));
  for (const Act& act : campaign.acts) {
    rules.add(act.sectors, act.easier.size(), act.boss);
    for (const std::size_t stage : act.easier) rules.add(stage);
    for (const std::size_t stage : act.harder) rules.add(stage);
  }
  for (const auto* modules : {&campaign.modules, &campaign.ranks, &campaign.twists}) {
    for (const Module& module : *modules) {
      rules.add(module.repairs, module.changes.size());
      for (const KeyChange& change : module.changes) {
        rules.add(std::string_view(change.table), std::string_view(change.key), change.operation,
                  change.value);
      }
    }
  }
}

std::string table_kind(const RunPlan& plan, RunMode mode) {
  if (mode == RunMode::daily) return fmt::format("daily-{}", plan.seed);
  if (mode == RunMode::campaign) return fmt::format("campaign-{}", plan.rank);
  if (mode == RunMode::arcade) return "arcade";
  return mode == RunMode::level ? "level" : "";
}

std::string take_last_part(std::string& id) {
  const std::size_t dash = id.rfind('-');
  if (dash == std::string::npos) return {};
  std::string part = id.substr(dash + 1);
  id.resize(dash);
  return part;
}

}  // namespace

ScoreTableId score_table_for(const RunPlan& plan, RunMode mode) {
  const std::string kind = table_kind(plan, mode);
  if (kind.empty() || plan.first_wave != 0 || !plan.modules.empty()) return {};
  Hasher rules;
  for (const auto& level : plan.levels) rules.add(fingerprint_of(without_cosmetics(*level)));
  if (plan.campaign) hash_rules(rules, *plan.campaign);
  return fmt::format("{}{}-{:016x}-{}", plan.players > 1 ? two_player_mark : "", kind,
                     rules.value(), difficulty_words[static_cast<std::size_t>(plan.difficulty)]);
}

std::string joined_initials(std::string_view first, std::string_view second) {
  return std::string(first).append("+").append(second);
}

std::array<std::string, 2> split_initials(std::string_view both) {
  // Three characters from settings.toml may have a plus among them.
  std::size_t plus = first_characters(both, 3).size();
  if (!both.substr(plus).starts_with('+')) plus = both.find('+');
  if (plus == std::string_view::npos) return {std::string(both), ""};
  return {std::string(both.substr(0, plus)), std::string(both.substr(plus + 1))};
}

TableName parse_table_id(const ScoreTableId& table) {
  TableName name{.kind = table};
  const std::string difficulty = take_last_part(name.kind);
  for (std::size_t i = 0; i < difficulty_words.size(); ++i) {
    if (difficulty == difficulty_words[i]) name.difficulty = static_cast<Difficulty>(i);
  }
  name.rules = take_last_part(name.kind);
  name.variant = take_last_part(name.kind);
  return name;
}

std::span<const ScoreEntry> Scores::top(const ScoreTableId& table) const {
  const auto found = tables.find(table);
  return found == tables.end() ? std::span<const ScoreEntry>() : found->second;
}

const ScoreEntry* Scores::best(const ScoreTableId& table) const {
  const std::span<const ScoreEntry> entries = top(table);
  return entries.empty() ? nullptr : entries.data();
}

const ScoreEntry* Scores::entry_for_replay(const std::string& replay) const {
  for (const auto& [table, entries] : tables) {
    for (const ScoreEntry& entry : entries) {
      if (entry.replay == replay) return &entry;
    }
  }
  return nullptr;
}

std::optional<std::size_t> Scores::place_of(const ScoreTableId& table,
                                            const std::string& replay) const {
  const std::span<const ScoreEntry> entries = top(table);
  for (std::size_t place = 0; place < entries.size(); ++place) {
    if (entries[place].replay == replay) return place;
  }
  return std::nullopt;
}

void Scores::enter(const ScoreTableId& table, ScoreEntry entry) {
  if (table.empty() || entry.points <= 0) return;
  std::vector<ScoreEntry>& entries = tables[table];
  const auto same_run = [&](const ScoreEntry& other) {
    return !entry.run.empty() && other.run == entry.run;
  };
  if (const auto own = std::find_if(entries.begin(), entries.end(), same_run);
      own != entries.end()) {
    if (own->points > entry.points) return;
    entry.initials = own->initials;
    if (own->points == entry.points) {
      *own = std::move(entry);
      return;
    }
    entries.erase(own);
  }
  const auto beaten = [&](const ScoreEntry& other) { return other.points < entry.points; };
  const auto place = std::find_if(entries.begin(), entries.end(), beaten);
  entries.insert(place, std::move(entry));
  if (entries.size() > scores_per_table) entries.pop_back();
}

}  // namespace pd
