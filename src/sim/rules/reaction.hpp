#pragma once

// A reaction pairs something that happens with something that follows: "when a shell bursts, throw
// lightning". Modules and fusions are mostly made of these. As in level.hpp, never change a
// default.

#include <cstddef>
#include <cstdint>

namespace pd {

inline constexpr std::size_t max_reactions = 64;

enum class Trigger : std::uint8_t {
  hit,
  chain,
  boost,
  brake,
  decoy,
  graze,
  bait,
  burst,
  hulk,
  shield,
  charge,
  fuse,
  bomblet,
  ram,
  shock,
  drone,
  ground_gun,
  moonlet,
};

// The value of a `reaction_fired` event. Traces hold these numbers: add new ones at the end.
enum class Response : std::uint8_t {
  ring,
  splinters,
  seekers,
  bolts,
  beam,
  shells,
  mines,
  fire,
  frost,
  well,
  orbiters,
  scrap,
  mend,
  decoy,
};

enum class ReactionSite : std::uint8_t { there, satellite, planet };

struct ReactionRules {
  Trigger when = Trigger::hit;
  Response does = Response::ring;
  ReactionSite from = ReactionSite::there;
  std::int32_t count = 1;
  double size = 100;
  double seconds = 2;
  double blast_radius = 0;
  double wait_seconds = 0.5;
  bool grand = false;

  bool operator==(const ReactionRules&) const = default;
};

}  // namespace pd
