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

#include "campaign/campaign.hpp"
#include "math/hash.hpp"
#include "sim/world.hpp"

namespace pd {

enum class ChoiceKind : std::uint8_t { sector, module, repair };

struct Choice {
  ChoiceKind kind = ChoiceKind::sector;
  std::size_t index = 0;  // in Campaign::stages or Campaign::modules
  Reward reward;          // for clearing the sector, or the repair itself
};

struct Journey {
  std::shared_ptr<const Campaign> campaign;
  std::vector<const Module*> rules;  // the ranks in force, then the twist
  const Module* twist = nullptr;
  Random random;

  std::vector<std::size_t> bosses;    // one for each act, in Campaign::stages
  std::vector<std::size_t> route;     // stages entered, in Campaign::stages
  std::vector<std::size_t> modules;   // fitted, in Campaign::modules
  std::vector<std::size_t> declined;  // sectors offered and not taken
  std::size_t stages_cleared = 0;
  Reward reward;  // of the stage entered last
  std::array<std::int32_t, max_players> hull_lost{};
  std::int32_t health_lost = 0;

  std::vector<Choice> offer;  // empty during a stage
  std::int32_t choices_made = 0;
};

// With the first two sectors on offer. `rank` and `modules` must be the campaign's own.
Journey begin_journey(std::shared_ptr<const Campaign> campaign, std::uint64_t seed,
                      std::size_t rank, std::span<const std::string> modules);

// Takes the world's damage and the stage's reward, and offers modules unless that was the last.
void finish_stage(Journey& journey, const World& world);

// A choice past the end of the offer is the first. If no other offer follows, the next stage has
// been added to the route.
void choose(Journey& journey, std::size_t choice);

// The rules that a stage would be played by: its level with the ranks, twist and modules applied.
Level level_for(const Journey& journey, std::size_t stage);

const Level& boss_of(const Journey& journey, std::size_t act);

std::size_t stage_count(const Campaign& campaign);
bool is_won(const Journey& journey);

// Where the route's stage of this number, from 0, falls. The boss's `step` is its act's `sectors`.
struct ActStep {
  std::size_t act = 0;
  std::int32_t step = 0;
};
ActStep act_step_of(const Campaign& campaign, std::size_t number);

// The id of the sector or module, or "repair".
std::string_view name_of(const Journey& journey, const Choice& choice);

// What a level's waves send.
using EnemyKinds = std::bitset<enemy_kind_count>;
EnemyKinds kinds_in(const Level& level);

void hash_into(Hasher& hasher, const Journey& journey);

}  // namespace pd
