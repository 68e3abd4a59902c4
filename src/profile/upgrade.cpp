#include "profile/upgrade.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "levels/level_file.hpp"
#include "math/hash.hpp"
#include "profile/replay_files.hpp"
#include "replay/verify.hpp"

namespace pd {
namespace {

// Four hours of play, which take about two seconds to play again.
constexpr std::int64_t most_ticks_replayed = std::int64_t{4} * 3600 * ticks_per_second;

using RulesByOldName = std::map<std::string, std::string>;

void learn_rules(RulesByOldName& rules, const RunPlan& plan) {
  Hasher whole;
  for (const auto& level : plan.levels) whole.add(fingerprint_of(*level));
  rules[fmt::format("{:016x}", whole.value())] = rules_fingerprint(plan);
}

// None while its rules are unknown.
std::optional<ScoreTableId> new_table(const ScoreTableId& old, const RulesByOldName& rules) {
  std::optional<TableKey> key = parse_table_id(old);
  if (!key || !rules.contains(key->rules)) return std::nullopt;
  key->rules = rules.at(key->rules);
  return id_of(*key);
}

// Its levels have been retuned since, so any may have been one of the game's own.
Achievements first_release_achievements(const Run& run, RunMode mode) {
  return achievements_of(run, mode, [](const Level&) { return true; });
}

// Two old tables may become one. A score that finds it full stays in its own.
Scores with_new_tables(const Scores& old, const RulesByOldName& rules) {
  std::vector<std::pair<ScoreTableId, ScoreEntry>> all;
  for (const auto& [table, entries] : old.tables) {
    for (const ScoreEntry& entry : entries) all.emplace_back(table, entry);
  }
  std::stable_sort(all.begin(), all.end(),
                   [](const auto& a, const auto& b) { return a.second.points > b.second.points; });
  Scores moved;
  for (const auto& [table, entry] : all) {
    const ScoreTableId renamed = new_table(table, rules).value_or(table);
    moved.enter(moved.top(renamed).size() < scores_per_table ? renamed : table, entry);
  }
  return moved;
}

}  // namespace

Achievements upgrade_scores(Scores& scores, const Storage& storage,
                            std::span<const RunPlan> known) {
  RulesByOldName rules;
  for (const RunPlan& plan : known) learn_rules(rules, plan);
  Achievements earned;
  std::int64_t ticks_left = most_ticks_replayed;
  for (std::size_t place = 0; place < scores_per_table; ++place) {
    for (auto& [table, entries] : scores.tables) {
      if (place >= entries.size()) continue;
      if (ticks_left <= 0 && new_table(table, rules)) continue;
      ScoreEntry& entry = entries[place];
      const auto replay = read_replay(storage, entry.replay).value;
      if (!replay) continue;
      learn_rules(rules, replay->plan);
      if (ticks_left <= 0 || replay->score != entry.points) continue;
      ticks_left -= replay->ticks();
      const Verification played = verify_replay(*replay);
      if (played.difference) continue;
      note_progress(entry.reached, played.run);
      earned.merge(first_release_achievements(played.run, replay->mode));
    }
  }
  scores = with_new_tables(scores, rules);
  return earned;
}

std::vector<Change> adopt_unfinished_run(Replay replay, const std::string& initials) {
  const Run run = verify_replay(replay).run;
  LoggedRun logged = start_logging(replay, static_cast<std::uint32_t>(replay.final_hash));
  note_progress(logged, run);
  logged.score.initials = initials;
  logged.score.report = report_of(run);
  logged.ticks = replay.ticks();
  logged.unscored = has_won(run);
  Achievements earned = first_release_achievements(run, replay.mode);
  SaveRun save{.run = std::move(logged), .replay = std::move(replay)};
  return {std::make_shared<const SaveRun>(std::move(save)), std::move(earned)};
}

}  // namespace pd
