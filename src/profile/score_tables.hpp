#pragma once

// Which top ten a run competes in.

#include <cstdint>
#include <optional>
#include <string>

#include "replay/replay.hpp"

namespace pd {

// Each day's run and each rank has its own table, and so has each version of the rules.
struct TableKey {
  RunMode mode = RunMode::level;
  bool for_two = false;
  std::uint64_t seed = 0;  // of a daily run, which is its date
  std::uint64_t rank = 0;  // of a campaign
  std::string rules;       // the levels' fingerprint, whatever their names and looks
  Difficulty difficulty = Difficulty::normal;

  bool operator==(const TableKey&) const = default;
};

// A key as files hold it, such as "level-93c1f0a27be4d586-normal".
using ScoreTableId = std::string;

ScoreTableId id_of(const TableKey& key);
// None if no key has this id. People edit the file, so a table's id may be any text.
std::optional<TableKey> parse_table_id(const ScoreTableId& table);

std::string rules_fingerprint(const RunPlan& plan);

// It starts with modules, or flies one of the campaign's satellites outside the campaign.
bool has_head_start(const RunPlan& plan);

// Runs that stay out of the tables give an empty id.
ScoreTableId score_table_for(const RunPlan& plan, RunMode mode);

bool is_for_two(const ScoreTableId& table);

}  // namespace pd
