#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "pilot/eye.hpp"
#include "pilot/gun_hand.hpp"
#include "pilot/one_switch.hpp"

namespace pd {

enum class PilotKind : std::uint8_t {
  idle,
  weave,
  spray,
  novice,
  average,
  expert,
  pointer,
  one_button,
  marksman
};

inline constexpr std::array<std::string_view, 9> pilot_names{
    "idle", "weave", "spray", "novice", "average", "expert", "pointer", "one-button", "marksman"};

constexpr Limits limits_of(PilotKind kind) {
  if (kind == PilotKind::expert) return expert_limits;
  return kind == PilotKind::novice ? novice_limits : average_limits;
}

// What one look decided, on its way to the hand.
struct Decision {
  std::int32_t ticks_left = 0;  // 0 once it is carried out
  Throttle throttle = Throttle::cruise;
  bool decoy = false;
};

// A program that plays. It uses only what the screen shows, and one pilot can play level after
// level.
struct Pilot {
  PilotKind kind = PilotKind::idle;
  Player player = 0;
  Random random;
  Eye eye;
  Vec2 pointer{0, 0};  // where a person's reticle would be, for drawing

  GunHand hand;
  Finger finger;
  Id spared = 0;  // a missile that it is towing
  Throttle throttle = Throttle::cruise;
  std::int32_t look_ticks = 0;        // until it next thinks about the throttle
  std::array<Decision, 2> decisions;  // the older first; a reaction is shorter than two looks
};

Pilot make_pilot(PilotKind kind, std::uint64_t seed, Player player = 0);

// Its player's input for the world's next tick.
Input fly(Pilot& pilot, const World& world);

// A pilot for each player, of whom a world uses as many as it has satellites.
using Pilots = std::array<Pilot, max_players>;

Pilots make_pilots(PilotKind kind, std::uint64_t seed);
TickInput fly(Pilots& pilots, const World& world);

}  // namespace pd
