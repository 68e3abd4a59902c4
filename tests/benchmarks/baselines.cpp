#include "baselines.hpp"

#include <algorithm>
#include <cmath>

namespace pd::baseline {

std::optional<Intercept> textbook_line(const Gun& gun, Vec2 position, Vec2 velocity, Root root) {
  const Vec2 offset = position - gun.muzzle;
  const double a = glm::dot(velocity, velocity) - gun.shot_speed * gun.shot_speed;
  const double b = 2 * glm::dot(velocity, offset);
  const double c = glm::dot(offset, offset);
  const double discriminant = b * b - 4 * a * c;
  if (discriminant < 0) return {};
  const double first = (-b - std::sqrt(discriminant)) / (2 * a);
  const double second = (-b + std::sqrt(discriminant)) / (2 * a);
  const double earlier = std::min(first, second);
  const double seconds = root == Root::earliest && earlier >= 0 ? earlier : std::max(first, second);
  if (seconds < 0) return {};
  return Intercept{seconds, position + velocity * seconds};
}

std::optional<Intercept> step_by_ticks(const Gun& gun, const OrbitPath& path) {
  constexpr double tick = 1.0 / 120;
  for (int i = 0; i * tick <= gun.max_seconds; ++i) {
    const double seconds = i * tick;
    const Vec2 point = path.after(seconds).position();
    const double range = gun.shot_speed * seconds;
    if (length_squared(point - gun.muzzle) <= range * range) return Intercept{seconds, point};
  }
  return {};
}

}  // namespace pd::baseline
