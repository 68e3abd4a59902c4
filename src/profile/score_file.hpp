#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "profile/scores.hpp"

// The text of scores.toml. docs/formats.md gives the layout.
namespace pd {

inline constexpr std::int64_t score_format = 1;
inline constexpr std::size_t max_score_bytes = std::size_t{8} * 1024 * 1024;

std::filesystem::path score_path(const std::filesystem::path& data_dir);

struct ScoreFile {
  ScoreTables tables;  // every entry that could be read
  Problems problems;   // if there are any, writing `tables` back would lose something
  bool newer = false;
};

ScoreFile parse_scores(std::string_view bytes, const std::string& file);
std::string write_scores(const ScoreTables& tables);

// Puts an entry in its place, and drops the one that falls off the table.
void insert_score(std::vector<ScoreEntry>& table, const ScoreEntry& entry);

}  // namespace pd
