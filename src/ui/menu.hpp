#pragma once

// A menu is declared afresh in every update, and each call says whether its item was used:
//
//   menu_.begin();
//   menu_.column(page_body);
//   if (menu_.button("Play")) start();
//   menu_.slider("Music", settings.music_volume_percent, {.step = 5});
//   menu_.hint("Shown in the footer while the slider has the focus.");
//   if (menu_.back()) screens.close();
//   menu_.end();
//
// Any menu then works by pointer, touch, keys or pad alone, or by one switch as the focus scans. Up
// and down follow the order of declaration; left and right move among neighbours at the same
// height.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/feedback.hpp"
#include "ui/frame_input.hpp"
#include "ui/widgets.hpp"

namespace pd {

struct SliderRange {
  int low = 0;
  int high = 100;
  int step = 10;
  std::string_view unit = "%";
};

class Menu {
 public:
  static constexpr double scan_seconds = 1.2;  // on each item, in one-button mode

  Menu(const FrameInput& input, Feedback& feedback) : input_(input), feedback_(feedback) {}

  // A menu that is not `listening` shows but takes no input.
  void begin(bool listening = true);
  void end();
  // Between frames, when the items are about to be different ones.
  void restart();

  // Items stack down `area`, which scrolls if they overflow it. A menu has one column.
  void column(Rect area, double row_height = 64, double gap = 10);
  // In the large layout only: puts the column in `area` instead, with `across` items to a row.
  void when_large(Rect area, int across = 1);
  // Takes the column's next row, to be shared out with `cell`.
  Rect row();
  // These place the next item: in a row of the column, or anywhere else.
  Menu& cell(Rect rect);
  Menu& at(Rect rect);
  // The next item is dimmed, and refuses to be used.
  Menu& enabled_if(bool enabled);

  bool button(std::string_view label, std::string_view detail = {});
  bool headline(std::string_view label, std::string_view detail = {});
  bool tab(std::string_view label, bool current);
  bool area(std::string_view label = {});  // a button that the screen draws
  bool toggle(std::string_view label, bool& value);
  bool choice(std::string_view label, int& index, std::span<const std::string_view> names);
  bool slider(std::string_view label, int& value, SliderRange range = {});
  // For a value of any kind: the step asked for, which is -1, 0 or 1.
  int stepper(std::string_view label, std::string_view value);
  void label(std::string_view text);
  void heading(std::string_view text);
  // The footer's button, which the back key presses too.
  bool back(std::string_view label = "Back");

  // These concern the item declared last.
  void hint(std::string_view text);
  void warn(bool on = true);
  bool has_focus() const { return count_ == focus_ + 1; }
  double focus_glow() const { return items_[count_ - 1].widget.focus; }
  void take_focus();
  void focus_by_default();  // only when the menu first shows

  // Whether the focus is on an item declared so far in this row of the column.
  bool has_focus_in(Rect row) const;

  // The back key, for a menu with no such button.
  bool back_pressed() const;

  void draw(Canvas& canvas) const;  // with the footer's hint and prompts
  void draw_items(Canvas& canvas) const;

 private:
  struct Item {
    Widget widget;
    bool in_column = false;
    bool fresh = true;  // not shown yet, so nothing about it eases
  };

  Widget& add(WidgetKind kind, std::string_view label, std::string_view value = {});
  void ease_amount(double amount);
  bool chosen();
  bool pressed();
  int step_asked();

  void listen();
  void follow_pointer();
  void follow_keys();
  void scan();
  void scroll();
  void move_focus(std::size_t to);
  void move_line(int way);
  void move_along(int way);
  std::size_t neighbour(std::size_t from, int way) const;
  bool share_line(std::size_t a, std::size_t b) const;
  std::optional<std::size_t> item_under_pointer() const;
  double overflow() const;

  const FrameInput& input_;
  Feedback& feedback_;
  std::vector<Item> items_;  // kept between frames, so that their strings are reused
  std::size_t count_ = 0;
  std::size_t focus_ = 0;
  std::string hint_;
  bool shown_ = false;
  bool has_back_ = false;

  std::optional<Rect> next_rect_;
  bool next_in_column_ = false;
  bool next_enabled_ = true;

  Rect column_;
  double row_height_ = 0;
  double row_gap_ = 0;
  double column_length_ = 0;
  int across_ = 1;
  int along_row_ = 0;
  double scroll_ = 0;
  double scroll_goal_ = 0;
  bool reveal_focus_ = true;

  // What this frame's input asks of the focused item.
  bool listening_ = true;
  bool confirmed_ = false;
  bool clicked_ = false;
  int nudge_ = 0;

  bool dragging_slider_ = false;
  bool dragging_bar_ = false;
  double scan_wait_seconds_ = 2 * scan_seconds;
};

}  // namespace pd
