#pragma once

// The widget kit. A menu is declared afresh in every update, and each call says whether its item
// was used:
//
//   menu_.begin();
//   Rect body = menu_.page(tr("Options"));
//   menu_.tabs(cut_top(body, input.target(60), 30), tab_, names);
//   menu_.list(body);
//   if (menu_.button(tr("Play"))) start();
//   menu_.slider(tr("Music"), settings.music_volume_percent, {.step = 5});
//   menu_.hint(tr("Shown in the footer while the slider has the focus."));
//   if (menu_.back()) screens.close();
//   menu_.end();
//
// Any menu then works by pointer, touch, keys or pad alone, or by one switch as the focus scans. Up
// and down follow the order of declaration; left and right move among neighbours at the same
// height.
//
// A finger acts when it lifts, and only on the item that it landed on, which must have been in view
// and still since before then. The second click of a pair never acts on what the first one brought.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/phrase.hpp"
#include "ui/feedback.hpp"
#include "ui/frame_input.hpp"
#include "ui/typing_focus.hpp"
#include "ui/widgets.hpp"

namespace pd {

enum class MenuKind : std::uint8_t {
  usual,
  // For a choice that matters. It is dimmed, and takes no press, until the player has stopped
  // pressing for `Menu::calm_seconds`.
  guarded,
  // For a page of small controls. It leaves the keys alone, and the focus is what the pointer is
  // on.
  form,
};

struct ListStyle {
  double row_height = 64;  // or more, for a finger
  double gap = 10;
  int across = 1;  // items to a row
  // Puts up to this many in a row, if that saves scrolling, and then takes `wide_area` if it is
  // given. Such a list has only plain rows: no `row` or `cell`.
  int most_across = 1;
  std::optional<Rect> wide_area = {};
};

struct ShelfStyle {
  double item_width = 0;  // or more, for a label that needs it; 0 shares out the whole shelf
  double gap = 16;
  Align align = Align::centre;
};

// In percent.
struct SliderRange {
  int low = 0;
  int high = 100;
  int step = 10;
};

// Draws an item in `widget.rect`. It runs after the update, so it must not refer to locals.
using Painter = std::function<void(Canvas& canvas, const Widget& widget)>;

class Menu {
 public:
  static constexpr double scan_seconds = 1.2;  // on each item, in one-button mode
  static constexpr double calm_seconds = 0.6;

  Menu(const FrameInput& input, Feedback& feedback, MenuKind kind = MenuKind::usual)
      : input_(input), feedback_(feedback), kind_(kind) {}

  // A menu that is not `listening` shows but takes no input.
  void begin(bool listening = true);
  void end();
  // Between frames, when the items are about to be different ones.
  void restart();
  // A menu that has half faded away takes nothing but the back key.
  void set_opacity(double opacity) { opacity_ = opacity; }
  // False while a guarded menu waits for calm.
  bool is_armed() const { return kind_ != MenuKind::guarded || armed_; }

  // Where items go. Each of these holds until the next.
  // Down `area`, which scrolls if they overflow it. A menu has one list.
  void list(Rect area, const ListStyle& style = {});
  // Side by side, as wide as each other unless their labels need more.
  void shelf(Rect area, const ShelfStyle& style = {});

  // Takes the list's next place, to be shared out with `cell`. One with a height has a whole row.
  Rect row();
  Rect row(double height);
  // These place only the next item: in a row of the list, anywhere else, or in the footer.
  Menu& cell(Rect rect);
  Menu& at(Rect rect);
  Menu& in_footer();
  // The next item is dimmed, and refuses to be used.
  Menu& enabled_if(bool enabled);

  bool button(std::string_view label, std::string_view detail = {});
  bool headline(std::string_view label, std::string_view detail = {});
  bool chip(std::string_view label, bool on);
  bool fold(std::string_view label, bool open);
  bool tab(std::string_view label, bool current);
  // A shelf of tabs, which open as the focus moves along them. True if it changed `open`.
  bool tabs(Rect area, int& open, std::span<const Phrase> names);
  bool toggle(std::string_view label, bool& value);
  bool choice(std::string_view label, int& index, std::span<const Phrase> names);
  bool slider(std::string_view label, int& value, SliderRange range = {});
  // For a value of any kind: the step asked for, which is -1, 0 or 1.
  int stepper(std::string_view label, std::string_view value);
  // One line of text, or a number. `id` tells it from the rest, and is not shown.
  void text_box(std::string_view id, const BoxValue& value);
  // Buttons that the screen draws: on a plate, or on nothing. The label tells one from the rest.
  bool card(std::string_view label, Painter painter);
  bool area(std::string_view label = {}, Painter painter = {});
  // The footer's first button, which the back key presses too.
  bool back();
  bool back(std::string_view label);

  // These take no focus.
  Rect page(std::string_view title, std::string_view subtitle = {});  // in capitals; gives the body
  void label(std::string_view text);
  void heading(std::string_view text);
  void paragraph(std::string_view text);  // in a list, as tall as it needs
  void picture(Painter painter);
  void picture(Rect rect, std::function<void(Canvas& canvas, Rect rect)> draw);

  // These concern the item declared last.
  void hint(std::string_view text);
  void warn(bool on = true);
  void mark(bool on = true);  // as chosen, or as changed from its default
  bool has_focus() const { return focus_ == count_ - 1; }
  double focus_glow() const { return last().widget.focus; }
  Rect rect() const { return last().placed; }  // where it is on the screen now
  void take_focus();
  void focus_by_default();  // only when the menu first shows
  void reveal();            // scrolls the list to it
  // True from a click on it, or a finger's slide, until that lets go. Asking claims the drag.
  bool is_dragged();

  // Whether the focus is on an item declared so far in this row of the list.
  bool has_focus_in(Rect row) const;
  // The back key, for a menu with no such button.
  bool back_pressed() const;
  std::string_view shown_hint() const { return hint_; }
  Rect free_footer() const { return footer_left_; }  // what its buttons leave
  const TypingFocus& typing() const { return typing_; }
  void start_typing(std::string_view id) { typing_.start(id); }
  // For a screen on which Tab may be the X-ray, and then must not move the focus too.
  void yield_tab_to_xray() { yields_tab_ = true; }
  void scroll_by(double pages) { scroll_goal_ += pages * list_.height; }
  void scroll_to_top() { scroll_ = scroll_goal_ = 0; }

  void draw(Canvas& canvas) const;  // with the footer's hint and prompts
  void draw_items(Canvas& canvas) const;

 private:
  static constexpr std::size_t none = SIZE_MAX;

  enum class Place : std::uint8_t { fixed, list, shelf, footer };

  struct Item {
    Widget widget;
    Painter painter;
    Place place = Place::fixed;
    std::size_t shelf = 0;
    Rect placed;               // at the end of the last update
    bool fresh = true;         // not shown yet, so nothing about it eases
    double still_seconds = 0;  // since it last appeared, moved or changed its label
  };

  struct Shelf {
    Rect area;
    ShelfStyle style;
  };

  Item& last() { return items_[count_ - 1]; }
  const Item& last() const { return items_[count_ - 1]; }
  Widget& add(WidgetKind kind, std::string_view label, std::string_view value = {});
  void ease_amount(double amount);
  bool chosen();
  bool pressed();
  int step_asked();

  Rect large_enough(Rect target) const;
  void spread_list();
  void fill_shelf(std::size_t index);
  void fill_footer();
  void scroll();
  void scroll_to(const Item& item);
  double overflow() const;

  bool is_visible() const { return opacity_ >= 0.5; }
  void await_calm();
  void listen();
  void follow_scrolling();
  void follow_pointer();
  void follow_keys();
  void scan();
  void unsettle(std::size_t index);
  bool is_double_click_on_new(std::size_t index) const;
  double still_seconds(std::size_t index) const;
  void move_focus(std::size_t to);
  void move_line(int way);
  void move_along(int way);
  void move_page(int way);
  void move_to_end(int way);
  std::size_t neighbour(std::size_t from, int way) const;
  bool share_line(std::size_t a, std::size_t b) const;
  std::size_t item_under_pointer() const;

  void draw_item(Canvas& canvas, const Item& item) const;

  const FrameInput& input_;
  Feedback& feedback_;
  MenuKind kind_;
  TypingFocus typing_{input_, feedback_};
  std::vector<Item> items_;  // kept between frames, so that their strings are reused
  std::size_t count_ = 0;
  std::size_t count_before_ = 0;
  std::size_t focus_ = kind_ == MenuKind::form ? none : 0;
  std::string hint_;
  double opacity_ = 1;
  bool shown_ = false;
  std::size_t back_ = none;

  Place flow_ = Place::list;
  std::optional<Place> next_place_;
  Rect next_rect_;
  bool next_enabled_ = true;
  std::vector<Shelf> shelves_;
  Rect footer_left_;  // for the hint and the prompts

  Rect list_;
  ListStyle list_style_;
  double list_length_ = 0;
  int along_row_ = 0;
  double scroll_ = 0;
  double scroll_goal_ = 0;
  bool reveal_focus_ = true;

  // What this frame's input asks of the focused item.
  bool listening_ = true;
  bool confirmed_ = false;
  bool clicked_ = false;
  bool grabbed_ = false;
  bool back_key_ = false;
  int nudge_ = 0;

  std::size_t landed_on_ = none;
  std::size_t dragged_ = none;
  bool dragging_bar_ = false;
  bool keys_kept_ = false;  // by a text box
  bool yields_tab_ = false;
  bool armed_ = false;
  double unpressed_seconds_ = 0;
  double scan_wait_seconds_ = 2 * scan_seconds;
};

}  // namespace pd
