#pragma once

// One run's way through the campaign: where it has been, what it carries, and what is on offer.

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/build.hpp"
#include "campaign/campaign.hpp"
#include "math/hash.hpp"
#include "sim/world.hpp"

namespace pd {

// A `fusion` comes with `keep`, which leaves its parts as they are. Taking a new module with every
// slot full leads to an offer of a `drop` for each slot.
enum class ChoiceKind : std::uint8_t { sector, module, repair, reroll, fusion, keep, drop };

struct Choice {
  ChoiceKind kind = ChoiceKind::sector;
  std::size_t index = 0;  // in Campaign::stages or Campaign::modules
  Reward reward;          // for clearing the sector, or the repair itself
};

// Each player's, by id. An empty one is the campaign's first.
using SatelliteIds = std::array<std::string, max_players>;

struct Journey {
  std::shared_ptr<const Campaign> campaign;
  std::vector<const Module*> rules;  // the ranks in force, then the twist
  const Module* twist = nullptr;
  std::array<const Module*, max_players> satellites{};  // null if the campaign has none
  std::size_t players = 1;
  Random random;

  std::vector<std::size_t> bosses;  // one for each act, in Campaign::stages
  std::vector<std::size_t> route;   // stages entered, in Campaign::stages
  Build modules;
  std::vector<std::size_t> declined;  // sectors offered and not taken
  std::size_t stages_cleared = 0;
  Reward reward;  // of the stage entered last
  std::array<std::int32_t, max_players> hull_lost{};
  std::int32_t health_lost = 0;

  std::vector<Choice> offer;  // empty during a stage
  std::int32_t choices_made = 0;
  std::int32_t picks = 0;  // left before the next stage, with the one on offer
  std::int32_t rerolls = 0;
  std::size_t incoming = 0;  // the module that a `drop` makes room for
  bool flying_on = false;
};

// With the first two sectors on offer. `rank`, `modules` and `satellites` must be the campaign's
// own.
Journey begin_journey(std::shared_ptr<const Campaign> campaign, std::uint64_t seed,
                      std::size_t rank, std::span<const std::string> modules,
                      const SatelliteIds& satellites = {});

// Takes the world's damage and the stage's reward, and offers modules unless that was the last.
void finish_stage(Journey& journey, const World& world);

// After a win: goes on to the last act's sectors, lap after lap.
void fly_on(Journey& journey);

// Whether taking this module would lead to a `drop`.
bool needs_a_slot(const Journey& journey, std::size_t module);

// Whether some player's satellite can use this module or fusion.
bool can_use(const Journey& journey, std::size_t module);

// A choice past the end of the offer is the first. If no other offer follows, the next stage has
// been added to the route.
void choose(Journey& journey, std::size_t choice);

// The rules that a stage would be played by: its level with the ranks, the twist, the modules and
// that player's satellite applied.
Level level_for(const Journey& journey, std::size_t stage, Player player = 0);

const Level& boss_of(const Journey& journey, std::size_t act);

std::size_t stage_count(const Campaign& campaign);
bool is_won(const Journey& journey);  // also while flying on

// Which lap of flying on the route's stage of this number is, from 1; or 0 in the campaign proper.
std::int32_t lap_of(const Campaign& campaign, std::size_t number);

// Where the route's stage of this number, from 0, falls. The boss's `step` is its act's `sectors`,
// and laps count on from there in the last act.
struct ActStep {
  std::size_t act = 0;
  std::int32_t step = 0;
};
ActStep act_step_of(const Campaign& campaign, std::size_t number);

// The id of the sector, module or fusion, or else the name of the choice's kind.
std::string_view name_of(const Journey& journey, const Choice& choice);

// As the trace has it.
std::string_view name_of(ChoiceKind kind);

// What a level's waves send.
using EnemyKinds = std::bitset<enemy_kind_count>;
EnemyKinds kinds_in(const Level& level);

void hash_into(Hasher& hasher, const Journey& journey);

}  // namespace pd
