#include "profile/scores.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/disk.hpp"
#include "levels/level_file.hpp"
#include "math/hash.hpp"
#include "profile/score_file.hpp"
#include "profile/settings_keys.hpp"

namespace pd {
namespace {

namespace fs = std::filesystem;

void merge_into(ScoreTables& tables, const ScoreTables& more) {
  for (const auto& [table, entries] : more) {
    for (const ScoreEntry& entry : entries) insert_score(tables[table], entry);
  }
}

// No value if the file is there but cannot be read, which says nothing of what it holds.
Loaded<ScoreFile> read_score_file(const fs::path& path) {
  if (is_missing(path)) return {ScoreFile{}, {}};
  const Loaded<std::string> bytes = read_file(path, max_score_bytes);
  if (bytes.value) return {parse_scores(*bytes.value, to_utf8(path)), {}};
  std::error_code error;
  const bool oversized = fs::file_size(path, error) > max_score_bytes && !error;
  if (oversized) return {ScoreFile{.problems = bytes.problems}, {}};
  return {std::nullopt, bytes.problems};
}

struct Saving {
  std::optional<ScoreTables> tables;  // what is on the disk and what was to be added
  bool saved = false;
  Problems problems;
};

// The one place that writes the file: under the lock, and from what is there at that moment.
Saving merge_on_disk(const fs::path& path, const ScoreTables& additions) {
  const FileLock lock(path);
  const Loaded<ScoreFile> file = read_score_file(path);
  if (!file.value) return {.problems = file.problems};
  Saving saving{.tables = file.value->tables};
  merge_into(*saving.tables, additions);
  const auto failed = [&](const Problem& problem) {
    saving.problems.push_back(problem);
    return saving;
  };
  const bool faulty = !file.value->problems.empty();
  if (faulty) saving.problems.push_back(file.value->problems.front());
  if (lock.problem()) return failed(*lock.problem());
  if (faulty) {
    const Loaded<fs::path> aside = keep_aside(path, file.value->newer ? "newer" : "damaged");
    if (!aside.value) return failed(aside.problems.front());
    saving.problems.front().cause += "; the file is kept as " + to_utf8(aside.value->filename());
  }
  const std::string text = write_scores(*saving.tables);
  if (text.size() > max_score_bytes) {
    return failed(file_problem(path, too_large(text.size(), max_score_bytes)));
  }
  if (const auto problem = write_file(path, text)) return failed(*problem);
  saving.saved = true;
  return saving;
}

}  // namespace

ScoreTableId score_table_for(const RunPlan& plan, RunMode mode) {
  const bool ranked = mode == RunMode::level || mode == RunMode::arcade || mode == RunMode::daily;
  if (!ranked || plan.first_wave != 0) return {};
  Hasher levels;
  for (const auto& level : plan.levels) levels.add(fingerprint_of(*level));
  const std::string kind = mode == RunMode::daily    ? fmt::format("daily-{}", plan.seed)
                           : mode == RunMode::arcade ? "arcade"
                                                     : "level";
  return fmt::format("{}-{:016x}-{}", kind, levels.value(),
                     difficulty_words[static_cast<std::size_t>(plan.difficulty)]);
}

ScoreBook::ScoreBook(std::optional<fs::path> data_dir) : data_dir_(std::move(data_dir)) {}

Problems ScoreBook::reload() {
  if (!data_dir_) return {};
  const Loaded<ScoreFile> file = read_score_file(score_path(*data_dir_));
  if (!file.value) return file.problems;
  if (!file.value->problems.empty()) return save();
  tables_ = file.value->tables;
  merge_into(tables_, unsaved_);
  return {};
}

std::span<const ScoreEntry> ScoreBook::top(const ScoreTableId& table) const {
  const auto found = tables_.find(table);
  return found == tables_.end() ? std::span<const ScoreEntry>() : found->second;
}

const ScoreEntry* ScoreBook::best(const ScoreTableId& table) const {
  const std::span<const ScoreEntry> entries = top(table);
  return entries.empty() ? nullptr : entries.data();
}

std::optional<std::size_t> ScoreBook::rank_for(const ScoreTableId& table,
                                               std::int64_t points) const {
  const std::span<const ScoreEntry> entries = top(table);
  const auto rank = static_cast<std::size_t>(
      std::count_if(entries.begin(), entries.end(),
                    [&](const ScoreEntry& entry) { return entry.points >= points; }));
  if (table.empty() || points <= 0 || rank == scores_per_table) return std::nullopt;
  return rank;
}

Problems ScoreBook::add(const ScoreTableId& table, const ScoreEntry& entry) {
  if (table.empty() || entry.points <= 0) return {};
  insert_score(tables_[table], entry);
  insert_score(unsaved_[table], entry);
  return data_dir_ ? save() : Problems{};
}

Problems ScoreBook::save() {
  Saving saving = merge_on_disk(score_path(data_dir_.value_or("")), unsaved_);
  if (saving.tables) tables_ = std::move(*saving.tables);
  if (saving.saved) unsaved_.clear();
  return saving.problems;
}

const ScoreEntry* ScoreBook::entry_for_replay(const std::string& name) const {
  for (const auto& [table, entries] : tables_) {
    for (const ScoreEntry& entry : entries) {
      if (entry.replay == name) return &entry;
    }
  }
  return nullptr;
}

}  // namespace pd
