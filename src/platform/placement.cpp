#include "platform/placement.hpp"

#include <algorithm>
#include <cmath>

namespace pd {

ScreenArea place_window(Placement wanted, std::span<const ScreenArea> monitors) {
  const bool exists = wanted.monitor >= 1 && wanted.monitor <= static_cast<int>(monitors.size());
  const ScreenArea& monitor = monitors[exists ? wanted.monitor - 1 : 0];
  const double shrink = std::min({1.0, static_cast<double>(monitor.width) / wanted.width,
                                  static_cast<double>(monitor.height) / wanted.height});
  const int width = static_cast<int>(std::lround(wanted.width * shrink));
  const int height = static_cast<int>(std::lround(wanted.height * shrink));
  return {monitor.x + (monitor.width - width) / 2, monitor.y + (monitor.height - height) / 2, width,
          height};
}

}  // namespace pd
