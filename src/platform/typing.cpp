#include "platform/typing.hpp"

#include <string_view>

namespace pd {
namespace {

// Both in the order of the scancodes.
constexpr std::string_view us_letters_and_digits = "abcdefghijklmnopqrstuvwxyz1234567890";
constexpr std::string_view number_pad_digits = "1234567890";

std::string_view character_at(SDL_Scancode code, SDL_Scancode first, std::string_view characters) {
  const auto index = static_cast<std::size_t>(code - first);
  return index < characters.size() ? characters.substr(index, 1) : "";
}

}  // namespace

bool is_num_locked([[maybe_unused]] const SDL_Keysym& key) {
#ifdef __APPLE__
  return true;  // there is no such key, and no arrows are printed
#else
  return (key.mod & KMOD_NUM) != 0;
#endif
}

std::string typed_by(const SDL_Keysym& key) {
  if (key.scancode == SDL_SCANCODE_KP_PLUS) return "+";
  if (key.scancode == SDL_SCANCODE_KP_MINUS) return "-";
  const std::string_view digit = character_at(key.scancode, SDL_SCANCODE_KP_1, number_pad_digits);
  if (!digit.empty()) return std::string(is_num_locked(key) ? digit : "");

  std::string typed;
  if (key.sym > ' ' && key.sym <= '~') typed += static_cast<char>(key.sym);
  const std::string_view us = character_at(key.scancode, SDL_SCANCODE_A, us_letters_and_digits);
  if (us.empty() || SDL_isalnum(typed[0]) != 0) return typed;
  if (typed.empty() || SDL_GetScancodeFromKey(us[0]) == SDL_SCANCODE_UNKNOWN) typed += us;
  return typed;
}

}  // namespace pd
