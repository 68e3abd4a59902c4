#include "editor/key_editing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/key_words.hpp"
#include "editor/typed_number.hpp"
#include "io/text.hpp"
#include "io/toml.hpp"
#include "levels/key_values.hpp"
#include "levels/level_tables.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

// clang-format off
constexpr std::pair<std::string_view, std::string_view> common_keys[] = {
  {"wave", "seconds"}, {"wave", "bomb_speed"}, {"wave", "pattern"}, {"wave", "group"},
  {"wave", "banner"}, {"wave", "rest_seconds"}, {"wave", "turret_reload"}, {"wave", "ammo"},
  {"turret", "position"}, {"turret", "ammo"}, {"turret", "shot_speed"}, {"turret", "reload_seconds"},
  {"turret", "start_seconds"}, {"turret", "aim"}, {"turret", "fair"},
  {"planet", "radius"}, {"planet", "health"}, {"planet", "shield_segments"},
  {"satellite", "orbits"}, {"satellite", "orbit_radius"}, {"satellite", "degrees_per_second"},
  {"satellite", "hull"},
  {"arena", "track"}, {"arena", "eccentricity"}, {"arena", "twin_distance"}, {"arena", "tilt_degrees"},
  {"belt", "rocks"}, {"belt", "orbit_radius"}, {"belt", "clumps"}, {"belt", "fill"},
  {"moon", "radius"}, {"moon", "orbit_radius"}, {"moon", "degrees_per_second"},
  {"missile", "speed"}, {"missile", "guidance"},
  {"score", "hits_per_multiplier"}, {"score", "max_multiplier"},
};
// clang-format on

std::size_t place_among_common(std::string_view table, std::string_view name) {
  const auto* found =
      std::find(std::begin(common_keys), std::end(common_keys), std::pair{table, name});
  return static_cast<std::size_t>(found - std::begin(common_keys));
}

double least_step(const Key& key) {
  if (key.unit == "points") return 50;
  if (key.unit == "degrees") return 5;
  if (std::holds_alternative<WholeKey>(key.slot) || key.unit.starts_with("units")) return 1;
  if (key.unit == "degrees/s") return 1;
  return key.unit == "seconds" ? 0.1 : 0.05;
}

// One or five times a power of ten, and no more than a twelfth of the number.
double step_at(const Key& key, double number) {
  const double most = std::abs(number) / 12;
  if (most <= least_step(key) || key.unit == "degrees") return least_step(key);
  const double power = std::pow(10, std::floor(std::log10(most)));
  return std::max(most >= 5 * power ? 5 * power : power, least_step(key));
}

std::optional<std::string> store_typed(const Key& key, const toml::node& value) {
  if (assign(key, value)) return what_it_takes(key);
  return std::nullopt;
}

// "10.000" is ten thousand to half the world. The key's range usually says which was meant.
std::optional<std::string> set_doubtful_number(const Key& key, std::string_view typed,
                                               TypedNumber number) {
  const double grouped = number.grouped.value_or(0);
  const double decimal = number.decimal.value_or(0);
  const auto* real = std::get_if<NumberKey>(&key.slot);
  if (real == nullptr) return store_typed(key, toml::value<double>(grouped));
  const auto fits = [&](double value) {
    const double size = real->either_sign ? std::abs(value) : value;
    return size >= real->min && size <= real->max;
  };
  if (!fits(grouped)) return store_typed(key, toml::value<double>(decimal));
  if (!fits(decimal)) return store_typed(key, toml::value<double>(grouped));
  // The editor itself shows 1.125 so.
  if (toml_number(decimal) == trimmed(typed)) return store_typed(key, toml::value<double>(decimal));
  return tr("That could be {small} or {large}. Type the one that you mean.",
            {{"small", toml_number(decimal)}, {"large", toml_number(grouped)}});
}

// The two are parted by a semicolon, a space or else a comma. Neither reaches a thousand.
std::optional<std::string> set_typed_point(const Key& key, std::string_view typed) {
  typed = trimmed(typed);
  if (typed.starts_with('[') && typed.ends_with(']')) {
    typed = trimmed(typed.substr(1, typed.size() - 2));
  }
  for (const std::string_view mark : {";", ", ", " ", ","}) {
    const std::size_t at = typed.find(mark);
    if (at == std::string_view::npos) continue;
    const std::optional<double> x = read_typed_number(typed.substr(0, at)).decimal;
    const std::optional<double> y = read_typed_number(typed.substr(at + mark.size())).decimal;
    if (x && y) return store_typed(key, toml::array(*x, *y));
  }
  return what_it_takes(key);
}

}  // namespace

const Key& usual_key(std::string_view table, std::string_view name) {
  static Level level = level_with_every_table();
  static const std::vector<KeyTable> tables = tables_of(level);
  const auto named = [](std::string_view wanted) {
    return [wanted](const auto& thing) { return thing.name == wanted; };
  };
  const std::vector<Key>& keys = std::find_if(tables.begin(), tables.end(), named(table))->keys;
  return *std::find_if(keys.begin(), keys.end(), named(name));
}

bool is_changed(std::string_view table, const Key& key) {
  return value_text(key) != value_text(usual_key(table, key.name));
}

void copy_value(const Key& from, const Key& to) {
  std::visit(
      [&]<class Slot>(const Slot& slot) {
        if constexpr (std::is_same_v<Slot, WordKey>) {
          slot.set(std::get<Slot>(from.slot).get());
        } else {
          *slot.value = *std::get<Slot>(from.slot).value;
        }
      },
      to.slot);
}

std::optional<double> number_of(const Key& key) {
  if (const auto* real = std::get_if<NumberKey>(&key.slot)) return *real->value;
  if (const auto* whole = std::get_if<WholeKey>(&key.slot)) return *whole->value;
  return std::nullopt;
}

void set_number(const Key& key, double number) {
  if (const auto* real = std::get_if<NumberKey>(&key.slot)) {
    const double sign = real->either_sign && number < 0 ? -1 : 1;
    const double tidy = std::round(sign * number * 10'000) / 10'000;
    *real->value = sign * std::clamp(tidy, real->min, real->max) + 0.0;
  } else if (const auto* whole = std::get_if<WholeKey>(&key.slot)) {
    *whole->value =
        static_cast<std::int32_t>(std::clamp<double>(std::round(number), whole->min, whole->max));
  }
}

void step_number(const Key& key, int steps) {
  constexpr double nudge = 1e-6;  // so that a step down undoes a step up at a change of step
  const double way = steps < 0 ? -1 : 1;
  const auto* real = std::get_if<NumberKey>(&key.slot);
  for (int left = std::abs(steps); left > 0; --left) {
    const double number = number_of(key).value_or(0);
    const double step = step_at(key, number + way * nudge);
    const double next = way * (std::floor(way * number / step + nudge) + 1) * step;
    const bool turns_round = real != nullptr && real->either_sign && std::abs(next) < real->min;
    set_number(key, turns_round ? way * real->min : next);
  }
}

std::string typed_form(const Key& key) {
  if (const auto* text = std::get_if<TextKey>(&key.slot)) return *text->value;
  const std::string value = value_text(key);
  return std::holds_alternative<PointKey>(key.slot) ? value.substr(1, value.size() - 2) : value;
}

std::optional<std::string> set_typed(const Key& key, std::string_view typed) {
  if (std::holds_alternative<TextKey>(key.slot)) {
    return assign(key, toml::value<std::string>(std::string(typed)));
  }
  if (std::holds_alternative<PointKey>(key.slot)) return set_typed_point(key, typed);
  const TypedNumber number = read_typed_number(typed);
  if (number.grouped && number.decimal) return set_doubtful_number(key, typed, number);
  const std::optional<double> value = number.grouped ? number.grouped : number.decimal;
  if (!value) return what_it_takes(key);
  return store_typed(key, toml::value<double>(*value));
}

bool is_common(std::string_view table, std::string_view name) {
  return place_among_common(table, name) < std::size(common_keys);
}

std::vector<const Key*> common_first(const KeyTable& table) {
  std::vector<const Key*> keys;
  keys.reserve(table.keys.size());
  for (const Key& key : table.keys) keys.push_back(&key);
  std::stable_sort(keys.begin(), keys.end(), [&](const Key* a, const Key* b) {
    return place_among_common(table.name, a->name) < place_among_common(table.name, b->name);
  });
  return keys;
}

}  // namespace pd
