#include "screens/editor/inspector.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "editor/edits.hpp"
#include "editor/key_editing.hpp"
#include "gfx/curves.hpp"
#include "levels/level_tables.hpp"
#include "screens/editor/layout.hpp"
#include "screens/wording.hpp"
#include "sim/enemies/enemy_table.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr Rect inspector_frame = editor_layout::inspector;
constexpr Rect key_list{inspector_frame.x + 12, inspector_frame.y + 62, inspector_frame.width - 44,
                        inspector_frame.height - 76};
constexpr double key_row_height = 38;
constexpr double key_row_gap = 5;
constexpr double value_width = 210;
constexpr double dot_width = 22;
constexpr std::size_t tiles_in_a_row = 5;

// One of `count` equal parts of a row.
Rect share_of(Rect row, std::size_t index, std::size_t count) {
  const double pitch = (row.width + key_row_gap) / static_cast<double>(count);
  return {row.x + pitch * static_cast<double>(index), row.y, pitch - key_row_gap, row.height};
}

Rect right_part(Rect row, double width) {
  return {row.right() - width, row.y, width, row.height};
}

bool is_changed(std::string_view table, const Key& key) {
  return value_text(key) != value_text(usual_key(table, key.name));
}

std::string help_for(std::string_view table, const Key& key) {
  std::string meaning(key.meaning);
  std::erase(meaning, '`');
  if (std::holds_alternative<TextKey>(key.slot)) return meaning;
  const std::string usual = value_text(usual_key(table, key.name));
  if (!number_of(key)) return fmt::format("{}   ·   Usually {}", meaning, usual);
  return fmt::format("{}   ·   {}{}{}   ·   Usually {}   ·   Drag sideways, or click to type",
                     meaning, range_text(key), key.unit.empty() ? "" : " ", key.unit, usual);
}

const EnemyInfo* enemy_counted_by(const Key& key) {
  for (const EnemyInfo& info : enemy_table()) {
    if (info.count.key == key.name) return &info;
  }
  return nullptr;
}

KeyTable fixed_table(Level& level, std::string_view name) {
  std::vector<KeyTable> tables = fixed_tables(level);
  const auto named = [&](const KeyTable& table) { return table.name == name; };
  return std::move(*std::find_if(tables.begin(), tables.end(), named));
}

bool has_page_of_its_own(std::string_view table) {
  return table.empty() || table == "look" || table == "planet" || table == "satellite";
}

std::string heading_for(std::string_view table) {
  return table.empty() ? Text("LEVEL") : in_capitals(title_of(table));
}

}  // namespace

Inspector::Inspector(const FrameInput& input, Form& form, std::vector<Module> modules)
    : input_(input), form_(form), modules_(std::move(modules)) {}

void Inspector::show(Selection selected) {
  const Page page = selected.kind == Selectable::wave ? Page::wave : Page::field;
  if (std::exchange(page_, page) != page) scroll_ = 0;
}

void Inspector::update(Draft& draft, Selection& selected) {
  Level& level = draft.level;
  flawed_.clear();
  for (const Flaw& flaw : flaws_of(level)) flawed_.insert(flaw.values.begin(), flaw.values.end());
  const Centre centre = level.satellite.orbits;
  offer_tabs(selected);
  scroll();
  length_ = 0;
  form_.clip(key_list);
  if (page_ == Page::wave) offer_wave(draft);
  if (page_ == Page::field) offer_field(draft, selected);
  if (page_ == Page::level) offer_level(level);
  if (page_ == Page::modules) offer_modules(level);
  if (page_ == Page::rules) {
    form_.box(next_row(key_row_height), "search", {"search", TextKey{&search_, 40}}, {},
              "Search every key");
    search_.empty() ? offer_rules(level) : offer_search_results(draft, selected);
  }
  form_.clip(layout_rect);
  if (level.satellite.orbits != centre) fit_orbit(level);
  if (const std::optional<Rect> box = form_.tabbed_to()) {
    scroll_ += std::max(box->bottom() - key_list.bottom(), 0.0);
  }
}

void Inspector::offer_tabs(Selection& selected) {
  constexpr std::array<std::string_view, 5> names{"WAVE", "FIELD", "LEVEL", "RULES", "MODULES"};
  const Rect row{inspector_frame.x + 14, inspector_frame.y + 6, inspector_frame.width - 28, 44};
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto page = static_cast<Page>(i);
    if (!form_.tab(share_of(row, i, names.size()), names[i], page == page_)) continue;
    page_ = page;
    scroll_ = 0;
    if (page == Page::wave) selected = {Selectable::wave};
    if (page == Page::field && selected.kind == Selectable::wave) selected = {Selectable::planet};
  }
}

void Inspector::scroll() {
  const Pointer& pointer = input_.controls.pointer;
  const double overflow = std::max(length_ - key_list.height, 0.0);
  if (inspector_frame.contains(input_.pointer))
    scroll_ -= pointer.wheel * 2 * (key_row_height + key_row_gap);
  if (pointer.grabs()) dragging_bar_ = scroll_bar_rect(key_list).contains(input_.pointer);
  if (dragging_bar_ && pointer.held) {
    scroll_ = length_ * (input_.pointer.y - key_list.y) / key_list.height - key_list.height / 2;
  }
  scroll_ = std::clamp(scroll_, 0.0, overflow);
}

Rect Inspector::next_row(double height) {
  const Rect row{key_list.x, key_list.y + length_ - scroll_, key_list.width, height};
  length_ += height + key_row_gap;
  return row;
}

void Inspector::offer_wave(Draft& draft) {
  const KeyTable table = table_of(draft.level.waves[draft.wave]);
  offer_enemies(table);
  offer_keys(table, [](const Key& key) { return enemy_counted_by(key) == nullptr; });
}

void Inspector::offer_enemies(const KeyTable& wave) {
  constexpr double figure_height = 62;
  std::size_t count = 0;
  Rect row;
  for (const Key& key : wave.keys) {
    const EnemyInfo* info = enemy_counted_by(key);
    if (info == nullptr) continue;
    if (count % tiles_in_a_row == 0) row = next_row(figure_height + 34);
    const Rect tile = share_of(row, count++ % tiles_in_a_row, tiles_in_a_row);
    const double number = number_of(key).value_or(0);
    if (form_.figure({tile.x, tile.y, tile.width, figure_height}, info->kind, info->title.english,
                     number > 0)) {
      set_number(key, number + 1);
    }
    form_.box({tile.x, tile.y + figure_height, tile.width, 30}, std::string(key.name), key,
              {.on = number > 0});
    form_.hint(tile, fmt::format("{}: {}   ·   {}", info->title.english, info->description.english,
                                 range_text(key)));
  }
  next_row(2);
}

void Inspector::offer_field(Draft& draft, Selection& selected) {
  Level& level = draft.level;
  offer_things(level, selected);
  if (selected.kind == Selectable::planet) return offer_keys(fixed_table(level, "planet"));
  if (selected.kind == Selectable::satellite) return offer_keys(fixed_table(level, "satellite"));
  const Rect row = next_row(key_row_height);
  const bool is_turret = selected.kind == Selectable::turret;
  form_.heading({row.x, row.y - 4, row.width - value_width - 12, row.height},
                is_turret ? fmt::format("TURRET {}", selected.turret + 1) : "MOON");
  const Rect buttons = right_part(row, value_width);
  const bool copies = is_turret && form_.button(share_of(buttons, 0, 2), "Copy",
                                                {.enabled = level.turrets.size() < max_turrets});
  if (is_turret) form_.hint("Add one like it on the other side of the planet.   ·   Ctrl+D");
  const bool deletes = form_.button(share_of(buttons, 1, 2), "Delete");
  if (is_turret) offer_keys(table_of(level.turrets[selected.turret]));
  if (!is_turret && level.moon) offer_keys(table_of(*level.moon));
  if (copies && copy_turret(draft, selected.turret)) selected.turret = level.turrets.size() - 1;
  if (deletes) is_turret ? delete_turret(draft, selected.turret) : delete_moon(level);
}

void Inspector::offer_things(const Level& level, Selection& selected) {
  constexpr std::size_t in_a_row = 4;
  std::vector<std::pair<std::string, Selection>> things{{"Planet", {Selectable::planet}},
                                                        {"Satellite", {Selectable::satellite}}};
  if (level.moon) things.emplace_back("Moon", Selection{Selectable::moon});
  for (std::size_t i = 0; i < level.turrets.size(); ++i) {
    things.emplace_back(fmt::format("Turret {}", i + 1), Selection{Selectable::turret, i});
  }
  Rect row;
  for (std::size_t i = 0; i < things.size(); ++i) {
    if (i % in_a_row == 0) row = next_row(key_row_height);
    const auto& [name, thing] = things[i];
    if (form_.chip(share_of(row, i % in_a_row, in_a_row), name, {.on = thing == selected}))
      selected = thing;
  }
  next_row(2);
}

void Inspector::offer_level(Level& level) {
  offer_keys(fixed_table(level, ""));
  form_.heading(next_row(32), heading_for("look"));
  offer_keys(fixed_table(level, "look"));
}

void Inspector::offer_rules(Level& level) {
  for (const KeyTable& table : fixed_tables(level)) {
    if (has_page_of_its_own(table.name)) continue;
    const auto changed = [&](const Key& key) { return is_changed(table.name, key); };
    const ControlLook look{.on = std::any_of(table.keys.begin(), table.keys.end(), changed)};
    const bool open = unfolded_.contains(table.name);
    if (form_.fold(next_row(key_row_height), title_of(table.name), look, open)) {
      if (unfolded_.erase(table.name) == 0) unfolded_.insert(table.name);
    }
    if (open) offer_keys(table);
  }
}

// Of the tables that repeat, it searches the chosen one.
void Inspector::offer_search_results(Draft& draft, Selection selected) {
  Level& level = draft.level;
  std::vector<KeyTable> tables = fixed_tables(level);
  tables.push_back(table_of(level.waves[draft.wave]));
  if (!level.turrets.empty()) tables.push_back(table_of(level.turrets[selected.turret]));
  if (level.moon) tables.push_back(table_of(*level.moon));
  const double length_before = length_;
  for (const KeyTable& table : tables) {
    const auto found = [&](const Key& key) { return matches_search(table.name, key, search_); };
    if (std::none_of(table.keys.begin(), table.keys.end(), found)) continue;
    std::string heading = heading_for(table.name);
    if (is_repeated_table(table.name)) {
      heading += fmt::format(" {}", 1 + (table.name == "wave" ? draft.wave : selected.turret));
    }
    form_.heading(next_row(32), heading);
    for (const Key& key : table.keys) {
      if (found(key)) offer_key(table.name, key);
    }
  }
  if (length_ == length_before) form_.label(next_row(key_row_height), "No key mentions that.");
}

void Inspector::offer_modules(Level& level) {
  for (const Module& module : modules_) {
    const Rect row = next_row(90);
    if (row.bottom() < key_list.y || row.y > key_list.bottom()) continue;
    const bool fitted = has_module(level, module);
    if (form_.card(row, module.name, module.description, fitted)) {
      fitted ? remove_module(level, module) : add_module(level, module);
    }
    form_.hint(
        "The satellite starts with this. A module only sets keys, which you can tune under Rules.");
  }
}

void Inspector::offer_keys(const KeyTable& table, const std::function<bool(const Key&)>& wanted) {
  bool among_common = false;
  for (const Key* key : common_first(table)) {
    if (wanted && !wanted(*key)) continue;
    const bool common = is_common(table.name, key->name);
    if (std::exchange(among_common, common) && !common) form_.heading(next_row(28), "MORE");
    offer_key(table.name, *key);
  }
}

void Inspector::offer_key(std::string_view table, const Key& key) {
  const void* member =
      std::visit([](const auto& slot) -> const void* { return slot.value; }, key.slot);
  const ControlLook look{.on = is_changed(table, key), .wrong = flawed_.contains(member)};
  const auto* words = std::get_if<WordKey>(&key.slot);
  const bool is_text = std::holds_alternative<TextKey>(key.slot);
  const bool is_wide = is_text || (words != nullptr && words->words.size() > 2);
  const bool two_lines = is_wide && (is_text ? table.empty() : words->words.size() > 3);
  const Rect row = next_row(two_lines ? 28 + key_row_height : key_row_height);
  const Rect name{row.x + dot_width, row.y,
                  row.width - dot_width -
                      (two_lines ? 0
                       : is_wide ? 340
                                 : value_width + 6),
                  two_lines ? 26 : row.height};
  const Rect value = two_lines ? Rect{name.x, row.y + 28, name.width, key_row_height}
                               : right_part(row, is_wide ? 334 : value_width);
  if (form_.is_under_pointer(row)) form_.hint(row, help_for(table, key));
  if (look.on && key.name != "name") {
    if (form_.dot({row.x, name.y, dot_width, name.height}))
      copy_value(usual_key(table, key.name), key);
    form_.hint("Changed. Click to go back to the usual value.");
  }
  form_.label(name, title_of(key.name), look);
  if (const auto* flag = std::get_if<FlagKey>(&key.slot)) {
    form_.toggle(value, *flag->value);
  } else if (words != nullptr) {
    offer_words(*words, value);
  } else {
    form_.box(value, fmt::format("{}.{}", table, key.name), key, look, "None");
  }
}

void Inspector::offer_words(const WordKey& slot, Rect row) {
  for (std::size_t i = 0; i < slot.words.size(); ++i) {
    const Rect chip = share_of(row, i, slot.words.size());
    if (form_.chip(chip, title_of(slot.words[i]), {.on = slot.get() == i})) slot.set(i);
  }
}

void Inspector::draw(Canvas& canvas) const {
  draw_plate(canvas, inspector_frame);
  if (length_ <= key_list.height) return;
  draw_scroll_bar(canvas, {key_list.x, key_list.y, key_list.width - 6, key_list.height - 10},
                  scroll_ / length_, saturated((scroll_ + key_list.height) / length_));
}

}  // namespace pd
