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
  text,       // typed or pasted
  composing,  // what an input method has so far, in place of what it had
  left,
  right,
  up,
  down,
  word_left,
  word_right,
  home,
  end,
  page_up,
  page_down,
  backspace,
  erase,
  backspace_word,
  erase_word,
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
  find,
};

struct Keystroke {
  EditKey key = EditKey::text;
  bool shift = false;
  std::string text;     // UTF-8
  bool repeat = false;  // the key is being held
};

class KeystrokeReader {
 public:
  // Adds what the event types or asks for, if anything.
  void read(const SDL_Event& event, std::vector<Keystroke>& keystrokes);

 private:
  // What to make of text that comes with the last key.
  enum class Echo : std::uint8_t { typing, shortcut, number_pad };

  Echo echo_ = Echo::typing;
};

}  // namespace pd
