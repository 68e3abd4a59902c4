#pragma once

#include <cstdint>
#include <string_view>

#include "gfx/canvas.hpp"

namespace pd {

struct World;

struct HudView {
  int level_number = 0;   // 0 for a level with no number
  std::int64_t best = 0;  // 0 for none
  std::string_view mode;  // such as "PRACTICE"; may be empty
  bool banners = true;
  std::int64_t banked = 0;  // points from the run's earlier levels
};

// The figures round the edge of the window, and the banners. It is driven as a `Scene` is.
// It keeps to the four corners, and banners to y = 150 to 290 of the layout.
class Hud {
 public:
  void observe(const World& world);
  void advance(double real_seconds);
  void reset() { *this = {}; }
  void draw(Canvas& canvas, const World& world, const HudView& view = {}) const;

 private:
  // Seconds since something changed, to draw the eye to it.
  struct Ages {
    double multiplier = 10;
    double health = 10;
    double hull = 10;
  };

  void draw_condition(Canvas& canvas, const World& world, Vec2 bottom_left) const;

  double seconds_ = 0;
  double uncounted_points_ = 0;  // the score shown rolls up to the real one
  Ages ages_;
};

}  // namespace pd
