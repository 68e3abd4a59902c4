// Declaring a menu's items and drawing them. menu_focus.cpp moves among them.

#include "ui/menu.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pd {

void Menu::begin(bool listening) {
  listening_ = listening;
  confirmed_ = false;
  clicked_ = false;
  nudge_ = 0;
  if (listening && count_ > 0) listen();
  scroll();
  count_ = 0;
  column_length_ = 0;
  along_row_ = 0;
  has_back_ = false;
  hint_.clear();
}

void Menu::restart() {
  items_.clear();
  count_ = focus_ = 0;
  scroll_ = scroll_goal_ = 0;
  shown_ = false;
}

void Menu::column(Rect area, double row_height, double gap) {
  column_ = area;
  row_height_ = input_.large ? std::max(row_height, large_target) : row_height;
  row_gap_ = gap;
  across_ = 1;
}

void Menu::when_large(Rect area, int across) {
  if (!input_.large) return;
  column_ = area;
  across_ = across;
}

Rect Menu::row() {
  const double pitch = row_height_ + row_gap_;
  if (along_row_ == 0) column_length_ += pitch;
  const double width = (column_.width + row_gap_) / across_;
  const Rect rect{column_.x + width * along_row_, column_.y + column_length_ - pitch - scroll_,
                  width - row_gap_, row_height_};
  along_row_ = (along_row_ + 1) % across_;
  return rect;
}

Menu& Menu::cell(Rect rect) {
  next_rect_ = rect;
  next_in_column_ = true;
  return *this;
}

Menu& Menu::at(Rect rect) {
  next_rect_ = input_.large ? large_enough(rect) : rect;
  next_in_column_ = false;
  return *this;
}

Menu& Menu::enabled_if(bool enabled) {
  next_enabled_ = enabled;
  return *this;
}

Widget& Menu::add(WidgetKind kind, std::string_view label, std::string_view value) {
  if (!next_rect_) cell(row());
  if (count_ == items_.size()) items_.emplace_back();
  Item& item = items_[count_++];
  item.in_column = next_in_column_;
  Widget& widget = item.widget;
  if (widget.kind != kind) item.fresh = true;
  widget.kind = kind;
  widget.rect = next_rect_.value_or(Rect{});
  widget.label = label;
  widget.value = value;
  widget.enabled = std::exchange(next_enabled_, true);
  widget.warning = false;
  next_rect_.reset();
  return widget;
}

void Menu::ease_amount(double amount) {
  Item& item = items_[count_ - 1];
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
    const Rect box = choice_rect(items_[focus_].widget.rect);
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

bool Menu::area(std::string_view label) {
  add(WidgetKind::area, label);
  return pressed();
}

bool Menu::toggle(std::string_view label, bool& value) {
  Widget& widget = add(WidgetKind::toggle, label);
  const bool changed = step_asked() != 0;
  if (changed) {
    value = !value;
    feedback_.audio.play(InterfaceSound::adjust, value ? 1 : 0);
  }
  widget.value = value ? "On" : "Off";
  ease_amount(value ? 1 : 0);
  return changed;
}

int Menu::stepper(std::string_view label, std::string_view value) {
  add(WidgetKind::choice, label, value);
  const int step = step_asked();
  if (step != 0) feedback_.audio.play(InterfaceSound::adjust, 0.5);
  return step;
}

bool Menu::choice(std::string_view label, int& index, std::span<const std::string_view> names) {
  const auto count = static_cast<int>(names.size());
  const int step = stepper(label, {});
  index = (index + step + count) % count;
  items_[count_ - 1].widget.value = names[index];
  return step != 0;
}

bool Menu::slider(std::string_view label, int& value, SliderRange range) {
  Widget& widget = add(WidgetKind::slider, label);
  const int before = value;
  const double span = range.high - range.low;
  if (has_focus() && widget.enabled) {
    const Rect track = slider_rect(widget.rect);
    if (clicked_ && track.grown(20).contains(input_.pointer)) dragging_slider_ = true;
    if (dragging_slider_) {
      const double along = (input_.pointer.x - track.x) / track.width;
      value = range.low + range.step * static_cast<int>(std::lround(along * span / range.step));
    }
    // Confirm goes round, so that one switch reaches every value.
    if (confirmed_) value = value >= range.high ? range.low : value + range.step;
    value = std::clamp(value + nudge_ * range.step, range.low, range.high);
  }
  const double amount = (value - range.low) / span;
  if (value != before) feedback_.audio.play(InterfaceSound::adjust, amount);
  widget.value = std::to_string(value);
  widget.value += range.unit;
  ease_amount(amount);
  return value != before;
}

void Menu::label(std::string_view text) {
  add(WidgetKind::label, text);
}

void Menu::heading(std::string_view text) {
  add(WidgetKind::heading, text);
}

bool Menu::back(std::string_view label) {
  has_back_ = true;
  at(back_button_rect).add(WidgetKind::button, label);
  if (!chosen() && !back_pressed()) return false;
  feedback_.audio.play(InterfaceSound::back);
  return true;
}

bool Menu::back_pressed() const {
  return listening_ && input_.controls.menu.back && !confirmed_ && !clicked_;
}

void Menu::hint(std::string_view text) {
  if (has_focus()) hint_ = text;
}

void Menu::warn(bool on) {
  items_[count_ - 1].widget.warning = on;
}

bool Menu::has_focus_in(Rect row) const {
  return focus_ < count_ && items_[focus_].in_column && items_[focus_].widget.rect.y == row.y;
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

void Menu::draw_items(Canvas& canvas) const {
  const bool scrolls = overflow() > 0;
  const auto draw_those = [&](bool in_column) {
    for (std::size_t i = 0; i < count_; ++i) {
      const Widget& widget = items_[i].widget;
      if (items_[i].in_column != in_column) continue;
      const Rect& r = widget.rect;
      if (in_column && (r.bottom() < column_.y || r.y > column_.bottom())) continue;
      // Rows slide in one after another, from the top down.
      const double arrived = eased_in(input_.screen_seconds, r.y * 0.00018, 0.3);
      const auto sliding = canvas.moved({-36 * (1 - arrived), 0});
      const auto fading = canvas.with_opacity(arrived);
      draw_widget(canvas, widget);
    }
  };
  {
    const Rect view{column_.x - 50, column_.y - 8, column_.width + 100, column_.height + 16};
    const auto clip = canvas.clipped(scrolls ? view : canvas.visible());
    draw_those(true);
  }
  draw_those(false);
  if (!scrolls) return;
  const double length = column_.height + overflow();
  draw_scroll_bar(canvas, column_, scroll_ / length, (scroll_ + column_.height) / length);
}

void Menu::draw(Canvas& canvas) const {
  draw_items(canvas);
  const Device device = input_.controls.last_device;
  const Text back = back_label(device);
  const std::string select = input_.one_button ? Text("Switch") : confirm_label(device);
  const bool roomy = !input_.large || input_.one_button;
  const std::initializer_list<Prompt> prompts{{roomy ? std::string_view(select) : "", "Select"},
                                              {roomy && has_back_ ? back.view() : "", "Back"}};
  draw_prompts(canvas, prompts, {page_body.right(), footer_y});

  const double left = has_back_ ? back_button_rect.right() + 36 : page_body.x;
  const TextStyle style{
      .size = 24,
      .color = canvas.palette().text_dim,
      .max_width = page_body.right() - prompts_width(canvas, prompts) - 40 - left};
  const double lift = canvas.paragraph_lines(hint_, style) > 1 ? 15 : 0;
  canvas.paragraph(hint_, {left, footer_y - lift}, style, 30, 2);
}

}  // namespace pd
