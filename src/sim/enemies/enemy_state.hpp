#pragma once

// What each kind of enemy remembers besides where it is.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <variant>

#include "sim/field.hpp"

namespace pd {

// A state as the world's hash takes it. Stored replays fix each value's place.
using StateWords = std::array<std::int64_t, 3>;

struct NoState {
  static StateWords words() { return {}; }
};

struct SkimmerState {
  std::int32_t winding = 1;  // 1 is counter-clockwise, and -1 clockwise
  StateWords words() const { return {winding}; }
};

struct WardenState {
  Player watched = 0;
  StateWords words() const { return {watched}; }
};

enum class WarshipDuty : std::uint8_t { arriving, working, leaving };

struct GunshipState {
  WarshipDuty duty = WarshipDuty::arriving;
  StateWords words() const { return {static_cast<std::int64_t>(duty)}; }
};

struct BatteryState {
  WarshipDuty duty = WarshipDuty::arriving;
  std::int32_t open_ticks = 0;  // for which its armour stays open
  StateWords words() const { return {static_cast<std::int64_t>(duty), open_ticks}; }
};

struct MinelayerState {
  WarshipDuty duty = WarshipDuty::arriving;
  std::int32_t reload_ticks = 0;
  std::int32_t mines_thrown = 0;
  StateWords words() const { return {static_cast<std::int64_t>(duty), reload_ticks, mines_thrown}; }
};

struct HulkState {
  std::int32_t chances = 0;       // that the player has had to break it
  std::int32_t waited_ticks = 0;  // for them
  Id last_chance = 0;             // the newest missile that was one
  Id marking_gun = 0;             // whose present countdown is one
  StateWords words() const {
    return {chances, waited_ticks,
            static_cast<std::int64_t>(std::uint64_t{last_chance} << 32U | marking_gun)};
  }
};

struct MoteState {
  Vec2 seat{0, 0};  // from the middle of its flock, as it entered
  StateWords words() const {
    return {std::bit_cast<std::int64_t>(seat.x), std::bit_cast<std::int64_t>(seat.y)};
  }
};

struct BossPartState {
  std::size_t post = 0;  // in its boss's list of them
  StateWords words() const { return {static_cast<std::int64_t>(post)}; }
};

using EnemyState = std::variant<NoState, SkimmerState, WardenState, GunshipState, BatteryState,
                                MinelayerState, HulkState, MoteState, BossPartState>;

// What a boss remembers of its attacks. It forgets when its stance changes.

struct CarrierState {
  std::int32_t beams_on_rock = 0;  // in a row
  bool spoilt = false;             // this beam has left the rock
  StateWords words() const { return {beams_on_rock, spoilt ? 1 : 0}; }
};

struct HiveState {
  std::int32_t launched = 0;  // of this swarm
  StateWords words() const { return {launched}; }
};

using BossState = std::variant<NoState, CarrierState, HiveState>;

StateWords words_of(const auto& state) {
  return std::visit([](const auto& own) { return own.words(); }, state);
}

// An enemy's or a boss's state, which starts out as its type's defaults.
template <class State>
State& state_of(auto& owner) {
  if (!std::holds_alternative<State>(owner.state)) owner.state = State{};
  return *std::get_if<State>(&owner.state);
}

template <class State>
State state_of(const auto& owner) {
  const State* state = std::get_if<State>(&owner.state);
  return state != nullptr ? *state : State{};
}

}  // namespace pd
