#include "play/record.hpp"

#include "io/calendar.hpp"
#include "profile/replay_store.hpp"

namespace pd {

RunRecord::RunRecord(Profile& profile, Notices& notices, const RunStarter& starter,
                     const Recorder& recorder)
    : profile_(&profile),
      notices_(&notices),
      starter_(&starter),
      table_(score_table_for(recorder.run().plan, recorder.mode())) {
  if (const ScoreEntry* best = profile.scores.best(table_)) best_before_ = best->points;
  const auto& data_dir = profile.data_dir;
  displaces_ = recorder.run().tick == 0 && data_dir && has_unfinished_run(*data_dir);
}

std::string_view RunRecord::fate_if_left() const {
  if (!is_ranked() || !profile_->data_dir) return {};
  return displaces_ ? "This run will wait under Continue. The one there now moves to Replays."
                    : "This run will wait under Continue.";
}

// Gives the replay's name, or none if it could not be saved.
std::string RunRecord::store(const Replay& replay) {
  stored_ = true;
  const auto& data_dir = profile_->data_dir;
  if (!data_dir) return {};
  const Loaded<std::string> name = store_replay(*data_dir, replay);
  if (!name.value) notices_->post_cannot_save(summarise(name.problems));
  forget_unfinished_run(*data_dir, replay);
  return name.value.value_or("");
}

void RunRecord::finish(const Recorder& recorder) {
  // An unranked run may yet be rewound, so it is stored when it is left.
  if (stored_ || !is_ranked()) return;
  const Replay replay = recorder.replay();
  const std::string name = store(replay);
  const std::int64_t points = score_of(recorder.run());
  notices_->post(profile_->reload_scores());
  place_ = profile_->scores.rank_for(table_, points);
  if (!place_) return;
  unsigned_ = ScoreEntry{.points = points,
                         .date = utc_date(starter_->now()),
                         .assisted = replay.assisted,
                         .replay = name,
                         .title = title_of(replay)};
}

void RunRecord::sign(const std::string& initials) {
  if (!unsigned_) return;
  unsigned_->initials = initials;
  const Problems problems = profile_->scores.add(table_, *unsigned_);
  if (!problems.empty()) notices_->post_cannot_save(summarise(problems));
  unsigned_.reset();
}

void RunRecord::close(const Recorder& recorder, bool may_continue) {
  if (is_over(recorder.run())) finish(recorder);
  sign(profile_->settings.initials);
  const auto& data_dir = profile_->data_dir;
  if (stored_ || recorder.run().tick == 0 || !data_dir) return;
  if (!may_continue || !is_ranked()) {
    store(recorder.replay());
  } else if (const auto problem = save_unfinished_run(*data_dir, recorder.replay())) {
    notices_->post_cannot_save(describe(*problem));
  }
}

}  // namespace pd
