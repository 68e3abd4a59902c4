#include "screens/editor/inspector.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "editor/edits.hpp"
#include "editor/key_editing.hpp"
#include "editor/key_words.hpp"
#include "screens/editor/layout.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr std::string_view search_box_id = "search";
constexpr double module_padding = 12;
constexpr double module_name_size = 23;
constexpr double module_text_size = 19;

// What every level's field has, and its table.
constexpr std::pair<Selectable, std::string_view> standing_parts[] = {
    {Selectable::planet, "planet"},
    {Selectable::satellite, "satellite"},
    {Selectable::arena, "arena"},
    {Selectable::belt, "belt"}};

KeyTable fixed_table(Level& level, std::string_view name) {
  std::vector<KeyTable> tables = fixed_tables(level);
  const auto named = [&](const KeyTable& table) { return table.name == name; };
  return std::move(*std::find_if(tables.begin(), tables.end(), named));
}

bool has_tab_of_its_own(std::string_view table) {
  return table.empty() || table == "look" || table == "planet" || table == "satellite" ||
         table == "arena" || table == "belt";
}

Text turret_title(std::size_t index) {
  return tr("Turret {number}", {{"number", index + 1}});
}

void draw_module_row(Canvas& canvas, const Widget& widget, std::string_view description) {
  draw_well(canvas, widget);
  Rect rest = inset(widget.rect, module_padding, 6);
  Rect top = cut_top(rest, canvas.ruler().line_height(module_name_size));
  draw_switch(canvas, middle_of(cut_right(top, 54, 8), 54, 26), widget.marked ? 1 : 0);
  draw_text(canvas, widget.label, top,
            {.size = module_name_size, .color = widget_ink(canvas, widget), .bold = true});
  draw_text(canvas, description, rest,
            {.size = module_text_size, .color = canvas.palette().text_dim}, Anchor::top);
}

}  // namespace

Inspector::Inspector(const FrameInput& input, Menu& menu, std::vector<Module> modules)
    : input_(input), menu_(menu), modules_(std::move(modules)) {}

void Inspector::show(Selection selected) {
  const Tab tab = selected.kind == Selectable::wave ? Tab::wave : Tab::field;
  if (std::exchange(tab_, tab) != tab) menu_.scroll_to_top();
}

void Inspector::start_search() {
  tab_ = Tab::rules;
  menu_.start_typing(search_box_id);
}

void Inspector::update(Rect frame, Draft& draft, Selection& selected) {
  Level& level = draft.level;
  const Centre centre = level.satellite.orbits;
  const TrackShape track = level.arena.track;
  const bool had_belt = level.belt.rocks > 0;
  Rect list = inset(frame, 12, 6);
  offer_tabs(cut_top(list, input_.target(44), 14), selected);
  cut_right(list, 22);  // for the scroll bar
  cut_bottom(list, 10);
  rows_.begin(list, level);
  if (tab_ == Tab::wave) offer_wave(draft);
  if (tab_ == Tab::field) offer_field(draft, selected);
  if (tab_ == Tab::level) offer_level(level);
  if (tab_ == Tab::modules) offer_modules(list, level);
  if (tab_ == Tab::rules) {
    offer_search_box();
    search_.empty() ? offer_rules(level) : offer_search_results(draft, selected);
  }
  if (level.satellite.orbits != centre) fit_orbit(level);
  if (level.arena.track != track) fit_track(level, track);
  if (level.belt.rocks > 0 && !had_belt) fit_belt(level);
}

void Inspector::offer_tabs(Rect row, Selection& selected) {
  static constexpr std::array names{phrase("Wave"), phrase("Field"), phrase("Level"),
                                    phrase("Rules"), phrase("Modules")};
  int open = static_cast<int>(tab_);
  if (!menu_.tabs(row, open, names)) return;
  tab_ = static_cast<Tab>(open);
  if (tab_ == Tab::wave) selected = {Selectable::wave};
  if (tab_ == Tab::field && selected.kind == Selectable::wave) selected = {Selectable::planet};
}

void Inspector::offer_wave(Draft& draft) {
  const KeyTable table = table_of(draft.level.waves[draft.wave]);
  rows_.offer_enemies(table);
  rows_.offer_keys(table, [](const Key& key) { return !KeyRows::counts_enemies(key); });
}

void Inspector::offer_field(Draft& draft, Selection& selected) {
  Level& level = draft.level;
  offer_bodies(level, selected);
  for (const auto& [kind, table] : standing_parts) {
    if (selected.kind == kind) return rows_.offer_keys(fixed_table(level, table));
  }
  const bool is_turret = selected.kind == Selectable::turret;
  Rect row = menu_.row();
  const auto button = [&](const Text& label, bool enabled) {
    const double width = editor_width_for(input_, WidgetKind::button, label);
    return menu_.cell(cut_right(row, width, KeyRows::gap)).enabled_if(enabled).button(label);
  };
  const bool deletes = button(tr("Delete"), true);
  const bool copies = is_turret && button(tr("Copy"), level.turrets.size() < max_turrets);
  if (is_turret) {
    menu_.hint(with_shortcut(input_, tr("Add one like it on the other side of the planet."),
                             tr("Ctrl+{key}", {{"key", "D"}})));
  }
  menu_.cell(row).heading(
      in_capitals(is_turret ? turret_title(selected.turret) : key_title("moon")));
  if (is_turret) rows_.offer_keys(table_of(level.turrets[selected.turret]));
  if (!is_turret && level.moon) rows_.offer_keys(table_of(*level.moon));
  if (copies && copy_turret(draft, selected.turret)) selected.turret = level.turrets.size() - 1;
  if (deletes) is_turret ? delete_turret(draft, selected.turret) : delete_moon(level);
}

void Inspector::offer_bodies(const Level& level, Selection& selected) {
  std::vector<std::string> names;
  std::vector<Selection> bodies;
  for (const auto& [kind, table] : standing_parts) {
    names.push_back(key_title(table));
    bodies.push_back({kind});
  }
  if (level.moon) {
    names.push_back(key_title("moon"));
    bodies.push_back({Selectable::moon});
  }
  for (std::size_t i = 0; i < level.turrets.size(); ++i) {
    names.push_back(turret_title(i));
    bodies.push_back({Selectable::turret, i});
  }
  const auto on = std::find(bodies.begin(), bodies.end(), selected) - bodies.begin();
  const std::size_t chosen = rows_.offer_chips(names, static_cast<std::size_t>(on));
  selected = bodies[chosen < bodies.size() ? chosen : 0];
}

void Inspector::offer_level(Level& level) {
  rows_.offer_keys(fixed_table(level, ""));
  rows_.offer_heading(key_title("look"));
  rows_.offer_keys(fixed_table(level, "look"));
}

void Inspector::offer_search_box() {
  const auto store = [this](std::string_view typed) -> std::optional<std::string> {
    search_ = typed;
    return std::nullopt;
  };
  menu_.text_box(
      search_box_id,
      {.text = [this] { return search_; }, .store = store, .if_empty = tr("Search every key")});
}

void Inspector::offer_rules(Level& level) {
  for (const KeyTable& table : fixed_tables(level)) {
    if (has_tab_of_its_own(table.name)) continue;
    const auto changed = [&](const Key& key) { return is_changed(table.name, key); };
    const bool open = unfolded_.contains(table.name);
    if (menu_.fold(key_title(table.name), open) && unfolded_.erase(table.name) == 0) {
      unfolded_.insert(table.name);
    }
    menu_.mark(std::any_of(table.keys.begin(), table.keys.end(), changed));
    if (open) rows_.offer_keys(table);
  }
}

// Of the tables that repeat, it searches the chosen one.
void Inspector::offer_search_results(Draft& draft, Selection selected) {
  Level& level = draft.level;
  std::vector<KeyTable> tables = fixed_tables(level);
  tables.push_back(table_of(level.waves[draft.wave]));
  if (!level.turrets.empty()) tables.push_back(table_of(level.turrets[selected.turret]));
  if (level.moon) tables.push_back(table_of(*level.moon));
  bool any_found = false;
  for (const KeyTable& table : tables) {
    const auto found = [&](const Key& key) { return matches_search(table.name, key, search_); };
    if (std::none_of(table.keys.begin(), table.keys.end(), found)) continue;
    any_found = true;
    rows_.offer_heading(table.name.empty()       ? tr("Level")
                        : table.name == "wave"   ? tr("Wave {wave}", {{"wave", draft.wave + 1}})
                        : table.name == "turret" ? turret_title(selected.turret)
                                                 : key_title(table.name));
    for (const Key& key : table.keys) {
      if (found(key)) rows_.offer_key(table.name, key);
    }
  }
  if (!any_found) menu_.label(tr("No key mentions that."));
}

void Inspector::offer_modules(Rect list, Level& level) {
  const Ruler& ruler = input_.ruler;
  for (const Module& module : modules_) {
    const std::string description = tr_description(module);
    const Rect row = menu_.row(input_.target(
        14 + ruler.line_height(module_name_size) +
        ruler.height(description, {.size = module_text_size}, list.width - 2 * module_padding)));
    const bool is_in_view = row.bottom() > list.y && row.y < list.bottom();
    const bool fitted = is_in_view && has_module(level, module);  // which copies the level
    const auto paint = [description](Canvas& canvas, const Widget& widget) {
      draw_module_row(canvas, widget, description);
    };
    if (menu_.cell(row).area(tr_name(module), paint)) {
      fitted ? remove_module(level, module) : add_module(level, module);
    }
    menu_.mark(fitted);
    menu_.hint(
        tr("The satellite starts with this. It sets keys, which you can tune under Rules, and may "
           "add reactions to the file."));
  }
}

}  // namespace pd
