#pragma once

#include <array>
#include <optional>

#include "play/lessons.hpp"
#include "profile/achievements.hpp"

namespace pd {

class Audio;

// Shows one lesson at a time, as it falls due. A lesson is over for good once it has been obeyed,
// or ignored three times.
class Tutorial {
 public:
  // Once a frame of play.
  void update(const FrameInput& input, Audio& audio, const World& world, bool wants_cue);
  // It belongs under the action, which it then cannot hide.
  void draw(Canvas& canvas, const FrameInput& input) const;
  // When play is left, or begins again.
  void interrupt() { showing_.reset(); }

  // The lesson that is waiting to be obeyed.
  std::optional<Lesson> lesson() const { return obeyed_ ? std::nullopt : showing_; }

  // Between launches, progress is kept with the player's achievements.
  void recall(const Achievements& achievements);
  Achievements progress() const;

 private:
  struct Progress {
    double practice = 0;
    std::int64_t showings = 0;  // a lesson that is learnt counts as having had them all
    double due_again_at = 0;
  };

  Progress& progress_in(Lesson lesson) { return progress_[static_cast<std::size_t>(lesson)]; }
  bool has_more_to_teach(const World& world) const;
  void practise(const LessonFrame& frame);
  void go_on_showing(double seconds, Audio& audio);
  void choose(const LessonFrame& frame);

  std::array<Progress, lesson_count> progress_{};
  Situation last_;
  double seconds_ = 0;
  std::optional<Lesson> showing_;
  double shown_seconds_ = 0;
  double leaves_at_ = 0;  // in shown seconds
  bool obeyed_ = false;
};

}  // namespace pd
