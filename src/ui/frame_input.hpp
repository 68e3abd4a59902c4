#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "gfx/ruler.hpp"
#include "gfx/viewport.hpp"
#include "platform/bindings.hpp"
#include "platform/player_devices.hpp"

namespace pd {

// What a finger can hit and an eye can read, in points of the window.
inline constexpr double least_target_points = 40;
inline constexpr double least_text_points = 12;
// Points to a unit of layout space on the smallest screen served, a phone 667 by 375.
inline constexpr double smallest_scale = 375 / layout_rect.height;

// And on the smallest that the editor serves, a tablet 1024 by 768.
inline constexpr double smallest_editor_scale = 1024 / layout_rect.width;

// Tells the second click or tap of a pair from one that stands alone.
class ClickHistory {
 public:
  void advance(const Pointer& pointer, Vec2 at, double seconds);
  // Since a click just before this frame at much the same place, if there was one.
  std::optional<double> double_click_seconds() const { return gap_seconds_; }

 private:
  Vec2 last_at_{0, 0};
  double since_last_seconds_ = HUGE_VAL;
  std::optional<double> gap_seconds_;
};

// What comes from the player in one frame, and how much time has passed.
struct FrameInput {
  Controls controls;           // of every device
  SeatControls seats;          // of each player's own, while two people play
  Vec2 pointer{0, 0};          // in layout space
  Rect visible = layout_rect;  // the whole window in layout space
  double seconds = 0;          // since the last frame
  double screen_seconds = 0;   // since the top screen came to the top
  double idle_seconds = 0;     // since that, or since a device was touched

  ClickHistory clicks;

  // These follow the settings.
  Bindings bindings;  // of whoever used a device last
  std::array<Bindings, seat_count> seat_bindings;
  bool one_button = false;

  // These follow the window too. Both least sizes are 0 for a mouse on a monitor.
  double least_target = 0;
  Ruler ruler;
  bool has_room_for_editor = true;  // false on a phone, where it is not offered

  // Starts a frame.
  void take(const Controls& next, Viewport viewport, double elapsed_seconds);
  // Sets the least sizes for a screen with this many points to a unit, or 0 for none.
  void fit_to(double scale);

  // The size of something to press, grown if a finger needs more.
  double target(double size) const { return std::max(size, least_target); }
  // A margin or a gap, which gives way as targets and text grow, down to `tightest` on a phone.
  double space(double usual, double tightest) const {
    return std::lerp(usual, tightest, least_target * smallest_scale / least_target_points);
  }
};

}  // namespace pd
