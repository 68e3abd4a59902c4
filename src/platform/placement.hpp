#pragma once

#include <span>

namespace pd {

// In window points, which are not pixels on a dense screen.
struct ScreenArea {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool operator==(const ScreenArea&) const = default;
};

// What is remembered of a window between runs.
struct Placement {
  int width = 0;
  int height = 0;
  int monitor = 1;  // counted from 1

  bool operator==(const Placement&) const = default;
};

// Centred on the wanted monitor, or on the first if that one is gone, and shrunk to fit it without
// changing shape. `monitors` must not be empty.
ScreenArea place_window(Placement wanted, std::span<const ScreenArea> monitors);

}  // namespace pd
