#include "platform/stick.hpp"

#include <algorithm>
#include <cmath>

namespace pd {
namespace {

constexpr double largest_tremble = 0.12;  // of full travel
constexpr double wakeful_seconds = 1.5;

// Of the travel past the dead zone.
constexpr double least_push = 0.2;
constexpr double firm_lean = 0.4;

}  // namespace

double length(Stick stick) {
  return std::hypot(stick.x, stick.y);
}

Stick past_dead_zone(Stick raw, double dead_zone) {
  const double travel = length(raw);
  if (travel <= dead_zone) return {};
  const double scale = (std::min(travel, 1.0) - dead_zone) / (1 - dead_zone) / travel;
  return {raw.x * scale, raw.y * scale};
}

bool StickFilter::advance(double seconds, double dead_zone) {
  const Stick lean = past_dead_zone(raw, dead_zone);
  const bool moved = length({raw.x - anchor_.x, raw.y - anchor_.y}) > largest_tremble;
  if (moved) anchor_ = raw;
  const bool pushed = moved && length(lean) >= least_push;
  awake_seconds_ = pushed ? wakeful_seconds : awake_seconds_ - seconds;
  value_ = awake_seconds_ > 0 || length(lean) >= firm_lean ? lean : Stick{};
  return pushed;
}

}  // namespace pd
