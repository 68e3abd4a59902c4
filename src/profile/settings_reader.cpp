#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "io/toml.hpp"
#include "profile/settings_file.hpp"
#include "profile/settings_keys.hpp"

namespace pd {
namespace {

// Stores one value, or gives the reason why not.
struct SettingStorer {
  const TomlValue& value;
  Settings& settings;

  std::string operator()(bool Settings::*member) const {
    if (value.kind != TomlValue::Kind::boolean) return "must be true or false, without quotes";
    settings.*member = value.boolean;
    return {};
  }

  std::string operator()(const WholeSetting& whole) const {
    if (value.kind == TomlValue::Kind::text) return "must be a number, without quotes";
    const std::int64_t number = value.integer.value_or(-1);
    if ((number < whole.least || number > whole.most) && (number != 0 || !whole.or_zero)) {
      return fmt::format("must be {}a whole number from {} to {}", whole.or_zero ? "0 or " : "",
                         whole.least, whole.most);
    }
    settings.*whole.member = static_cast<int>(number);
    return {};
  }

  std::string operator()(QualitySetting Settings::*member) const {
    return choose(settings.*member, quality_words);
  }

  std::string operator()(Difficulty Settings::*member) const {
    return choose(settings.*member, difficulty_words);
  }

  std::string operator()(std::string Settings::*initials) const {
    if (value.kind != TomlValue::Kind::text || count_characters(value.text) > 3 ||
        has_control(value.text)) {
      return "must be at most three letters in quotes";
    }
    settings.*initials = value.text;
    return {};
  }

  template <class Enum>
  std::string choose(Enum& choice, std::span<const std::string_view> words) const {
    const auto found = std::find(words.begin(), words.end(), lower_case(value.text));
    if (found == words.end())
      return fmt::format(R"(must be one of "{}")", fmt::join(words, "\", \""));
    choice = static_cast<Enum>(found - words.begin());
    return {};
  }
};

std::string unknown_setting(std::string_view name) {
  std::vector<std::string_view> known{"format", "bindings"};
  for (const SettingKey& key : setting_keys()) {
    if (key.name == name) return fmt::format("{} belongs under [{}]", name, key.table);
    known.insert(known.end(), {key.table, key.name});
  }
  const std::optional<std::string_view> nearest = nearest_word(name, known);
  const bool suggest = nearest && *nearest != name;
  return "unknown key " + in_quotes(name) +
         (suggest ? fmt::format(R"(; did you mean "{}"?)", *nearest) : "");
}

// One name needs no brackets.
std::optional<std::vector<std::string>> place_names_in(const TomlValue& value) {
  if (value.kind == TomlValue::Kind::text) return std::vector{value.text};
  if (value.kind != TomlValue::Kind::array) return std::nullopt;
  std::vector<std::string> names;
  for (const TomlValue& item : value.items) {
    if (item.kind != TomlValue::Kind::text) return std::nullopt;
    names.push_back(item.text);
  }
  return names;
}

struct SettingsReader {
  std::string file;
  const BindingRules& rules;
  SettingsReading& reading;

  void report(TextPlace place, std::string cause) const {
    reading.problems.push_back({file, place, std::move(cause)});
  }

  void read_top(const TomlValue& entry) const {
    const auto in_table = [&](const SettingKey& key) { return key.table == entry.key; };
    const bool bindings = entry.key == "bindings";
    if (entry.key == "format") {
      read_format(entry);
    } else if (!bindings && std::none_of(setting_keys().begin(), setting_keys().end(), in_table)) {
      report(entry.key_button, unknown_setting(entry.key));
    } else if (entry.kind != TomlValue::Kind::table) {
      report(entry.key_button, fmt::format("{0} must be a table, written [{0}]", entry.key));
    } else {
      for (const TomlValue& item : entry.items) {
        bindings ? read_binding(item) : read_key(entry.key, item);
      }
    }
  }

  void read_format(const TomlValue& value) const {
    const std::int64_t format = value.integer.value_or(0);
    reading.newer = format > settings_format;
    if (format < 1) report(value.place, "format must be a whole number from 1");
    if (reading.newer) {
      report(value.place,
             fmt::format("format {} is from a newer version of the game; this one reads "
                         "format {}",
                         format, settings_format));
    }
  }

  void read_key(std::string_view table, const TomlValue& value) const {
    for (const SettingKey& key : setting_keys()) {
      if (key.table != table || key.name != value.key) continue;
      const std::string cause = std::visit(SettingStorer{value, reading.settings}, key.field);
      if (!cause.empty()) report(value.place, fmt::format("{} {}", key.name, cause));
      return;
    }
    report(value.key_button, unknown_setting(value.key));
  }

  void read_binding(const TomlValue& value) const {
    const std::optional<std::vector<std::string>> names = place_names_in(value);
    const std::string cause =
        names ? rules.problem(value.key, *names) : R"(must be a list such as ["key W", "pad a"])";
    if (names && cause.empty()) {
      reading.settings.bindings[value.key] = *names;
    } else {
      report(value.key_button, fmt::format("binding {}: {}", in_quotes(value.key), cause));
    }
  }
};

}  // namespace

SettingsReading load_settings(const std::filesystem::path& path, const BindingRules& rules) {
  SettingsReading reading;
  reading.settings.bindings = rules.defaults;
  if (is_missing(path)) return reading;

  Loaded<TomlValue> document = load_toml(path, max_settings_bytes);
  reading.problems = std::move(document.problems);
  if (!document.value) return reading;

  const SettingsReader reader{to_utf8(path), rules, reading};
  for (const TomlValue& entry : document.value->items) reader.read_top(entry);
  sort_by_place(reading.problems);
  return reading;
}

}  // namespace pd
