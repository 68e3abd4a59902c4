#pragma once

#include <cstdint>
#include <string_view>

#include "gfx/viewport.hpp"

namespace pd {

// Something that a canvas has drawn, or been told of. Lengths are in layout space.
struct Drawn {
  enum class Kind : std::uint8_t {
    text,    // one line
    box,     // a plate or the like, whose edge no text may cross
    gauge,   // a part of the HUD, which labels on the field keep off
    target,  // what a finger can press
    tab,     // a target that turns the page
    layer,   // what follows floats over what came before
  };

  Kind kind = Kind::text;
  Rect rect;
  std::string_view text;  // whole, even if it was cut
  double size = 0;
  bool cut = false;  // by an ellipsis, or broken within a word
  Rect clip;
  bool in_field = false;
  double opacity = 1;
  double brightness = 1;
};

// Lets a layout be checked by what was really drawn.
class CanvasWatcher {
 public:
  virtual ~CanvasWatcher() = default;
  virtual void see(const Drawn& drawn) = 0;
};

}  // namespace pd
