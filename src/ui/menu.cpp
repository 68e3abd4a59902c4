// Declaring a menu's items. The files beside this one place them, move among them and draw them.

#include "ui/menu.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {

void Menu::begin(bool listening) {
  listening_ = listening;
  keys_kept_ = typing_.is_active();
  typing_.begin();
  confirmed_ = clicked_ = grabbed_ = false;
  back_key_ = input_.controls.menu.back && !keys_kept_;
  nudge_ = 0;
  for (Item& item : items_) item.still_seconds += input_.seconds;
  if (!input_.controls.pointer.held) {
    dragged_ = none;
    dragging_bar_ = false;
  }
  await_calm();
  if (listening && is_visible() && count_ > 0) listen();
  scroll();
  count_before_ = std::exchange(count_, 0);
  flow_ = Place::list;
  list_length_ = 0;
  along_row_ = 0;
  shelves_.clear();
  back_ = none;
  hint_.clear();
}

void Menu::end() {
  items_.resize(count_);
  typing_.end();
  spread_list();
  for (std::size_t i = 0; i < shelves_.size(); ++i) fill_shelf(i);
  fill_footer();
  if (count_ == 0) return;
  if (kind_ != MenuKind::form) {
    focus_ = std::min(focus_, count_ - 1);
    if (!takes_focus(items_[focus_].widget)) focus_ = neighbour(focus_, 1);
  }
  for (std::size_t i = 0; i < count_; ++i) {
    Item& item = items_[i];
    const Rect& now = item.widget.rect;
    // When a row goes, its twin from below may stand just where it stood.
    const bool replaced = item.place == Place::list && count_ != count_before_;
    const bool moved = std::abs(now.x - item.placed.x) + std::abs(now.y - item.placed.y) > 2;
    if (replaced || moved || !is_visible()) unsettle(i);
    item.placed = now;
    const double share = item.fresh ? 1 : approach_share(20, input_.seconds);
    item.widget.focus += ((i == focus_ ? 1 : 0) - item.widget.focus) * share;
    item.fresh = false;
  }
  shown_ = true;
  feedback_.awaits_calm = !is_armed();
  if (focus_ >= count_) return;
  if (std::exchange(reveal_focus_, false)) scroll_to(items_[focus_]);
  feedback_.focused_label = items_[focus_].widget.label;
  feedback_.focused_rect = items_[focus_].widget.rect;
}

void Menu::restart() {
  items_.clear();
  count_ = 0;
  focus_ = kind_ == MenuKind::form ? none : 0;
  landed_on_ = dragged_ = none;
  scroll_to_top();
  reveal_focus_ = true;
  shown_ = armed_ = false;
  unpressed_seconds_ = 0;
}

Menu& Menu::enabled_if(bool enabled) {
  next_enabled_ = enabled;
  return *this;
}

Widget& Menu::add(WidgetKind kind, std::string_view label, std::string_view value) {
  if (!next_place_ && flow_ == Place::list) cell(row());
  if (count_ == items_.size()) items_.emplace_back();
  Item& item = items_[count_++];
  item.place = std::exchange(next_place_, std::nullopt).value_or(flow_);
  item.shelf = shelves_.size() - 1;
  item.painter = nullptr;
  Widget& widget = item.widget;
  if (widget.kind != kind) item.fresh = true;
  if (item.fresh || widget.label != label) unsettle(count_ - 1);
  widget.kind = kind;
  widget.label = label;
  widget.value = value;
  widget.enabled = std::exchange(next_enabled_, true);
  widget.warning = widget.marked = false;
  widget.compact = kind_ == MenuKind::form;
  if (item.place == Place::list) widget.rect = next_rect_;
  if (item.place == Place::fixed) {
    widget.rect = takes_focus(widget) ? large_enough(next_rect_) : next_rect_;
  }
  if (item.fresh) item.placed = widget.rect;
  return widget;
}

void Menu::ease_amount(double amount) {
  Item& item = last();
  const double share = item.fresh ? 1 : approach_share(24, input_.seconds);
  item.widget.amount += (amount - item.widget.amount) * share;
}

// Whether the last item was confirmed or clicked.
bool Menu::chosen() {
  if (!has_focus() || !(confirmed_ || clicked_)) return false;
  const bool enabled = items_[focus_].widget.enabled;
  if (!enabled) feedback_.audio.play(InterfaceSound::refuse);
  return enabled;
}

bool Menu::pressed() {
  if (!chosen()) return false;
  feedback_.audio.play(InterfaceSound::confirm);
  return true;
}

int Menu::step_asked() {
  if (chosen()) {
    const Rect box = choice_rect(rect());
    const double along = (input_.pointer.x - box.x) / box.width;
    return clicked_ && along > -0.1 && along < 0.33 ? -1 : 1;
  }
  return has_focus() && items_[focus_].widget.enabled ? nudge_ : 0;
}

bool Menu::button(std::string_view label, std::string_view detail) {
  add(WidgetKind::button, label, detail);
  return pressed();
}

bool Menu::headline(std::string_view label, std::string_view detail) {
  add(WidgetKind::headline, label, detail);
  return pressed();
}

bool Menu::tab(std::string_view label, bool current) {
  add(WidgetKind::tab, label);
  ease_amount(current ? 1 : 0);
  return pressed();
}

bool Menu::tabs(Rect area, int& open, std::span<const Phrase> names) {
  const Place flow = flow_;
  const int before = open;
  const std::size_t first = count_;
  const MenuPresses& keys = input_.controls.menu;
  const bool on_a_tab = kind_ != MenuKind::form && focus_ >= first && focus_ < first + names.size();
  // Coming from above or below belongs on the open tab, and not on the nearest.
  if (on_a_tab && (keys.up || keys.down)) focus_ = first + before;
  if (on_a_tab && listening_ && (keys.left || keys.right)) open = static_cast<int>(focus_ - first);
  shelf(area, {.gap = 10});
  for (int i = 0; i < std::ssize(names); ++i) {
    if (tab(tr(names[i]), i == before)) open = i;
    if (i == before && kind_ != MenuKind::form && on_a_tab) focus_by_default();
  }
  flow_ = flow;
  if (open != before) scroll_to_top();
  return open != before;
}

bool Menu::chip(std::string_view label, bool on) {
  add(WidgetKind::chip, label).marked = on;
  return pressed();
}

bool Menu::fold(std::string_view label, bool open) {
  add(WidgetKind::fold, label).amount = open ? 1 : 0;
  return pressed();
}

bool Menu::card(std::string_view label, Painter painter) {
  add(WidgetKind::card, label);
  last().painter = std::move(painter);
  return pressed();
}

bool Menu::area(std::string_view label, Painter painter) {
  add(WidgetKind::area, label);
  last().painter = std::move(painter);
  return pressed();
}

bool Menu::toggle(std::string_view label, bool& value) {
  Widget& widget = add(WidgetKind::toggle, label);
  const bool changed = step_asked() != 0;
  if (changed) {
    value = !value;
    feedback_.audio.play(InterfaceSound::adjust, value ? 1 : 0);
  }
  widget.value = (value ? tr("On") : tr("Off")).view();
  ease_amount(value ? 1 : 0);
  return changed;
}

int Menu::stepper(std::string_view label, std::string_view value) {
  add(WidgetKind::choice, label, value);
  const int step = step_asked();
  if (step != 0) feedback_.audio.play(InterfaceSound::adjust, 0.5);
  return step;
}

bool Menu::choice(std::string_view label, int& index, std::span<const Phrase> names) {
  const auto count = static_cast<int>(names.size());
  const int step = stepper(label, {});
  index = (index + step + count) % count;
  last().widget.value = tr(names[index]).view();
  return step != 0;
}

bool Menu::slider(std::string_view label, int& value, SliderRange range) {
  Widget& widget = add(WidgetKind::slider, label);
  const int before = value;
  const double span = range.high - range.low;
  if (has_focus() && widget.enabled) {
    const Rect track = slider_rect(rect());
    if (!track.grown(20).contains(input_.pointer)) grabbed_ = false;
    if (is_dragged()) {
      const double along = (input_.pointer.x - track.x) / track.width;
      value = range.low + range.step * static_cast<int>(std::lround(along * span / range.step));
    }
    // Confirm goes round, so that one switch reaches every value.
    if (confirmed_) value = value >= range.high ? range.low : value + range.step;
    value = std::clamp(value + nudge_ * range.step, range.low, range.high);
  }
  const double amount = (value - range.low) / span;
  if (value != before) feedback_.audio.play(InterfaceSound::adjust, amount);
  widget.value = percent_text(value / 100.0).view();
  ease_amount(amount);
  return value != before;
}

void Menu::text_box(std::string_view id, const BoxValue& value) {
  Widget& widget = add(value.step ? WidgetKind::number_box : WidgetKind::text_box, id);
  if (!typing_.offer(widget, value, {has_focus() && confirmed_, is_dragged()})) return;
  kind_ == MenuKind::form ? reveal() : take_focus();
}

Rect Menu::page(std::string_view title, std::string_view subtitle) {
  const Page whole = page_of(input_);
  at(whole.heading).add(WidgetKind::title, in_capitals(title), subtitle);
  return whole.body;
}

void Menu::label(std::string_view text) {
  add(WidgetKind::label, text);
}

void Menu::heading(std::string_view text) {
  add(WidgetKind::heading, text);
}

void Menu::paragraph(std::string_view text) {
  if (!next_place_ && flow_ == Place::list) {
    cell(row(input_.ruler.height(text, {.size = paragraph_text_size}, list_.width)));
  }
  add(WidgetKind::paragraph, text);
}

void Menu::picture(Painter painter) {
  add(WidgetKind::picture, {});
  last().painter = std::move(painter);
}

void Menu::picture(Rect rect, std::function<void(Canvas& canvas, Rect rect)> draw) {
  at(rect).picture([draw = std::move(draw)](Canvas& canvas, const Widget& widget) {
    draw(canvas, widget.rect);
  });
}

bool Menu::back() {
  return back(tr("Back"));
}

bool Menu::back(std::string_view label) {
  back_ = count_;
  in_footer().add(WidgetKind::button, label);
  if (!chosen() && !back_pressed()) return false;
  feedback_.audio.play(InterfaceSound::back);
  return true;
}

bool Menu::back_pressed() const {
  return listening_ && is_armed() && back_key_ && !confirmed_ && !clicked_;
}

void Menu::hint(std::string_view text) {
  if (has_focus()) hint_ = text;
}

void Menu::warn(bool on) {
  last().widget.warning = on;
}

void Menu::mark(bool on) {
  last().widget.marked = on;
}

bool Menu::is_dragged() {
  if (has_focus() && grabbed_) dragged_ = focus_;
  return dragged_ == count_ - 1;
}

bool Menu::has_focus_in(Rect row) const {
  return focus_ < count_ && items_[focus_].place == Place::list &&
         items_[focus_].widget.rect.y == row.y;
}

void Menu::take_focus() {
  focus_ = count_ - 1;
  reveal_focus_ = true;
  confirmed_ = false;
  clicked_ = false;
}

void Menu::focus_by_default() {
  if (!shown_) take_focus();
}

}  // namespace pd
