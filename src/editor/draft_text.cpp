// Writes a draft as its maker would have: the file that it came from, with only the changes made.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "editor/draft.hpp"
#include "io/toml.hpp"
#include "io/toml_edit.hpp"
#include "io/toml_sections.hpp"
#include "levels/level_tables.hpp"

namespace pd {
namespace {

std::string unended(const std::string& text) {
  return text.substr(0, text.find_last_not_of("\r\n") + 1);
}

class LevelPatcher {
 public:
  explicit LevelPatcher(std::string_view bytes) : file_(split_toml(bytes)) {
    top_ = parse_toml(file_.list[0].text, "").value.value_or(toml::table{});
  }

  // For the top of the file, or a table of which there is at most one.
  void patch_table(const KeyTable& before, const KeyTable& after, const KeyTable& usual) {
    const std::string_view name = after.name;
    if (name.empty() || top_.contains(name)) {
      patch(file_.list[0].text, before, after, usual, std::nullopt);
    } else if (const std::vector<std::size_t> places = places_of(file_, name); !places.empty()) {
      std::string& text = file_.list[places[0]].text;
      const bool changed = patch(text, before, after, usual, std::nullopt);
      if (changed && text == header_of(name) && name != "moon") remove_table(before);
    } else if (std::string text = header_of(name) + key_lines(after, usual);
               text != header_of(name) || name == "moon") {
      insert_section(file_, place_for_new(name), name, std::move(text));
    }
  }

  // For one of which there is at most one, or a list in braces.
  void remove_table(const KeyTable& table) {
    for (const std::size_t place : places_of(file_, table.name)) remove_section(file_, place);
    if (!top_.contains(table.name)) return;
    std::string& top = file_.list[0].text;
    // A table made of dotted keys has no one line to remove until they are gone.
    for (const Key& key : table.keys) edit(top, {table.name, key.name}, std::nullopt);
    edit(top, {"", table.name}, std::nullopt);
  }

  template <class Rules>
  void patch_list(std::vector<Rules>& before, std::vector<Rules>& after, const Origins& origins) {
    Rules defaults;
    const KeyTable usual = table_of(defaults);
    if (top_.contains(usual.name) && rearrange_in_braces(usual, before.size(), origins)) {
      for (std::size_t i = 0; i < after.size(); ++i) {
        const std::optional<TableOrigin>& origin = origins[i];
        patch(file_.list[0].text, origin ? table_of(before[origin->nth]) : usual,
              table_of(after[i]), usual, i);
      }
      return;
    }
    // One table made of dotted keys cannot have company, so it gives way to headings.
    const bool is_dotted = top_.contains(usual.name);
    if (is_dotted) remove_table(usual);
    const Origins kept = is_dotted ? Origins(origins.size()) : origins;
    rearrange_sections(file_, usual.name, kept, place_for_new(usual.name));
    const std::vector<std::size_t> places = places_of(file_, usual.name);
    for (std::size_t i = 0; i < after.size(); ++i) {
      std::string& text = file_.list[places[i]].text;
      if (const std::optional<TableOrigin>& origin = kept[i]) {
        patch(text, table_of(before[origin->nth]), table_of(after[i]), usual, 0);
      } else {
        text += key_lines(table_of(after[i]), usual);
      }
    }
  }

  std::optional<std::string> text() const {
    return failed_ ? std::nullopt : std::optional(join_toml(file_));
  }

 private:
  // False if the list at the top of the file cannot take its new shape there.
  bool rearrange_in_braces(const KeyTable& usual, std::size_t count, const Origins& origins) {
    bool in_order = origins.size() == count;
    for (std::size_t i = 0; in_order && i < count; ++i) in_order = origins[i] == TableOrigin{i};
    if (in_order) return true;
    std::string& top = file_.list[0].text;
    std::optional<TomlSections> items = split_toml_list(top + file_.line_end, usual.name);
    if (!items) return false;
    rearrange_sections(*items, usual.name, origins, 1);
    top = unended(join_toml(*items));
    if (origins.empty()) edit(top, {"", usual.name}, std::nullopt);
    return true;
  }

  // Waves come last, and turrets just before them.
  std::size_t place_for_new(std::string_view name) const {
    const auto follows = [&](const TomlSection& part) {
      return name != "wave" && is_repeated_table(part.name);
    };
    const auto found = std::find_if(file_.list.begin(), file_.list.end(), follows);
    return static_cast<std::size_t>(found - file_.list.begin());
  }

  // Each begins with a line end.
  std::string key_lines(const KeyTable& table, const KeyTable& usual) const {
    std::string text;
    for (std::size_t i = 0; i < table.keys.size(); ++i) {
      const std::string value = value_text(table.keys[i]);
      if (value == value_text(usual.keys[i])) continue;
      text += fmt::format("{}{} = {}", file_.line_end, table.keys[i].name, value);
    }
    return text;
  }

  // A key that has gone back to its default is taken out.
  bool patch(std::string& text, const KeyTable& before, const KeyTable& after,
             const KeyTable& usual, std::optional<std::size_t> nth) {
    bool changed = false;
    for (std::size_t i = 0; i < after.keys.size(); ++i) {
      const std::string value = value_text(after.keys[i]);
      if (value == value_text(before.keys[i])) continue;
      const bool is_usual = value == value_text(usual.keys[i]);
      edit(text, {after.name, after.keys[i].name, nth},
           is_usual ? std::nullopt : std::optional(value));
      changed = true;
    }
    return changed;
  }

  void edit(std::string& text, const TomlAddress& address,
            const std::optional<std::string>& value) {
    const std::string ended = text + file_.line_end;
    const std::optional<std::string> edited =
        value ? with_toml_value(ended, address, *value) : without_toml_key(ended, address);
    failed_ = failed_ || !edited;
    if (edited) text = unended(*edited);
  }

  TomlSections file_;
  toml::table top_;  // holds the tables that are written in braces or with dotted keys
  bool failed_ = false;
};

// The editor only adds and removes reactions, so each that was there before is as it was.
Origins origins_of(const std::vector<ReactionRules>& before,
                   const std::vector<ReactionRules>& after) {
  Origins origins;
  auto next = before.begin();
  for (const ReactionRules& reaction : after) {
    const auto found = std::find(next, before.end(), reaction);
    origins.emplace_back();
    if (found == before.end()) continue;
    origins.back() = TableOrigin{static_cast<std::size_t>(found - before.begin())};
    next = found + 1;
  }
  return origins;
}

}  // namespace

std::optional<std::string> text_of(const Draft& draft) {
  Level before = draft.source->level;
  Level after = draft.level;
  Level defaults;
  LevelPatcher patcher(draft.source->bytes);
  const std::vector<KeyTable> old_tables = fixed_tables(before);
  const std::vector<KeyTable> new_tables = fixed_tables(after);
  const std::vector<KeyTable> usual = fixed_tables(defaults);
  for (std::size_t i = 0; i < usual.size(); ++i) {
    patcher.patch_table(old_tables[i], new_tables[i], usual[i]);
  }
  MoonRules usual_moon;
  MoonRules old_moon = before.moon.value_or(usual_moon);
  if (after.moon) {
    patcher.patch_table(table_of(old_moon), table_of(*after.moon), table_of(usual_moon));
  } else {
    patcher.remove_table(table_of(old_moon));
  }
  patcher.patch_list(before.reactions, after.reactions,
                     origins_of(before.reactions, after.reactions));
  patcher.patch_list(before.turrets, after.turrets, draft.turret_origins);
  patcher.patch_list(before.waves, after.waves, draft.wave_origins);
  return patcher.text();
}

}  // namespace pd
