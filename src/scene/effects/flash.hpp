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

// Holds the explosions in the field to the same limit. Once they have lit much of it, they have a
// tenth of a second to finish, and the next must then go without their glare for a while.
class GlareLimit {
 public:
  // Whether a light of this radius may shine in full.
  bool admits(double radius);
  void advance(double real_seconds);

 private:
  double area_ = 0;   // of the latest lights
  double age_ = 100;  // since that was last much
};

}  // namespace pd
