#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ui/feedback.hpp"
#include "ui/frame_input.hpp"
#include "ui/text_box.hpp"
#include "ui/widgets.hpp"

namespace pd {

// What a text box shows and changes.
struct BoxValue {
  std::function<std::string()> text;
  // Called at every key, so that typing takes effect at once. It may refuse, and say why; the box
  // then stores the text that it began with.
  std::function<std::optional<std::string>(std::string_view)> store;
  // A number can also be stepped: at either end of its box, by a sideways drag, or by Up and Down.
  std::function<void(int)> step = {};
  std::string unit = {};
  std::string if_empty = {};
  std::size_t max_characters = 40;
};

// Which of a menu's text boxes is being typed in or dragged, if any.
class TypingFocus {
 public:
  // What the menu knows of the pointer and keys on one box.
  struct Use {
    bool confirmed = false;
    bool dragged = false;
  };

  TypingFocus(const FrameInput& input, Feedback& feedback) : input_(input), feedback_(feedback) {}

  void begin();
  // `box.label` tells it from the rest. True if the keyboard has just brought the caret here.
  bool offer(Widget& box, const BoxValue& value, Use use);
  void end();

  void start(std::string_view id) { wanted_ = id; }  // when that box is next offered
  bool is_active() const { return entry_.has_value(); }
  bool is_in(std::string_view id) const { return entry_ && entry_->id == id; }
  bool has_just_ended() const { return ended_; }  // in this frame
  // Why what is being typed cannot be used.
  std::string_view complaint() const { return entry_ ? std::string_view(entry_->complaint) : ""; }
  std::span<const Keystroke> unused_keystrokes() const;

  void draw(Canvas& canvas, const Widget& box) const;

 private:
  struct Entry {
    std::string id;
    TextBox box;
    std::string before;
    Rect rect;
    std::string complaint = {};
    double scroll = 0;
    double caret = 0;  // from the text's left end
    int clicks = 0;    // in a row: two select a word, and three everything
    bool offered = true;
  };

  struct NumberDrag {
    std::string id;
    double x = 0;
    int steps = 0;
    bool moved = false;
  };

  void open(const Widget& box, const BoxValue& value);
  void close();
  void point(Entry& entry);
  void drag_number(const Widget& box, const BoxValue& value, bool dragged);
  void take_keystrokes(Entry& entry, const BoxValue& value);
  void store(Entry& entry, const BoxValue& value);
  void keep_caret_in_view(Entry& entry) const;
  void draw_entry(Canvas& canvas, const Entry& entry) const;
  void draw_number(Canvas& canvas, const Widget& box) const;
  double stepper_width(Rect box) const { return input_.target(box.width < 160 ? 26 : 34); }

  const FrameInput& input_;
  Feedback& feedback_;
  std::optional<Entry> entry_;
  std::optional<NumberDrag> drag_;
  std::string wanted_;
  std::string previous_;  // the box offered before this one
  std::size_t used_keystrokes_ = 0;
  bool wants_next_ = false;
  bool ended_ = false;
};

}  // namespace pd
