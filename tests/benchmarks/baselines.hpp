#pragma once

// What the solvers are measured against. They sit in a file of their own so that, like the
// solvers, they are reached by a call.

#include <optional>

#include "guidance/intercept.hpp"
#include "guidance/orbit.hpp"

namespace pd::baseline {

// The quadratic formula as printed, with no care for equal speeds, rounding or bad input.
std::optional<Intercept> textbook_line(const Gun& gun, Vec2 position, Vec2 velocity, Root root);

// Looks at the path once a tick until the shot could be there.
std::optional<Intercept> step_by_ticks(const Gun& gun, const OrbitPath& path);

}  // namespace pd::baseline
