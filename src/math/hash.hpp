#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "math/random.hpp"
#include "math/vec.hpp"

namespace pd {

// Hashes values one by one, so padding and byte order play no part. It detects accidents, not
// forgery.
class Hasher {
 public:
  template <class... Values>
  Hasher& add(const Values&... values) {
    (add_one(values), ...);
    return *this;
  }

  std::uint64_t value() const { return state_; }

 private:
  template <class Whole>
  requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
  void add_one(Whole whole) {
    state_ = scrambled(state_ + 0x9e3779b97f4a7c15U + static_cast<std::uint64_t>(whole));
  }

  void add_one(double number) { add_one(std::bit_cast<std::uint64_t>(number)); }

  void add_one(Vec2 v) { add(v.x, v.y); }

  void add_one(std::string_view text) {
    add_one(text.size());
    for (const char letter : text) add_one(static_cast<unsigned char>(letter));
  }

  std::uint64_t state_ = 0;
};

}  // namespace pd
