#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "sim/rules/reaction.hpp"

namespace pd {

// What began a chain: the player's gun, the enemy's own fire, or one of the abilities.
enum class Cause : std::uint8_t {
  gun,
  enemy_fire,
  pierce,
  charge,
  splinter,
  fuse,
  ricochet,
  wake,
  bomblet,
  ram,
  arc,
  shock,
  reflect,
  turncoat,
  drone,
  ghost_gun,
  ghost_blast,
  ground_gun,
  thorns,
  moonlet,
  reaction,  // the first of a loadout's; the others follow it
};

inline constexpr auto named_cause_count = static_cast<std::size_t>(Cause::reaction);
using KillsByCause = std::array<std::int32_t, named_cause_count + max_reactions>;

constexpr Cause cause_of_reaction(std::size_t index) {
  return static_cast<Cause>(named_cause_count + index);
}

// An ability goes by the level key that switches it on, which also tells whose module it is.
inline constexpr std::array<std::string_view, named_cause_count> cause_names{
    "gun",
    "enemy_fire",
    "gun.pierce",
    "gun.charge_seconds",
    "gun.splinters",
    "gun.fuse_distance",
    "gun.ricochets",
    "engine.wake_seconds",
    "engine.mines",
    "engine.ram",
    "engine.arcs",
    "engine.shock_radius",
    "tricks.reflect_hits",
    "tricks.turncoat_hits",
    "tricks.drone_hits",
    "decoy.rounds",
    "decoy.blast_radius",
    "ground.gun_hits",
    "ground.thorns_radius",
    "ground.moonlet_seconds"};
static_assert(!cause_names.back().empty(), "each Cause needs its name");

}  // namespace pd
