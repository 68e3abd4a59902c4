#pragma once

#include <SDL_keyboard.h>

#include <string>

namespace pd {

// Whether a key of the number pad stands for its digit just now, and not for its arrow.
bool is_num_locked(const SDL_Keysym& key);

// What a key types, in printable ASCII. A letter or digit that the layout lacks, as Russian lacks
// the Latin letters, is typed by the key that has it on a US keyboard.
std::string typed_by(const SDL_Keysym& key);

}  // namespace pd
