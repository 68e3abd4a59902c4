#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "platform/keystrokes.hpp"

namespace pd {

// One line of UTF-8 being typed, with its caret, its selection and its own undo. It knows nothing
// of where it is drawn: see Menu::text_box.
class TextBox {
 public:
  // It starts selected, so that typing replaces it.
  TextBox(std::string_view text, std::size_t max_characters);
  TextBox(TextBox&& other) noexcept;
  TextBox& operator=(TextBox&& other) noexcept;
  ~TextBox();

  std::string text() const;
  std::string selection() const;

  // What to draw. Text that an input method is composing stands in place of the selection.
  struct View {
    std::string text;
    std::size_t from = 0;  // the selection's bytes, or those being composed
    std::size_t to = 0;
    std::size_t caret = 0;
    bool is_composing = false;
  };
  View view() const;

  // False for a key that is not the box's, such as Enter, or Undo with nothing to undo. What is cut
  // or copied goes to `clipboard`.
  bool press(const Keystroke& stroke, std::string& clipboard);

  // These take a distance from the text's left end. `place_after` gives that of the caret after a
  // start of the text.
  using Measure = std::function<double(std::string_view)>;
  void click(double x, const Measure& place_after);
  void drag(double x, const Measure& place_after);
  void select_word();
  void select_all();

  struct State;  // stb_textedit's, and the text that it works on

 private:
  void replace_selection(std::string_view typed);

  std::unique_ptr<State> state_;
};

}  // namespace pd
