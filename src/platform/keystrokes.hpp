#pragma once

#include <cstdint>
#include <string>
#include <vector>

union SDL_Event;

// The keyboard as an editor needs it: real text in any layout, and the desktop's shortcuts.
namespace pd {

// An input method would swallow the letter keys, so it is on only while there is text to type.
enum class KeyboardUse : std::uint8_t { game, shortcuts, text };

enum class EditKey : std::uint8_t {
  text,  // typed or pasted
  left,
  right,
  home,
  end,
  backspace,
  erase,
  enter,
  tab,
  escape,
  space,
  select_all,
  copy,
  cut,
  undo,
  redo,
  save,
  duplicate,
};

struct Keystroke {
  EditKey key = EditKey::text;
  bool shift = false;
  std::string text;  // UTF-8
};

// Adds what the event types, if anything. A held key repeats.
void add_keystroke(const SDL_Event& event, std::vector<Keystroke>& keystrokes);

void set_text_input(bool on);
void copy_to_clipboard(const std::string& text);

}  // namespace pd
