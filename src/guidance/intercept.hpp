#pragma once

// Where to aim so that a shot meets a target that moves in a straight line.

#include <optional>

#include "math/vec.hpp"

namespace pd {

struct Gun {
  glm::dvec2 muzzle;
  double shot_speed;
  double max_seconds;
};

struct Intercept {
  double seconds;
  glm::dvec2 point;
};

// Among the meetings within max_seconds. Only a target faster than the shot has two.
enum class Root { earliest, latest };

// Right to 1e-9 relative, in any units. There is no solution if any input is not finite, or if the
// shot speed is not positive.
std::optional<Intercept> intercept_line(const Gun& gun, glm::dvec2 position, glm::dvec2 velocity,
                                        Root root = Root::earliest);

}  // namespace pd
