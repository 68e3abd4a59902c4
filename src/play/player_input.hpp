#pragma once

#include <cstdint>
#include <optional>

#include "pilot/one_switch.hpp"
#include "platform/controls.hpp"
#include "profile/settings.hpp"
#include "sim/world.hpp"

namespace pd {

// Turns frames of Controls into ticks of Input. A frame may hold no tick or several.
class PlayerInput {
 public:
  // In one-button mode: a press this long pauses.
  static constexpr double pausing_hold_seconds = 4;

  // The gun starts by pointing away from the planet.
  explicit PlayerInput(Player player = 0) : player_(player), direction_{0, player == 0 ? 1 : -1} {}

  // Call when play starts or resumes. The button that closed a menu does nothing until let go.
  void take_hold(Device device);

  // Once a frame. `pointer` is in the field.
  void read(const Controls& controls, const Settings& settings, Vec2 pointer, double seconds);

  // Once a tick.
  Input next_input(const World& world, const Settings& settings);

  // The aim of this frame, which may be newer than the last tick's, from a gun at `gun`.
  Vec2 aim_from(Vec2 gun) const;
  Vec2 reticle_from(Vec2 gun) const;

  double switch_held_seconds() const { return switch_.held_seconds(); }

 private:
  void read_aim(const Controls& controls, Vec2 pointer, double seconds);
  void read_buttons(const Controls& controls);
  void read_switch(const Controls& controls, double seconds);

  Player player_;
  bool by_pointer_ = false;
  Vec2 pointer_{0, 0};
  double mouse_busy_seconds_ = 0;
  Vec2 idle_stick_{0, 0};  // where the stick lay when the mouse last moved
  Vec2 direction_;         // when not by pointer
  double turning_seconds_ = 0;

  bool stale_press_ = false;
  bool fire_held_ = false;
  Throttle throttle_held_ = Throttle::cruise;

  // Presses that no tick has taken yet.
  bool fire_waiting_ = false;
  bool decoy_waiting_ = false;
  std::optional<Throttle> throttle_waiting_;

  OneSwitch switch_;
};

}  // namespace pd
