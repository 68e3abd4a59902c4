#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "platform/controls.hpp"

namespace pd {

inline constexpr std::size_t seat_count = 2;

// The device that each player joined with. Whatever is not player two's is player one's.
struct PlayerDevices {
  Source first;
  std::optional<Source> second;

  bool operator==(const PlayerDevices&) const = default;
};

// One frame of each player's own devices.
using SeatControls = std::array<Controls, seat_count>;

bool is_on_desk(Source source);  // the keyboard or the mouse

// Keyboard and mouse go together, unless each player joined with one of them.
std::size_t seat_of(const PlayerDevices& seating, Source source);

// For the screen: "Gamepad 2", "Keyboard and mouse".
std::string seat_label(const PlayerDevices& seating, std::size_t seat);

}  // namespace pd
