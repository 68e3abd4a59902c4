#include "profile/score_boards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "profile/settings_keys.hpp"

namespace pd {
namespace {

// The tables that differ from this one only in difficulty.
using TableSet = decltype(ScoreEdition::tables);

TableSet tables_beside(const ScoreTableId& table) {
  TableSet tables{table, table, table};
  if (!parse_table_id(table).difficulty) return tables;
  for (std::size_t i = 0; i < tables.size(); ++i) {
    tables[i] = fmt::format("{}-{}", table.substr(0, table.rfind('-')), difficulty_words[i]);
  }
  return tables;
}

std::string day_of(std::string seed) {
  constexpr std::size_t date_digits = 8;
  if (seed.size() == date_digits) seed.insert(6, "-").insert(4, "-");
  return seed;
}

struct StoredEdition {
  std::string date;  // the day of a daily run, or else of the last score
  std::string title;
  TableSet tables;
};

std::vector<StoredEdition> stored_editions(const Scores& scores) {
  std::map<TableSet, StoredEdition> by_tables;
  for (const auto& [table, entries] : scores.tables) {
    const TableSet tables = tables_beside(table);
    const TableName name = parse_table_id(table);
    StoredEdition& edition = by_tables[tables];
    for (const ScoreEntry& entry : entries) {
      const std::string date = name.kind.ends_with("daily") ? day_of(name.variant) : entry.date;
      if (date >= edition.date) edition = {date, table_title(table, entry.title), tables};
    }
  }
  std::vector<StoredEdition> editions;
  editions.reserve(by_tables.size());
  for (auto& [tables, edition] : by_tables) editions.push_back(std::move(edition));
  std::stable_sort(editions.begin(), editions.end(),
                   [](const auto& a, const auto& b) { return a.date > b.date; });
  return editions;
}

std::string label_on(const ScoreBoard& board, const StoredEdition& edition) {
  if (board.by_day) return edition.date;
  const bool playable = !board.editions.empty() && board.editions.front().current;
  return (playable ? "Earlier" : "Not installed") +
         (edition.date.empty() ? "" : ", to " + edition.date);
}

}  // namespace

std::string table_title(const ScoreTableId& table, const std::string& run_title) {
  const TableName name = parse_table_id(table);
  std::string title = run_title.empty() ? table : run_title;
  if (name.kind.ends_with("campaign")) title += " · rank " + name.variant;
  if (name.kind.starts_with(two_player_mark)) title += " · two players";
  return title;
}

std::vector<ScoreBoard> score_boards(const Scores& scores, std::span<const PlayableRun> playable) {
  std::vector<ScoreBoard> boards;
  std::map<std::pair<std::string, std::string>, std::size_t> by_kind_and_title;
  std::set<TableSet> current;
  for (const auto& [plan, mode] : playable) {
    const ScoreTableId table = score_table_for(plan, mode);
    const std::string title = table_title(table, title_of({.plan = plan, .mode = mode}));
    const bool new_title =
        by_kind_and_title.try_emplace({parse_table_id(table).kind, title}, boards.size()).second;
    if (!current.insert(tables_beside(table)).second && !new_title) continue;
    const bool by_day = mode == RunMode::daily;
    boards.push_back(
        {title,
         by_day,
         {{by_day ? day_of(std::to_string(plan.seed)) : "Current", tables_beside(table), true}}});
  }
  for (const StoredEdition& edition : stored_editions(scores)) {
    if (current.contains(edition.tables)) continue;
    const std::string kind = parse_table_id(edition.tables.front()).kind;
    const auto [known, is_new] =
        by_kind_and_title.try_emplace({kind, edition.title}, boards.size());
    if (is_new) boards.push_back({edition.title, kind.ends_with("daily")});
    ScoreBoard& board = boards[known->second];
    board.editions.push_back({label_on(board, edition), edition.tables});
  }
  return boards;
}

}  // namespace pd
