#pragma once

// What prompts tell the player to press, on the device in their hands.

#include <string_view>

#include "text/text.hpp"
#include "ui/frame_input.hpp"
#include "ui/widgets.hpp"

namespace pd {

// On the pad if that was used last, nothing for touch, or else on the keyboard.
Text key_for(const FrameInput& input, Action action);

// The ways to do one thing in play: on the pad, with the switch, or by key and by mouse.
struct PlayKeys {
  Text key;
  Text mouse;

  Prompt to(std::string_view does) const { return {key, does, mouse}; }
};

PlayKeys aim_keys(const FrameInput& input);
PlayKeys play_keys(const FrameInput& input, Action action);

}  // namespace pd
