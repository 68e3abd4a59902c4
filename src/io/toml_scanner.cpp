#include "io/toml_scanner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/text.hpp"
#include "io/toml.hpp"

namespace pd {
namespace {

// Spaces that arrive unseen with text pasted from a web page.
bool is_odd_space(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x3000 ||
         code == 0xFEFF;
}

std::string explain_stray(char32_t code, std::string_view shown) {
  if (code >= 0x2018 && code <= 0x201F) return "curly quotes; write straight ones (\")";
  if (code == 0x2212 || code == 0x2013 || code == 0x2014) {
    return "a typographic dash; write a minus as a plain hyphen (-)";
  }
  return fmt::format("{} can only stand in a comment or in text between quotes", in_quotes(shown));
}

// The length of the true or false, in any case, that follows an "="; otherwise 0.
std::size_t flag_length(std::string_view before, std::string_view rest) {
  if (!is_letter(rest[0]) || !trimmed_end(before).ends_with('=')) return 0;
  const std::string word = lower_case(rest.substr(0, 5));
  return word == "false" ? 5 : word.starts_with("true") ? 4 : 0;
}

// No file of ours nests lists, so a line that starts with a bracket is a heading.
std::optional<std::size_t> where_heading_lacks_a_name(std::string_view line) {
  const std::size_t start = line.find_first_not_of(" \t");
  if (start == std::string_view::npos || line[start] != '[') return std::nullopt;
  const std::size_t inside = start + (line.substr(start).starts_with("[[") ? 2 : 1);
  const std::size_t name = std::min(line.find_first_not_of(" \t", inside), line.size());
  const char first = name < line.size() ? line[name] : ' ';
  const bool named = is_letter(first) || is_digit(first) || first == '"' || first == '\'';
  return named ? std::nullopt : std::optional(name);
}

}  // namespace

std::optional<TomlScanner::Fault> TomlScanner::scan(std::string& line) {
  if (quote_.size() == 1) quote_.clear();
  dots_ = 0;
  in_bare_value_ = false;
  const bool starts_in_code = quote_.empty();
  std::string clean;
  std::string_view rest = line;
  bool in_comment = false;
  const auto fault = [&](std::string_view before, std::string cause) {
    return Fault{static_cast<int>(count_characters(before)) + 1, std::move(cause)};
  };
  while (const auto character = first_character(rest)) {
    in_comment = in_comment || (quote_.empty() && rest[0] == '#');
    if (in_comment) {
      clean += rest.substr(0, character->bytes);
      rest.remove_prefix(character->bytes);
    } else if (auto cause = quote_.empty() ? take_code(rest, clean) : take_string(rest, clean)) {
      return fault(clean, std::move(*cause));
    }
  }
  if (!rest.empty())
    return fault(clean, "this is not UTF-8; save the file with the UTF-8 encoding");
  if (const auto at = where_heading_lacks_a_name(clean); at && starts_in_code) {
    return fault(clean.substr(0, *at), "a heading needs a name between its brackets");
  }
  line = std::move(clean);
  return std::nullopt;
}

bool TomlScanner::too_deep() const {
  return std::max(static_cast<int>(brackets_.size()), dots_) > max_toml_nesting;
}

std::optional<std::string> TomlScanner::take_code(std::string_view& rest, std::string& clean) {
  const Character character = first_character(rest).value_or(Character{});
  if (character.bytes > 1) {
    if (!is_odd_space(character.code)) {
      return explain_stray(character.code, rest.substr(0, character.bytes));
    }
    clean += ' ';
    in_bare_value_ = false;
    rest.remove_prefix(character.bytes);
    return std::nullopt;
  }
  const char c = rest[0];
  if ((c == '-' || c == ':') && !clean.empty() && is_digit(clean.back())) {
    return "no key takes a date, a time or a range; write one number, or text in quotes";
  }
  const bool quote = c == '"' || c == '\'';
  if (quote && in_bare_value_) return "a quote inside a value; text needs one at each end";
  if (std::string_view(" \t,]}").find(c) != std::string_view::npos) {
    in_bare_value_ = false;
  } else if (!quote && c != '[' && c != '{') {
    in_bare_value_ |= brackets_.ends_with('[') || trimmed_end(clean).ends_with('=');
  }
  if (auto cause = follow_brackets(c)) return cause;
  std::size_t size = std::max<std::size_t>(flag_length(clean, rest), 1);
  if (quote) {
    size = rest.starts_with(std::string(3, c)) ? 3 : 1;
    quote_.assign(size, c);
  }
  clean += size > 1 ? lower_case(rest.substr(0, size)) : std::string(1, c);
  rest.remove_prefix(size);
  return std::nullopt;
}

std::optional<std::string> TomlScanner::follow_brackets(char c) {
  if (c == '}' && brackets_.ends_with('[')) return "a list that opens with [ must close with ]";
  if (c == '[' || c == '{') brackets_ += c;
  if ((c == ']' || c == '}') && !brackets_.empty()) brackets_.pop_back();
  if (c == '.') ++dots_;
  if (c == '=' || c == ',') dots_ = 0;
  if (too_deep()) return fmt::format("nested more than {} deep", max_toml_nesting);
  return std::nullopt;
}

// After a backslash toml++ asks whether the next character is a space, and cannot answer for most
// accented letters. A backslash can end a line of a long string, so there they go in as escapes.
std::optional<std::string> TomlScanner::take_string(std::string_view& rest, std::string& clean) {
  const Character character = first_character(rest).value_or(Character{});
  if (quote_[0] == '"' && rest[0] == '\\' &&
      first_character(rest.substr(1)).value_or(Character{}).bytes > 1) {
    return "unknown escape; write a backslash as \\\\";
  }
  const bool escaped = character.bytes > 1 && quote_ == R"(""")";
  const std::size_t size = character.bytes > 1 ? character.bytes : step_in_string(rest);
  clean += escaped ? fmt::format("\\U{:08X}", static_cast<std::uint32_t>(character.code))
                   : std::string(rest.substr(0, size));
  rest.remove_prefix(size);
  return std::nullopt;
}

std::size_t TomlScanner::step_in_string(std::string_view rest) {
  if (quote_[0] == '"' && (rest.starts_with("\\\"") || rest.starts_with("\\\\"))) return 2;
  if (!rest.starts_with(quote_)) return 1;
  // A long string may end in one or two quotes of its own.
  const std::string_view end = rest.substr(0, quote_.size() == 1 ? 1 : 5);
  const std::size_t closing = std::min(end.find_first_not_of(quote_[0]), end.size());
  quote_.clear();
  return closing;
}

}  // namespace pd
