#include "io/toml_slips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "io/text.hpp"

namespace pd {
namespace {

constexpr std::size_t longest_line = 400;  // characters looked at
constexpr auto nowhere = std::string_view::npos;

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
    if (after.size() != 3 || before == "0" || before == "-0") {
      return fmt::format("{} has a decimal comma; write {}.{}", in_quotes(number), before, after);
    }
    const std::string cause =
        fmt::format("{} has a thousands separator; write {}{}", in_quotes(number), before, after);
    if (after == "000") return cause;
    const std::string_view decimals = after.substr(0, after.find_last_not_of('0') + 1);
    return fmt::format("{}, or {}.{} if it is a decimal comma", cause, before, decimals);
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

std::optional<std::string> explain_code(std::string_view code) {
  if (code.starts_with("//") || code.starts_with(';')) return "a comment starts with #";
  if (code.starts_with("```")) return "a Markdown fence was copied with the text; remove this line";
  if (auto cause = explain_comma(code)) return cause;
  const std::size_t equals = code.find('=');
  if (equals != nowhere) return explain_value(trimmed(code.substr(equals + 1)));
  if (!code.empty() && is_letter(code[0])) return "expected a line of the form key = value";
  return std::nullopt;
}

}  // namespace

std::string explain_slip(std::string_view line, std::string_view parser_said) {
  const std::string_view code =
      trimmed(first_characters(line.substr(0, line.find_first_of("#\n")), longest_line));
  if (parser_said.find("cannot redefine") != nowhere) {
    if (!code.starts_with('[')) return "this key is given twice in one table";
    return "this table is given twice; one that repeats needs double brackets each time, as in "
           "[[wave]]";
  }
  if (const auto plain = explain_code(code)) return *plain;
  constexpr std::string_view preamble = "Error while parsing ";
  if (parser_said.starts_with(preamble)) parser_said.remove_prefix(preamble.size());
  constexpr std::string_view outside = "root table: ";
  if (parser_said.starts_with(outside)) return std::string(parser_said.substr(outside.size()));
  return "bad " + std::string(parser_said);
}

}  // namespace pd
