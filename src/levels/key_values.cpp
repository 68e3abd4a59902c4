#include "levels/key_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "io/text.hpp"
#include "levels/level_tables.hpp"
#include "sim/field.hpp"

namespace pd {
namespace {

using Refusal = std::optional<std::string>;

// Not a number if it is anything else, or infinite.
double finite_number_in(const toml::node& value) {
  const double number = number_in(value).value_or(NAN);
  return std::isfinite(number) ? number : NAN;
}

// What was written, as a message names it.
std::string shown(const toml::node& value) {
  if (const auto number = number_in(value)) return toml_number(*number);
  if (const auto* text = value.as_string()) return "the text " + in_quotes(text->get());
  if (const auto* flag = value.as_boolean()) return flag->get() ? "true" : "false";
  return std::string(kind_name(value));
}

struct Assign {
  const Key& key;
  const toml::node& value;
  double number = finite_number_in(value);
  std::string text = value.value_or(std::string());

  Refusal operator()(const NumberKey& slot) const {
    if (std::isnan(number)) return not_a_number();
    const double size = slot.either_sign ? std::abs(number) : number;
    if (size < slot.min || size > slot.max) return out_of_range();
    *slot.value = number + 0.0;  // -0 would not survive being written into a replay
    return std::nullopt;
  }

  Refusal operator()(const WholeKey& slot) const {
    if (std::isnan(number)) return not_a_number();
    if (number < slot.min || number > slot.max) return out_of_range();
    if (number != std::floor(number)) return expected("a whole number");
    *slot.value = static_cast<std::int32_t>(number);
    return std::nullopt;
  }

  Refusal operator()(const FlagKey& slot) const {
    if (!value.is_boolean()) return expected("true or false, with no quotes");
    *slot.value = value.value_or(false);
    return std::nullopt;
  }

  Refusal operator()(const TextKey& slot) const {
    if (!value.is_string()) return expected("text in quotes");
    if (has_control(text)) {
      return fmt::format("{} must be one line with no tabs or control characters, not {}", key.name,
                         in_quotes(text));
    }
    if (count_characters(text) > slot.max_characters) {
      return fmt::format("{} has {} characters, and the limit is {}", key.name,
                         count_characters(text), slot.max_characters);
    }
    *slot.value = text;
    return std::nullopt;
  }

  Refusal operator()(const PointKey& slot) const {
    if (!value.is_array()) return expected("two numbers in brackets, [x, y]");
    const toml::array& items = *value.as_array();
    if (items.size() != 2) {
      return fmt::format("{} must be two numbers, [x, y], but has {}{}", key.name, items.size(),
                         items.size() > 2 ? "; a decimal comma must be written as a point" : "");
    }
    const Vec2 point{finite_number_in(items[0]), finite_number_in(items[1])};
    if (std::isnan(point.x) || std::isnan(point.y)) {
      return fmt::format("{} must be two finite numbers, but holds {}", key.name,
                         shown(items[std::isnan(point.x) ? 0 : 1]));
    }
    if (!in_field(point)) {
      return fmt::format("{} = [{}, {}] is off the field; the range is {}", key.name, point.x,
                         point.y, range_text(key));
    }
    *slot.value = point + 0.0;
    return std::nullopt;
  }

  Refusal operator()(const WordKey& slot) const {
    if (!value.is_string()) return expected(range_text(key));
    const auto word = std::find(slot.words.begin(), slot.words.end(), lower_case(text));
    if (word != slot.words.end()) {
      slot.set(static_cast<std::size_t>(word - slot.words.begin()));
      return std::nullopt;
    }
    const auto nearest = nearest_word(text, slot.words);
    return fmt::format(
        "unknown {} {}; {} {}", key.name, in_quotes(text),
        nearest ? "did you mean " + in_quotes(*nearest) + "? It can be" : "it can be",
        range_text(key));
  }

  std::string expected(std::string_view what) const {
    return fmt::format("{} must be {}, not {}", key.name, what, shown(value));
  }

  std::string not_a_number() const {
    if (value.is_number()) return expected("a finite number from " + range_text(key));
    std::string cause = expected("a number");
    const bool numeric =
        !text.empty() && text.find_first_not_of("+-0123456789., ") == std::string::npos;
    if (!numeric) return cause;
    const bool comma = text.find(',') != std::string::npos;
    return cause + "; leave out the quotes" +
           (comma ? ", and write no thousands separator or decimal comma, as in 1234.5" : "");
  }

  std::string out_of_range() const {
    return fmt::format("{} = {} is out of range; the range is {}", key.name, shown(value),
                       range_text(key));
  }
};

}  // namespace

std::optional<std::string> assign(const Key& key, const toml::node& value) {
  return std::visit(Assign{key, value}, key.slot);
}

std::optional<std::string> thousands_hint(const Key& key, const toml::node& value) {
  const double number = value.value_exact<double>().value_or(0);
  const std::string written = fmt::format("{:.3f}", number);
  const std::size_t width = value.source().end.column - value.source().begin.column;
  if (!(number >= 1 && number < 1000) || width != written.size()) return std::nullopt;
  const double thousands = std::round(number * 1000);
  const auto* whole = std::get_if<WholeKey>(&key.slot);
  const auto* real = std::get_if<NumberKey>(&key.slot);
  const bool could_be = whole != nullptr
                            ? thousands <= whole->max
                            : real != nullptr && thousands <= real->max && written.ends_with('0');
  if (!could_be) return std::nullopt;
  return fmt::format("{} is read as {}; write {} if the point separates thousands", written,
                     toml_number(number), toml_number(thousands));
}

}  // namespace pd
