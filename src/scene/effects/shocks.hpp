#pragma once

#include <array>

#include "art/light.hpp"

namespace pd {

// What an explosion does to its surroundings: it lights them, and sends a ripple through the grid.
struct Shock {
  Vec2 at{0, 0};
  double reach = 0;
  Color color;
  double age = 0;       // in game seconds, and negative while it waits
  double real_age = 0;  // since it appeared

  // From 0 to 1 as its ripple spreads and dies.
  double progress() const { return age / (0.55 + reach / 1100); }
};

// A fixed pool, in which a great shock takes the place of a slight one.
class Shocks {
 public:
  void add(const Shock& shock);
  void advance(double seconds, double real_seconds);
  void clear() { count_ = 0; }
  std::span<const Shock> all() const { return std::span{shocks_}.first(count_); }

  // The lights of this frame, written into `room`.
  Lights lights(const PictureOptions& options, std::array<Light, max_lights>& room) const;

 private:
  std::array<Shock, max_lights> shocks_;
  std::size_t count_ = 0;
};

}  // namespace pd
