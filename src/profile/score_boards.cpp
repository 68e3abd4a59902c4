#include "profile/score_boards.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "profile/run_words.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

// The tables that differ from this one only in difficulty.
using TableSet = decltype(ScoreEdition::tables);

TableSet tables_beside(const ScoreTableId& table) {
  TableSet tables{table, table, table};
  std::optional<TableKey> key = parse_table_id(table);
  for (std::size_t i = 0; key && i < tables.size(); ++i) {
    key->difficulty = static_cast<Difficulty>(i);
    tables[i] = id_of(*key);
  }
  return tables;
}

// A daily run's date, as scores have theirs.
std::optional<std::string> day_of(const ScoreTableId& table) {
  constexpr std::size_t date_digits = 8;
  const std::optional<TableKey> key = parse_table_id(table);
  if (!key || key->mode != RunMode::daily) return std::nullopt;
  std::string seed = std::to_string(key->seed);
  if (seed.size() == date_digits) seed.insert(6, "-").insert(4, "-");
  return seed;
}

// What the editions on one board have in common.
using BoardKey = std::tuple<RunMode, bool, std::uint64_t, std::string>;

BoardKey board_key(const ScoreTableId& table, const std::string& stored_title) {
  const TableKey key = parse_table_id(table).value_or(TableKey{.mode = RunMode::practice});
  return {key.mode, key.for_two, key.rank, stored_title.empty() ? table : stored_title};
}

struct StoredEdition {
  std::string date;   // the day of a daily run, or else of the last score
  std::string title;  // as stored
  TableSet tables;
};

std::vector<StoredEdition> stored_editions(const Scores& scores) {
  std::map<TableSet, StoredEdition> by_tables;
  for (const auto& [table, entries] : scores.tables) {
    const TableSet tables = tables_beside(table);
    StoredEdition& edition = by_tables[tables];
    for (const ScoreEntry& entry : entries) {
      const std::string date = day_of(table).value_or(entry.date);
      if (date >= edition.date) edition = {date, entry.title, tables};
    }
  }
  std::vector<StoredEdition> editions;
  editions.reserve(by_tables.size());
  for (auto& [tables, edition] : by_tables) editions.push_back(std::move(edition));
  std::stable_sort(editions.begin(), editions.end(),
                   [](const auto& a, const auto& b) { return a.date > b.date; });
  return editions;
}

Text label_on(const ScoreBoard& board, const StoredEdition& edition) {
  if (board.by_day) return date_text(edition.date);
  const bool playable = !board.editions.empty() && board.editions.front().current;
  if (edition.date.empty()) return playable ? tr("Earlier") : tr("Not installed");
  return tr(playable ? phrase("Earlier, to {date}") : phrase("Not installed, to {date}"),
            {{"date", date_text(edition.date)}});
}

}  // namespace

std::vector<ScoreBoard> score_boards(const Scores& scores, std::span<const PlayableRun> playable) {
  std::vector<ScoreBoard> boards;
  std::map<BoardKey, std::size_t> places;
  std::set<TableSet> current;
  for (const auto& [plan, mode] : playable) {
    const ScoreTableId table = score_table_for(plan, mode);
    const std::string title = title_of({.plan = plan, .mode = mode});
    const bool new_title = places.try_emplace(board_key(table, title), boards.size()).second;
    if (!current.insert(tables_beside(table)).second && !new_title) continue;
    const std::optional<std::string> day = day_of(table);
    boards.push_back({table_title(table, title),
                      day.has_value(),
                      {{day ? date_text(*day) : tr("Current"), tables_beside(table), true}}});
  }
  for (const StoredEdition& edition : stored_editions(scores)) {
    if (current.contains(edition.tables)) continue;
    const ScoreTableId& table = edition.tables.front();
    const auto [known, is_new] = places.try_emplace(board_key(table, edition.title), boards.size());
    if (is_new) boards.push_back({table_title(table, edition.title), day_of(table).has_value()});
    ScoreBoard& board = boards[known->second];
    board.editions.push_back({label_on(board, edition), edition.tables});
  }
  return boards;
}

}  // namespace pd
