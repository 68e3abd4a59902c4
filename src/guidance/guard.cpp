#include "guidance/guard.hpp"

#include <cmath>

#include "math/trig.hpp"

namespace pd {
namespace {

// A turn is tried with a straight exit at this many places in its lap.
constexpr std::int32_t exits_per_lap = 24;

bool can_fly_straight(const Airframe& airframe, const Pose& pose, Obstacles obstacles,
                      double seconds) {
  const StraightFlight flight{pose.position, pose.heading * airframe.speed, seconds, never_seconds};
  return is_clear(flight, obstacles, airframe.step_seconds);
}

std::optional<Escape> escape_by_turning(const Airframe& airframe, const Pose& pose, Side side,
                                        Obstacles obstacles, double seconds) {
  const Vec2 centre = turn_centre(airframe, pose, side);
  const CircularFlight turn{centre, pose.position - centre, sign_of(side) * airframe.turn_rate,
                            seconds};
  const double turn_limit = clear_until(turn, obstacles, airframe.step_seconds);
  if (turn_limit == never_seconds) return Escape{side, Escape::endless};

  const double lap_ticks = full_turn / (airframe.turn_rate * airframe.step_seconds);
  const auto stride = static_cast<std::int32_t>(std::ceil(lap_ticks / exits_per_lap));
  const Vec2 stride_turn = unit_at(turn.rate * stride * airframe.step_seconds);
  Pose exit = pose;
  for (std::int32_t ticks = stride;; ticks += stride) {
    const double exit_time = seconds + ticks * airframe.step_seconds;
    if (exit_time >= turn_limit) return std::nullopt;
    exit = {centre + rotated(exit.position - centre, stride_turn),
            rotated(exit.heading, stride_turn)};
    if (can_fly_straight(airframe, exit, obstacles, exit_time)) return Escape{side, ticks};
  }
}

// The step from `pose` on `heading`, and an escape after it.
std::optional<Escape> escape_after(const Airframe& airframe, const Pose& pose, Vec2 heading,
                                   Obstacles obstacles, Side preferred) {
  const double tick = airframe.step_seconds;
  const StraightFlight step{pose.position, heading * airframe.speed, 0, tick};
  if (!is_clear(step, obstacles, tick)) return std::nullopt;
  return find_escape(airframe, advanced(airframe, pose.position, heading), obstacles, tick,
                     preferred);
}

GuardedHeading follow(const Airframe& airframe, Vec2 heading, Escape escape) {
  if (escape.turn_ticks == 0) return {heading, escape, true};
  if (escape.turn_ticks != Escape::endless) --escape.turn_ticks;
  return {turned(airframe, heading, escape.side), escape, true};
}

}  // namespace

std::optional<Escape> find_escape(const Airframe& airframe, const Pose& pose, Obstacles obstacles,
                                  double seconds, Side preferred) {
  if (can_fly_straight(airframe, pose, obstacles, seconds)) return Escape{preferred, 0};
  if (auto escape = escape_by_turning(airframe, pose, preferred, obstacles, seconds)) return escape;
  return escape_by_turning(airframe, pose, opposite(preferred), obstacles, seconds);
}

GuardedHeading guard(const Airframe& airframe, const Pose& pose, std::optional<Escape> escape,
                     Vec2 wanted, Obstacles obstacles) {
  const Side preferred = escape ? escape->side : Side::left;
  if (const auto next = escape_after(airframe, pose, wanted, obstacles, preferred)) {
    return {wanted, *next, false};
  }
  return escape ? follow(airframe, pose.heading, *escape) : GuardedHeading{wanted};
}

}  // namespace pd
