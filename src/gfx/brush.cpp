#include "gfx/brush.hpp"

#include <glm/common.hpp>

#include "gfx/curves.hpp"

namespace pd {
namespace {

// The edge from the last corner back to the first is left out.
double outline_distance(Vec2 p, std::initializer_list<Vec2> corners) {
  double nearest = HUGE_VAL;
  bool inside = false;
  Vec2 from = *corners.begin();
  for (const Vec2 to : corners) {
    const Vec2 edge = to - from;
    const Vec2 offset = p - from;
    if (to == from) continue;
    const double along = saturated(glm::dot(offset, edge) / length_squared(edge));
    nearest = std::min(nearest, length_squared(offset - edge * along));
    if ((from.y > p.y) != (to.y > p.y) && offset.x < edge.x * offset.y / edge.y) inside = !inside;
    from = to;
  }
  return inside ? -std::sqrt(nearest) : std::sqrt(nearest);
}

}  // namespace

double circle_distance(Vec2 p, Vec2 centre, double radius) {
  return glm::length(p - centre) - radius;
}

double box_distance(Vec2 p, Vec2 centre, Vec2 half_size) {
  const Vec2 beyond = glm::abs(p - centre) - half_size;
  return glm::length(glm::max(beyond, 0.0)) + std::min(std::max(beyond.x, beyond.y), 0.0);
}

double mirrored_distance(Vec2 p, std::initializer_list<Vec2> upper_half) {
  return outline_distance({p.x, std::abs(p.y)}, upper_half);
}

Vec2 folded(Vec2 p, int count) {
  const double sector = full_turn / count;
  return rotated(p, unit_at(-sector * std::round(std::atan2(p.y, p.x) / sector)));
}

double regular_distance(Vec2 p, int sides, double apothem) {
  const Vec2 q = folded(p, sides);
  const double past_corner = std::max(std::abs(q.y) - apothem * std::tan(pi / sides), 0.0);
  return std::copysign(glm::length(Vec2{q.x - apothem, past_corner}), q.x - apothem);
}

void Brush::fill(double distance, Color paint) {
  coats.lay(paint, 0.5 - distance / (1.3 * texel));
}

void Brush::line(double distance, double width, Color paint) {
  const double drawn = std::max(width * weight, texel);
  fill(std::abs(distance) - drawn / 2, faded(paint, width * weight / drawn));
}

void Brush::halo(double distance, double reach, double strength) {
  const double left = saturated(1 - distance / reach);
  // A trace of shadow keeps the shape clear of bright things behind it.
  coats.lay(black, 0.55 * left * left);
  coats.lay(additive(color), strength * left * left * (0.35 + 0.65 * left * left));
}

void Brush::hull(double distance, double facet) {
  const double lit = 0.1 + 0.3 * facet + 0.34 * std::exp(std::min(distance, 0.0) / 0.11);
  fill(distance, shaded(color, lit));
  line(distance, 0.115, color);
  line(distance, 0.04, mixed(color, white, 0.6));
}

void Brush::core(Vec2 centre, double radius) {
  const double distance = circle_distance(p, centre, radius);
  coats.lay(additive(color), 0.9 * squared(saturated(1 - distance / (1.5 * radius))));
  fill(distance, mixed(color, white, 0.88));
}

}  // namespace pd
