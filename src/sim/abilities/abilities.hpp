#pragma once

// The state of the abilities that level keys switch on, and modules therefore give. All of it stays
// as it starts in a level that has none.

#include <array>
#include <cstdint>
#include <vector>

#include "math/hash.hpp"
#include "math/sweep.hpp"
#include "sim/field.hpp"

namespace pd {

struct Shot;
struct World;

// An ability adds a shot or a trap only while there are fewer than this.
inline constexpr std::size_t max_extra_shots = 96;
inline constexpr std::size_t max_traps = 128;
inline constexpr std::size_t max_shots = max_extra_shots + 64 * max_players;
inline constexpr std::int32_t max_arcs = 6;
inline constexpr std::int32_t max_rounds_held = 3;  // by the drone or the ground gun

// The value of an `ability_used` event. Traces hold these numbers: add new ones at the end.
enum class Ability : std::uint8_t {
  charged_shot,
  fuse,
  ricochet,
  bomblet,
  ram,
  arc,
  shock,
  reflect,
  jam,
  turncoat,
  drone,
  ghost_gun,
  ghost_blast,
  ground_gun,
  thorns,
  salvage,
  moonlet,
};

enum class ShotKind : std::uint8_t { gun, splinter, ricochet, ally, returned, turncoat };

// A gun on the player's side that aims by itself: the drone, the ghost's or the planet's.
struct Gunner {
  std::int32_t load = 0;  // hits stored; for the ghost, rounds
  Id target = 0;
  std::int32_t locked_ticks = 0;
  Vec2 marker{0, 0};  // where it will meet the target
  Vec2 barrel{0, 1};
};

// One satellite's share.
struct Kit {
  std::int32_t charge_ticks = 0;  // since its last shot
  std::int32_t boost_ticks = 0;
  std::int32_t bomblet_wait = 0;  // these three are ticks until it is ready again
  std::int32_t arc_wait = 0;
  std::int32_t shock_wait = 0;
  std::int32_t salvage = 0;  // links toward the next hull
  Gunner drone;
  Gunner ghost;

  // The last lightning. Only shown.
  std::array<Vec2, max_arcs> arcs{};
  std::int32_t arc_count = 0;
  std::int64_t arc_tick = 0;
};

// An ember of the wake, or a bomblet. It keeps its place on the orbit, even round a moving moon.
struct Trap {
  Vec2 offset{0, 0};
  Motion motion;
  std::int32_t ticks_left = 0;
  Player owner = 0;
  bool bomblet = false;
};

struct Abilities {
  std::vector<Trap> traps;  // the oldest are first
  Gunner ground_gun;
  Player ground_gun_owner = 0;  // who loaded it last
  std::int32_t jam_ticks = 0;
  std::int64_t powered_until = 0;  // a tick
  std::int32_t mending = 0;        // links toward the next shield segment
  std::int32_t moonlet_wait = 0;
};

void announce_ability(World& world, Ability ability, Vec2 position, Player player);

// Gives the shot an id and adds it, if there is room.
void add_extra_shot(World& world, Shot shot);

void hash_into(Hasher& hasher, const Kit& kit);
void hash_into(Hasher& hasher, const Abilities& abilities);

}  // namespace pd
