#pragma once

// The state of the abilities that level keys switch on, and modules therefore give. All of it stays
// as it starts in a level that has none.

#include <array>
#include <cstdint>
#include <vector>

#include "math/hash.hpp"
#include "math/sweep.hpp"
#include "sim/combat/cause.hpp"
#include "sim/field.hpp"

namespace pd {

struct Shot;
struct World;

// An ability adds a shot, a trap or a zone only while there are fewer than this.
inline constexpr std::size_t max_extra_shots = 96;
inline constexpr std::size_t max_traps = 128;
inline constexpr std::size_t max_zones = 128;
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

// A `turncoat` is any shot that picks its own targets, so a reaction's seekers are of that kind.
enum class ShotKind : std::uint8_t { gun, splinter, ricochet, ally, returned, turncoat };

// A gun on the player's side that aims by itself: the drone, the ghost's or the planet's.
struct Gunner {
  std::int32_t load = 0;  // hits stored; for the ghost, rounds
  Id target = 0;
  std::int32_t locked_ticks = 0;
  Vec2 marker{0, 0};  // where it will meet the target
  Vec2 barrel{0, 1};
};

// The state of one reaction.
struct Reflex {
  std::int32_t wait_ticks = 0;
  bool triggered = false;  // and is yet to respond
  Vec2 position{0, 0};     // where it was
};

// One satellite's share.
struct Kit {
  std::int32_t charge_ticks = 0;  // since its last shot
  std::int32_t boost_ticks = 0;
  std::int32_t bomblet_wait = 0;  // these three are ticks until it is ready again
  std::int32_t arc_wait = 0;
  std::int32_t shock_wait = 0;
  std::int32_t salvage = 0;      // links toward the next hull
  std::int32_t decoy_ticks = 0;  // toward a charge that comes by itself
  Gunner drone;
  Gunner ghost;
  std::array<Reflex, max_reactions> reflexes{};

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

// What a reaction leaves on the field. A bolt or a beam has struck already, and is only shown.
struct Zone {
  Id id = 0;
  Response kind{};
  Motion motion;      // of its centre; a shell's mark, or the far end of a bolt or a beam
  Vec2 origin{0, 0};  // where it came from, or what it circles
  double radius = 0;
  double blast_radius = 0;
  std::int32_t ticks_left = 0;
  std::int32_t full_ticks = 0;
  std::int32_t hits_left = 1;
  Player owner = 0;
  Cause cause = Cause::reaction;
  bool grand = false;
};

struct Abilities {
  std::vector<Trap> traps;  // the oldest are first
  std::vector<Zone> zones;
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
