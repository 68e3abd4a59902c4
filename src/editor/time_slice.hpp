#pragma once

#include <chrono>

namespace pd {

// A share of one frame. Long work is done in these, since a browser has no other thread for it.
class TimeSlice {
 public:
  explicit TimeSlice(double seconds) : seconds_(seconds) {}

  bool is_over() const { return Clock::now() - start_ >= seconds_; }

 private:
  using Clock = std::chrono::steady_clock;

  std::chrono::duration<double> seconds_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace pd
