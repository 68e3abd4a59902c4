#pragma once

// What each kind of enemy remembers besides where it is.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "sim/field.hpp"
#include "sim/input.hpp"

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
  std::int32_t sunk_ticks = 0;    // its age, less that wait, when it last lost a chance
  Id last_chance = 0;             // the newest missile that was one
  Id marking_gun = 0;             // whose present countdown is one
  StateWords words() const {
    return {chances, std::int64_t{sunk_ticks} << 32U | waited_ticks,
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

struct SegmentState {
  std::int32_t place = 0;   // behind the serpent's head, from 1
  std::int32_t front = 0;   // the first place in its piece
  std::int64_t born = 0;    // ticks
  std::int64_t turned = 0;  // when its orbit was last set
  StateWords words() const { return {place, front, turned}; }
};

struct EyeState {
  std::size_t post = 0;
  std::int32_t since = 0;  // its age when it was last sent out or called home
  bool out = false;
  StateWords words() const { return {static_cast<std::int64_t>(post), since, out ? 1 : 0}; }
};

using EnemyState =
    std::variant<NoState, SkimmerState, WardenState, GunshipState, BatteryState, MinelayerState,
                 HulkState, MoteState, BossPartState, SegmentState, EyeState>;

// What a boss remembers of its attacks. Most forget when their stance changes.

struct CarrierState {
  std::int32_t beams_on_rock = 0;  // in a row
  bool spoilt = false;             // this beam has left the rock
  StateWords words() const { return {beams_on_rock, spoilt ? 1 : 0}; }
};

struct HiveState {
  std::int32_t launched = 0;       // of this swarm
  std::int32_t lagging_ticks = 0;  // for which the swarm has been off its leash
  std::int32_t target_hull = 0;    // in the last tick
  StateWords words() const { return {launched, lagging_ticks, target_hull}; }
};

struct DuelState {
  std::int32_t opened = 0;             // the side whose core showed last
  std::optional<std::int32_t> beaten;  // the side whose core is broken, in this phase
  StateWords words() const { return {opened, beaten.value_or(-1)}; }
};

struct OracleState {
  Throttle favoured = Throttle::boost;
  std::int32_t tally = 0;            // of that dodge, in a row
  bool watching = false;             // a shell is in the air
  Throttle held = Throttle::cruise;  // as it was fired
  std::int32_t gained_ticks = 0;     // since then: up for each step of throttle above that, or down
  StateWords words() const {
    return {favoured == Throttle::boost ? tally : -tally, watching ? 1 + static_cast<int>(held) : 0,
            gained_ticks};
  }
};

using BossState = std::variant<NoState, CarrierState, HiveState, DuelState, OracleState>;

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
