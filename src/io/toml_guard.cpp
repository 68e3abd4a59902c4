#include "io/toml_guard.hpp"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <vector>

#include "io/text.hpp"
#include "io/toml_tokens.hpp"

namespace pd {
namespace {

// Empty if there is no hazard.
using HazardCause = std::string;

HazardCause stray_character(std::string_view token) {
  const char32_t code = take_character(token);
  if (code >= 0x2018 && code <= 0x201F) return "curly quotes; write straight ones (\")";
  if (code == 0x2212 || code == 0x2013 || code == 0x2014) {
    return "a typographic dash; write a minus as a plain hyphen (-)";
  }
  return "this character can only stand in a comment or in text between quotes";
}

// `before` and `rest` are the text on each side of one of its opening brackets.
HazardCause nameless_heading(std::string_view before, std::string_view rest) {
  if (rest.starts_with('[') && !before.ends_with('[')) return "";  // the second is asked next
  const char first = rest[std::min(rest.find_first_not_of(" \t"), rest.size() - 1)];
  const bool named = is_letter(first) || is_digit(first) || is_one_of(first, "_-\"'");
  return named ? "" : "a heading needs a name between its brackets";
}

HazardCause bad_bare_value(std::string_view word, char next) {
  const auto joins = [](char a, char b) { return is_digit(a) && is_one_of(b, "-:"); };
  if (std::adjacent_find(word.begin(), word.end(), joins) != word.end()) {
    return "no key takes a date, a time or a range; write one number, or text in quotes";
  }
  if (is_one_of(next, "\"'")) return "a quote inside a value; text needs one at each end";
  return is_one_of(next, "=[{") ? fmt::format("unexpected {} after this value", next) : "";
}

// Follows just enough of the grammar to tell keys from values.
class Guard {
 public:
  explicit Guard(std::string_view text) : text_(text), rest_(text) {}

  std::optional<TomlHazard> run() {
    while (!rest_.empty()) {
      const std::size_t offset = text_.size() - rest_.size();
      const std::string_view token = take_token(rest_);
      if (in_list() && (token == "=" || token == "}" || rest_.starts_with('='))) break;
      HazardCause cause = follow(token, offset);
      if (std::max(open_.size(), dots_) > max_toml_nesting) {
        cause = fmt::format("nested more than {} deep", max_toml_nesting);
      }
      if (!cause.empty()) return TomlHazard{offset, cause};
    }
    if (in_list()) return TomlHazard{open_.back(), "this list has no closing ]"};
    return std::nullopt;
  }

 private:
  bool in_list() const { return !open_.empty() && text_[open_.back()] == '['; }

  HazardCause follow(std::string_view token, std::size_t offset) {
    const char c = token[0];
    const bool in_value = after_equals_ || in_list();
    if (c == '[' && !in_value) return nameless_heading(text_.substr(0, offset), rest_);
    if (c == '[' || c == '{') open_.push_back(offset);
    if ((c == ']' || c == '}') && !open_.empty()) open_.pop_back();
    if (is_one_of(c, "=,{\n")) {
      after_equals_ = c == '=';
      dots_ = 0;
    }
    // as_standard_toml has made escapes of the rest.
    if (token.starts_with(R"(""")") && !is_ascii(token)) {
      return "unknown escape in this text; write a backslash as \\\\";
    }
    if (is_one_of(c, "\"'#=,[]{} \t\n")) return "";
    if (!is_ascii(token)) return stray_character(token);
    if (in_value) return bad_bare_value(token, rest_[0]);
    dots_ += static_cast<std::size_t>(std::count(token.begin(), token.end(), '.'));
    return "";
  }

  std::string_view text_;
  std::string_view rest_;
  std::vector<std::size_t> open_;  // where each bracket of a value is, until it closes
  std::size_t dots_ = 0;           // in this key
  bool after_equals_ = false;
};

}  // namespace

std::optional<TomlHazard> find_hazard(std::string_view text) {
  const auto valid = utf8::find_invalid(text.begin(), text.end()) - text.begin();
  const std::size_t end = std::min(static_cast<std::size_t>(valid), text.find('\0'));
  // The lines above a bad byte still reach the parser, so they need the guard as much as any.
  std::optional<TomlHazard> hazard = Guard(text).run();
  if (end == text.size() || (hazard && text.find('\n', hazard->offset) < end)) return hazard;
  return TomlHazard{end, "this is not UTF-8 text; save the file as UTF-8, not UTF-16"};
}

}  // namespace pd
