// Enemy::orbit holds a craft's place: `angle` round the ellipse, the way round in `rate`, and in
// `radius` how many times farther out than the ellipse it is.

#include "sim/craft.hpp"

#include <algorithm>

namespace pd {
namespace {

constexpr double craft_dive_pace = 1.2;    // times its speed
constexpr double craft_escape_pace = 2.5;  // times its speed

bool has_outstayed_wave(const World& world, const Enemy& craft) {
  return world.tick - craft.age_ticks <= world.waves.start_tick;
}

void set_stage(Enemy& craft, CraftStage stage) {
  craft.state = static_cast<std::int32_t>(stage);
}

}  // namespace

void enter_craft(World& world, Enemy& craft, const CraftRules& rules) {
  const Vec2 on_circle = craft.motion.to / Vec2{rules.orbit_x, rules.orbit_y};
  craft.speed = rules.speed;
  craft.orbit = {glm::length(on_circle), angle_of(on_circle), world.random.sign()};
}

Vec2 fly_craft(Enemy& craft, const CraftRules& rules) {
  Orbit& orbit = craft.orbit;
  const double step = craft.speed * tick_seconds;
  const double climb = step / glm::length(craft_orbit_at(rules, orbit.angle));
  const double units_per_radian =
      orbit.radius * glm::length(craft_orbit_at(rules, orbit.angle + pi / 2));
  // It flies straight in from far out, so as not to skirt the field's edge, and then rounds out.
  const double height = orbit.radius - 1;
  const double steepness = std::clamp(height * 8, 0.25, 1.0);
  double along = 1;
  if (stage_of(craft) == CraftStage::leaving) {
    orbit.radius += climb * craft_escape_pace * steepness;
  } else if (height > 0) {
    orbit.radius = std::max(1.0, orbit.radius - climb * craft_dive_pace * steepness);
    along = 1.25 - steepness;
  }
  orbit.angle = wrapped(orbit.angle + orbit.rate * along * step / units_per_radian);
  const Vec2 next = craft_orbit_at(rules, orbit.angle) * orbit.radius;
  craft.facing = direction_of(next - craft.motion.to, craft.facing);
  return next;
}

bool has_reached_orbit(const Enemy& craft) {
  return craft.orbit.radius <= 1;
}

void work_craft(World& world, Enemy& craft, bool on_station, bool spent) {
  if (spent || has_outstayed_wave(world, craft)) {
    set_stage(craft, CraftStage::leaving);
  } else if (on_station && stage_of(craft) == CraftStage::arriving) {
    set_stage(craft, CraftStage::working);
    emit(world, event_for(EventType::enemy_armed, craft));
  }
  for (Turret& gun : world.turrets) {
    if (gun.mount == craft.id) gun.asleep = stage_of(craft) != CraftStage::working;
  }
  if (stage_of(craft) == CraftStage::leaving && !in_field(craft.motion.to, 2 * craft.radius)) {
    craft.gone = true;
    emit(world, event_for(EventType::enemy_left, craft));
  }
}

}  // namespace pd
