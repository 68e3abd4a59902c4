#include "pilot/dodge.hpp"

#include <algorithm>

#include "pilot/targets.hpp"

namespace pd {
namespace {

constexpr double comfortable_miss = 24;      // units
constexpr double shot_look_seconds = 2.5;    // a shot is watched from when it is seen
constexpr double bomb_look_seconds = 0.9;    // a bomb is shot if there is time
constexpr double least_step_seconds = 0.02;  // bounds the work near a hit

struct Hazard {
  Vec2 position;
  Vec2 velocity;
  double radius;
  double look_seconds;
};

double top_speed(const OrbitPath& path) {
  const auto top = [](const Orbit& orbit) {
    return orbit.radius * std::max(std::abs(orbit.rate), std::abs(orbit.target_rate));
  };
  return top(path.carrier) + top(path.rider);
}

// The closest approach, up to a comfortable miss. Each step is too short to close the gap.
double miss_distance(const World& world, const OrbitPath& path, const Hazard& hazard) {
  const double reach = hazard.radius + world.level->satellite.radius;
  const double closing = top_speed(path) + glm::length(hazard.velocity);
  double least = comfortable_miss;
  double seconds = 0;
  Vec2 satellite = world.satellites[0].motion.to;
  while (true) {
    const double gap =
        glm::distance(satellite, hazard.position + hazard.velocity * seconds) - reach;
    least = std::min(least, gap);
    seconds += std::max((gap - comfortable_miss) / closing, least_step_seconds);
    if (seconds > hazard.look_seconds) return least;
    satellite = path.after(seconds).position();
  }
}

double seconds_in_flight(const TurretShot& shot) {
  return glm::distance(shot.motion.to, shot.origin) / glm::length(shot.velocity);
}

double miss_distance(const World& world, Throttle throttle, double reaction_seconds) {
  const OrbitPath path = satellite_path(world, throttle);
  double least = comfortable_miss;
  for (const TurretShot& shot : world.turret_shots) {
    if (seconds_in_flight(shot) < reaction_seconds) continue;
    const Hazard hazard{shot.motion.to, shot.velocity, shot.radius, shot_look_seconds};
    least = std::min(least, miss_distance(world, path, hazard));
  }
  for (const Bomb& bomb : world.bombs) {
    const Hazard hazard{bomb.motion.to, bomb.velocity, bomb.radius, bomb_look_seconds};
    least = std::min(least, miss_distance(world, path, hazard));
  }
  return least;
}

}  // namespace

Throttle safe_throttle(const World& world, Throttle wanted, double reaction_seconds) {
  Throttle best = wanted;
  double best_miss = miss_distance(world, wanted, reaction_seconds);
  // The present throttle goes first, so that a dodge once begun is carried through.
  for (const Throttle other :
       {world.satellites[0].throttle, Throttle::boost, Throttle::brake, Throttle::cruise}) {
    if (best_miss >= comfortable_miss) break;
    const double miss = other == best ? best_miss : miss_distance(world, other, reaction_seconds);
    if (miss > best_miss) {
      best = other;
      best_miss = miss;
    }
  }
  return best;
}

Throttle hunting_throttle(const World& world) {
  std::optional<Target> nearest;
  for (const Bomb& bomb : world.bombs) {
    const Target target = target_of(world, bomb);
    if (!nearest || target.seconds_to_harm < nearest->seconds_to_harm) nearest = target;
  }
  return nearest && !clear_lead(world, *nearest) ? Throttle::boost : Throttle::cruise;
}

}  // namespace pd
