#pragma once

#include <string_view>

#include "gfx/viewport.hpp"

namespace pd {

class Canvas;

// A button that must be held down for a while, because what it does cannot be taken back.
class Hold {
 public:
  static constexpr double length_seconds = 1;

  // Once a frame. True as the hold completes. It must begin with a press, and letting go undoes it.
  bool update(bool pressed, bool held, double seconds);
  void cancel() { *this = {}; }

  // A ring that fills, beside `words`. After a mere tap it stays a moment, to say what is wanted.
  void draw(Canvas& canvas, std::string_view words, Vec2 centre) const;

 private:
  bool holding_ = false;
  double held_seconds_ = 0;
  double shown_seconds_left_ = 0;
};

}  // namespace pd
