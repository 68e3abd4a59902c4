#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "io/toml.hpp"
#include "io/toml_edit.hpp"
#include "io/toml_salvage.hpp"
#include "profile/settings_file.hpp"
#include "profile/settings_keys.hpp"

namespace pd {
namespace {

constexpr std::string_view settings_preamble =
    "# Planetary Defense. Edit these values here or in the game's options.\n"
    "# A key left out has its default. The game changes values and leaves the rest as it is.\n";

constexpr std::string_view bindings_preamble =
    "# Keys are places, named as on a US keyboard whatever your layout.\n"
    "# An action takes up to two keys, one mouse button and two pad buttons.\n";

struct SettingSpeller {
  const Settings& settings;

  std::string operator()(bool Settings::*member) const {
    return settings.*member ? "true" : "false";
  }
  std::string operator()(const WholeSetting& whole) const {
    return std::to_string(settings.*whole.member);
  }
  std::string operator()(QualitySetting Settings::*member) const {
    return toml_string(quality_words[static_cast<std::size_t>(settings.*member)]);
  }
  std::string operator()(Difficulty Settings::*member) const {
    return toml_string(difficulty_words[static_cast<std::size_t>(settings.*member)]);
  }
  std::string operator()(const IdSetting& id) const { return toml_string(settings.*id.member); }
  std::string operator()(std::string Settings::*member) const {
    return toml_string(settings.*member);
  }
};

struct SettingLine {
  std::string_view table;
  std::string_view key;
  std::string value;  // as TOML
  std::string_view note;

  bool operator==(const SettingLine&) const = default;
};

std::vector<SettingLine> lines_of(const Settings& settings) {
  std::vector<SettingLine> lines;
  for (const SettingKey& key : setting_keys()) {
    lines.push_back(
        {key.table, key.name, std::visit(SettingSpeller{settings}, key.field), key.note});
  }
  const auto add_bindings = [&lines](std::string_view table, const auto& bindings) {
    for (const auto& [action, places] : bindings) {
      std::vector<std::string> names = places;
      for (std::string& name : names) name = toml_string(name);
      lines.push_back({table, action, fmt::format("[{}]", fmt::join(names, ", ")), ""});
    }
  };
  add_bindings("bindings", settings.bindings);
  add_bindings("bindings_2", settings.bindings_2);
  for (const auto& [model, mapping] : settings.sticks) {
    lines.push_back({"sticks", model, toml_string(mapping), ""});
  }
  return lines;
}

// Nothing if the file has no room for a change, as when `sound` is a number and not a table.
std::optional<std::string> with_changes(std::optional<std::string> text, const Settings& before,
                                        const Settings& after) {
  const std::vector<SettingLine> old_lines = lines_of(before);
  for (const SettingLine& line : lines_of(after)) {
    if (!text || std::find(old_lines.begin(), old_lines.end(), line) != old_lines.end()) continue;
    text = with_toml_value(*text, {line.table, line.key}, line.value);
  }
  for (const auto& [model, mapping] : before.sticks) {
    if (text && !after.sticks.contains(model)) text = without_toml_key(*text, {"sticks", model});
  }
  return text;
}

// Such as UTF-16, or the zeros that a power cut leaves. Lines added to it would only spoil it.
bool is_foreign(std::string_view bytes) {
  const bool is_text = is_utf8(bytes) && bytes.find('\0') == std::string_view::npos;
  return !is_text && salvage_toml(bytes, "").root.empty();
}

// A copy, not a rename, so that the name keeps its link and is never without a file.
SettingsSaving replace_keeping_a_copy(const std::filesystem::path& path, std::string_view old_text,
                                      std::string_view new_text) {
  const std::filesystem::path copy = unused_name(path, "damaged");
  std::optional<Problem> failure = write_file(copy, old_text);
  if (!failure) failure = write_file(path, new_text);
  if (!failure) return {.kept_aside = copy};
  std::error_code ignored;
  std::filesystem::remove(copy, ignored);
  return {.failure = failure};
}

}  // namespace

std::string settings_text(const Settings& settings) {
  std::string text = fmt::format("{}format = {}\n", settings_preamble, settings_format);
  std::string_view table;
  for (const SettingLine& line : lines_of(settings)) {
    if (line.table != table) {
      table = line.table;
      text += fmt::format("\n{}[{}]\n", table == "bindings" ? bindings_preamble : "", table);
    }
    const std::string pair = fmt::format("{} = {}", line.key, line.value);
    text += line.note.empty() ? pair + '\n' : fmt::format("{:<28} # {}\n", pair, line.note);
  }
  return text;
}

SettingsSaving save_settings(const std::filesystem::path& path, const Settings& before,
                             const Settings& after, const BindingRules& rules) {
  const FileLock lock(path);
  if (lock.problem()) return {.failure = lock.problem()};

  const Loaded<std::string> stored =
      is_missing(path) ? Loaded<std::string>{settings_text({.bindings = rules.defaults}), {}}
                       : read_file(path, max_settings_bytes);
  if (!stored.value) return {.failure = stored.problems.front()};
  if (!is_foreign(*stored.value)) {
    const std::optional<std::string> edited = with_changes(stored.value, before, after);
    if (edited) return {.failure = write_file(path, *edited)};
  }
  const std::string fresh = settings_text(load_settings(path, rules).settings);
  return replace_keeping_a_copy(path, *stored.value,
                                with_changes(fresh, before, after).value_or(fresh));
}

}  // namespace pd
