#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace pd {

// One line of UTF-8 being typed, with a caret and a selection that never split a character.
class TextLine {
 public:
  // It starts selected, so that typing replaces it.
  TextLine(std::string text, std::size_t max_characters);

  const std::string& text() const { return text_; }
  std::size_t caret() const { return caret_; }  // in bytes, as the next two are
  std::size_t from() const { return std::min(caret_, anchor_); }
  std::size_t to() const { return std::max(caret_, anchor_); }
  std::string selected() const { return text_.substr(from(), to() - from()); }

  // Replaces the selection with as much as fits. Line ends and tabs become spaces.
  void insert(std::string_view typed);
  void erase(int way);  // the selection, or else the character on that side
  void move(int way, bool selecting);
  void move_to(std::size_t offset, bool selecting);

 private:
  std::string text_;
  std::size_t max_characters_;
  std::size_t caret_;
  std::size_t anchor_ = 0;
};

}  // namespace pd
