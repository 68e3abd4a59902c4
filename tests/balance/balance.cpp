// Plays the shipped levels with every pilot, prints the tables of docs/balance.md, and fails if a
// figure is outside its target. `balance SEEDS [FIRST]` takes a rougher look, or one at other
// seeds.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <limits>
#include <stdexcept>
#include <string>

#include "balance/games.hpp"
#include "levels/catalogue.hpp"
#include "pilot/chances.hpp"
#include "support/paths.hpp"

namespace pd {
namespace {

using LevelPtr = std::shared_ptr<const Level>;
using enum PilotKind;

struct Range {
  double least = 0;
  double most = std::numeric_limits<double>::infinity();
};

struct Figure {
  std::string label;
  std::string text;
  bool holds = true;
};

// One column of a table.
struct Column {
  std::string title;
  std::vector<Figure> figures;

  void add(std::string label, double value, Range target, std::string text) {
    figures.push_back(
        {std::move(label), std::move(text), value >= target.least && value <= target.most});
  }

  void percent(std::string label, double value, Range target) {
    add(std::move(label), value, target, fmt::format("{:.3g}%", value));
  }

  void ratio(std::string label, double value, Range target) {
    add(std::move(label), value, target, fmt::format("{:.2f}", value));
  }

  void clears(const std::string& who, const Games& games, Range target) {
    percent(who + " clears", games.cleared_percent(), target);
  }
};

// What differs from one of the three levels to the next.
struct LevelTargets {
  Range novice_clears;
  Range average_clears;
  Range expert_clears;
  Range pointer_share;
  Range pointer_repeats;
  Range average_repeats;
  Range worst_wave;
  Range hard_clears;
};

constexpr std::array<LevelTargets, 3> level_targets{{
    {.novice_clears = {85},
     .average_clears = {95},
     .expert_clears = {98},
     .pointer_share = {0, 0.75}},
    {.novice_clears = {50, 85},
     .average_clears = {80},
     .expert_clears = {95},
     .pointer_share = {0, 0.6},
     .pointer_repeats = {50},
     .average_repeats = {0, 10}},
    {.novice_clears = {20, 50},
     .average_clears = {55, 85},
     .expert_clears = {90},
     .pointer_share = {0, 0.6},
     .worst_wave = {0, 60},
     .hard_clears = {0, 70}},
}};

struct Seeds {
  int main = 200;

  int side() const { return std::max(1, main / 5); }
  int long_runs() const { return std::max(1, main / 10); }
};

void add_steering_rows(Column& column, const LevelPtr& level, const Games& averages, Seeds seeds) {
  const Games marksmen({level}, {marksman}, seeds.main);
  column.clears("`marksman`", marksmen, {});
  column.ratio("`marksman`'s mean score over `average`'s",
               marksmen.mean_score() / averages.mean_score(), {0, 0.8});
  column.percent("Hulks that `average` breaks with enemy fire", averages.hulks_steered_percent(),
                 {70});
  column.percent("Hulks that `marksman` breaks so", marksmen.hulks_steered_percent(), {});
}

void add_chances_row(Column& column, const Level& level, Seeds seeds) {
  std::int32_t least = std::numeric_limits<std::int32_t>::max();
  for (int seed = first_seed; seed < first_seed + seeds.long_runs(); ++seed) {
    for (const HulkChances& hulk :
         count_chances(level, seed, Difficulty::normal, [] { return false; }))
      least = std::min(least, hulk.chances);
  }
  column.add("‡ Fewest chances that a hulk gives", least, {fair_chances, 1000},
             std::to_string(least));
}

void add_skill_rows(Column& column, const LevelPtr& level, const LevelTargets& targets,
                    Seeds seeds) {
  const Games novices({level}, {novice}, seeds.main);
  const Games averages({level}, {average}, seeds.main);
  const Games experts({level}, {expert}, seeds.main);
  const Games pointers({level}, {pointer}, seeds.main);
  column.clears("`novice`", novices, targets.novice_clears);
  column.clears("`average`", averages, targets.average_clears);
  column.clears("`expert`", experts, targets.expert_clears);
  column.clears("`pointer`", pointers, {});
  for (const auto& [name, games] :
       {std::pair{"novice", &novices}, {"average", &averages}, {"expert", &experts}}) {
    column.add(
        fmt::format("`{}`'s mean win", name), games->mean_clear_seconds(), {90, 180},
        fmt::format("{:.0f} s, {:.0f}", games->mean_clear_seconds(), games->mean_clear_score()));
  }
  column.ratio("`pointer`'s mean score over `average`'s",
               pointers.mean_score() / averages.mean_score(), targets.pointer_share);
  column.percent("`pointer` needs repeated waves", pointers.repeated_percent(),
                 targets.pointer_repeats);
  column.percent("`average` needs repeated waves", averages.repeated_percent(),
                 targets.average_repeats);
  add_steering_rows(column, level, averages, seeds);
  column.percent("Quiet time for `average`", averages.quiet_percent(), {0, 10});
  column.percent("`novice`'s losses in its worst wave", novices.worst_wave_percent(),
                 targets.worst_wave);

  const double alone = averages.cleared_percent();
  column.clears("† `average` with `average`", Games({level}, {.partner = average}, seeds.side()),
                {alone - 15, alone + 15});
  column.clears("† `average` with `idle`", Games({level}, {.partner = idle}, seeds.side()),
                {0, alone - 1});
  const Games stalled({level}, {.pilot = expert, .handicap = stalling}, seeds.side());
  Games same_seeds = experts;
  same_seeds.all.resize(stalled.all.size());
  column.ratio("† `expert`'s score when it stalls, over its own",
               stalled.mean_clear_score() / same_seeds.mean_clear_score(), {0, 1});
}

Column measure_level(const LevelPtr& level, const LevelTargets& targets, Seeds seeds) {
  Column column{level->name};
  const auto side_row = [&](const std::string& who, const Lineup& lineup, Range target) {
    column.clears("† " + who, Games({level}, lineup, seeds.side()), target);
  };
  add_skill_rows(column, level, targets, seeds);
  add_chances_row(column, *level, seeds);
  side_row("`idle`", {idle}, {0, 0});
  side_row("`spray`", {spray}, {0, 5});
  side_row("`novice` on easy", {novice, Difficulty::easy}, {80});
  side_row("`expert` on hard", {expert, Difficulty::hard}, targets.hard_clears);
  side_row("`average` with no throttle", {.handicap = without_throttle}, {0, 49});
  side_row("`one-button`", {one_button}, {50});
  for (const auto& [name, dodge] :
       {std::pair{"boost", Throttle::boost}, {"brake", Throttle::brake}}) {
    const PlainDodges dodges = dodge_plainly(*level, dodge, seeds.long_runs());
    column.percent(fmt::format("‡ Shots that hit a plain {}", name), dodges.hit_percent, {0, 1});
    column.add(fmt::format("‡ Shots a minute at a plain {}", name), dodges.shots_a_minute, {10},
               fmt::format("{:.1f}", dodges.shots_a_minute));
  }
  return column;
}

Column measure_extra(const LevelPtr& level, Seeds seeds) {
  Column column{level->name};
  column.clears("‡ `idle`", Games({level}, {idle}, seeds.long_runs()), {0, 0});
  column.clears("‡ `average`", Games({level}, {average}, seeds.long_runs()), {50});
  column.clears("‡ `expert`", Games({level}, {expert}, seeds.long_runs()), {85});
  add_chances_row(column, *level, seeds);
  return column;
}

std::string spread_in_minutes(const Games& games) {
  return fmt::format("{:.1f} min ({:.1f} to {:.1f})", games.seconds_at(0.5) / 60,
                     games.seconds_at(0) / 60, games.seconds_at(1) / 60);
}

Column measure_long_runs(const std::vector<LevelPtr>& arcade, const LevelPtr& endless,
                         Seeds seeds) {
  constexpr double too_long_seconds = 45 * 60;
  Column column{"Median (least to most)"};
  const Games runs(arcade, {.pilot = expert, .max_seconds = too_long_seconds}, seeds.long_runs());
  column.add("‡ Arcade, `expert`", runs.seconds_at(0.5) / 60, {15, 25}, spread_in_minutes(runs));
  column.figures.back().holds &= runs.seconds_at(1) < too_long_seconds;

  // Each step in skill lasts at least a quarter longer than the one before.
  double lesser_seconds = 90;
  for (const PilotKind kind : {novice, average, expert}) {
    const Games games({endless}, {.pilot = kind, .max_seconds = too_long_seconds},
                      seeds.long_runs());
    column.add(fmt::format("‡ Endless, `{}`", pilot_names.at(static_cast<std::size_t>(kind))),
               games.seconds_at(0.5), {1.25 * lesser_seconds, too_long_seconds / 2},
               spread_in_minutes(games));
    lesser_seconds = games.seconds_at(0.5);
  }
  return column;
}

// Returns whether every figure holds.
bool print_table(std::vector<std::future<Column>>& work) {
  std::vector<Column> columns(work.size());
  std::transform(work.begin(), work.end(), columns.begin(), [](auto& job) { return job.get(); });
  fmt::print("| |");
  for (const Column& column : columns) fmt::print(" {} |", column.title);
  fmt::print("\n|---|{}\n", fmt::join(std::vector<std::string>(columns.size(), "---|"), ""));
  bool holds = true;
  for (std::size_t row = 0; row < columns[0].figures.size(); ++row) {
    fmt::print("| {} |", columns[0].figures[row].label);
    for (const Column& column : columns) {
      const Figure& figure = column.figures[row];
      fmt::print(" {}{} |", figure.text, figure.holds ? "" : " MISSED");
      holds = holds && figure.holds;
    }
    fmt::print("\n");
  }
  fmt::print("\n");
  std::fflush(stdout);  // the next table takes a while
  return holds;
}

LevelPtr level_called(const std::string& name) {
  const LevelEntry entry = find_level(name, test::source_dir(), std::nullopt);
  if (!entry.level) throw std::runtime_error(describe(entry.problems));
  return entry.level;
}

bool measure_all(Seeds seeds) {
  const std::vector arcade{level_called("1"), level_called("2"), level_called("3")};
  std::array<std::vector<std::future<Column>>, 3> tables;
  for (std::size_t i = 0; i < arcade.size(); ++i) {
    tables[0].push_back(std::async(measure_level, arcade[i], level_targets.at(i), seeds));
  }
  for (const char* name : {"Crossfire", "Eclipse", "Slingshot"}) {
    tables[1].push_back(
        std::async(std::launch::deferred, measure_extra, level_called(name), seeds));
  }
  tables[2].push_back(
      std::async(std::launch::deferred, measure_long_runs, arcade, level_called("Endless"), seeds));
  return std::count_if(tables.begin(), tables.end(), print_table) == std::ssize(tables);
}

}  // namespace
}  // namespace pd

int main(int argc, char** argv) try {
  pd::Seeds seeds;
  if (argc > 1) seeds.main = std::max(1, std::stoi(argv[1]));
  if (argc > 2) pd::first_seed = std::stoi(argv[2]);
  return pd::measure_all(seeds) ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
