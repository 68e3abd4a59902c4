#include "editor/history.hpp"

#include <algorithm>
#include <utility>

#include "levels/level_file.hpp"

namespace pd {
namespace {

bool is_same_work(const Draft& a, const Draft& b) {
  return a.source == b.source && a.turret_origins == b.turret_origins &&
         a.wave_origins == b.wave_origins && fingerprint_of(a.level) == fingerprint_of(b.level);
}

}  // namespace

History::History(Draft first) {
  steps_.push_back({std::move(first)});
}

void History::change(Draft next) {
  if (is_same_work(next, draft())) {
    steps_[present_].draft.wave = next.wave;
    return;
  }
  if (!std::exchange(in_step_, true)) ++present_;
  steps_.resize(present_);
  const std::size_t wave = next.wave;
  steps_.push_back({std::move(next), ++last_version_, wave});
}

void History::end_step() {
  // A drag that ends where it began leaves nothing to undo.
  if (std::exchange(in_step_, false) && is_same_work(draft(), steps_[present_ - 1].draft)) {
    undo();
    steps_.pop_back();
  }
}

void History::undo() {
  end_step();
  if (!can_undo()) return;
  const std::size_t wave = steps_[present_--].wave;
  Draft& shown = steps_[present_].draft;
  shown.wave = std::min(wave, shown.level.waves.size() - 1);
}

void History::redo() {
  if (!can_redo()) return;
  Step& step = steps_[++present_];
  step.draft.wave = step.wave;
}

}  // namespace pd
