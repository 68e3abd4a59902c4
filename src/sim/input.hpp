#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "math/trig.hpp"
#include "sim/field.hpp"

namespace pd {

enum class Throttle : std::uint8_t { cruise, boost, brake };

inline constexpr std::array all_throttles{Throttle::cruise, Throttle::boost, Throttle::brake};

// What one player asks for in one tick.
struct Input {
  std::uint16_t aim = 0;  // 65536ths of a turn
  Throttle throttle = Throttle::cruise;
  bool fire = false;
  bool decoy = false;

  bool operator==(const Input&) const = default;
};

// One tick's command: the only way into the simulation for players, pilots and replays alike.
struct TickInput {
  std::array<Input, max_players> of{};
  std::uint8_t players = 1;  // a second player joins with the first command that counts two
  std::uint8_t choice = 0;   // between stages, which of the things on offer

  TickInput() = default;
  TickInput(Input only) : of{only, Input{}} {}  // implicit, since most games have one player
  TickInput(Input first, Input second) : of{first, second}, players(2) {}

  bool operator==(const TickInput&) const = default;
};

inline constexpr double aim_step_radians = full_turn / 65536;

inline std::uint16_t aim_at_angle(double radians) {
  const double steps = std::floor(wrapped(radians) / aim_step_radians + 0.5);
  return static_cast<std::uint16_t>(static_cast<std::int32_t>(steps));
}

inline std::uint16_t aim_along(Vec2 direction) {
  return aim_at_angle(angle_of(direction));
}

inline Vec2 aim_direction(std::uint16_t aim) {
  return unit_at(aim * aim_step_radians);
}

}  // namespace pd
