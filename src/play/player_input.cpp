#include "play/player_input.hpp"

#include <utility>

#include "pilot/assist.hpp"

namespace pd {
namespace {

// The arrows turn the gun slowly at first, so that a tap is fine and a hold is quick.
constexpr double slow_turn_degrees_per_second = 90;
constexpr double fast_turn_degrees_per_second = 330;
constexpr double turn_ramp_seconds = 0.35;

// A stick that springs back passes through lesser deflections in any direction.
constexpr double least_aiming_deflection = 0.2;

// A stick takes the aim from the pointer only by moving this far once the mouse has come to rest.
constexpr double least_takeover_travel = 0.15;
constexpr double mouse_rest_seconds = 0.25;

constexpr double reticle_distance = 230;

Throttle throttle_for(const ActionSet& actions) {
  if (actions[Action::boost] == actions[Action::brake]) return Throttle::cruise;
  return actions[Action::boost] ? Throttle::boost : Throttle::brake;
}

}  // namespace

void PlayerInput::take_hold(Device device) {
  PlayerInput fresh(player_);
  fresh.by_pointer_ = device == Device::mouse || (by_pointer_ && device == Device::keyboard);
  fresh.pointer_ = pointer_;
  fresh.idle_stick_ = idle_stick_;
  fresh.direction_ = direction_;
  fresh.stale_press_ = true;
  *this = fresh;
}

void PlayerInput::read(const Controls& controls, const Settings& settings, Vec2 pointer,
                       double seconds) {
  if (settings.one_button) {
    by_pointer_ = false;
    read_switch(controls, seconds);
  } else {
    read_aim(controls, pointer, seconds);
    read_buttons(controls);
  }
}

void PlayerInput::read_aim(const Controls& controls, Vec2 pointer, double seconds) {
  pointer_ = pointer;
  const Vec2 stick{controls.stick.x, controls.stick.y};
  mouse_busy_seconds_ -= seconds;
  if (controls.pointer.moved || controls.pointer.clicked) {
    by_pointer_ = true;
    mouse_busy_seconds_ = mouse_rest_seconds;
    idle_stick_ = stick;
  }

  const bool may_take =
      mouse_busy_seconds_ <= 0 && glm::length(stick - idle_stick_) > least_takeover_travel;
  if (glm::length(stick) >= least_aiming_deflection && (!by_pointer_ || may_take)) {
    by_pointer_ = false;
    direction_ = direction_of(stick);
  }

  const bool left = controls.held[Action::aim_left];
  if (left == controls.held[Action::aim_right]) {
    turning_seconds_ = 0;
    return;
  }
  const double ramp = std::min((turning_seconds_ + seconds / 2) / turn_ramp_seconds, 1.0);
  const double rate = std::lerp(slow_turn_degrees_per_second, fast_turn_degrees_per_second, ramp);
  direction_ = unit_at(angle_of(direction_) + to_radians(left ? rate : -rate) * seconds);
  turning_seconds_ += seconds;
  by_pointer_ = false;
}

void PlayerInput::read_buttons(const Controls& controls) {
  if (controls.pressed[Action::fire] || !controls.held[Action::fire]) stale_press_ = false;
  fire_held_ = controls.held[Action::fire] && !stale_press_;
  if (controls.pressed[Action::fire]) fire_waiting_ = true;
  if (controls.pressed[Action::decoy]) decoy_waiting_ = true;

  throttle_held_ = throttle_for(controls.held);
  if (controls.pressed[Action::boost] || controls.pressed[Action::brake]) {
    throttle_waiting_ = throttle_held_;
  }
}

void PlayerInput::read_switch(const Controls& controls, double seconds) {
  if (controls.any_pressed) {
    switch_.press();
    throttle_waiting_ = switch_.throttle();
  }
  switch_.advance(controls.any_held, seconds);
  throttle_held_ = switch_.throttle();
}

Input PlayerInput::next_input(const World& world, const Settings& settings) {
  const Throttle throttle = std::exchange(throttle_waiting_, std::nullopt).value_or(throttle_held_);
  const bool tapped = std::exchange(fire_waiting_, false);
  const bool decoy = std::exchange(decoy_waiting_, false);
  if (settings.one_button) {
    Input input = automatic_gun(world, player_);
    input.throttle = throttle;
    input.decoy = automatic_decoy(world, player_);
    direction_ = aim_direction(input.aim);
    return input;
  }
  direction_ = aim_from(world.satellites[player_].motion.to);
  // With no gun, either button throws the decoy.
  const bool thrown = decoy && loadout_of(world, player_).decoy.is_thrown();
  const bool helped = settings.aim_assist && !by_pointer_;
  const Vec2 aim = helped ? assisted_aim(world, direction_, player_) : direction_;
  return {.aim = aim_along(aim),
          .throttle = throttle,
          .fire = tapped || thrown || fire_held_ ||
                  (settings.auto_fire && automatic_fire(world, aim, player_)),
          .decoy = decoy};
}

Vec2 PlayerInput::aim_from(Vec2 gun) const {
  return by_pointer_ ? direction_of(pointer_ - gun, direction_) : direction_;
}

Vec2 PlayerInput::reticle_from(Vec2 gun) const {
  return by_pointer_ ? pointer_ : gun + direction_ * reticle_distance;
}

}  // namespace pd
