#pragma once

#include "gfx/viewport.hpp"
#include "platform/bindings.hpp"
#include "platform/player_devices.hpp"

namespace pd {

// What comes from the player in one frame, and how much time has passed.
struct FrameInput {
  Controls controls;           // of every device
  SeatControls seats;          // of each player's own, while two people play
  Vec2 pointer{0, 0};          // in layout space
  Rect visible = layout_rect;  // the whole window in layout space
  double seconds = 0;          // since the last frame
  double screen_seconds = 0;   // since the top screen came to the top
  double idle_seconds = 0;     // since that, or since a device was touched

  // These follow the settings.
  Bindings bindings;  // of whoever used a device last
  std::array<Bindings, seat_count> seat_bindings;
  bool one_button = false;
  bool large = false;  // the layout for a phone: see `large_target`
};

}  // namespace pd
