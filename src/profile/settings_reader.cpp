#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "io/toml_salvage.hpp"
#include "profile/settings_file.hpp"
#include "profile/settings_keys.hpp"

namespace pd {
namespace {

// Stores one value, or gives the reason why not.
struct SettingStorer {
  const toml::node& value;
  Settings& settings;
  std::string text = value.value_or(std::string());

  std::string operator()(bool Settings::*member) const {
    if (!value.is_boolean()) return "must be true or false, without quotes";
    settings.*member = value.value_or(false);
    return {};
  }

  std::string operator()(const WholeSetting& whole) const {
    if (value.is_string()) return "must be a number, without quotes";
    const std::int64_t number = whole_number_in(value).value_or(-1);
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
    if (!value.is_string() || count_characters(text) > 3 || has_control(text)) {
      return "must be at most three letters in quotes";
    }
    settings.*initials = text;
    return {};
  }

  std::string operator()(const IdSetting& id) const {
    if (!value.is_string() || has_control(text)) return "must be a name in quotes";
    settings.*id.member = text;
    return {};
  }

  template <class Enum>
  std::string choose(Enum& choice, std::span<const std::string_view> words) const {
    const auto found = std::find(words.begin(), words.end(), lower_case(text));
    if (found == words.end())
      return fmt::format(R"(must be one of "{}")", fmt::join(words, "\", \""));
    choice = static_cast<Enum>(found - words.begin());
    return {};
  }
};

std::string unknown_setting(std::string_view name) {
  std::vector<std::string_view> known{"format", "bindings", "bindings_2", "sticks"};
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
std::optional<std::vector<std::string>> place_names_in(const toml::node& value) {
  if (const auto* name = value.as_string()) return std::vector{name->get()};
  if (!value.is_array()) return std::nullopt;
  std::vector<std::string> names;
  for (const toml::node& item : *value.as_array()) {
    if (!item.is_string()) return std::nullopt;
    names.push_back(item.as_string()->get());
  }
  return names;
}

struct SettingsReader {
  std::string file;
  const BindingRules& rules;
  SettingsReading& reading;

  void report(const toml::source_region& where, std::string cause) const {
    reading.problems.push_back({file, place_of(where), std::move(cause)});
  }

  void read_top(const toml::key& name, const toml::node& entry) const {
    const auto in_table = [&](const SettingKey& key) { return key.table == name.str(); };
    const bool bindings = name == "bindings" || name == "bindings_2";
    const bool sticks = name == "sticks";
    if (name == "format") {
      read_format(entry);
    } else if (!bindings && !sticks &&
               std::none_of(setting_keys().begin(), setting_keys().end(), in_table)) {
      report(name.source(), unknown_setting(name));
    } else if (!entry.is_table()) {
      report(name.source(), fmt::format("{0} must be a table, written [{0}]", name.str()));
    } else if (sticks) {
      for (const auto& [key, value] : *entry.as_table()) read_stick(key, value);
    } else {
      for (const auto& [key, value] : *entry.as_table()) {
        bindings ? read_binding(name, key, value) : read_key(name, key, value);
      }
    }
  }

  void read_format(const toml::node& value) const {
    const std::int64_t format = whole_number_in(value).value_or(0);
    if (format < 1) report(value.source(), "format must be a whole number from 1");
    if (format > settings_format) {
      report(value.source(),
             fmt::format("format {} is from a newer version of the game; this one reads "
                         "format {}",
                         format, settings_format));
    }
  }

  void read_key(std::string_view table, const toml::key& name, const toml::node& value) const {
    for (const SettingKey& key : setting_keys()) {
      if (key.table != table || key.name != name.str()) continue;
      const std::string cause = std::visit(SettingStorer{value, reading.settings}, key.field);
      if (!cause.empty()) report(value.source(), fmt::format("{} {}", key.name, cause));
      return;
    }
    report(name.source(), unknown_setting(name));
  }

  void read_stick(const toml::key& name, const toml::node& value) const {
    const std::string model(name.str());
    const std::string mapping = value.value_or(std::string());
    const std::string cause =
        rules.stick_problem != nullptr ? rules.stick_problem(model, mapping) : "";
    if (cause.empty()) {
      reading.settings.sticks[model] = mapping;
    } else {
      report(name.source(), fmt::format("stick {}: {}", in_quotes(model), cause));
    }
  }

  void read_binding(std::string_view table, const toml::key& name, const toml::node& value) const {
    const std::string action(name.str());
    const std::optional<std::vector<std::string>> names = place_names_in(value);
    const std::string cause =
        names ? rules.problem(action, *names) : R"(must be a list such as ["key W", "pad a"])";
    if (names && cause.empty()) {
      Settings& settings = reading.settings;
      (table == "bindings" ? settings.bindings : settings.bindings_2)[action] = *names;
    } else {
      report(name.source(), fmt::format("binding {}: {}", in_quotes(action), cause));
    }
  }
};

}  // namespace

SettingsReading load_settings(const std::filesystem::path& path, const BindingRules& rules) {
  SettingsReading reading;
  reading.settings.bindings = rules.defaults;
  if (is_missing(path)) return reading;

  const Loaded<std::string> bytes = read_file(path, max_settings_bytes);
  reading.problems = bytes.problems;
  if (!bytes.value) return reading;

  return parse_settings(*bytes.value, to_utf8(path), rules);
}

SettingsReading parse_settings(std::string_view bytes, const std::string& file,
                               const BindingRules& rules) {
  const SalvagedToml document = salvage_toml(bytes, file);
  SettingsReading reading{{.bindings = rules.defaults}, document.problems};
  const SettingsReader reader{file, rules, reading};
  for (const auto& [name, entry] : document.root) reader.read_top(name, entry);
  sort_by_place(reading.problems);
  return reading;
}

}  // namespace pd
