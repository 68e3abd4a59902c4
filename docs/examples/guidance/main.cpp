// A turret and a missile each go after a satellite that circles a planet.

#include <array>
#include <cstdio>
#include <stdexcept>

#include "guidance/intercept_path.hpp"
#include "guidance/seeker.hpp"

namespace {

constexpr double tick = 1.0 / 120;
constexpr double reach = 20;
const pd::OrbitPath satellite{
    .rider = {.radius = 215, .angle = 1.5, .rate = 0.8, .target_rate = 0.8}};

bool turret_hits() {
  const pd::Gun gun{.muzzle = {-700, 300}, .shot_speed = 500, .max_seconds = 10};
  const auto meeting = pd::intercept_orbit(gun, satellite);
  if (!meeting) return false;
  const pd::Vec2 velocity = glm::normalize(meeting->point - gun.muzzle) * gun.shot_speed;
  const double miss = glm::distance(gun.muzzle + velocity * meeting->seconds,
                                    satellite.after(meeting->seconds).position());
  std::printf("The shot arrives after %.2f s, %.1g units off.\n", meeting->seconds, miss);
  return miss < reach;
}

bool missile_hits() {
  const std::array planet{pd::Obstacle{.radius = 150}};
  const pd::Airframe airframe = pd::make_airframe(300, 2.5, tick);
  auto missile = pd::launch_seeker(airframe, {0, -500}, {0, 1}, planet);
  for (int ticks = 0; missile && ticks < 2400; ++ticks) {
    pd::fly(*missile, pd::SteeringLaw::lead, satellite.after(ticks * tick), reach, planet);
    const pd::Vec2 target = satellite.after((ticks + 1) * tick).position();
    if (glm::distance(missile->pose.position, target) > reach) continue;
    std::printf("The missile comes round the planet and hits after %.2f s.\n", (ticks + 1) * tick);
    return true;
  }
  return false;
}

}  // namespace

int main() try {
  return turret_hits() && missile_hits() ? 0 : 1;
} catch (const std::invalid_argument& refused) {
  std::puts(refused.what());
  return 1;
}
