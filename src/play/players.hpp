#pragma once

#include <cstdint>

#include "platform/player_devices.hpp"
#include "sim/field.hpp"
#include "ui/frame_input.hpp"

namespace pd {

static_assert(seat_count == max_players);

// Who is at the screen. It outlasts a run, and is never saved.
struct Players {
  PlayerDevices seating;
  bool has_pilot = false;     // as player two, who then has no seat
  bool awaits_a_pad = false;  // player two has the mouse only until one is plugged in

  bool has_two_people() const { return seating.second.has_value(); }
  std::uint8_t players() const { return has_pilot || has_two_people() ? 2 : 1; }

  bool operator==(const Players&) const = default;
};

// Before anyone has touched a device.
Players players_of(std::uint8_t players);

// Gives player two the pad that they were waiting for; true if it did.
bool take_new_pad(Players& party, const Controls& controls);

// Only this player's devices. Someone alone has them all.
const Controls& own_controls(const FrameInput& input, const Players& party, Player player);

// The frame with only those in it, and this player's bindings.
FrameInput own_input(const FrameInput& input, const Players& party, Player player);

}  // namespace pd
