#include "scene/enemies/crowd.hpp"

#include <algorithm>
#include <cmath>

namespace pd {
namespace {

constexpr double field_area = 4 * field_half_width * field_half_height;

// Up to the first, in fields, everything is drawn. From the second, things are a radius apart.
constexpr double easy_fill = 1;
constexpr double heavy_fill = 5;

}  // namespace

Crowd::Crowd(double area)
    : spacing_(std::clamp((area / field_area - easy_fill) / (heavy_fill - easy_fill), 0.0, 1.0)) {}

// Cells are two spacings wide, so whatever is near lies in the four round the nearest corner.
bool Crowd::admits(EnemyKind kind, Vec2 at, double radius) {
  const double gap = spacing_ * radius;
  if (gap < 0.01) return true;
  const Vec2 cell = at / (2 * gap);
  const auto bucket = [&](double right, double up) -> std::uint16_t& {
    const auto column = static_cast<std::int64_t>(std::floor(cell.x + right));
    const auto row = static_cast<std::int64_t>(std::floor(cell.y + up));
    return first_[static_cast<std::size_t>(column + 37 * row) % buckets];
  };
  for (const Vec2 toward : {Vec2{-0.5, -0.5}, Vec2{0.5, -0.5}, Vec2{-0.5, 0.5}, Vec2{0.5, 0.5}}) {
    for (std::uint16_t i = bucket(toward.x, toward.y); i != 0; i = drawn_[i - 1].next) {
      const Drawn& other = drawn_[i - 1];
      if (other.kind == kind && length_squared(at - Vec2{other.x, other.y}) < gap * gap)
        return false;
    }
  }
  if (count_ == drawn_.size()) return true;
  drawn_[count_] = {static_cast<float>(at.x), static_cast<float>(at.y), bucket(0, 0), kind};
  bucket(0, 0) = ++count_;
  return true;
}

}  // namespace pd
