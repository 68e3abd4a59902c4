#pragma once

#include <optional>
#include <span>

#include "art/light.hpp"
#include "art/subject.hpp"
#include "gfx/canvas.hpp"

namespace pd {

// Where a bomb landed. It turns with the ground from then on.
struct Scar {
  Vec2 direction{1, 0};
  double made_at = 0;  // on the globe's clock
  bool fresh = false;  // still burning, and not one found after a seek
};

struct Globe {
  Subject subject;
  double radius = 0;
  double seconds = 0;
  double health = 1;  // the share of its cities still lit
  std::span<const Scar> scars;
  std::optional<double> broken_for;  // seconds
  Lights lights;
  Vec2 centre{0, 0};  // among the lights; it is drawn at the origin
};

// Both are called in field space.
void draw_globe(Canvas& canvas, const Globe& globe);
void draw_moon(Canvas& canvas, Subject subject, Vec2 centre, double radius, Lights lights);

}  // namespace pd
