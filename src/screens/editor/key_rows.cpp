#include "screens/editor/key_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "editor/draft.hpp"
#include "editor/key_editing.hpp"
#include "editor/key_words.hpp"
#include "scene/scene.hpp"
#include "screens/editor/layout.hpp"
#include "sim/enemies/enemy_table.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double key_name_size = 23;
constexpr double enemy_name_size = 18;
constexpr double enemy_figure_height = 40;

const EnemyInfo* enemy_counted_by(const Key& key) {
  for (const EnemyInfo& info : enemy_table()) {
    if (info.count.key == key.name) return &info;
  }
  return nullptr;
}

// Bosses come last.
std::vector<std::pair<const Key*, const EnemyInfo*>> enemy_counts_in(const KeyTable& wave) {
  std::vector<std::pair<const Key*, const EnemyInfo*>> counts;
  for (const Key& key : wave.keys) {
    if (const EnemyInfo* info = enemy_counted_by(key)) counts.emplace_back(&key, info);
  }
  std::stable_partition(counts.begin(), counts.end(),
                        [](const auto& count) { return !count.second->is_boss(); });
  return counts;
}

// How many of this width go into a row.
std::size_t how_many_fit(double width, double row_width) {
  const double count = (row_width + KeyRows::gap) / (width + KeyRows::gap);
  return std::max<std::size_t>(static_cast<std::size_t>(count), 1);
}

void draw_changed_dot(Canvas& canvas, const Widget& widget) {
  const Color color = canvas.palette().accent;
  canvas.ring(widget.rect.centre(), 9, {1.5, faded(color, widget.focus)});
  canvas.disc(widget.rect.centre(), 4, color);
}

void draw_enemy_tile(Canvas& canvas, const Widget& widget, EnemyKind kind, double seconds) {
  const auto dimmed = canvas.with_opacity(widget.marked ? 1 : 0.6 + 0.4 * widget.focus);
  Rect rest = widget.rect;
  const Rect name = cut_bottom(rest, canvas.ruler().line_height(enemy_name_size));
  draw_figure(canvas, kind, rest.centre() + Vec2{0, 2}, (0.4 + 0.07 * widget.focus) * rest.height,
              seconds);
  draw_text(canvas, widget.label, name,
            {.size = enemy_name_size, .color = widget_ink(canvas, widget), .align = Align::centre});
}

}  // namespace

bool KeyRows::counts_enemies(const Key& key) {
  return enemy_counted_by(key) != nullptr;
}

void KeyRows::begin(Rect list, const Level& level) {
  menu_.list(list, {.row_height = row_height, .gap = gap});
  width_ = list.width;
  flawed_.clear();
  for (const Flaw& flaw : flaws_of(level)) flawed_.insert(flaw.values.begin(), flaw.values.end());
}

void KeyRows::offer_heading(std::string_view text) {
  menu_.cell(menu_.row(input_.ruler.line_height(24))).heading(in_capitals(text));
}

void KeyRows::offer_keys(const KeyTable& table, const std::function<bool(const Key&)>& wanted) {
  bool among_common = false;
  for (const Key* key : common_first(table)) {
    if (wanted && !wanted(*key)) continue;
    const bool common = is_common(table.name, key->name);
    if (std::exchange(among_common, common) && !common) offer_heading(tr("More"));
    offer_key(table.name, *key);
  }
}

void KeyRows::offer_key(std::string_view table, const Key& key) {
  if (const auto* words = std::get_if<WordKey>(&key.slot)) return offer_words(table, key, *words);
  const auto* flag = std::get_if<FlagKey>(&key.slot);
  const bool is_text = std::holds_alternative<TextKey>(key.slot);
  if (is_text && table.empty()) {
    offer_name(menu_.row(input_.target(26)), table, key);
    Rect row = menu_.row();
    cut_left(row, dot_width());
    offer_box(row, table, key);
    return explain(table, key);
  }
  const double value_width = flag != nullptr ? input_.target(90)
                             : is_text       ? 0.62 * width_
                                             : 2 * input_.target(34) + 142;
  const double name_height = input_.ruler.height(key_title(key.name), {.size = key_name_size},
                                                 width_ - dot_width() - value_width - gap);
  Rect row = menu_.row(std::max(input_.target(row_height), 0.9 * name_height));
  const Rect value =
      middle_of(cut_right(row, value_width, gap), value_width, input_.target(row_height));
  offer_name(row, table, key);
  if (flag != nullptr) {
    menu_.cell(value).toggle("", *flag->value);
  } else {
    offer_box(value, table, key);
  }
  explain(table, key);
}

// The dot's place is always an item, so that its coming moves no other.
void KeyRows::offer_name(Rect place, std::string_view table, const Key& key) {
  const bool changed = is_changed(table, key);
  menu_.cell(cut_left(place, dot_width()));
  if (!changed || key.name == "name") {
    menu_.picture({});
  } else {
    if (menu_.area({}, draw_changed_dot)) copy_value(usual_key(table, key.name), key);
    menu_.hint(tr("Changed. Press the dot to go back to the usual value."));
  }
  menu_.cell(place).label(key_title(key.name));
  menu_.mark(changed);
  menu_.warn(is_flawed(key));
  explain(table, key);
}

void KeyRows::offer_box(Rect place, std::string_view table, const Key& key) {
  BoxValue value{.text = [&] { return typed_form(key); },
                 .store = [&](std::string_view typed) { return set_typed(key, typed); },
                 .unit = short_unit(key),
                 .if_empty = tr(in_context("no text", "None"))};
  if (number_of(key)) value.step = [&](int steps) { step_number(key, steps); };
  if (const auto* text = std::get_if<TextKey>(&key.slot)) {
    value.max_characters = text->max_characters;
  }
  menu_.cell(place).text_box(fmt::format("{}.{}", table, key.name), value);
  menu_.mark(counts_enemies(key) ? number_of(key) > 0.0 : is_changed(table, key));
  if (is_flawed(key)) menu_.warn();
}

// The choices stand beside the name if they fit there, and under it otherwise.
void KeyRows::offer_words(std::string_view table, const Key& key, const WordKey& slot) {
  std::vector<std::string> names;
  names.reserve(slot.words.size());
  for (const std::string_view word : slot.words) names.push_back(key_title(word));
  const double needed = static_cast<double>(names.size()) * (chip_width(names) + gap) - gap;
  const double name_width = editor_width_for(input_, WidgetKind::label, key_title(key.name));
  if (dot_width() + name_width + needed > width_) {
    offer_name(menu_.row(input_.target(26)), table, key);
    return slot.set(offer_chips(names, slot.get(), dot_width(), [&] { explain(table, key); }));
  }
  Rect row = menu_.row();
  const Rect chips = cut_right(row, needed, gap);
  offer_name(row, table, key);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (menu_.cell(column_of(chips, i, names.size(), gap)).chip(names[i], slot.get() == i)) {
      slot.set(i);
    }
    explain(table, key);
  }
}

double KeyRows::chip_width(std::span<const std::string> names) const {
  double widest = 0;
  for (const std::string& name : names) {
    widest = std::max(widest, editor_width_for(input_, WidgetKind::chip, name));
  }
  return widest;
}

std::size_t KeyRows::offer_chips(std::span<const std::string> names, std::size_t on, double indent,
                                 const std::function<void()>& give_hint) {
  const std::size_t most = how_many_fit(chip_width(names), width_ - indent);
  const std::size_t rows = (names.size() + most - 1) / most;
  const std::size_t across = (names.size() + rows - 1) / rows;
  std::size_t chosen = on;
  Rect row;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i % across == 0) {
      row = menu_.row();
      cut_left(row, indent);
    }
    if (menu_.cell(column_of(row, i % across, across, gap)).chip(names[i], i == on)) chosen = i;
    if (give_hint) give_hint();
  }
  return chosen;
}

void KeyRows::offer_enemies(const KeyTable& wave) {
  double tile_width = 2 * input_.target(26) + 40;
  for (const EnemyInfo& info : enemy_table()) {
    if (info.count.value == nullptr) continue;
    tile_width =
        std::max(tile_width, input_.ruler.width(tr(info.title), {.size = enemy_name_size}));
  }
  const std::size_t across = how_many_fit(tile_width, width_);
  const double figure_height =
      input_.target(enemy_figure_height + input_.ruler.line_height(enemy_name_size));
  std::size_t count = 0;
  Rect row;
  for (const auto& [counter, counted] : enemy_counts_in(wave)) {
    const Key& key = *counter;
    const EnemyInfo* info = counted;
    if (count % across == 0) row = menu_.row(figure_height + input_.target(30) + 2);
    Rect tile = column_of(row, count++ % across, across, gap);
    const auto explain_enemy = [&] {
      if (!menu_.has_focus()) return;
      menu_.hint(facts_text({tr(info->title), tr(info->description), key_help(wave.name, key)}));
    };
    const double number = number_of(key).value_or(0);
    const auto paint = [this, info](Canvas& canvas, const Widget& widget) {
      draw_enemy_tile(canvas, widget, info->kind, input_.screen_seconds);
    };
    if (menu_.cell(cut_top(tile, figure_height)).area(tr(info->title), paint)) {
      set_number(key, number + 1);
    }
    menu_.mark(number > 0);
    explain_enemy();
    offer_box(cut_top(tile, input_.target(30)), wave.name, key);
    explain_enemy();
  }
}

void KeyRows::explain(std::string_view table, const Key& key) {
  if (menu_.has_focus()) menu_.hint(key_help(table, key));
}

bool KeyRows::is_flawed(const Key& key) const {
  return flawed_.contains(
      std::visit([](const auto& slot) -> const void* { return slot.value; }, key.slot));
}

}  // namespace pd
