#include "guidance/intercept_path.hpp"

#include <algorithm>

namespace pd {

std::optional<Intercept> intercept_orbit(const Gun& gun, const OrbitPath& path) {
  const double nearest = std::max(0.0, glm::length(gun.muzzle) - max_radius(path));
  return intercept_path(
      gun, [&](double seconds) { return point_on(path, seconds); }, max_acceleration(path),
      nearest / gun.shot_speed);
}

}  // namespace pd
