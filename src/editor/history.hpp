#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "editor/draft.hpp"

namespace pd {

// A draft, and every earlier one. A drag or a spell of typing is many changes but one step.
class History {
 public:
  explicit History(Draft first);

  const Draft& draft() const { return steps_[present_].draft; }

  // Names the level as it stands. Undoing a step brings the earlier version back.
  std::uint64_t version() const { return steps_[present_].version; }

  // Does nothing but choose its wave if the draft differs in no other way.
  void change(Draft next);
  void end_step();
  bool is_in_step() const { return in_step_; }

  bool can_undo() const { return present_ > 0; }
  bool can_redo() const { return present_ + 1 < steps_.size(); }
  void undo();
  void redo();

 private:
  struct Step {
    Draft draft;
    std::uint64_t version = 0;
    std::size_t wave = 0;  // where the change was made, which undoing it shows
  };

  std::vector<Step> steps_;
  std::size_t present_ = 0;
  std::uint64_t last_version_ = 0;
  bool in_step_ = false;
};

}  // namespace pd
