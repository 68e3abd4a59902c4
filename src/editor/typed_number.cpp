#include "editor/typed_number.hpp"

#include <algorithm>
#include <string>

#include "io/text.hpp"
#include "io/toml.hpp"

namespace pd {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of(decimal_digits));
  text.remove_prefix(digits.size());
  return digits;
}

// `rest` is what follows the whole part: nothing, or a decimal mark and digits.
std::optional<double> number_from_parts(double sign, std::string whole, std::string_view rest) {
  if (!rest.empty() && is_one_of(rest[0], ".,")) rest.remove_prefix(1);
  const std::string fraction(take_digits(rest));
  if (!rest.empty() || (whole.empty() && fraction.empty())) return std::nullopt;
  whole.erase(0, whole.find_first_not_of('0'));
  const Loaded<toml::table> parsed =
      parse_toml("n = " + (whole.empty() ? "0" : whole) + '.' + fraction + '0', "");
  if (!parsed.value) return std::nullopt;
  return sign * number_in(parsed.value->at("n")).value_or(0);
}

bool is_thousands_mark(std::string_view mark) {
  constexpr std::string_view marks[] = {".", ",", " ", "'", "_", "\u00A0", "\u202F", "\u2019"};
  return std::find(std::begin(marks), std::end(marks), mark) != std::end(marks);
}

}  // namespace

TypedNumber read_typed_number(std::string_view typed) {
  typed = trimmed(typed);
  const std::string_view first = first_characters(typed, 1);
  const double sign = first == "-" || first == "\u2212" ? -1 : 1;
  if (sign < 0 || first == "+") typed.remove_prefix(first.size());
  std::string whole(take_digits(typed));
  TypedNumber number{.decimal = number_from_parts(sign, whole, typed)};

  const std::string_view mark = first_characters(typed, 1);
  if (whole.empty() || whole.size() > 3 || whole[0] == '0' || !is_thousands_mark(mark)) {
    return number;
  }
  while (typed.starts_with(mark)) {
    typed.remove_prefix(mark.size());
    const std::string_view group = take_digits(typed);
    if (group.size() != 3) return number;
    whole += group;
  }
  number.grouped = number_from_parts(sign, whole, typed);
  return number;
}

}  // namespace pd
