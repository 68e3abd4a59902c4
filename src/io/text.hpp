#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace pd {

// Removes the first character of text that is not empty. A stray byte reads as U+FFFD.
char32_t take_character(std::string_view& text);

// Removes the first line, with its end: LF, CR or both.
std::string_view take_line(std::string_view& text);
// The same, but gives it without that end, or spaces at either end.
std::string_view take_trimmed_line(std::string_view& text);

// The start of the text, never cut inside a character.
std::string_view first_characters(std::string_view text, std::size_t count);
std::string_view first_bytes(std::string_view text, std::size_t most);

constexpr bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

constexpr bool is_line_end(char c) {
  return c == '\n' || c == '\r';
}

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

// Without spaces and tabs at either end.
std::string_view trimmed(std::string_view text);

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);
std::size_t count_characters(std::string_view text);

// True of the characters that command a terminal or reorder a line instead of showing.
bool is_control(char32_t code);
bool has_control(std::string_view text);

// The text with control characters and stray bytes written as escapes.
std::string printable(std::string_view text);

// The text in double quotes for a message, cut short if it is long.
std::string in_quotes(std::string_view text);

// Folds ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);

// The known word that `word` is most likely a slip for, if any is close.
std::optional<std::string_view> nearest_word(std::string_view word,
                                             std::span<const std::string_view> known);

}  // namespace pd
