#include "files/toml_source.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "files/text.hpp"
#include "files/toml.hpp"

namespace pd {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::size_t longest_line = 400;  // bytes looked at to explain a slip
constexpr auto nowhere = std::string_view::npos;

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

// Without its mark, UTF-16 shows as text with a zero in every other byte.
bool looks_like_utf16(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return true;
  if (bytes.size() < 4) return false;
  return (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0) &&
         (bytes[1] == 0) == (bytes[3] == 0);
}

std::optional<std::string> why_not_text(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
    return "is saved as UTF-32; save it as UTF-8";
  }
  if (looks_like_utf16(bytes)) return "is saved as UTF-16; save it as UTF-8";
  if (bytes.find('\0') != nowhere) return "is a binary file, not text";
  if (bytes.starts_with("{\\rtf")) return "is saved as rich text; save it as plain text";
  return std::nullopt;
}

std::vector<std::string> split_lines(std::string_view text) {
  std::vector<std::string> lines(1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\r' && text[i] != '\n') {
      lines.back() += text[i];
    } else if (!text.substr(i).starts_with("\r\n")) {
      lines.emplace_back();
    }
  }
  return lines;
}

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

std::size_t flag_length(std::string_view text) {
  const std::string word = lower_case(text.substr(0, 5));
  return word == "false" ? 5 : word.starts_with("true") ? 4 : 0;
}

// True and FALSE are word values too, though TOML knows them only in lower case.
bool starts_flag(std::string_view before, std::string_view rest) {
  if (rest[0] != 'T' && rest[0] != 'F' && rest[0] != 't' && rest[0] != 'f') return false;
  const std::size_t last = before.find_last_not_of(" \t");
  return last != nowhere && before[last] == '=' && flag_length(rest) > 0;
}

// Follows strings, comments and brackets from line to line. toml++ recurses without bound on
// dotted keys and mishandles some characters outside strings, so neither may reach it.
class Scanner {
 public:
  struct Fault {
    int column = 0;
    std::string cause;
  };

  std::optional<Fault> scan(std::string& line) {
    if (quote_.size() == 1) quote_.clear();
    dots_ = 0;
    std::string clean;
    std::string_view rest = line;
    bool in_comment = false;
    while (!rest.empty()) {
      const auto fault = [&](std::string cause) {
        return Fault{static_cast<int>(count_characters(clean)) + 1, std::move(cause)};
      };
      const auto character = first_character(rest);
      if (!character) return fault("this is not UTF-8; save the file with the UTF-8 encoding");
      std::string_view taken = rest.substr(0, character->bytes);
      in_comment = in_comment || (quote_.empty() && taken == "#");
      const bool in_code = !in_comment && quote_.empty();
      if (in_code && taken.size() > 1 && !is_odd_space(character->code)) {
        return fault(explain_stray(character->code, taken));
      }
      if (!in_comment && taken.size() == 1) {
        taken = rest.substr(0, in_code ? step_in_code(rest) : step_in_string(rest));
      }
      if (too_deep()) return fault(fmt::format("nested more than {} deep", max_toml_nesting));
      if (in_code && starts_flag(clean, rest)) {
        clean += lower_case(rest.substr(0, flag_length(rest)));
        rest.remove_prefix(flag_length(rest));
        continue;
      }
      clean += in_code && character->bytes > 1 ? " " : taken;
      rest.remove_prefix(taken.size());
    }
    line = std::move(clean);
    return std::nullopt;
  }

  bool too_deep() const { return std::max(depth_, dots_) > max_toml_nesting; }

 private:
  std::size_t step_in_code(std::string_view rest) {
    const char c = rest[0];
    if (c == '[' || c == '{') ++depth_;
    if (c == ']' || c == '}') depth_ = std::max(0, depth_ - 1);
    if (c == '.') ++dots_;
    if (c == '=' || c == ',') dots_ = 0;
    if (c != '"' && c != '\'') return 1;
    quote_.assign(rest.starts_with(std::string(3, c)) ? 3 : 1, c);
    return quote_.size();
  }

  std::size_t step_in_string(std::string_view rest) {
    if (quote_[0] == '"' && (rest.starts_with("\\\"") || rest.starts_with("\\\\"))) return 2;
    if (!rest.starts_with(quote_)) return 1;
    // A long string may end in one or two quotes of its own.
    const std::size_t run = std::min(rest.find_first_not_of(quote_[0]), rest.size());
    const std::size_t closing = quote_.size() == 1 ? 1 : std::min<std::size_t>(run, 5);
    quote_.clear();
    return closing;
  }

  std::string quote_;  // what will close the string we are in
  int depth_ = 0;
  int dots_ = 0;
};

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  if (first == nowhere) return {};
  return text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

// Looks at the number after each "=", since commas in an array are no slip.
std::optional<std::string> explain_comma(std::string_view code) {
  for (std::size_t at = code.find('='); at != nowhere; at = code.find('=', at + 1)) {
    std::string_view number = trimmed(code.substr(at + 1));
    number = number.substr(0, number.find_first_not_of("+-0123456789,."));
    if (number.ends_with(',')) number.remove_suffix(1);
    const std::size_t comma = number.rfind(',');
    if (comma == nowhere || comma == 0 || !is_digit(number.back())) continue;
    const std::string_view before = number.substr(0, comma);
    const std::string_view after = number.substr(comma + 1);
    if (number.find('.') != nowhere || before.find(',') != nowhere) {
      return fmt::format("{} has a thousands separator or a decimal comma; write as in 1234.5",
                         in_quotes(number));
    }
    const std::string cause =
        fmt::format("{} has a decimal comma; write {}.{}", in_quotes(number), before, after);
    if (after.size() != 3) return cause;
    return fmt::format("{}, or {}{} if the comma marks thousands", cause, before, after);
  }
  return std::nullopt;
}

std::optional<std::string> explain_value(std::string_view value) {
  if (value.empty()) return "the value is missing after \"=\"";
  const std::string lower = lower_case(value);
  if (lower == "true" || lower == "false" || lower == "nan" || lower == "inf") return std::nullopt;
  if (is_letter(value[0])) return fmt::format("text needs quotes: write {}", in_quotes(value));
  const std::size_t first = value[0] == '-' || value[0] == '+' ? 1 : 0;
  if (value.substr(first).starts_with('.') || (is_digit(value[0]) && value.ends_with('.'))) {
    return "a decimal point needs a digit on each side, as in 0.5";
  }
  const std::size_t end = value.find_first_not_of("0123456789.", first);
  if (end != nowhere && end > first && value[end] != 'e' && value[end] != '_') {
    return fmt::format("{} is not a plain number; leave out units, spaces and separators",
                       in_quotes(value));
  }
  return std::nullopt;
}

}  // namespace

void skip_line(TomlSource& source, std::size_t index) {
  const auto is_heading = [&](std::size_t i) { return trimmed(source.lines[i]).starts_with('['); };
  const bool heading = is_heading(index);
  do {
    std::string& line = source.lines[index++];
    source.skipped += lower_case(line.substr(0, std::min(line.find('='), longest_line))) + '\n';
    line.clear();
  } while (heading && index < source.lines.size() && !is_heading(index));
}

Loaded<TomlSource> toml_source(std::string_view bytes, const std::string& file) {
  if (const auto cause = why_not_text(bytes)) return {std::nullopt, {{file, {}, *cause}}};
  while (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  if (bytes.ends_with('\x1A')) bytes.remove_suffix(1);  // the end mark of DOS tools

  TomlSource source{split_lines(bytes), {}};
  Problems problems;
  Scanner scanner;
  for (std::size_t i = 0; i < source.lines.size(); ++i) {
    const Scanner before = scanner;
    const auto fault = scanner.scan(source.lines[i]);
    if (!fault) continue;
    problems.push_back({file, {static_cast<int>(i) + 1, fault->column}, fault->cause});
    if (scanner.too_deep() || problems.size() == max_syntax_problems) {
      return {std::nullopt, problems};
    }
    skip_line(source, i);
    scanner = before;
  }
  return {std::move(source), problems};
}

std::optional<std::string> explain_toml_line(std::string_view line) {
  const std::string_view code = trimmed(line.substr(0, std::min(line.find('#'), longest_line)));
  if (code.starts_with("//") || code.starts_with(';')) return "a comment starts with #";
  if (auto cause = explain_comma(code)) return cause;
  const std::size_t equals = code.find('=');
  if (equals != nowhere) return explain_value(trimmed(code.substr(equals + 1)));
  if (!code.empty() && is_letter(code[0])) return "expected a line of the form key = value";
  return std::nullopt;
}

}  // namespace pd
