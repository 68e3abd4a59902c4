#pragma once

#include "gfx/canvas.hpp"

namespace pd {

// The only light that covers much of the screen. However often it is set off, it starts at most
// two and a half times in a real second, inside the limit of three for photosensitive players.
class ScreenFlash {
 public:
  enum class Reach { edges, whole };

  void set_off(Color color, Reach reach);
  void advance(double real_seconds) { age_ += real_seconds; }
  // In layout space.
  void draw(Canvas& canvas) const;

 private:
  Color color_;
  Reach reach_ = Reach::edges;
  double age_ = 100;
};

}  // namespace pd
