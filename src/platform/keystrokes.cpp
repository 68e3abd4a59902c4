#include "platform/keystrokes.hpp"

#include <SDL.h>

#include <utility>

#include "platform/sdl_ptr.hpp"
#include "platform/typing.hpp"

namespace pd {
namespace {

constexpr std::pair<SDL_Keycode, EditKey> plain_edit_keys[] = {
    {SDLK_LEFT, EditKey::left},    {SDLK_RIGHT, EditKey::right},
    {SDLK_HOME, EditKey::home},    {SDLK_END, EditKey::end},
    {SDLK_DELETE, EditKey::erase}, {SDLK_BACKSPACE, EditKey::backspace},
    {SDLK_RETURN, EditKey::enter}, {SDLK_KP_ENTER, EditKey::enter},
    {SDLK_TAB, EditKey::tab},      {SDLK_ESCAPE, EditKey::escape},
    {SDLK_SPACE, EditKey::space}};

constexpr std::pair<char, EditKey> shortcut_letters[] = {
    {'a', EditKey::select_all}, {'c', EditKey::copy}, {'x', EditKey::cut},
    {'z', EditKey::undo},       {'y', EditKey::redo}, {'s', EditKey::save},
    {'d', EditKey::duplicate}};

void add_shortcut(const SDL_Keysym& key, bool shift, std::vector<Keystroke>& keystrokes) {
  const std::string letter = typed_by(key);
  if (letter.ends_with('v')) {
    const SdlText pasted(SDL_GetClipboardText());
    if (pasted) keystrokes.push_back({.text = pasted.get()});
  }
  for (const auto& [wanted, meaning] : shortcut_letters) {
    if (!letter.ends_with(wanted)) continue;
    keystrokes.push_back({meaning == EditKey::undo && shift ? EditKey::redo : meaning});
  }
}

}  // namespace

void add_keystroke(const SDL_Event& event, std::vector<Keystroke>& keystrokes) {
  if (event.type == SDL_TEXTINPUT) keystrokes.push_back({.text = event.text.text});
  // Alt belongs to the desktop, and with Ctrl it is AltGr, which types.
  if (event.type != SDL_KEYDOWN || (event.key.keysym.mod & KMOD_ALT) != 0) return;
  const SDL_Keysym& key = event.key.keysym;
  const bool shift = (key.mod & KMOD_SHIFT) != 0;
  if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) add_shortcut(key, shift, keystrokes);
  for (const auto& [code, meaning] : plain_edit_keys) {
    const bool acts_once =
        meaning == EditKey::enter || meaning == EditKey::escape || meaning == EditKey::space;
    if (key.sym != code || (acts_once && event.key.repeat != 0)) continue;
    keystrokes.push_back({meaning, shift});
  }
}

void set_text_input(bool on) {
  if (on) {
    SDL_StartTextInput();
  } else {
    SDL_StopTextInput();
  }
}

void copy_to_clipboard(const std::string& text) {
  SDL_SetClipboardText(text.c_str());
}

}  // namespace pd
