// What a menu makes of the player's hands. Input is read against the items of the frame before:
// those on the screen.

#include <algorithm>
#include <cmath>

#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double wheel_rows = 1.5;
constexpr double page_share = 0.85;  // of the list's height

// Someone who steers a scanning menu by hand gets longer to choose.
constexpr double steered_scan_seconds = 4;

// A finger that lands on a newer item than this was on its way to something else.
constexpr double reaction_seconds = 0.25;

bool is_steering(const MenuPresses& keys) {
  return keys.up || keys.down || keys.left || keys.right;
}

bool takes_sideways(const Widget& widget) {
  return widget.kind == WidgetKind::toggle || widget.kind == WidgetKind::choice ||
         widget.kind == WidgetKind::slider;
}

}  // namespace

void Menu::await_calm() {
  if (kind_ != MenuKind::guarded) return;
  // A press meant for a screen that has just closed over this one must not reach it either.
  if (input_.screen_seconds < unpressed_seconds_ - input_.seconds) armed_ = false;
  if (armed_) return;
  const Controls& controls = input_.controls;
  const bool presses = (controls.any_pressed && !is_steering(controls.menu)) ||
                       controls.pointer.landed || controls.pointer.clicked;
  unpressed_seconds_ = std::min(unpressed_seconds_ + input_.seconds, input_.screen_seconds);
  armed_ = unpressed_seconds_ >= calm_seconds;
  if (presses && !armed_) unpressed_seconds_ = 0;
}

void Menu::listen() {
  follow_scrolling();
  if (dragged_ != none || dragging_bar_) return;
  follow_pointer();
  if (kind_ == MenuKind::form || keys_kept_) return;
  if (!clicked_) follow_keys();
  if (input_.one_button && is_armed()) scan();
}

void Menu::follow_scrolling() {
  const Pointer& pointer = input_.controls.pointer;
  if (pointer.clicked && overflow() > 0 && scroll_bar_rect(list_).contains(input_.pointer)) {
    dragging_bar_ = true;
  }
  if (dragging_bar_) {
    const double along = (input_.pointer.y - list_.y) / list_.height;
    scroll_goal_ = along * (list_.height + overflow()) - list_.height / 2;
  }
  if (kind_ == MenuKind::form && !list_.contains(input_.pointer)) return;
  scroll_goal_ -= pointer.wheel * wheel_rows * (list_style_.row_height + list_style_.gap);
  if (pointer.swipe == 0) return;
  scroll_ = scroll_goal_ = std::clamp(scroll_ - pointer.swipe, 0.0, overflow());
  landed_on_ = none;
}

void Menu::follow_pointer() {
  const Pointer& pointer = input_.controls.pointer;
  const std::size_t under = item_under_pointer();
  // A switch wired as a mouse button chooses what the scan is on, wherever the pointer rests.
  const bool scans = input_.one_button && kind_ != MenuKind::form;
  if (scans && (pointer.grabs() || pointer.landed)) return;
  if (kind_ == MenuKind::form) {
    focus_ = pointer.held && !pointer.grabs() ? none : under;  // not what a drag passes over
  } else if (under != none && (pointer.moved || pointer.landed || pointer.clicked)) {
    move_focus(under);
  }
  reveal_focus_ = false;

  const bool fair = under != none && is_armed() && !is_double_click_on_new(under);
  if (pointer.landed) landed_on_ = fair && still_seconds(under) >= reaction_seconds ? under : none;
  if (!pointer.grabs()) return;
  const bool by_finger = input_.controls.last_device == Device::touch;
  grabbed_ = by_finger ? under != none && under == landed_on_ : fair;
  clicked_ = grabbed_ && pointer.clicked;
  landed_on_ = none;
}

void Menu::follow_keys() {
  const MenuPresses& keys = input_.controls.menu;
  if (keys.up != keys.down) move_line(keys.down ? 1 : -1);
  if (keys.left != keys.right) move_along(keys.right ? 1 : -1);
  if (keys.next != keys.previous && !(yields_tab_ && input_.controls.pressed[Action::xray])) {
    move_focus(neighbour(focus_, keys.next ? 1 : -1));
  }
  if (keys.page_up != keys.page_down) move_page(keys.page_down ? 1 : -1);
  if (keys.first != keys.last) move_to_end(keys.last ? 1 : -1);
  confirmed_ = keys.confirm && is_armed();
}

void Menu::scan() {
  const Controls& controls = input_.controls;
  const bool steered = is_steering(controls.menu);
  if (controls.any_pressed && !steered && !controls.menu.back) {
    confirmed_ = true;
    scan_wait_seconds_ = 2 * scan_seconds;  // time to press again
  } else if (steered || controls.pointer.moved) {
    scan_wait_seconds_ = steered_scan_seconds;
  } else if (scan_wait_seconds_ -= input_.seconds; scan_wait_seconds_ <= 0) {
    move_focus(neighbour(focus_, 1));
    scan_wait_seconds_ = scan_seconds;
  }
}

void Menu::unsettle(std::size_t index) {
  items_[index].still_seconds = 0;
  if (landed_on_ == index) landed_on_ = none;
}

double Menu::still_seconds(std::size_t index) const {
  return std::min(items_[index].still_seconds, input_.screen_seconds);
}

bool Menu::is_double_click_on_new(std::size_t index) const {
  const std::optional<double> gap = input_.clicks.double_click_seconds();
  return gap && still_seconds(index) <= *gap + 1e-6;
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
    return;
  }
  const auto beyond = [&](std::size_t i) {
    return way * (items_[i].widget.rect.x - items_[focus_].widget.rect.x);
  };
  std::size_t nearest = none;
  for (std::size_t i = 0; i < count_; ++i) {
    if (!takes_focus(items_[i].widget) || !share_line(i, focus_) || beyond(i) <= 0) continue;
    if (nearest == none || beyond(i) < beyond(nearest)) nearest = i;
  }
  if (nearest != none) move_focus(nearest);
}

// The focus goes as far as the list does, and stays in it.
void Menu::move_page(int way) {
  scroll_by(way * page_share);
  const bool in_list = items_[focus_].place == Place::list;
  const double from = in_list ? items_[focus_].widget.rect.y : list_.y;
  const auto miss = [&](std::size_t i) {
    return std::abs(items_[i].widget.rect.y - from - way * page_share * list_.height);
  };
  std::size_t best = none;
  for (std::size_t i = 0; i < count_; ++i) {
    if (items_[i].place != Place::list || !takes_focus(items_[i].widget)) continue;
    if (best == none || miss(i) < miss(best)) best = i;
  }
  if (best != none) move_focus(best);
}

// Of the list, if there is one.
void Menu::move_to_end(int way) {
  scroll_goal_ = way > 0 ? overflow() : 0;
  const std::size_t end = neighbour(way > 0 ? 0 : count_ - 1, -way);
  if (!takes_focus(items_[end].widget)) return;
  std::size_t at = end;
  while (items_[at].place != Place::list && neighbour(at, -way) != end) at = neighbour(at, -way);
  if (items_[at].place == Place::list) {
    move_focus(at);
  } else if (overflow() == 0) {
    move_focus(end);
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
  return (one.place == Place::list) == (other.place == Place::list) &&
         one.widget.rect.y == other.widget.rect.y && !takes_sideways(one.widget) &&
         !takes_sideways(other.widget);
}

// In a form a label takes the focus too, for its hint. Later items lie over earlier ones.
std::size_t Menu::item_under_pointer() const {
  std::size_t found = none;
  for (std::size_t i = 0; i < count_; ++i) {
    const Widget& widget = items_[i].widget;
    if (items_[i].place == Place::list && !list_.contains(input_.pointer)) continue;
    if (!widget.rect.contains(input_.pointer)) continue;
    if (takes_focus(widget) || (kind_ == MenuKind::form && found == none)) found = i;
  }
  return found;
}

}  // namespace pd
