#include "gfx/label.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "io/text.hpp"

namespace pd {

Label& Label::add(std::string_view text) {
  const std::size_t room = letters_.size() - size_;
  size_ += first_bytes(text, room).copy(letters_.data() + size_, room);
  return *this;
}

Label& Label::add(std::int64_t number) {
  std::array<char, 24> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  for (const char* digit = digits.data(); digit != end; ++digit) {
    add({digit, 1});
    const auto left = end - digit - 1;
    if (left > 0 && left % 3 == 0 && *digit != '-') add(",");
  }
  return *this;
}

Label& Label::add_tenths(double number) {
  const std::int64_t tenths = std::llround(std::max(0.0, number) * 10);
  return add(tenths / 10).add(".").add(tenths % 10);
}

Label& Label::add_capitals(std::string_view text) {
  const std::size_t start = size_;
  add(text);
  if (!is_ascii(text)) return *this;
  for (std::size_t i = start; i < size_; ++i) {
    char& letter = letters_[i];
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return *this;
}

}  // namespace pd
