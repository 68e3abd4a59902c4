#include "io/toml_tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "io/text.hpp"

namespace pd {
namespace {

bool is_in_word(char c) {
  return c > ' ' && c < '\x7F' && !is_one_of(c, "\"'#=,[]{}");
}

// A string that is never closed ends with its line, or a long one with the file.
std::size_t string_length(std::string_view text) {
  const bool is_long = text.starts_with(R"(""")") || text.starts_with("'''");
  const std::string_view quote = text.substr(0, is_long ? 3 : 1);
  for (std::size_t i = quote.size(); i < text.size(); ++i) {
    const std::string_view rest = text.substr(i);
    if (!is_long && is_line_end(rest[0])) return i;
    if (quote[0] == '"' && (rest.starts_with("\\\"") || rest.starts_with("\\\\"))) ++i;
    if (!rest.starts_with(quote)) continue;
    // A long string may end in one or two quotes of its own.
    const std::string_view end = rest.substr(0, is_long ? 5 : 1);
    return i + std::min(end.find_first_not_of(quote[0]), end.size());
  }
  return text.size();
}

std::size_t token_length(std::string_view text) {
  if (text[0] == '"' || text[0] == '\'') return string_length(text);
  if (text[0] == '#') return std::min(text.find_first_of("\r\n"), text.size());
  if (text.starts_with("\r\n")) return 2;
  if (!is_in_word(text[0])) return first_characters(text, 1).size();
  return static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_in_word) -
                                  text.begin());
}

bool is_unseen_space(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x3000 ||
         code == 0xFEFF;
}

// After a backslash has ended a line, toml++ asks whether each character is a space, and cannot
// answer for most accented letters. So in a string that can do this they go in as escapes.
void append_respelt(std::string& text, std::string_view token) {
  const bool can_wrap = token.starts_with(R"(""")");
  if (!can_wrap && token.find('\r') == std::string_view::npos) {
    text += token;
    return;
  }
  for (bool escaped = false; !token.empty();) {
    const std::string_view bytes = first_characters(token, 1);
    const char32_t code = take_character(token);
    if (code == '\r') {
      if (!token.starts_with('\n')) text += '\n';
    } else if (can_wrap && bytes.size() > 1 && !escaped) {
      text += fmt::format("\\U{:08X}", static_cast<std::uint32_t>(code));
    } else {
      text += bytes;
    }
    escaped = code == '\\' && !escaped;
  }
}

}  // namespace

std::string_view take_token(std::string_view& rest) {
  const std::string_view token = rest.substr(0, rest.empty() ? 0 : token_length(rest));
  rest.remove_prefix(token.size());
  return token;
}

std::string_view without_file_marks(std::string_view bytes) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  while (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  if (bytes.ends_with('\x1A')) bytes.remove_suffix(1);  // the end mark of DOS tools
  return bytes;
}

std::string as_standard_toml(std::string_view bytes) {
  std::string text;
  bool after_equals = false;
  for (std::string_view rest = without_file_marks(bytes); !rest.empty();) {
    std::string_view token = take_token(rest);
    if (std::string_view first = token;
        (token[0] & 0x80) != 0 && is_unseen_space(take_character(first)))
      token = " ";
    if (after_equals && lower_case(token) == "true") token = "true";
    if (after_equals && lower_case(token) == "false") token = "false";
    if (token != " " && token != "\t") after_equals = token == "=";
    append_respelt(text, token);
  }
  return text;
}

}  // namespace pd
