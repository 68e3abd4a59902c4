#pragma once

#include <cstdint>
#include <optional>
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
  bool has_thumbs = false;  // touch controls fill the lower corners
  std::int64_t rival = 0;   // the final score of one who is raced in place of the best
  std::optional<std::int64_t> lead;  // on that rival or the best, as the last wave ended
  bool lead_is_live = false;         // or else now, on a score that has yet to be reached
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
  double split_age_ = 10;        // seconds since a wave ended
  double multiplier_age_ = 10;   // seconds since it changed
};

}  // namespace pd
