#pragma once

namespace pd {

// Slider positions from 0 to 1. The mixer maps them to loudness.
struct Volumes {
  double master = 1;
  double music = 1;
  double effects = 1;
};

}  // namespace pd
