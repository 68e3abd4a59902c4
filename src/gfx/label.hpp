#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pd {

// A short line of text built without allocating. What does not fit is left off.
class Label {
 public:
  Label& add(std::string_view text);
  // With commas between the thousands.
  Label& add(std::int64_t number);
  Label& add_tenths(double number);
  // ASCII letters in capitals if the text has no others; any other text as written.
  Label& add_capitals(std::string_view text);

  operator std::string_view() const { return {letters_.data(), size_}; }

 private:
  std::array<char, 256> letters_{};
  std::size_t size_ = 0;
};

}  // namespace pd
