#include "platform/typing.hpp"

#include <string_view>
#include <utility>

namespace pd {
namespace {

// Both in the order of the scancodes.
constexpr std::string_view us_letters_and_digits = "abcdefghijklmnopqrstuvwxyz1234567890";
constexpr std::string_view number_pad_digits = "1234567890";

std::string_view character_at(SDL_Scancode code, SDL_Scancode first, std::string_view characters) {
  const auto index = static_cast<std::size_t>(code - first);
  return index < characters.size() ? characters.substr(index, 1) : "";
}

using KeyPair = std::pair<SDL_Scancode, SDL_Scancode>;

constexpr KeyPair number_pad_twins[] = {
    {SDL_SCANCODE_KP_1, SDL_SCANCODE_END},       {SDL_SCANCODE_KP_2, SDL_SCANCODE_DOWN},
    {SDL_SCANCODE_KP_3, SDL_SCANCODE_PAGEDOWN},  {SDL_SCANCODE_KP_4, SDL_SCANCODE_LEFT},
    {SDL_SCANCODE_KP_6, SDL_SCANCODE_RIGHT},     {SDL_SCANCODE_KP_7, SDL_SCANCODE_HOME},
    {SDL_SCANCODE_KP_8, SDL_SCANCODE_UP},        {SDL_SCANCODE_KP_9, SDL_SCANCODE_PAGEUP},
    {SDL_SCANCODE_KP_0, SDL_SCANCODE_INSERT},    {SDL_SCANCODE_KP_PERIOD, SDL_SCANCODE_DELETE},
    {SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_RETURN}};

constexpr std::pair<SDL_Keycode, SDL_Scancode> movable_keys[] = {
    {SDLK_ESCAPE, SDL_SCANCODE_ESCAPE}, {SDLK_BACKSPACE, SDL_SCANCODE_BACKSPACE},
    {SDLK_RETURN, SDL_SCANCODE_RETURN}, {SDLK_TAB, SDL_SCANCODE_TAB},
    {SDLK_DELETE, SDL_SCANCODE_DELETE}, {SDLK_CAPSLOCK, SDL_SCANCODE_CAPSLOCK}};

constexpr std::pair<SDL_Scancode, SDL_Keymod> chord_keys[] = {
    {SDL_SCANCODE_LCTRL, KMOD_LCTRL}, {SDL_SCANCODE_RCTRL, KMOD_RCTRL},
    {SDL_SCANCODE_LALT, KMOD_LALT},   {SDL_SCANCODE_RALT, KMOD_RALT},
    {SDL_SCANCODE_LGUI, KMOD_LGUI},   {SDL_SCANCODE_RGUI, KMOD_RGUI}};

}  // namespace

bool has_two_meanings(SDL_Scancode code) {
  return code >= SDL_SCANCODE_KP_1 && code <= SDL_SCANCODE_KP_PERIOD;
}

bool types_from_number_pad(const SDL_Keysym& key) {
#ifdef __APPLE__
  return has_two_meanings(key.scancode);  // there is no Num Lock, and no arrows are printed
#else
  return has_two_meanings(key.scancode) && (key.mod & KMOD_NUM) != 0 && (key.mod & KMOD_SHIFT) == 0;
#endif
}

SDL_Scancode key_meant_by(const SDL_Keysym& key) {
  for (const auto& [place, twin] : number_pad_twins) {
    if (key.scancode == place) return twin;
  }
  for (const auto& [meaning, usual_place] : movable_keys) {
    if (key.sym == meaning) return usual_place;
  }
  return key.scancode;
}

SDL_Keymod chord_modifier_of(SDL_Scancode code) {
  for (const auto& [place, modifier] : chord_keys) {
    if (code == place) return modifier;
  }
  return KMOD_NONE;
}

std::string typed_by(const SDL_Keysym& key) {
  if (key.scancode == SDL_SCANCODE_KP_PLUS) return "+";
  if (key.scancode == SDL_SCANCODE_KP_MINUS) return "-";
  const std::string_view digit = character_at(key.scancode, SDL_SCANCODE_KP_1, number_pad_digits);
  if (!digit.empty()) return std::string(types_from_number_pad(key) ? digit : "");
  // AZERTY has its minus on this key, which SDL knows only by its digit.
  const bool is_minus_too =
      key.sym == '6' && SDL_GetScancodeFromKey(SDLK_MINUS) == SDL_SCANCODE_UNKNOWN;
  if (is_minus_too) return "-6";

  std::string typed;
  if (key.sym > ' ' && key.sym <= '~') typed += static_cast<char>(key.sym);
  const std::string_view us = character_at(key.scancode, SDL_SCANCODE_A, us_letters_and_digits);
  if (us.empty() || SDL_isalnum(typed[0]) != 0) return typed;
  if (typed.empty() || SDL_GetScancodeFromKey(us[0]) == SDL_SCANCODE_UNKNOWN) typed += us;
  return typed;
}

}  // namespace pd
