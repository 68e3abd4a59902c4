#include "profile/scores.hpp"

#include <algorithm>
#include <utility>

#include "io/text.hpp"

namespace pd {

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
