#pragma once

#include <array>
#include <cstddef>

#include "gfx/canvas.hpp"

namespace pd {

// The last few seconds of frame times, as bars.
class FrameGraph {
 public:
  // `work_seconds` is the part of the frame spent before presenting.
  void record(double frame_seconds, double work_seconds);
  // Call last in a frame, in layout space.
  void draw(Canvas& canvas, double budget_seconds) const;

 private:
  struct Sample {
    double frame_seconds = 0;
    double work_seconds = 0;
  };

  std::array<Sample, 180> samples_{};
  std::size_t recorded_ = 0;
};

}  // namespace pd
