// Moving a menu's focus. Input is read against the items of the frame before: those on the screen.

#include <algorithm>
#include <cmath>

#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double wheel_rows = 1.5;

// Someone who steers a scanning menu by hand gets longer to choose.
constexpr double steered_scan_seconds = 4;

bool takes_focus(const Widget& widget) {
  return widget.kind != WidgetKind::label && widget.kind != WidgetKind::heading;
}

bool takes_sideways(const Widget& widget) {
  return widget.kind == WidgetKind::toggle || widget.kind == WidgetKind::choice ||
         widget.kind == WidgetKind::slider;
}

}  // namespace

void Menu::listen() {
  follow_pointer();
  follow_keys();
  if (input_.one_button) scan();
}

void Menu::follow_pointer() {
  const Pointer& pointer = input_.controls.pointer;
  if (!pointer.held) dragging_slider_ = dragging_bar_ = false;
  if (pointer.clicked && overflow() > 0 && scroll_bar_rect(column_).contains(input_.pointer)) {
    dragging_bar_ = true;
  }
  if (dragging_bar_) {
    const double along = (input_.pointer.y - column_.y) / column_.height;
    scroll_goal_ = along * (column_.height + overflow()) - column_.height / 2;
  }
  scroll_goal_ -= pointer.wheel * wheel_rows * (row_height_ + row_gap_);
  if (pointer.swipe != 0)
    scroll_ = scroll_goal_ = std::clamp(scroll_ - pointer.swipe, 0.0, overflow());
  if (dragging_slider_ || dragging_bar_) return;

  // A switch wired as a mouse button chooses what the scan is on, wherever the pointer rests.
  const bool clicked = pointer.clicked && !input_.one_button;
  const bool pointed = pointer.moved && !(pointer.clicked && input_.one_button);
  if (!clicked && !pointed) return;
  if (const std::optional<std::size_t> item = item_under_pointer()) {
    move_focus(*item);
    reveal_focus_ = false;
    clicked_ = clicked;
  }
}

void Menu::follow_keys() {
  const MenuPresses& keys = input_.controls.menu;
  if (dragging_slider_ || clicked_) return;
  if (keys.up != keys.down) move_line(keys.down ? 1 : -1);
  if (keys.left != keys.right) move_along(keys.right ? 1 : -1);
  confirmed_ = keys.confirm;
}

void Menu::scan() {
  const Controls& controls = input_.controls;
  const MenuPresses& keys = controls.menu;
  const bool steered = keys.up || keys.down || keys.left || keys.right;
  if (controls.any_pressed && !steered && !keys.back) {
    confirmed_ = true;
    scan_wait_seconds_ = 2 * scan_seconds;  // time to press again
  } else if (steered || controls.pointer.moved) {
    scan_wait_seconds_ = steered_scan_seconds;
  } else if (scan_wait_seconds_ -= input_.seconds; scan_wait_seconds_ <= 0) {
    move_focus(neighbour(focus_, 1));
    scan_wait_seconds_ = scan_seconds;
  }
}

void Menu::scroll() {
  scroll_goal_ = std::clamp(scroll_goal_, 0.0, overflow());
  scroll_ += (scroll_goal_ - scroll_) * approach_share(18, input_.seconds);
  scroll_ = std::min(scroll_, overflow());
}

void Menu::end() {
  items_.resize(count_);
  if (count_ == 0) return;
  focus_ = std::min(focus_, count_ - 1);
  if (!takes_focus(items_[focus_].widget)) focus_ = neighbour(focus_, 1);

  if (reveal_focus_ && items_[focus_].in_column) {
    // A row to spare on either side shows that there is more, and the heading above.
    const double top = items_[focus_].widget.rect.y + scroll_ - column_.y;
    const double spare = row_height_ + row_gap_;
    scroll_goal_ = std::max(scroll_goal_, top + row_height_ + spare - column_.height);
    scroll_goal_ = std::min(scroll_goal_, top - spare);
  }
  reveal_focus_ = false;

  for (std::size_t i = 0; i < count_; ++i) {
    Item& item = items_[i];
    const double share = item.fresh ? 1 : approach_share(20, input_.seconds);
    item.widget.focus += ((i == focus_ ? 1 : 0) - item.widget.focus) * share;
    item.fresh = false;
  }
  feedback_.focused_label = items_[focus_].widget.label;
  feedback_.focused_rect = items_[focus_].widget.rect;
  shown_ = true;
}

void Menu::move_focus(std::size_t to) {
  if (to != focus_) feedback_.audio.play(InterfaceSound::move);
  focus_ = to;
  reveal_focus_ = true;
}

void Menu::move_line(int way) {
  std::size_t first = neighbour(focus_, way);
  while (first != focus_ && share_line(first, focus_)) first = neighbour(first, way);
  if (first == focus_) return;

  // Of the next line's items, the one whose left edge is nearest.
  const auto offset = [this](std::size_t i) {
    return std::abs(items_[i].widget.rect.x - items_[focus_].widget.rect.x);
  };
  std::size_t best = first;
  for (std::size_t i = neighbour(first, way); i != first && share_line(i, first);
       i = neighbour(i, way)) {
    if (offset(i) < offset(best)) best = i;
  }
  move_focus(best);
}

void Menu::move_along(int way) {
  if (takes_sideways(items_[focus_].widget)) {
    nudge_ = way;
  } else if (const std::size_t next = neighbour(focus_, way); share_line(next, focus_)) {
    move_focus(next);
  }
}

// The next item that takes the focus, going round at the ends.
std::size_t Menu::neighbour(std::size_t from, int way) const {
  std::size_t at = from;
  do {
    at = (way > 0 ? at + 1 : at + count_ - 1) % count_;
  } while (at != from && !takes_focus(items_[at].widget));
  return at;
}

bool Menu::share_line(std::size_t a, std::size_t b) const {
  const Item& one = items_[a];
  const Item& other = items_[b];
  return one.in_column == other.in_column && one.widget.rect.y == other.widget.rect.y &&
         !takes_sideways(one.widget) && !takes_sideways(other.widget);
}

std::optional<std::size_t> Menu::item_under_pointer() const {
  for (std::size_t i = 0; i < count_; ++i) {
    const Item& item = items_[i];
    if (item.in_column && !column_.contains(input_.pointer)) continue;
    if (takes_focus(item.widget) && item.widget.rect.contains(input_.pointer)) return i;
  }
  return std::nullopt;
}

double Menu::overflow() const {
  return std::max(column_length_ - row_gap_ - column_.height, 0.0);
}

}  // namespace pd
