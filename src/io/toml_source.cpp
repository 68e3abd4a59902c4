#include "io/toml_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/text.hpp"
#include "io/toml_scanner.hpp"

namespace pd {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::size_t longest_line = 400;  // bytes looked at to explain a slip
constexpr auto nowhere = std::string_view::npos;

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
  if (value.starts_with('{') && value.find('}') == nowhere) {
    return "a table in braces must end on the same line; or write it under a [heading]";
  }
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

  return {TomlSource{split_lines(bytes), {}}, {}};
}

bool make_safe_to_parse(TomlSource& source, const std::string& file, Problems& problems) {
  TomlScanner scanner;
  for (std::size_t i = 0; i < source.lines.size(); ++i) {
    if (source.lines[i].empty()) continue;
    const TomlScanner before = scanner;
    const auto fault = scanner.scan(source.lines[i]);
    if (!fault) continue;
    problems.push_back({file, {static_cast<int>(i) + 1, fault->column}, fault->cause});
    if (scanner.too_deep() || problems.size() >= max_syntax_problems) return false;
    skip_line(source, i);
    scanner = before;
  }
  return problems.size() < max_syntax_problems;
}

std::optional<std::string> explain_toml_line(std::string_view line) {
  const std::string_view code = trimmed(line.substr(0, std::min(line.find('#'), longest_line)));
  if (code.starts_with("//") || code.starts_with(';')) return "a comment starts with #";
  if (code.starts_with("```")) return "a Markdown fence was copied with the text; remove this line";
  if (auto cause = explain_comma(code)) return cause;
  const std::size_t equals = code.find('=');
  if (equals != nowhere) return explain_value(trimmed(code.substr(equals + 1)));
  if (!code.empty() && is_letter(code[0])) return "expected a line of the form key = value";
  return std::nullopt;
}

}  // namespace pd
