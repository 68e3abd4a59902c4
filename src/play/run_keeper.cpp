#include "play/run_keeper.hpp"

#include <algorithm>
#include <utility>

#include "io/calendar.hpp"
#include "profile/replay_files.hpp"

namespace pd {
namespace {

constexpr std::size_t room_for_progress = 1024;  // a level's name, at its longest

// A won campaign stays open while it may fly on, so that quitting at the ending loses nothing.
bool is_finished(const Run& run) {
  return is_over(run) && !can_fly_on(run);
}

// A run's id passes from each sitting to the next.
std::optional<LoggedRun> latest_sitting(Profile& profile, const LoggedRun& shown) {
  profile.catch_up();
  std::optional<LoggedRun> latest;
  for (LoggedRun& run : profile.unfinished_runs()) {
    if (run.name() == shown.name()) return std::move(run);
    if (!run.score.run.empty() && run.score.run == shown.score.run) latest = std::move(run);
  }
  return latest;
}

}  // namespace

RunKeeper::RunKeeper(Profile& profile, const Recorder& recorder, SeenRun continues)
    : profile_(&profile), draft_(std::make_shared<SaveRun>()), saved_tick_(recorder.run().tick) {
  draft_->replay = recorder.replay();
  recorder.update_copy(draft_->replay);
  now_ = draft_->replay.unix_time;
  draft_->run = start_logging(draft_->replay, profile.new_run_tag());
  draft_->run.score.reached.level.reserve(room_for_progress);
  draft_->run.score.splits.reserve(max_splits_characters);
  note_progress(draft_->run, recorder.run());
  draft_->run.score.report = report_of(recorder.run());
  table_ = draft_->run.table;
  draft_->in_mid_play = true;
  draft_->continues = std::move(continues);
  look_at_table();
}

void RunKeeper::look_at_table() {
  const ScoreEntry* best = profile_->scores().best(table());
  best_before_ = {};
  if (best != nullptr)
    best_before_ = {best->points, read_splits(best->splits).value_or(std::vector<Split>{})};
}

void RunKeeper::follow(const Recorder& recorder, double seconds, std::int64_t now) {
  const Run& run = recorder.run();
  now_ = now;
  unsaved_seconds_ += seconds;
  // An unranked run that is over may yet be rewound.
  if (is_finished(run) && is_ranked()) return end(recorder);
  if (run.world.outcome != Outcome::playing) return save(recorder);
  if (unsaved_seconds_ < autosave_seconds || run.tick == saved_tick_ || ended_ ||
      profile_->is_saving()) {
    return;
  }
  recorder.update_copy(draft_->replay);
  if (std::exchange(report_is_newer_, false)) std::swap(draft_->run.score.report, report_);
  fill(*draft_, recorder);
  profile_->autosave(draft_);
}

void RunKeeper::save(const Recorder& recorder) {
  if (!ended_ && recorder.run().tick != saved_tick_) post(recorder);
}

void RunKeeper::end(const Recorder& recorder) {
  if (!std::exchange(ended_, true) && recorder.run().tick > 0) post(recorder);
}

void RunKeeper::leave(const Recorder& recorder) {
  const Run& run = recorder.run();
  const bool untouched = !stored_ && run.tick == saved_tick_ && !is_finished(run);
  if (ended_ || untouched) return;
  if (!is_ranked() || is_finished(run)) return end(recorder);
  post(recorder);
}

RunKeeper::Fate RunKeeper::fate_if_left(const Run& run) const {
  if (!is_ranked() || ended_ || is_finished(run)) return Fate::none;
  if (run.tick == 0) return Fate::not_begun;
  return profile_->can_save() && !profile_->is_failing() ? Fate::waits : Fate::cannot_save;
}

void RunKeeper::fill(SaveRun& save, const Recorder& recorder) {
  const Run& run = recorder.run();
  note_progress(save.run, run);
  if (table_ != save.run.table) {  // a second player has joined
    table_ = save.run.table;
    look_at_table();
  }
  const Settings& settings = profile_->settings;
  const std::string_view partner = partner_is_pilot_ ? pilot_initials : settings.initials_2;
  save.run.score.initials =
      is_for_two(table_) ? joined_initials(settings.initials, partner) : settings.initials;
  save.run.score.assisted = recorder.assisted();
  save.run.score.date = utc_date(now_);
  save.run.unfinished = is_ranked() && !ended_;
  save.run.unscored = is_ranked() && (ended_ || has_won(run));
  saved_tick_ = run.tick;
  unsaved_seconds_ = 0;
  stored_ = true;
}

void RunKeeper::post(const Recorder& recorder) {
  SaveRun save{draft_->run, recorder.replay(), draft_->continues};
  fill(save, recorder);
  save.run.score.report = report_ = report_of(recorder.run());
  report_is_newer_ = true;
  profile_->change(std::make_shared<const SaveRun>(std::move(save)));
  profile_->note_achievements(recorder.run(), recorder.mode());
}

std::vector<LoggedRun> runs_ended_by(const Profile& profile, const RunPlan& plan, RunMode mode) {
  const ScoreTableId table = score_table_for(plan, mode);
  if (table.empty()) return {};
  std::vector<LoggedRun> runs = profile.unfinished_runs();
  std::erase_if(
      runs, [&](const LoggedRun& run) { return continue_slot(run.table) != continue_slot(table); });
  return runs;
}

Loaded<ResumedRun> resume_unfinished(Profile& profile, const LoggedRun& shown) {
  const std::optional<LoggedRun> latest = latest_sitting(profile, shown);
  if (!latest) return {};
  const LoggedRun& waiting = *latest;
  const Loaded<Replay> replay = profile.load_replay(waiting.name());
  Loaded<Recorder> run =
      replay.value ? resume_run(*replay.value) : Loaded<Recorder>{std::nullopt, replay.problems};
  if (run.value) {
    SeenRun from{waiting.name(), std::max(waiting.ticks, replay.value->ticks())};
    return {ResumedRun{std::move(*run.value), std::move(from)}, {}};
  }
  if (run.problems.empty()) run.problems.push_back({.cause = "no such file"});
  if (run.problems.front().file.empty()) run.problems.front().file = replay_file(waiting.name());
  profile.change(EndRun{{waiting.name(), waiting.ticks}, profile.settings.initials});
  return {std::nullopt, run.problems};
}

}  // namespace pd
