#include "pilot/choosing.hpp"

#include <algorithm>
#include <vector>

namespace pd {
namespace {

constexpr std::uint64_t first_pick_stream = 2'000'000;
constexpr std::uint64_t first_route_stream = 3'000'000;

// What a pick is worth to a pilot that works toward fusions. It knows no module from another.
enum class Worth : std::uint8_t {
  nothing,
  crowds_a_slot,
  third_level,
  mends_a_little,
  starts_a_pair,
  reroll,
  second_level,
  adds_the_partner,
  saves_the_run,
  nears_a_fusion,
  fusion,
};

// Null if it has no partner that could be used.
std::optional<std::int32_t> partners_level(const Journey& journey, std::size_t module) {
  const std::optional<Pairing> pairing = pairing_of(*journey.campaign, module);
  if (!pairing || !can_use(journey, pairing->fusion)) return std::nullopt;
  return level_held(journey.modules, pairing->partner);
}

bool is_unpaired(const Journey& journey, const Fitting& held) {
  return !journey.campaign->modules[held.module].is_fusion() &&
         partners_level(journey, held.module).value_or(0) == 0;
}

Worth worth_of_module(const Journey& journey, std::size_t module) {
  const std::int32_t level = level_held(journey.modules, module);
  const std::optional<std::int32_t> partner = partners_level(journey, module);
  const auto unpaired = std::ranges::count_if(
      journey.modules, [&](const Fitting& held) { return is_unpaired(journey, held); });
  if (level >= fusing_level) return Worth::third_level;
  if (level > 0) return partner > 0 ? Worth::nears_a_fusion : Worth::second_level;
  if (needs_a_slot(journey, module))
    return partner > 0 && unpaired > 1 ? Worth::adds_the_partner : Worth::nothing;
  if (partner > 0) return Worth::adds_the_partner;
  return partner && unpaired < 2 ? Worth::starts_a_pair : Worth::crowds_a_slot;
}

Worth worth_of_repair(const Run& run, const Journey& journey) {
  const Planet& planet = run.world.planet;
  bool is_dire = 2 * journey.health_lost >= planet.full_health;
  for (const Satellite& satellite : run.world.satellites)
    is_dire = is_dire || 2 * journey.hull_lost[satellite.player] > satellite.full_hull;
  return is_dire ? Worth::saves_the_run : Worth::mends_a_little;
}

// The lowest module that leads to no fusion goes first.
int worth_of_drop(const Journey& journey, std::size_t module) {
  const Fitting held{module, level_held(journey.modules, module)};
  const std::optional<Pairing> pairing = pairing_of(*journey.campaign, journey.incoming);
  const bool is_spare = is_unpaired(journey, held) && !(pairing && pairing->partner == module);
  return (is_spare ? 10 : 0) - (journey.campaign->modules[module].is_fusion() ? 9 : held.level);
}

int worth_of_choice(const Run& run, const Journey& journey, const Choice& choice) {
  switch (choice.kind) {
    case ChoiceKind::module:
      return static_cast<int>(worth_of_module(journey, choice.index));
    case ChoiceKind::repair:
      return static_cast<int>(worth_of_repair(run, journey));
    case ChoiceKind::reroll:
      return static_cast<int>(journey.modules.empty() ? Worth::nothing : Worth::reroll);
    case ChoiceKind::fusion:
      return static_cast<int>(Worth::fusion);
    case ChoiceKind::drop:
      return worth_of_drop(journey, choice.index);
    default:
      return 0;
  }
}

}  // namespace

std::uint8_t choose_for(const Run& run, const Journey& journey, Strategy strategy) {
  const std::vector<Choice>& offer = journey.offer;
  if (offer.front().kind == ChoiceKind::sector) {
    if (strategy.route != RouteRule::random) return strategy.route == RouteRule::harder ? 1 : 0;
    Random random = random_stream(run.plan.seed, first_route_stream + journey.stages_cleared);
    return static_cast<std::uint8_t>(random.below(2));
  }
  if (strategy.picks == PickRule::random) {
    // Even at random, nobody turns down a fusion that costs nothing.
    if (offer.front().kind == ChoiceKind::fusion) return 0;
    Random random = random_stream(run.plan.seed, first_pick_stream + journey.choices_made);
    return static_cast<std::uint8_t>(random.below(static_cast<std::int32_t>(offer.size())));
  }
  const auto best = std::ranges::max_element(
      offer, {}, [&](const Choice& choice) { return worth_of_choice(run, journey, choice); });
  return static_cast<std::uint8_t>(best - offer.begin());
}

}  // namespace pd
