#include "scene/xray.hpp"

#include <algorithm>

#include "scene/xray_parts.hpp"
#include "sim/world.hpp"

namespace pd {

void draw_xray(Canvas& canvas, const World& world, double alpha) {
  if (world.outcome != Outcome::playing) return;
  Callouts callouts;
  draw_missile_xrays(canvas, world, alpha, callouts);
  draw_turret_xrays(canvas, world, callouts);
  callouts.draw(canvas, world.satellites[0].motion.at(alpha));
}

std::string_view xray_caption(const World& world) {
  if (current_wave(world).missiles > 0) {
    return guidance_of(world) == Guidance::lead
               ? "Missiles fly to where the satellite will be, by the shorter way round."
               : "Missiles take the nearer tangent round the planet, and always keep a way out.";
  }
  const std::vector<TurretRules>& turrets = world.level->turrets;
  if (turrets.empty()) return "No turret or missile is taking aim in this wave.";
  const auto by_line = [&](const TurretRules& turret) {
    return aim_of(world, turret) == Aim::line;
  };
  if (std::all_of(turrets.begin(), turrets.end(), by_line)) {
    return "The turret leads along a straight line, and the orbit curves away from it.";
  }
  return world.moon
             ? "The turret solves both orbits at once, and waits until the moon will be clear."
             : "The turret aims where its shot and the orbit meet. Only a change of speed escapes.";
}

}  // namespace pd
