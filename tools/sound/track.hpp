#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

namespace pd {

constexpr int frames_per_second = 44100;

struct Frame {
  float left = 0;
  float right = 0;
};

using Track = std::vector<Frame>;

inline std::size_t frames_in(double seconds) {
  return static_cast<std::size_t>(std::llround(seconds * frames_per_second));
}

inline double gain_of(double decibels) {
  return std::pow(10, decibels / 20);
}

inline Frame frame_of(double left, double right) {
  return {static_cast<float>(left), static_cast<float>(right)};
}

inline Frame operator*(Frame frame, double gain) {
  return frame_of(frame.left * gain, frame.right * gain);
}

inline Frame operator+(Frame a, Frame b) {
  return {a.left + b.left, a.right + b.right};
}

// What runs past the end of `target` comes in again at its start, so a loop keeps its tails.
inline void mix_into(Track& target, const Track& source, double gain = 1, std::size_t start = 0) {
  std::size_t at = start;
  for (const Frame frame : source) {
    if (at >= target.size()) at %= target.size();
    target[at] = target[at] + frame * gain;
    ++at;
  }
}

inline void amplify(Track& track, double gain) {
  for (Frame& frame : track) frame = frame * gain;
}

}  // namespace pd
