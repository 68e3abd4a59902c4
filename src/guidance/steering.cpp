#include "guidance/steering.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "guidance/gap.hpp"
#include "guidance/path.hpp"

namespace pd {
namespace {

// Steering passes this far outside an obstacle, so that ordinary flight does not trouble the guard.
constexpr double berth = 2;

// With tangents eased over this many steps, height above a circle halves each tick and never
// overshoots.
constexpr double easing_steps = 4;

// The meeting point need be no finer than this: it is found again every tick.
constexpr double meeting_tolerance = 0.05;
constexpr std::int32_t max_meeting_steps = 24;
constexpr double max_meeting_seconds = 60;

// Turning toward a point deep inside the turn circle would circle it for ever.
bool is_inside_turn(const Airframe& airframe, const Pose& pose, Vec2 point, double reach) {
  const Vec2 centre = turn_centre(airframe, pose, side_of(pose.heading, point - pose.position));
  return glm::length(point - centre) < airframe.turn_radius - reach / 2;
}

Steering pursue(const Airframe& airframe, const Pose& pose, Vec2 aim, double reach) {
  if (is_inside_turn(airframe, pose, aim, reach)) {
    return {.heading = pose.heading, .aim = aim, .making_room = true};
  }
  const Vec2 direction = direction_of(aim - pose.position, pose.heading);
  return {.heading = turned_toward(airframe, pose.heading, direction), .aim = aim};
}

// Where an obstacle will be when the missile gets to it.
Vec2 centre_on_arrival(const Airframe& airframe, Vec2 position, const Obstacle& obstacle) {
  if (obstacle.orbit.radius == 0) return {0, 0};
  const double length_squared_to_tangent =
      length_squared(obstacle.orbit.offset() - position) - obstacle.radius * obstacle.radius;
  const double seconds = std::sqrt(std::max(0.0, length_squared_to_tangent)) / airframe.speed;
  return obstacle.orbit.after(seconds).offset();
}

// The obstacles that are nearer than the aim, as the missile sees them. It stores none, so there
// may be any number.
class View {
 public:
  struct Seen {
    const Obstacle* obstacle;
    Tangents tangents;
  };

  View(const Airframe& airframe, Vec2 position, Vec2 aim, Obstacles obstacles)
      : airframe_(airframe),
        position_(position),
        range_(glm::distance(position, aim)),
        obstacles_(obstacles) {}

  std::optional<Seen> first_along(Vec2 direction, const Obstacle* ignored = nullptr) const {
    std::optional<Seen> first;
    for (const Obstacle& obstacle : obstacles_) {
      if (&obstacle == ignored) continue;
      const Tangents tangents =
          tangents_to(position_, centre_on_arrival(airframe_, position_, obstacle),
                      obstacle.radius + berth, easing_steps * airframe_.step);
      const double nearest = first ? first->tangents.length : range_;
      if (tangents.length < nearest && tangents.enclose(direction)) first = {&obstacle, tangents};
    }
    return first;
  }

  // Obstacles that overlap in the view are passed as one. Taken singly, each would send the missile
  // back toward the next.
  Tangents edge(Seen blocker, Side side) const {
    for (std::size_t others = obstacles_.size() - 1; others > 0; --others) {
      const auto next = first_along(blocker.tangents.on(side), blocker.obstacle);
      if (!next) break;
      blocker = *next;
    }
    return blocker.tangents;
  }

 private:
  const Airframe& airframe_;
  Vec2 position_;
  double range_;
  Obstacles obstacles_;
};

// Inside an obstacle there are no tangents: hold a heading that leads out, or else turn outward.
std::optional<Vec2> way_out(const Airframe& airframe, const Pose& pose, Obstacles obstacles) {
  for (const Obstacle& obstacle : obstacles) {
    const Vec2 up = pose.position - obstacle.orbit.offset();
    if (length_squared(up) >= obstacle.radius * obstacle.radius) continue;
    if (glm::dot(up, pose.heading) >= 0) return pose.heading;
    return turned(airframe, pose.heading, side_of(pose.heading, up));
  }
  return std::nullopt;
}

// If anything lies along `direction`, turns onto the tangent past it that costs less.
template <class Cost>
Steering go_round(Steering steering, const Airframe& airframe, const Pose& pose, Vec2 direction,
                  Obstacles obstacles, const Cost& cost) {
  if (const auto out = way_out(airframe, pose, obstacles)) {
    return {.heading = *out, .aim = steering.aim, .aim_seconds = steering.aim_seconds};
  }
  const View view(airframe, pose.position, steering.aim, obstacles);
  const auto blocker = view.first_along(direction);
  if (!blocker) return steering;

  const Tangents left = view.edge(*blocker, Side::left);
  const Tangents right = view.edge(*blocker, Side::right);
  steering.side = cost(left, Side::left) <= cost(right, Side::right) ? Side::left : Side::right;
  steering.tangents = steering.side == Side::left ? left : right;
  steering.heading = turned_toward(airframe, pose.heading, steering.tangents->on(steering.side));
  steering.making_room = false;
  return steering;
}

// When the missile can first be where the target is, with no turn limit. Moving obstacles are left
// out: they are seldom still in the way when it gets there.
double meeting_seconds(const Airframe& airframe, Vec2 position, const OrbitPath& target,
                       Obstacles obstacles) {
  double radius = 0;
  for (const Obstacle& obstacle : obstacles) {
    if (obstacle.orbit.radius == 0) radius = std::max(radius, obstacle.radius + berth);
  }
  const auto gap_at = [&](double seconds) {
    const PathPoint point = point_on(target, seconds);
    const Route route = shortest_route(position, point.position, radius);
    return Gap{route.length - airframe.speed * seconds,
               airframe.speed - glm::dot(route.arrival, point.velocity)};
  };
  const double nearest = std::max(0.0, glm::length(position) - max_radius(target));
  const GapSearch search{.from = nearest / airframe.speed,
                         .until = max_meeting_seconds,
                         .acceleration = max_acceleration(target),
                         .tolerance = meeting_tolerance,
                         .max_steps = max_meeting_steps};
  return first_closing(gap_at, search).seconds;
}

}  // namespace

Steering steer_tangent(const Airframe& airframe, const Pose& pose, Vec2 target, double reach,
                       Obstacles obstacles) {
  // Measured from the present heading, not the new one: that is what makes it keep its side.
  const auto turn_needed = [&](const Tangents& tangents, Side side) {
    return length_squared(tangents.on(side) - pose.heading);
  };
  const Steering chase = pursue(airframe, pose, target, reach);
  return go_round(chase, airframe, pose, chase.heading, obstacles, turn_needed);
}

Steering steer_lead(const Airframe& airframe, const Pose& pose, const OrbitPath& target,
                    double reach, Obstacles obstacles) {
  const double seconds = meeting_seconds(airframe, pose.position, target, obstacles);
  const Vec2 aim = point_on(target, seconds).position;
  Steering chase = pursue(airframe, pose, aim, reach);
  chase.aim_seconds = seconds;

  // Turning onto a tangent costs distance too, which makes it keep its side when the ways are even.
  const auto distance_to_fly = [&](const Tangents& tangents, Side side) {
    return airframe.turn_radius * glm::distance(pose.heading, tangents.on(side)) +
           route_round(pose.position, aim, tangents.centre, tangents.radius, side).length;
  };
  const Vec2 direction = direction_of(aim - pose.position, pose.heading);
  return go_round(chase, airframe, pose, direction, obstacles, distance_to_fly);
}

}  // namespace pd
