#include "editor/text_line.hpp"

#include <utility>

#include "io/text.hpp"

namespace pd {

TextLine::TextLine(std::string text, std::size_t max_characters)
    : text_(std::move(text)), max_characters_(max_characters), caret_(text_.size()) {}

void TextLine::insert(std::string_view typed) {
  text_.erase(from(), to() - from());
  caret_ = from();
  typed = typed.substr(0, typed.find_last_not_of("\r\n") + 1);
  for (std::size_t count = count_characters(text_); count < max_characters_ && !typed.empty();) {
    std::string_view character = first_characters(typed, 1);
    const char32_t code = take_character(typed);
    if (code == '\n' || code == '\t') character = " ";
    if (!is_utf8(character) || has_control(character)) continue;
    text_.insert(caret_, character);
    caret_ += character.size();
    ++count;
  }
  anchor_ = caret_;
}

void TextLine::erase(int way) {
  if (caret_ == anchor_) move(way, true);
  insert("");
}

void TextLine::move(int way, bool selecting) {
  if (!selecting && caret_ != anchor_) return move_to(way < 0 ? from() : to(), false);
  const std::size_t ahead = first_characters(std::string_view(text_).substr(caret_), 1).size();
  move_to(way > 0 ? caret_ + ahead : std::max<std::size_t>(caret_, 1) - 1, selecting);
}

void TextLine::move_to(std::size_t offset, bool selecting) {
  caret_ = first_bytes(text_, offset).size();
  if (!selecting) anchor_ = caret_;
}

}  // namespace pd
