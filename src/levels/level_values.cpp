#include "levels/level_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "io/text.hpp"
#include "levels/level_tables.hpp"
#include "sim/field.hpp"

namespace pd {
namespace {

using Kind = TomlValue::Kind;
using Refusal = std::optional<std::string>;

bool is_finite_number(const TomlValue& value) {
  return value.kind == Kind::number && std::isfinite(value.number);
}

// What was written, as a message names it.
std::string shown(const TomlValue& value) {
  if (value.kind == Kind::number) return toml_number(value.number);
  if (value.kind == Kind::text) return "the text " + in_quotes(value.text);
  if (value.kind == Kind::boolean) return value.boolean ? "true" : "false";
  return std::string(kind_name(value.kind));
}

struct Assign {
  const Key& key;
  const TomlValue& value;

  Refusal operator()(const NumberKey& slot) const {
    if (!is_finite_number(value)) return not_a_number();
    const double size = slot.either_sign ? std::abs(value.number) : value.number;
    if (size < slot.min || size > slot.max) return out_of_range();
    *slot.value = value.number + 0.0;  // -0 would not survive being written into a replay
    return std::nullopt;
  }

  Refusal operator()(const WholeKey& slot) const {
    if (!is_finite_number(value)) return not_a_number();
    if (value.number < slot.min || value.number > slot.max) return out_of_range();
    if (!value.integer) return expected("a whole number");
    *slot.value = static_cast<std::int32_t>(*value.integer);
    return std::nullopt;
  }

  Refusal operator()(const FlagKey& slot) const {
    if (value.kind != Kind::boolean) return expected("true or false, with no quotes");
    *slot.value = value.boolean;
    return std::nullopt;
  }

  Refusal operator()(const TextKey& slot) const {
    if (value.kind != Kind::text) return expected("text in quotes");
    if (has_control(value.text)) {
      return fmt::format("{} must be one line with no tabs or control characters, not {}", key.name,
                         in_quotes(value.text));
    }
    if (count_characters(value.text) > slot.max_characters) {
      return fmt::format("{} has {} characters, and the limit is {}", key.name,
                         count_characters(value.text), slot.max_characters);
    }
    *slot.value = value.text;
    return std::nullopt;
  }

  Refusal operator()(const PointKey& slot) const {
    if (value.kind != Kind::array) return expected("two numbers in brackets, [x, y]");
    const std::vector<TomlValue>& items = value.items;
    if (items.size() != 2) {
      return fmt::format("{} must be two numbers, [x, y], but has {}{}", key.name, items.size(),
                         items.size() > 2 ? "; a decimal comma must be written as a point" : "");
    }
    const auto odd = std::find_if_not(items.begin(), items.end(), is_finite_number);
    if (odd != items.end()) {
      return fmt::format("{} must be two finite numbers, but holds {}", key.name, shown(*odd));
    }
    const Vec2 point{items[0].number, items[1].number};
    if (!in_field(point)) {
      return fmt::format("{} = [{}, {}] is off the field; the range is {}", key.name, point.x,
                         point.y, range_text(key));
    }
    *slot.value = point + 0.0;
    return std::nullopt;
  }

  Refusal operator()(const WordKey& slot) const {
    if (value.kind != Kind::text) return expected(range_text(key));
    const auto word = std::find(slot.words.begin(), slot.words.end(), lower_case(value.text));
    if (word != slot.words.end()) {
      slot.set(static_cast<std::size_t>(word - slot.words.begin()));
      return std::nullopt;
    }
    const auto nearest = nearest_word(value.text, slot.words);
    return fmt::format(
        "unknown {} {}; {} {}", key.name, in_quotes(value.text),
        nearest ? "did you mean " + in_quotes(*nearest) + "? It can be" : "it can be",
        range_text(key));
  }

  std::string expected(std::string_view what) const {
    return fmt::format("{} must be {}, not {}", key.name, what, shown(value));
  }

  std::string not_a_number() const {
    if (value.kind == Kind::number) return expected("a finite number from " + range_text(key));
    std::string cause = expected("a number");
    const bool numeric =
        !value.text.empty() && value.text.find_first_not_of("+-0123456789., ") == std::string::npos;
    if (value.kind != Kind::text || !numeric) return cause;
    const bool comma = value.text.find(',') != std::string::npos;
    return cause + "; leave out the quotes" +
           (comma ? " and write a decimal comma as a point" : "");
  }

  std::string out_of_range() const {
    return fmt::format("{} = {} is out of range; the range is {}", key.name, shown(value),
                       range_text(key));
  }
};

}  // namespace

std::optional<std::string> assign(const Key& key, const TomlValue& value) {
  return std::visit(Assign{key, value}, key.slot);
}

}  // namespace pd
