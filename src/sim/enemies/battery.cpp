// A battery anchors and brackets. Its armour turns shots aside until it opens to cool after a
// volley, so the question must be answered before it can be silenced.

#include <algorithm>
#include <cmath>

#include "sim/enemies/warship.hpp"

namespace pd {
namespace {

// It anchors this near an end of its ellipse, where the range gives three throttles room to part.
constexpr double anchorage_cosine = 0.8;
constexpr double anchorage_gap = 40;    // units, to any other standing gun
constexpr double high_anchorage = 120;  // units above the planet

bool can_anchor(const World& world, const Enemy& battery) {
  const auto is_near = [&](Vec2 position, double radius) {
    return glm::distance(position, battery.motion.to) < battery.radius + radius + anchorage_gap;
  };
  const auto is_near_turret = [&](const TurretRules& t) { return is_near(t.position, t.radius); };
  const auto is_near_battery = [&](const Enemy& other) {
    return other.kind == battery.kind && other.id != battery.id &&
           duty_of(other) == WarshipDuty::working && is_near(other.motion.to, other.radius);
  };
  const bool is_too_low = world.level->battery.anchors_high && battery.motion.to.y < high_anchorage;
  return has_reached_orbit(battery) && !is_too_low &&
         std::abs(unit_at(battery.orbit.angle).x) >= anchorage_cosine &&
         std::none_of(world.level->turrets.begin(), world.level->turrets.end(), is_near_turret) &&
         std::none_of(world.enemies.begin(), world.enemies.end(), is_near_battery);
}

void enter_battery(World& world, Enemy& battery) {
  battery.state = BatteryState{};
  enter_warship(world, battery, world.level->battery.warship);
  battery.orbit.rate = battery.motion.to.x * battery.motion.to.y > 0 ? -1 : 1;  // to the nearer end
  mount_gun(world, battery);
  work_warship(world, battery, false);
}

Vec2 move_battery(const World& world, Enemy& battery) {
  if (duty_of(battery) == WarshipDuty::working) return battery.motion.to;
  return fly_warship(battery, world.level->battery.warship);
}

void work_battery(World& world, Enemy& battery) {
  work_warship(world, battery,
               duty_of(battery) == WarshipDuty::arriving && can_anchor(world, battery));
  const auto has_just_left = [&](const TurretShot& shot) {
    return shot.mount == battery.id && shot.motion.from == shot.origin;
  };
  std::int32_t& open_ticks = state_of<BatteryState>(battery).open_ticks;
  count_down(open_ticks);
  const auto has_just_lobbed = [&](const Shell& shell) {
    return shell.mount == battery.id && shell.has_just_left();
  };
  if (std::any_of(world.turret_shots.begin(), world.turret_shots.end(), has_just_left) ||
      std::any_of(world.shells.begin(), world.shells.end(), has_just_lobbed)) {
    open_ticks = to_ticks(world.level->battery.open_seconds);
  }
}

HitEffect effect_on_battery(const World& /*world*/, const Enemy& battery, const Hit& hit) {
  if (hit.source == HitSource::shot && state_of<BatteryState>(battery).open_ticks == 0)
    return HitEffect::deflected;
  return usual_effect_of(hit);
}

const TurretRules& battery_gun(const World& world, const Turret& /*gun*/) {
  return world.level->battery.gun;
}

}  // namespace

extern const EnemyBehaviour battery_behaviour{.enter = enter_battery,
                                              .move = move_battery,
                                              .act = work_battery,
                                              .effect_of = effect_on_battery,
                                              .gun = battery_gun,
                                              .entry_share = warship_entry_share,
                                              .explodes = true,
                                              .holds_wave = false};

}  // namespace pd
