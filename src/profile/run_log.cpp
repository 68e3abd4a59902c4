#include "profile/run_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "io/calendar.hpp"
#include "replay/rival.hpp"

namespace pd {
namespace {

LoggedRun* still_waiting(std::vector<LoggedRun>& runs, const SeenRun& seen) {
  for (LoggedRun& run : runs) {
    if (run.name() == seen.name && run.unfinished && run.ticks <= seen.ticks) return &run;
  }
  return nullptr;
}

// A sitting's own name, unless another copy went on from it and took that along.
std::string unused_run_id(const std::vector<LoggedRun>& runs, const std::string& name) {
  std::string id = name.substr(0, name.rfind('.'));
  const auto has_id = [&](const LoggedRun& run) { return run.score.run == id; };
  while (std::any_of(runs.begin(), runs.end(), has_id)) id += '+';
  return id;
}

}  // namespace

LoggedRun start_logging(const Replay& replay, std::uint32_t tag) {
  const std::string date = utc_date(replay.unix_time);
  std::string clock = utc_clock(replay.unix_time);
  std::erase(clock, ':');
  LoggedRun logged{
      .score = {.date = date,
                .assisted = replay.assisted,
                .replay = fmt::format("run-{}-{}-{:08x}{}", date, clock, tag, replay_extension),
                .title = title_of(replay)},
      .table = score_table_for(replay.plan, replay.mode)};
  logged.unfinished = !logged.table.empty();
  return logged;
}

void note_progress(LoggedRun& logged, const Run& run) {
  const World& world = run.world;
  logged.score.points = score_of(run);
  write_splits(logged.score.splits, run.splits);
  logged.ticks = std::min(run.tick, max_replay_ticks);
  if (world.satellites.size() > 1 && !logged.table.empty() && !is_for_two(logged.table)) {
    TableKey key = parse_table_id(logged.table).value();
    key.for_two = true;
    logged.table = id_of(key);
  }
  note_progress(logged.score.reached, run);
}

bool has_won(const Run& run) {
  if (run.journey) return is_won(*run.journey);
  const std::size_t cleared = run.stage + (run.world.outcome == Outcome::cleared ? 1 : 0);
  return run.plan.arcade && cleared >= run.plan.levels.size();
}

ContinueSlot continue_slot(const ScoreTableId& table) {
  const TableKey key = parse_table_id(table).value_or(TableKey{.mode = RunMode::practice});
  return {key.mode, key.for_two};
}

const LoggedRun* RunLog::find(const std::string& name) const {
  for (const LoggedRun& run : runs) {
    if (run.name() == name) return &run;
  }
  return nullptr;
}

void RunLog::put(LoggedRun run, const SeenRun& continues) {
  if (const LoggedRun* before = find(run.name())) {
    run.score.run = before->score.run;
    std::erase_if(runs, [&](const LoggedRun& other) { return other.name() == run.name(); });
  } else if (LoggedRun* parent = still_waiting(runs, continues)) {
    run.score.run = std::exchange(parent->score.run, {});
    parent->unfinished = parent->unscored = false;
    parent->continued = true;
  }
  if (run.score.run.empty()) run.score.run = unused_run_id(runs, run.name());
  runs.push_back(std::move(run));
}

void RunLog::end(const SeenRun& seen, const std::string& initials) {
  if (LoggedRun* run = still_waiting(runs, seen)) {
    run->unfinished = false;
    run->unscored = true;
    if (!is_for_two(run->table)) run->score.initials = initials;  // a pair keeps its own
  }
}

void RunLog::enter_owed_scores(Scores& scores) {
  for (LoggedRun& run : runs) {
    if (std::exchange(run.unscored, false)) scores.enter(run.table, run.score);
  }
}

std::vector<std::string> RunLog::prune(const std::function<bool(const std::string&)>& is_wanted) {
  std::vector<std::string> dropped;
  std::vector<const LoggedRun*> spare;
  for (const LoggedRun& run : runs) {
    if (run.unfinished || run.unscored || is_wanted(run.name())) continue;
    if (run.continued) {
      dropped.push_back(run.name());
    } else {
      spare.push_back(&run);
    }
  }
  std::stable_partition(spare.begin(), spare.end(),
                        [](const LoggedRun* run) { return run->ticks < trivial_run_ticks; });
  for (std::size_t i = 0; i + kept_replays < spare.size(); ++i) dropped.push_back(spare[i]->name());
  const std::set<std::string> names(dropped.begin(), dropped.end());
  std::erase_if(runs, [&](const LoggedRun& run) { return names.contains(run.name()); });
  return dropped;
}

}  // namespace pd
