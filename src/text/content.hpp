#pragma once

// Words from data files. Those that the game ships are translated, and a player's own never are.
//
// A level reaches the screen from its file, a replay or a link, so it is known by what it says:
// its words are the game's if a shipped file has the same name and description, and has them too.

#include <string_view>

#include "text/text.hpp"

namespace pd {

// Says that the shipped level or module of this name has this text. Main thread only.
void mark_as_shipped(std::string_view name, std::string_view text);

Text tr_content(std::string_view name, std::string_view description, std::string_view text);

// `owner` is a level or a module, and `text` one of its strings, such as a wave's banner.
template <class Owner>
Text tr_content(const Owner& owner, std::string_view text) {
  return tr_content(owner.name, owner.description, text);
}

template <class Owner>
Text tr_name(const Owner& owner) {
  return tr_content(owner, owner.name);
}

template <class Owner>
Text tr_description(const Owner& owner) {
  return tr_content(owner, owner.description);
}

// For shipped words that stand alone, such as an act's name or the campaign's ending.
inline Text tr_content(std::string_view text) {
  return tr_content(text, text, text);
}

}  // namespace pd
