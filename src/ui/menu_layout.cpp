// Placing a menu's items. Shelves and the footer are shared out last, when all their labels are
// known.

#include <algorithm>
#include <cmath>

#include "ui/menu.hpp"

namespace pd {

void Menu::list(Rect area, const ListStyle& style) {
  flow_ = Place::list;
  list_ = area;
  list_style_ = style;
  list_style_.row_height = input_.target(style.row_height);
}

void Menu::shelf(Rect area, const ShelfStyle& style) {
  flow_ = Place::shelf;
  shelves_.push_back({large_enough(area), style});
}

Rect Menu::row() {
  const double pitch = list_style_.row_height + list_style_.gap;
  if (along_row_ == 0) list_length_ += pitch;
  const Rect whole{list_.x, list_.y + list_length_ - pitch - scroll_, list_.width,
                   list_style_.row_height};
  const Rect place = column_of(whole, along_row_, list_style_.across, list_style_.gap);
  along_row_ = (along_row_ + 1) % list_style_.across;
  return place;
}

Rect Menu::row(double height) {
  const Rect whole{list_.x, list_.y + list_length_ - scroll_, list_.width, height};
  list_length_ += height + list_style_.gap;
  along_row_ = 0;
  return whole;
}

Menu& Menu::cell(Rect rect) {
  next_place_ = Place::list;
  next_rect_ = rect;
  return *this;
}

Menu& Menu::at(Rect rect) {
  next_place_ = Place::fixed;
  next_rect_ = rect;
  return *this;
}

Menu& Menu::in_footer() {
  next_place_ = Place::footer;
  return *this;
}

Rect Menu::large_enough(Rect target) const {
  return inset(target, (target.width - input_.target(target.width)) / 2,
               (target.height - input_.target(target.height)) / 2);
}

void Menu::spread_list() {
  while (overflow() > 0 && list_style_.across < list_style_.most_across) {
    ++list_style_.across;
    list_ = list_style_.wide_area.value_or(list_);
    list_length_ = 0;
    along_row_ = 0;
    for (Item& item : items_) {
      if (item.place == Place::list) item.widget.rect = row();
    }
  }
}

void Menu::fill_shelf(std::size_t index) {
  const auto& [area, style] = shelves_[index];
  const auto is_on_it = [index](const Item& item) {
    return item.place == Place::shelf && item.shelf == index;
  };
  double count = 0;
  double needed = 0;
  double widest = 0;
  for (Item& item : items_) {
    if (!is_on_it(item)) continue;
    item.widget.rect = area;
    item.widget.rect.width = input_.target(natural_width(input_.ruler, item.widget));
    count += 1;
    needed += item.widget.rect.width;
    widest = std::max(widest, item.widget.rect.width);
  }
  if (count == 0) return;
  const double room = area.width - style.gap * (count - 1);
  const double wanted = style.item_width > 0 ? std::max(style.item_width, widest) * count : room;
  const double total = std::min(wanted, room);
  const bool alike = widest * count <= room;
  // Room is given out evenly, and taken back from what each has beyond a finger's width.
  const double least = input_.least_target;
  const auto share = [&](double width) {
    if (needed <= total) return width + (total - needed) / count;
    return least + (width - least) * (total - count * least) / (needed - count * least);
  };
  Rect rest = area;
  cut_left(rest, (room - total) * static_cast<int>(style.align) / 2);
  for (Item& item : items_) {
    Rect& rect = item.widget.rect;
    if (is_on_it(item)) rect = cut_left(rest, alike ? total / count : share(rect.width), style.gap);
  }
}

void Menu::fill_footer() {
  constexpr double least_button_width = 190;
  footer_left_ = page_of(input_).footer;
  const auto put = [&](Widget& widget) {
    widget.rect = footer_left_;
    const double width = std::max(natural_width(input_.ruler, widget), least_button_width);
    widget.rect = cut_left(footer_left_, width, 16);
  };
  if (back_ != none) put(items_[back_].widget);
  for (std::size_t i = 0; i < count_; ++i) {
    if (items_[i].place == Place::footer && i != back_) put(items_[i].widget);
  }
}

void Menu::scroll() {
  scroll_goal_ = std::clamp(scroll_goal_, 0.0, overflow());
  scroll_ += (scroll_goal_ - scroll_) * approach_share(18, input_.seconds);
  if (std::abs(scroll_goal_ - scroll_) < 0.5) scroll_ = scroll_goal_;
  scroll_ = std::min(scroll_, overflow());
}

// A row to spare on either side shows that there is more, and the heading above.
void Menu::scroll_to(const Item& item) {
  if (item.place != Place::list) return;
  const Rect& rect = item.widget.rect;
  const double top = rect.y + scroll_ - list_.y;
  const double spare =
      std::clamp((list_.height - rect.height) / 2, 0.0, list_style_.row_height + list_style_.gap);
  scroll_goal_ = std::max(scroll_goal_, top + rect.height + spare - list_.height);
  scroll_goal_ = std::min(scroll_goal_, top - spare);
}

void Menu::reveal() {
  scroll_to(last());
}

double Menu::overflow() const {
  const double beyond = list_length_ - list_style_.gap - list_.height;
  return beyond > 0.01 ? beyond : 0;
}

}  // namespace pd
