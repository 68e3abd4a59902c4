#include "profile/saver.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "io/text.hpp"
#include "profile/medals.hpp"
#include "profile/upgrade.hpp"

namespace pd {
namespace {

// Score files kept aside count as plain text, so that mending one finds its replays. No value if
// one cannot be read, and so might name any.
std::optional<std::string> text_of_scores_kept_aside(const Storage& storage) {
  std::string text;
  for (const std::string& name : storage.list("")) {
    if (!name.starts_with("scores.") || name == "scores.toml") continue;
    const Loaded<std::string> bytes = storage.read(name, max_list_bytes);
    if (!bytes.problems.empty()) return std::nullopt;
    text += bytes.value.value_or("");
  }
  std::erase(text, '\0');  // which is all that UTF-16 adds to a replay's name
  return text;
}

}  // namespace

Saver::Saver(Storage& storage, KnownPlans known_plans)
    : storage_(storage),
      known_plans_(std::move(known_plans)),
      replays_(storage),
      scores_(storage, scores_format),
      log_(storage, run_log_format),
      achievements_(storage, achievements_format) {}

SaveReport Saver::open(std::vector<Change>& changes, const std::string& initials) {
  read(changes);
  for (const LoggedRun& run : log_.value.runs) {
    if (storage_.size(journal_file(run.name()))) journalled_.push_back(run.name());
  }
  old_continue_ = storage_.read(old_continue_file, max_replay_bytes);
  if (old_continue_.value) {
    Loaded<Replay> replay = decode_replay(*old_continue_.value, old_continue_file);
    old_continue_.problems = replay.problems;
    if (replay.value) {
      const std::vector<Change> adopted = adopt_unfinished_run(std::move(*replay.value), initials);
      changes.insert(changes.end(), adopted.begin(), adopted.end());
    }
  } else {
    report_.news = old_continue_.problems;
  }
  return report(changes);
}

SaveReport Saver::save(std::vector<Change>& changes) {
  read(changes);
  if (has_work(changes)) {
    succeeded(storage_.while_locked([&] {
      read(changes);
      write(changes);
    }));
  }
  return report(changes);
}

void Saver::read(std::vector<Change>& changes) {
  // The log first: a score that leaves it in the meantime is then found in its table.
  log_.read();
  if (achievements_.read() && achievements_.stored_format() == 1 &&
      has_cleared_anything(achievements_.value)) {
    changes.emplace_back(medals_by_rules(achievements_.value, known_plans_()));
  }
  if (scores_.read() && scores_.is_outdated() && scores_.stored_format() < 2) {
    changes.emplace_back(upgrade_scores(scores_.value, storage_, known_plans_()));
  }
}

bool Saver::has_work(const std::vector<Change>& changes) const {
  const std::vector<LoggedRun>& runs = log_.value.runs;
  return !changes.empty() || old_continue_.value || !journalled_.empty() ||
         scores_.needs_rewriting() || log_.needs_rewriting() || achievements_.needs_rewriting() ||
         std::any_of(runs.begin(), runs.end(), [](const LoggedRun& run) { return run.unscored; });
}

void Saver::write(std::vector<Change>& changes) {
  for (const std::string& name : std::exchange(journalled_, {})) replays_.fold_journal(name);
  const bool runs_saved = write_runs(changes);
  if (runs_saved) retire_old_continue_file();

  // A score goes in even if its replay found no room.
  const Holdings next = holdings_with(changes);
  if (succeeded(achievements_.write(next.achievements, report_.news))) {
    std::erase_if(
        changes, [](const Change& change) { return std::holds_alternative<Achievements>(change); });
  }
  if (!succeeded(scores_.write(next.scores, report_.news)) || !runs_saved) return;
  std::erase_if(changes,
                [](const Change& change) { return std::holds_alternative<SignScore>(change); });
  prune();
}

// In order, as far as the first replay that cannot be written. True if that leaves none.
bool Saver::write_runs(std::vector<Change>& changes) {
  RunLog log = log_.value;
  std::vector<Change> left;
  bool writing = true;
  for (const Change& change : changes) {
    if (const SaveRun* save = run_saved_by(change); save != nullptr && writing) {
      const std::string& name = save->run.name();
      writing = succeeded(save->in_mid_play ? replays_.write_newest(name, save->replay)
                                            : replays_.write_whole(name, save->replay));
    }
    if (!writing || !apply_to_log(log, change)) left.push_back(change);
  }
  if (!succeeded(log_.write(log, report_.news))) return false;
  changes.assign(left.begin(), left.end());  // keeps the room that the frame's thread counts on
  return writing;
}

// Only once every score is on the disk.
void Saver::prune() {
  RunLog log = log_.value;
  for (LoggedRun& run : log.runs) run.unscored = false;
  std::set<std::string_view> scored;
  for (const auto& [table, entries] : scores_.value.tables) {
    for (const ScoreEntry& entry : entries) scored.insert(entry.replay);
  }
  const std::optional<std::string> aside = text_of_scores_kept_aside(storage_);
  const auto is_wanted = [&](const std::string& name) {
    return scored.contains(name) || !aside || aside->find(name) != std::string::npos;
  };
  for (const std::string& name : log.prune(is_wanted)) replays_.remove(name);
  succeeded(log_.write(log, report_.news));
}

// Its run is in the log by now, or else it is damaged and is kept under another name.
void Saver::retire_old_continue_file() {
  if (!old_continue_.value) return;
  if (!old_continue_.problems.empty()) {
    const Loaded<std::string> copy =
        copy_aside(storage_, old_continue_file, "unreadable", *old_continue_.value);
    if (!copy.value) return;
    report_.news.push_back(old_continue_.problems.front());
    report_.news.back().cause += "; kept as " + *copy.value;
  }
  if (storage_.read(old_continue_file, max_replay_bytes).value == old_continue_.value) {
    storage_.remove(old_continue_file);
  }
  old_continue_ = {};
}

bool Saver::succeeded(std::optional<Problem> failure) {
  if (!failure) return true;
  if (!report_.failure) report_.failure = std::move(failure);
  return false;
}

Holdings Saver::holdings_with(const std::vector<Change>& changes) const {
  Holdings holdings{scores_.value, achievements_.value, log_.value};
  holdings.log.enter_owed_scores(holdings.scores);
  for (const Change& change : changes) apply_change(holdings, change);
  return holdings;
}

SaveReport Saver::report(const std::vector<Change>& changes) {
  report_.holdings = holdings_with(changes);
  for (std::string& name : storage_.list("replays")) {
    if (lower_case(name).ends_with(replay_extension))
      report_.holdings.replay_files.push_back(std::move(name));
  }
  return std::exchange(report_, {});
}

}  // namespace pd
