#include "platform/keystrokes.hpp"

#include <SDL.h>

#include <optional>
#include <utility>

#include "platform/sdl_ptr.hpp"
#include "platform/typing.hpp"

namespace pd {
namespace {

struct EditKeyRow {
  SDL_Scancode key;
  EditKey alone;
  std::optional<EditKey> by_words = {};   // with Ctrl, or a Mac's Option
  std::optional<EditKey> with_logo = {};  // a Mac's Command
};

constexpr EditKeyRow edit_key_rows[] = {
    {SDL_SCANCODE_LEFT, EditKey::left, EditKey::word_left, EditKey::home},
    {SDL_SCANCODE_RIGHT, EditKey::right, EditKey::word_right, EditKey::end},
    {SDL_SCANCODE_UP, EditKey::up},
    {SDL_SCANCODE_DOWN, EditKey::down},
    {SDL_SCANCODE_HOME, EditKey::home, EditKey::home},
    {SDL_SCANCODE_END, EditKey::end, EditKey::end},
    {SDL_SCANCODE_PAGEUP, EditKey::page_up},
    {SDL_SCANCODE_PAGEDOWN, EditKey::page_down},
    {SDL_SCANCODE_BACKSPACE, EditKey::backspace, EditKey::backspace_word},
    {SDL_SCANCODE_DELETE, EditKey::erase, EditKey::erase_word},
    {SDL_SCANCODE_RETURN, EditKey::enter},
    {SDL_SCANCODE_TAB, EditKey::tab},
    {SDL_SCANCODE_ESCAPE, EditKey::escape},
    {SDL_SCANCODE_SPACE, EditKey::space},
    {SDL_SCANCODE_PASTE, EditKey::text}};

constexpr std::pair<char, EditKey> shortcut_letters[] = {
    {'a', EditKey::select_all}, {'c', EditKey::copy},      {'x', EditKey::cut},
    {'v', EditKey::text},       {'z', EditKey::undo},      {'y', EditKey::redo},
    {'s', EditKey::save},       {'d', EditKey::duplicate}, {'f', EditKey::find}};

// Ctrl with Alt is AltGr, which types.
bool is_shortcut(const SDL_Keysym& key) {
  return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & (KMOD_ALT | KMOD_MODE)) == 0;
}

// Pasting is `EditKey::text`.
std::optional<EditKey> edit_key_for(const SDL_Keysym& key) {
  const auto with = [&](int modifier) { return (key.mod & modifier) != 0; };
  const std::string letter = is_shortcut(key) ? typed_by(key) : "";
  for (const auto& [wanted, meaning] : shortcut_letters) {
    if (!letter.ends_with(wanted)) continue;
    return meaning == EditKey::undo && with(KMOD_SHIFT) ? EditKey::redo : meaning;
  }
  if (types_from_number_pad(key)) return std::nullopt;
  const SDL_Scancode meant = key_meant_by(key);
  if (meant == SDL_SCANCODE_INSERT && with(KMOD_CTRL)) return EditKey::copy;
  if (meant == SDL_SCANCODE_INSERT && with(KMOD_SHIFT)) return EditKey::text;
  if (meant == SDL_SCANCODE_DELETE && with(KMOD_SHIFT) && !with(KMOD_CTRL)) return EditKey::cut;
  for (const EditKeyRow& row : edit_key_rows) {
    if (row.key != meant) continue;
    if (with(KMOD_GUI)) return row.with_logo;
    return with(KMOD_CTRL | KMOD_ALT) ? row.by_words : row.alone;
  }
  return std::nullopt;
}

bool acts_once(EditKey key) {
  return key == EditKey::enter || key == EditKey::escape || key == EditKey::space ||
         key == EditKey::save || key == EditKey::duplicate;
}

}  // namespace

void KeystrokeReader::read(const SDL_Event& event, std::vector<Keystroke>& keystrokes) {
  if (event.type == SDL_TEXTEDITING || event.type == SDL_TEXTEDITING_EXT) {
    const char* text = event.type == SDL_TEXTEDITING ? event.edit.text : event.editExt.text;
    keystrokes.push_back({.key = EditKey::composing, .text = text});
    echo_ = Echo::typing;
  }
  if (event.type == SDL_KEYUP) echo_ = Echo::typing;
  // X sends the letter of Ctrl+Z as text too, unless it is a Latin one.
  if (event.type == SDL_TEXTINPUT && echo_ != Echo::shortcut) {
    // A browser does not tell SDL of Num Lock, so only its digit shows that a key was no arrow.
    if (echo_ == Echo::number_pad && !keystrokes.empty()) keystrokes.pop_back();
    keystrokes.push_back({.text = event.text.text});
    echo_ = Echo::typing;
  }
  if (event.type != SDL_KEYDOWN) return;
  const SDL_Keysym& key = event.key.keysym;
  const bool repeat = event.key.repeat != 0;
  echo_ = is_shortcut(key) ? Echo::shortcut : Echo::typing;
  const std::optional<EditKey> meaning = edit_key_for(key);
  if (!meaning || (repeat && acts_once(*meaning))) return;
  const SdlText pasted(meaning == EditKey::text ? SDL_GetClipboardText() : nullptr);
  keystrokes.push_back({*meaning, (key.mod & KMOD_SHIFT) != 0, pasted ? pasted.get() : "", repeat});
  if (echo_ == Echo::typing && has_two_meanings(key.scancode)) echo_ = Echo::number_pad;
}

}  // namespace pd
