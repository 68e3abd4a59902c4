#include "io/toml.hpp"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "io/text.hpp"
#include "io/toml_guard.hpp"
#include "io/toml_slips.hpp"
#include "io/toml_tokens.hpp"

namespace pd {
namespace {

constexpr double largest_exact_integer = 9007199254740992.0;  // 2^53

std::string_view line_numbered(std::string_view text, int line) {
  while (--line > 0) take_line(text);
  return take_line(text);
}

}  // namespace

Loaded<toml::table> parse_toml(std::string_view bytes, const std::string& file) {
  std::string text = as_standard_toml(bytes) + '\n';
  Problem first{file, {}, {}};
  if (const std::optional<TomlHazard> hazard = find_hazard(text)) {
    const std::string_view before = std::string_view(text).substr(0, hazard->offset);
    first = {file, place_after(before), hazard->cause};
    // The lines above may hold an earlier error. The control character makes sure of one here.
    text.resize(before.rfind('\n') + 1);
    text += "\x01\n";
  }
  try {
    return {toml::parse(text), {}};
  } catch (const toml::parse_error& error) {
    const TextPlace place = place_of(error.source());
    if (first.cause.empty() || place.line < first.place.line) {
      first = {file, place, explain_slip(line_numbered(text, place.line), error.description())};
    }
  }
  return {std::nullopt, {first}};
}

TextPlace place_of(const toml::source_region& region) {
  return {static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

std::optional<double> number_in(const toml::node& node) {
  if (const auto* integer = node.as_integer()) return static_cast<double>(integer->get());
  return node.value_exact<double>();
}

std::optional<std::int64_t> whole_number_in(const toml::node& node) {
  const std::optional<double> real = node.value_exact<double>();
  if (real && std::abs(*real) <= largest_exact_integer && *real == std::floor(*real)) {
    return static_cast<std::int64_t>(*real);
  }
  return node.value_exact<std::int64_t>();
}

std::string_view kind_name(const toml::node& node) {
  if (node.is_table()) return "a table";
  if (node.is_array()) return "a list";
  if (node.is_string()) return "text in quotes";
  return node.is_number() ? "a number" : "true or false";
}

std::string toml_string(std::string_view text) {
  const toml::value<std::string> value(utf8::replace_invalid(std::string(text)));
  std::ostringstream source;
  source << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
  return source.str();
}

std::string toml_number(double number) {
  return fmt::format("{}", number);
}

}  // namespace pd
