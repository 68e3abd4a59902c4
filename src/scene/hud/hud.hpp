#pragma once

#include <cstdint>
#include <string_view>

#include "gfx/canvas.hpp"

namespace pd {

struct World;

struct HudView {
  int level_number = 0;     // 0 for a level with no number
  std::int64_t best = 0;    // 0 for none
  std::string_view mode;    // such as "PRACTICE"; may be empty
  bool banners = true;      // the wave's, and a boss's bar: off under a screen's own heading
  std::int64_t banked = 0;  // points from the run's earlier levels
  int lap = 0;              // 0 for none
};

// The figures in the window's corners, and the banners, from y = 150 to 290 of the layout. What a
// player needs in a hurry is in the scene instead: see gauges.hpp. It is driven as a `Scene` is.
class Hud {
 public:
  void observe(const World& world);
  void advance(double real_seconds);
  void reset() { *this = {}; }
  void draw(Canvas& canvas, const World& world, const HudView& view = {}) const;

 private:
  double uncounted_points_ = 0;  // the score shown rolls up to the real one
  double multiplier_age_ = 10;   // seconds since it changed
};

}  // namespace pd
