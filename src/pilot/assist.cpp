#include "pilot/assist.hpp"

#include "pilot/targets.hpp"

namespace pd {
namespace {

// Cosines of the widest angles at which a threat counts as the one aimed at.
constexpr double marker_cosine = 0.9063;  // 25 degrees
constexpr double assist_cosine = 0.9945;  // 6 degrees

// Keeps the automatic gun from flicking between threats that are about equally pressing.
constexpr double automatic_seconds_per_radian = 0.5;

std::optional<Vec2> nearest_lead(const World& world, Vec2 direction, double least_cosine) {
  std::optional<Vec2> nearest;
  for_each_threat(world, [&](const Target& target) {
    const auto lead = clear_lead(world, target);
    if (!lead) return;
    const double cosine = glm::dot(direction, direction_of(*lead - world.satellites[0].motion.to));
    if (cosine <= least_cosine) return;
    least_cosine = cosine;
    nearest = lead;
  });
  return nearest;
}

}  // namespace

std::optional<Vec2> lead_point(const World& world, Vec2 direction) {
  return nearest_lead(world, direction_of(direction), marker_cosine);
}

Vec2 assisted_aim(const World& world, Vec2 direction) {
  const auto lead = nearest_lead(world, direction, assist_cosine);
  return lead ? direction_of(*lead - world.satellites[0].motion.to) : direction;
}

Input automatic_gun(const World& world) {
  const Satellite& satellite = world.satellites[0];
  const auto target = most_pressing(world, satellite.aim, automatic_seconds_per_radian);
  const auto lead = target ? clear_lead(world, *target) : std::nullopt;
  if (!lead) return {.aim = aim_along(satellite.aim)};
  return {.aim = aim_along(*lead - satellite.motion.to), .fire = can_fire(world)};
}

}  // namespace pd
