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

class LevelPatcher {
 public:
  explicit LevelPatcher(std::string_view bytes) : file_(split_toml(bytes)) {
    top_ = parse_toml(file_.list[0].text, "").value.value_or(toml::table{});
  }

  // `name` is the top of the file, or a table of which there is at most one.
  void patch_table(const KeyTable& before, const KeyTable& after, const KeyTable& usual) {
    const std::string_view name = after.name;
    if (name.empty() || top_.contains(name)) {
      patch(file_.list[0].text, before, after, usual, std::nullopt);
    } else if (const std::vector<std::size_t> places = places_of(name); !places.empty()) {
      std::string& text = file_.list[places[0]].text;
      const bool changed = patch(text, before, after, usual, std::nullopt);
      if (changed && text == header_of(name) && name != "moon") remove_table(before);
    } else if (std::string text = fresh_text(after, usual);
               text != header_of(name) || name == "moon") {
      insert(place_for_new(name), name, std::move(text));
    }
  }

  void remove_table(const KeyTable& table) {
    std::erase_if(file_.list, [&](const TomlSection& part) { return part.name == table.name; });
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
    bool in_order = origins.size() == before.size();
    for (std::size_t i = 0; in_order && i < origins.size(); ++i) in_order = origins[i] == i;
    if (top_.contains(usual.name) && in_order) {
      for (std::size_t i = 0; i < after.size(); ++i) {
        patch(file_.list[0].text, table_of(before[i]), table_of(after[i]), usual, i);
      }
      return;
    }
    // A list in braces gives way to headings.
    if (top_.contains(usual.name)) remove_table(usual);
    const std::vector<std::size_t> places = places_of(usual.name);
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < after.size(); ++i) {
      const std::size_t origin = origins[i].value_or(places.size());
      if (origin >= places.size()) {
        texts.push_back(fresh_text(table_of(after[i]), usual));
        continue;
      }
      TomlSection section = file_.list[places[origin]];
      if (after.size() > 1) make_repeated(section);
      patch(section.text, table_of(before[origin]), table_of(after[i]), usual, 0);
      texts.push_back(std::move(section.text));
    }
    lay_out(usual.name, places, std::move(texts));
  }

  std::optional<std::string> text() const {
    return failed_ ? std::nullopt : std::optional(join_toml(file_));
  }

 private:
  std::vector<std::size_t> places_of(std::string_view name) const {
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < file_.list.size(); ++i) {
      if (file_.list[i].name == name) places.push_back(i);
    }
    return places;
  }

  // Waves come last, and turrets just before them.
  std::size_t place_for_new(std::string_view name) const {
    const auto follows = [&](const TomlSection& part) {
      return name != "wave" && is_repeated_table(part.name);
    };
    const auto found = std::find_if(file_.list.begin(), file_.list.end(), follows);
    return static_cast<std::size_t>(found - file_.list.begin());
  }

  void insert(std::size_t place, std::string_view name, std::string text) {
    file_.list.insert(file_.list.begin() + static_cast<std::ptrdiff_t>(place),
                      {std::string(name), file_.line_end + file_.line_end, std::move(text)});
  }

  // The texts fill the places that the list had, and any more follow the last.
  void lay_out(std::string_view name, const std::vector<std::size_t>& places,
               std::vector<std::string> texts) {
    std::size_t next = places.empty() ? place_for_new(name) : places.back() + 1;
    for (std::size_t i = 0; i < texts.size(); ++i) {
      if (i < places.size()) {
        file_.list[places[i]].text = std::move(texts[i]);
      } else {
        insert(next++, name, std::move(texts[i]));
      }
    }
    for (std::size_t i = places.size(); i > texts.size(); --i) {
      file_.list.erase(file_.list.begin() + static_cast<std::ptrdiff_t>(places[i - 1]));
    }
  }

  std::string fresh_text(const KeyTable& table, const KeyTable& usual) const {
    std::string text = header_of(table.name);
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
    if (edited) text = edited->substr(0, edited->find_last_not_of("\r\n") + 1);
  }

  TomlSections file_;
  toml::table top_;  // holds the tables that are written in braces or with dotted keys
  bool failed_ = false;
};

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
  patcher.patch_list(before.turrets, after.turrets, draft.turret_origins);
  patcher.patch_list(before.waves, after.waves, draft.wave_origins);
  return patcher.text();
}

}  // namespace pd
