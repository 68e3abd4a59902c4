#pragma once

#include <algorithm>

#include "sim/field.hpp"

namespace pd {

// Turns frames of any length into whole ticks, and carries the remainder.
class FixedStep {
 public:
  // A longer frame is a stall. Its excess is dropped, so the game does not race to catch up.
  static constexpr double longest_frame_seconds = 0.1;

  // The ticks due after a frame of `seconds`, with the game running at `speed` times real time.
  int advance(double seconds, double speed = 1) {
    owed_ticks_ += std::clamp(seconds, 0.0, longest_frame_seconds) * speed * ticks_per_second;
    const int ticks = static_cast<int>(owed_ticks_ + rounding_ticks);
    owed_ticks_ -= ticks;
    return ticks;
  }

  // How far to draw things from the tick before last (0) to the last (1).
  double alpha() const { return std::max(owed_ticks_, 0.0); }

 private:
  // Frames that add up to a whole tick must yield it, though their sum rounds down.
  static constexpr double rounding_ticks = 1e-9;

  double owed_ticks_ = 0;
};

}  // namespace pd
