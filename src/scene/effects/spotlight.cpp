#include "scene/effects/spotlight.hpp"

#include <algorithm>

#include "gfx/curves.hpp"

namespace pd {
namespace {

constexpr double spotlight_seconds = 1.1;
constexpr double growing_seconds = 0.3;
constexpr double max_lean = 11;  // field units: less than a shake

}  // namespace

void Spotlight::begin(Vec2 at, double strength) {
  if (age_ < growing_seconds) strength_ = std::max(strength_, strength);
  if (age_ < spotlight_seconds) return;
  at_ = at;
  strength_ = strength;
  age_ = 0;
}

double Spotlight::depth() const {
  return strength_ * settled(age_ / 0.12) * smooth_step(spotlight_seconds, 0.4, age_);
}

double Spotlight::sky_brightness(const PictureOptions& options) const {
  return 1 - 0.45 * depth() * options.flashes;
}

Vec2 Spotlight::kick(const PictureOptions& options) const {
  return direction_of(at_) * (-max_lean * depth() * options.shake);
}

double Spotlight::pace() const {
  return 1 - 0.7 * depth() * smooth_step(0.1, 0.25, age_);
}

}  // namespace pd
