#pragma once

// Where to aim so that a shot meets a target on a curved path.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "guidance/gap.hpp"
#include "guidance/intercept.hpp"
#include "guidance/path.hpp"

namespace pd {

// The search gives up after this many looks at the path. It usually needs five, and a few more for
// each lap that the target flies before the meeting.
inline constexpr std::int32_t max_intercept_steps = 2000;

// The earliest meeting with a target at `path(seconds)`, a PathPoint, whose acceleration never
// exceeds `acceleration`. A caller who knows that there is none before some time may start there.
template <class Path>
std::optional<Intercept> intercept_path(const Gun& gun, const Path& path, double acceleration,
                                        double not_before = 0) {
  if (!(gun.shot_speed > 0 && acceleration >= 0 && gun.max_seconds >= 0)) return {};
  if (!std::isfinite(gun.shot_speed + acceleration + gun.max_seconds)) return {};

  // Shots fired every way at once would form a growing ring. This is the target's gap to it.
  PathPoint target;
  const auto gap_at = [&](double seconds) {
    target = path(seconds);
    const Gap gap = gap_to(target.position - gun.muzzle, target.velocity, gun.shot_speed * seconds);
    return Gap{gap.size, gap.closing_speed + gun.shot_speed};
  };
  const double tolerance = 1e-13 * glm::length(path(0).position - gun.muzzle);
  if (!std::isfinite(tolerance)) return {};
  const GapResult result = first_closing(gap_at, {.from = not_before,
                                                  .until = gun.max_seconds,
                                                  .acceleration = acceleration,
                                                  .tolerance = tolerance,
                                                  .max_steps = max_intercept_steps});
  if (result.verdict != GapVerdict::closes) return {};
  return Intercept{result.seconds, target.position};
}

// The earliest meeting with a target that keeps to `path`, any ramp in its rates included.
std::optional<Intercept> intercept_orbit(const Gun& gun, const OrbitPath& path);

}  // namespace pd
