#include "replay/recorder.hpp"

#include <algorithm>

#include "replay/verify.hpp"

namespace pd {
namespace {

constexpr std::size_t reserved_seconds = 3600;
constexpr std::size_t snapshot_count = max_rewind_ticks / ticks_per_second + 1;

std::size_t whole_seconds(std::int64_t ticks) {
  return static_cast<std::size_t>(ticks / ticks_per_second);
}

void cut(Replay& replay, std::int64_t ticks) {
  replay.inputs.resize(static_cast<std::size_t>(ticks));
  replay.hashes.resize(whole_seconds(ticks));
}

void note_result(Replay& replay, const Run& run) {
  replay.score = score_of(run);
  replay.final_hash = hash_of(run);
}

}  // namespace

Recorder::Recorder(RunPlan plan, RunMode mode, std::int64_t unix_time)
    : replay_{.plan = std::move(plan), .mode = mode, .unix_time = unix_time},
      run_(start_run(replay_.plan)) {
  prepare();
}

// Assigning over a fresh run keeps the room that a fresh run reserves; a plain copy would not.
Recorder::Recorder(Replay replay, const Run& run)
    : replay_(std::move(replay)), run_(start_run(replay_.plan)), earliest_tick_(run.tick) {
  run_ = run;
  cut(replay_, run_.tick);
  prepare();
}

void Recorder::prepare() {
  replay_.inputs.reserve(replay_.inputs.size() + reserved_seconds * ticks_per_second);
  replay_.hashes.reserve(replay_.hashes.size() + reserved_seconds);
  if (!can_rewind(replay_.mode)) return;
  while (snapshots_.size() < snapshot_count) snapshots_.push_back(start_run(replay_.plan));
  snapshot_for(run_.tick) = run_;
}

Run& Recorder::snapshot_for(std::int64_t tick) {
  return snapshots_[whole_seconds(tick) % snapshot_count];
}

void Recorder::step(TickInput input) {
  // A second player who has joined stays, so that the file needs only the tick of joining.
  if (run_.world.satellites.size() > 1) input.players = max_players;
  const bool recorded = takes_input(run_, input) && run_.tick < max_replay_ticks;
  pd::step(run_, input);
  if (!recorded) return;
  replay_.inputs.push_back(input);
  earliest_tick_ = std::max(earliest_tick_, run_.tick - max_rewind_ticks);
  if (run_.tick % ticks_per_second == 0) {
    replay_.hashes.push_back(hash_of(run_));
    if (!snapshots_.empty()) snapshot_for(run_.tick) = run_;
  }
  if (run_.tick == max_replay_ticks) note_result(replay_, run_);
}

std::int64_t Recorder::rewindable_ticks() const {
  return snapshots_.empty() || run_.tick > max_replay_ticks ? 0 : run_.tick - earliest_tick_;
}

std::int64_t Recorder::rewind(std::int64_t ticks) {
  const std::int64_t taken = std::clamp<std::int64_t>(ticks, 0, rewindable_ticks());
  if (taken == 0) return 0;
  const std::int64_t target = run_.tick - taken;
  cut(replay_, target);
  run_ = snapshot_for(target);
  while (run_.tick < target) pd::step(run_, replay_.inputs[static_cast<std::size_t>(run_.tick)]);
  return taken;
}

Replay Recorder::replay() const {
  Replay copy = replay_;
  if (run_.tick <= max_replay_ticks) note_result(copy, run_);
  return copy;
}

void Recorder::update_copy(Replay& copy) const {
  // No rewind since the copy was made can have gone further back than this.
  cut(copy, std::clamp<std::int64_t>(copy.ticks() - max_rewind_ticks, 0, replay_.ticks()));
  const auto catch_up = [](auto& part, const auto& whole) {
    part.reserve(whole.capacity());
    part.insert(part.end(), whole.begin() + std::ssize(part), whole.end());
  };
  catch_up(copy.inputs, replay_.inputs);
  catch_up(copy.hashes, replay_.hashes);
  copy.assisted = replay_.assisted;
  copy.score = replay_.score;
  copy.final_hash = replay_.final_hash;
  if (run_.tick <= max_replay_ticks) note_result(copy, run_);
}

Loaded<Recorder> resume_run(const Replay& replay) {
  Verification verification = verify_replay(replay);
  if (verification.difference)
    return {std::nullopt, {{"", {}, describe(*verification.difference)}}};
  return {Recorder(replay, verification.run), {}};
}

}  // namespace pd
