#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "track.hpp"

namespace pd {

enum class Pass : std::uint8_t { all, low, band, high };

// A two-pole state-variable filter with trapezoidal integrators: stable however fast it is swept.
class Filter {
 public:
  Filter(Pass pass, double hz, double q = 0.707) : pass_(pass), damping_(1 / q) { tune(hz); }

  void tune(double hz) {
    const double below_nyquist = std::clamp(hz, 10.0, 0.45 * frames_per_second);
    step_ = std::tan(std::numbers::pi * below_nyquist / frames_per_second);
    scale_ = 1 / (1 + step_ * (step_ + damping_));
  }

  double operator()(double input) {
    if (pass_ == Pass::all) return input;
    const double high = (input - (damping_ + step_) * band_ - low_) * scale_;
    const double band = step_ * high + band_;
    const double low = step_ * band + low_;
    band_ = band + step_ * high;
    low_ = low + step_ * band;
    if (pass_ == Pass::band) return band * damping_;
    return pass_ == Pass::low ? low : high;
  }

 private:
  Pass pass_;
  double damping_;
  double step_ = 0;
  double scale_ = 1;
  double band_ = 0;
  double low_ = 0;
};

}  // namespace pd
