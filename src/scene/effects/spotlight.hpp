#pragma once

#include "gfx/canvas.hpp"

namespace pd {

// The moment of a great kill: the sky darkens, the camera leans toward it, and the debris hangs
// while the game itself goes on. It keeps to real time, and one must be over before the next
// begins.
class Spotlight {
 public:
  // `strength` is from 0 to 1. One that has only just begun can still grow.
  void begin(Vec2 at, double strength);
  void advance(double real_seconds) { age_ += real_seconds; }
  void end() { strength_ = 0; }

  double sky_brightness(const PictureOptions& options) const;
  // How far the field moves. A zoom would have its sprites and letters painted again.
  Vec2 kick(const PictureOptions& options) const;
  // The share of their speed at which the particles move.
  double pace() const;

 private:
  double depth() const;

  Vec2 at_{0, 0};
  double strength_ = 0;
  double age_ = 100;
};

}  // namespace pd
