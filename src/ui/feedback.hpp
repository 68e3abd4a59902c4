#pragma once

#include <array>
#include <string>

#include "audio/audio.hpp"
#include "gfx/viewport.hpp"
#include "platform/keystrokes.hpp"
#include "platform/player_devices.hpp"
#include "ui/notices.hpp"

namespace pd {

struct Rumble {
  double strength = 0;  // up to 1, with the player's setting applied; 0 asks for none
  double seconds = 0;
};

// What a frame asks of the program round the game.
struct Requests {
  bool quit = false;
  bool hide_cursor = false;
  bool confine_pointer = false;
  bool keep_awake = false;                // holds the screensaver off
  std::array<Rumble, seat_count> rumble;  // for each player's pad
  KeyboardUse keyboard = KeyboardUse::game;
  Rect caret;        // while there is text to type
  std::string copy;  // for the clipboard
};

// What goes back to the player, apart from the picture.
struct Feedback {
  Audio& audio;
  Notices notices;
  Requests requests;          // of this frame
  std::string focused_label;  // of the menu item that has the focus, if there is one
  Rect focused_rect;
  bool awaits_calm = false;  // that menu is guarded, and takes no press yet
};

}  // namespace pd
