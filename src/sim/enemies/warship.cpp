// Enemy::orbit holds a warship's place: `angle` round the ellipse, the way round in `rate`, and in
// `radius` how many times farther out than the ellipse it is.

#include "sim/enemies/warship.hpp"

#include <algorithm>
#include <optional>
#include <variant>

#include "sim/foresight/catches.hpp"

namespace pd {
namespace {

constexpr double warship_dive_pace = 1.2;    // times its speed
constexpr double warship_escape_pace = 2.5;  // times its speed

bool has_outstayed_wave(const World& world, const Enemy& warship) {
  return world.tick - warship.age_ticks <= world.waves.start_tick;
}

std::optional<WarshipDuty> find_duty(const Enemy& enemy) {
  const auto get = [](const auto& state) -> std::optional<WarshipDuty> {
    if constexpr (requires { state.duty; }) return state.duty;
    return std::nullopt;
  };
  return std::visit(get, enemy.state);
}

void set_duty(Enemy& warship, WarshipDuty duty) {
  const auto set = [duty](auto& state) {
    if constexpr (requires { state.duty; }) state.duty = duty;
  };
  std::visit(set, warship.state);
}

}  // namespace

WarshipDuty duty_of(const Enemy& warship) {
  return find_duty(warship).value_or(WarshipDuty::arriving);
}

bool keeps_its_course(const Enemy& enemy) {
  return find_duty(enemy).value_or(WarshipDuty::working) == WarshipDuty::working;
}

void enter_warship(World& world, Enemy& warship, const WarshipRules& rules) {
  const Vec2 on_circle = warship.motion.to / Vec2{rules.orbit_x, rules.orbit_y};
  warship.speed = rules.speed;
  warship.orbit = {glm::length(on_circle), angle_of(on_circle), world.random.sign()};
}

Vec2 fly_warship(Enemy& warship, const WarshipRules& rules) {
  Orbit& orbit = warship.orbit;
  const double step = warship.speed * tick_seconds;
  const double climb = step / glm::length(warship_orbit_at(rules, orbit.angle));
  const double units_per_radian =
      orbit.radius * glm::length(warship_orbit_at(rules, orbit.angle + pi / 2));
  // It flies straight in from far out, so as not to skirt the field's edge, and then rounds out.
  const double height = orbit.radius - 1;
  const double steepness = std::clamp(height * 8, 0.25, 1.0);
  double along = 1;
  if (duty_of(warship) == WarshipDuty::leaving) {
    orbit.radius += climb * warship_escape_pace * steepness;
  } else if (height > 0) {
    orbit.radius = std::max(1.0, orbit.radius - climb * warship_dive_pace * steepness);
    along = 1.25 - steepness;
  }
  orbit.angle = wrapped(orbit.angle + orbit.rate * along * step / units_per_radian);
  const Vec2 next = warship_orbit_at(rules, orbit.angle) * orbit.radius;
  warship.facing = direction_of(next - warship.motion.to, warship.facing);
  return next;
}

bool has_reached_orbit(const Enemy& warship) {
  return warship.orbit.radius <= 1;
}

void work_warship(World& world, Enemy& warship, bool on_station, bool spent) {
  // It stays for a shell that has lit it, so that the light told the truth.
  if ((spent || has_outstayed_wave(world, warship)) && !is_lit(world, warship)) {
    set_duty(warship, WarshipDuty::leaving);
  } else if (on_station && duty_of(warship) == WarshipDuty::arriving) {
    set_duty(warship, WarshipDuty::working);
    emit(world, event_for(EventType::enemy_armed, warship));
  }
  for (Turret& gun : world.turrets) {
    if (gun.mount == warship.id) gun.asleep = duty_of(warship) != WarshipDuty::working;
  }
  if (duty_of(warship) == WarshipDuty::leaving &&
      !in_field(warship.motion.to, 2 * warship.radius)) {
    warship.gone = true;
    emit(world, event_for(EventType::enemy_left, warship));
  }
}

}  // namespace pd
