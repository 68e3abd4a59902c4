#pragma once

// The editor's small controls. Like a Menu they are declared afresh in every update, but they are
// for a pointer: nothing has the focus unless it is being typed in.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/text_line.hpp"
#include "gfx/canvas.hpp"
#include "sim/enemies/enemy_kind.hpp"
#include "sim/rules/level_keys.hpp"
#include "ui/feedback.hpp"
#include "ui/frame_input.hpp"

namespace pd {

struct ControlLook {
  bool on = false;  // chosen, or changed from its default
  bool enabled = true;
  bool wrong = false;
};

class Form {
 public:
  Form(const FrameInput& input, Feedback& feedback) : input_(input), feedback_(feedback) {}

  void begin();
  void end();
  // What is declared from now on shows, and answers, only in here.
  void clip(Rect rect) { clip_ = rect; }
  bool is_under_pointer(Rect rect) const;

  bool button(Rect rect, std::string_view label, ControlLook look = {});
  bool chip(Rect rect, std::string_view label, ControlLook look = {});
  bool tab(Rect rect, std::string_view label, bool current);
  bool fold(Rect rect, std::string_view label, ControlLook look, bool open);
  bool card(Rect rect, std::string_view title, std::string_view text, bool on);
  bool figure(Rect rect, EnemyKind kind, std::string_view title, bool on);
  bool dot(Rect rect);
  void toggle(Rect rect, bool& value);
  void label(Rect rect, std::string_view text, ControlLook look = {});
  void heading(Rect rect, std::string_view text);

  // For a number, a point or text. `id` tells it from the rest, frame after frame. A click starts
  // typing, and a number can also be dragged sideways or stepped at either end.
  void box(Rect rect, const std::string& id, const Key& key, ControlLook look = {},
           std::string_view if_empty = {});

  // For the footer, while the pointer is on the last control, or in this rectangle.
  void hint(std::string_view text) { hint(controls_.back().rect, text); }
  void hint(Rect rect, std::string_view text);
  std::string_view shown_hint() const { return hint_; }
  // Why what is being typed cannot be used.
  std::string_view complaint() const { return entry_ ? std::string_view(entry_->complaint) : ""; }

  bool is_typing() const { return entry_.has_value(); }
  bool has_ended_entry() const { return ended_entry_; }  // in this frame
  std::optional<Rect> tabbed_to() const { return tabbed_to_; }
  std::span<const Keystroke> unused_keystrokes() const;

  void draw(Canvas& canvas);

 private:
  enum class Kind : std::uint8_t {
    button,
    chip,
    tab,
    fold,
    card,
    figure,
    dot,
    toggle,
    label,
    heading,
    number,
    text
  };

  struct Control {
    Kind kind = Kind::label;
    Rect rect;
    Rect clip;
    std::string label;
    std::string detail;
    ControlLook look;
    bool hovered = false;
    bool active = false;  // open, or being typed in
    EnemyKind enemy{};
  };

  struct Entry {
    std::string id;
    Rect rect;
    TextLine line;
    std::string before;
    std::string complaint;
    double scroll = 0;
    std::optional<double> pointed_x;  // waits for a canvas, which can measure the text
    bool declared = true;
  };

  struct Press {
    std::string id;
    double x = 0;
    int steps = 0;
    bool dragged = false;
  };

  Control& add(Kind kind, Rect rect, std::string_view label, ControlLook look = {});
  bool is_clicked(const Control& control);
  void press_number(Rect rect, const std::string& id, const Key& key);
  void start_entry(Rect rect, const std::string& id, const Key& key);
  void take_keystrokes(Entry& entry, const Key& key);
  void edit_line(TextLine& line, const Keystroke& stroke);
  void end_entry();
  void draw_control(Canvas& canvas, const Control& control);
  void draw_box(Canvas& canvas, const Control& control);
  void draw_entry(Canvas& canvas, Entry& entry) const;

  const FrameInput& input_;
  Feedback& feedback_;
  std::vector<Control> controls_;
  Rect clip_ = layout_rect;
  std::string hint_;
  std::optional<Entry> entry_;
  std::optional<Press> press_;
  std::optional<Rect> tabbed_to_;
  std::size_t used_keystrokes_ = 0;
  bool tabbing_ = false;
  bool ended_entry_ = false;
};

// The part at each end of a number's box that steps it.
inline double stepper_width(Rect box) {
  return box.width < 120 ? 26 : 34;
}

}  // namespace pd
