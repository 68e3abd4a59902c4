#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

// Makes clang warn where a view outlives the object that it looks into.
#if __has_cpp_attribute(clang::lifetimebound)
#define PD_LIFETIMEBOUND [[clang::lifetimebound]]
#else
#define PD_LIFETIMEBOUND
#endif

namespace pd {

// UTF-8 that is ready to be shown. Anything the length of a line is held without allocating, so
// the HUD can build it every frame. As with std::string, a view of a temporary one dangles.
class Text {
 public:
  Text() = default;
  // As it is written: a player's own words, or a symbol.
  explicit Text(std::string_view text) { append(text); }

  Text& append(std::string_view text) PD_LIFETIMEBOUND;

  std::string_view view() const PD_LIFETIMEBOUND {
    return long_.empty() ? std::string_view(short_.data(), short_size_) : long_;
  }
  bool empty() const { return view().empty(); }

  operator std::string_view() const PD_LIFETIMEBOUND { return view(); }
  operator std::string() const { return std::string(view()); }
  bool operator==(const Text& other) const { return view() == other.view(); }
  bool operator==(std::string_view other) const { return view() == other; }

 private:
  std::array<char, 256> short_{};
  std::size_t short_size_ = 0;
  std::string long_;
};

}  // namespace pd
