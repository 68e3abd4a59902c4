#pragma once

#include <string>

#include "audio/audio.hpp"
#include "gfx/viewport.hpp"
#include "platform/keystrokes.hpp"
#include "ui/notices.hpp"

namespace pd {

// What a frame asks of the program round the game.
struct Requests {
  bool quit = false;
  bool hide_cursor = false;
  bool confine_pointer = false;
  bool keep_awake = false;  // holds the screensaver off
  double rumble = 0;        // strength up to 1, with the player's setting applied; 0 asks for none
  double rumble_seconds = 0;
  KeyboardUse keyboard = KeyboardUse::game;
  std::string copy;  // for the clipboard
};

// What goes back to the player, apart from the picture.
struct Feedback {
  Audio& audio;
  Notices notices;
  Requests requests;          // of this frame
  std::string focused_label;  // of the menu item that has the focus, if there is one
  Rect focused_rect;
};

}  // namespace pd
