#pragma once

#include <SDL_keyboard.h>

#include <string>

namespace pd {

// True of the number pad's digits and point, which are also arrows and the like.
bool has_two_meanings(SDL_Scancode code);
// Whether it is one of those, and stands for its digit or point just now.
bool types_from_number_pad(const SDL_Keysym& key);

// The key whose job this one does: Up for the number pad's 8, or Esc for a Caps Lock that the
// layout has made into one. A key that types stays itself, since those are bound by place.
SDL_Scancode key_meant_by(const SDL_Keysym& key);

// The bit of SDL's modifiers that this key sets, if it is Ctrl, Alt or the logo key.
SDL_Keymod chord_modifier_of(SDL_Scancode code);

// What a key types, in printable ASCII. A letter or digit that the layout lacks, as Russian lacks
// the Latin letters, is typed by the key that has it on a US keyboard.
std::string typed_by(const SDL_Keysym& key);

}  // namespace pd
