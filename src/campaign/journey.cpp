#include "campaign/journey.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace pd {
namespace {

// Stages take the streams from 0 up.
constexpr std::uint64_t journey_stream = 1'000'000;
constexpr std::uint64_t boss_stream = journey_stream + 1;

bool lists(const std::vector<std::size_t>& list, std::size_t item) {
  return std::find(list.begin(), list.end(), item) != list.end();
}

std::size_t draw_index(Random& random, std::size_t count) {
  return static_cast<std::size_t>(random.below(static_cast<std::int32_t>(count)));
}

EnemyKinds kinds_in_wave(const Wave& wave) {
  EnemyKinds kinds;
  for (const EnemyInfo& info : enemy_table()) {
    const bool sent = info.count.value != nullptr && wave.*info.count.value > 0;
    kinds[static_cast<std::size_t>(info.kind)] = sent;
  }
  return kinds;
}

// Whether each enemy that is new to this run first comes with nothing but bombs, hulks and motes.
bool introduces_enemies_alone(const Journey& journey, const Level& level) {
  EnemyKinds bombs;
  for (const EnemyInfo& info : enemy_table()) {
    bombs[static_cast<std::size_t>(info.kind)] = info.list == EnemyList::bombs || info.big_game;
  }
  EnemyKinds met;
  for (const std::size_t stage : journey.route) {
    met |= kinds_in(*journey.campaign->stages[stage].level);
  }
  for (const Wave& wave : level.waves) {
    const EnemyKinds sent = kinds_in_wave(wave) & ~bombs;
    if ((sent & ~met).any() && sent.count() > 1) return false;
    met |= sent;
  }
  return true;
}

// Any of those that have the least against them.
std::size_t draw_sector(Journey& journey, const std::vector<std::size_t>& sectors) {
  const auto objections = [&](std::size_t sector) {
    // Flying on, every sector is played before any comes again.
    const std::ptrdiff_t played = std::ranges::count(journey.route, sector);
    return std::tuple(journey.flying_on ? played : std::min<std::ptrdiff_t>(played, 1),
                      !introduces_enemies_alone(journey, *journey.campaign->stages[sector].level),
                      lists(journey.declined, sector));
  };
  std::vector<std::size_t> best;
  for (const std::size_t sector : sectors) {
    if (!best.empty() && objections(sector) < objections(best.front())) best.clear();
    if (best.empty() || objections(sector) == objections(best.front())) best.push_back(sector);
  }
  return best[draw_index(journey.random, best.size())];
}

bool allows_repairs(const Journey& journey) {
  const auto rule_allows = [](const Module* rule) { return rule->repairs; };
  const auto module_allows = [&](const Fitting& held) {
    return journey.campaign->modules[held.module].repairs;
  };
  return std::all_of(journey.rules.begin(), journey.rules.end(), rule_allows) &&
         std::all_of(journey.modules.begin(), journey.modules.end(), module_allows);
}

Reward reward_in_force(const Journey& journey, const Reward& reward) {
  return allows_repairs(journey) ? reward
                                 : Reward{reward.points, 0, 0, reward.picks, reward.rerolls};
}

void mend(Journey& journey, const Reward& reward) {
  for (std::int32_t& lost : journey.hull_lost) lost = std::max(0, lost - reward.hull);
  journey.health_lost = std::max(0, journey.health_lost - reward.health);
}

void enter_stage(Journey& journey, std::size_t stage, const Reward& reward) {
  journey.route.push_back(stage);
  journey.reward = reward;
}

Reward sector_reward(const Journey& journey, Reward reward) {
  const Campaign& campaign = *journey.campaign;
  const auto sectors = std::ranges::count_if(
      journey.route, [&](std::size_t stage) { return !campaign.stages[stage].boss; });
  if (sectors % campaign.picks_every != 0) reward.rerolls += std::exchange(reward.picks, 0);
  return reward_in_force(journey, reward);
}

void offer_route(Journey& journey) {
  const Campaign& campaign = *journey.campaign;
  const ActStep next = act_step_of(campaign, journey.route.size());
  const Act& act = campaign.acts[next.act];
  if (next.step == act.sectors) {
    return enter_stage(journey, journey.bosses[next.act], reward_in_force(journey, campaign.boss));
  }
  const std::size_t easier = draw_sector(journey, act.easier);
  const std::size_t harder = draw_sector(journey, act.harder);
  journey.offer = {{ChoiceKind::sector, easier, sector_reward(journey, campaign.easier)},
                   {ChoiceKind::sector, harder, sector_reward(journey, campaign.harder)}};
}

// How many times a module goes into the hat.
std::int32_t odds_of(const Journey& journey, std::size_t index) {
  const Campaign& campaign = *journey.campaign;
  const Module& module = campaign.modules[index];
  const std::int32_t level = level_held(journey.modules, index);
  if (module.is_fusion() || level >= module.top_level() || !can_use(journey, index) ||
      is_fused(campaign, journey.modules, index))
    return 0;
  const std::optional<Pairing> pairing = pairing_of(campaign, index);
  const bool is_partner = pairing && level_held(journey.modules, pairing->partner) > 0;
  return level > 0 || is_partner ? campaign.lean : 1;
}

// None of those `passed` over, if there are enough others.
void offer_modules(Journey& journey, std::span<const Choice> passed = {}) {
  const Campaign& campaign = *journey.campaign;
  std::vector<std::size_t> hat;
  std::vector<std::size_t> reserve;
  for (std::size_t i = 0; i < campaign.modules.size(); ++i) {
    const bool was_passed = std::ranges::any_of(passed, [&](const Choice& choice) {
      return choice.kind == ChoiceKind::module && choice.index == i;
    });
    std::vector<std::size_t>& pile = was_passed ? reserve : hat;
    pile.insert(pile.end(), odds_of(journey, i), i);
  }
  while (std::ssize(journey.offer) < campaign.modules_offered) {
    if (hat.empty()) hat.swap(reserve);
    if (hat.empty()) break;
    std::swap(hat[draw_index(journey.random, hat.size())], hat.back());
    journey.offer.push_back({ChoiceKind::module, hat.back()});
    std::erase(hat, journey.offer.back().index);
  }
  const bool damaged = journey.health_lost + journey.hull_lost[0] + journey.hull_lost[1] > 0;
  if (damaged && allows_repairs(journey)) {
    journey.offer.push_back({ChoiceKind::repair, 0, campaign.repair});
  }
  if (journey.rerolls > 0 && !hat.empty()) journey.offer.push_back({ChoiceKind::reroll});
}

void offer_pick_or_route(Journey& journey) {
  if (journey.picks > 0) offer_modules(journey);
  if (!journey.offer.empty()) return;
  journey.picks = 0;
  offer_route(journey);
}

void offer_next(Journey& journey) {
  for (const std::size_t fusion : ready_fusions(*journey.campaign, journey.modules))
    journey.offer.push_back({ChoiceKind::fusion, fusion});
  if (journey.offer.empty()) return offer_pick_or_route(journey);
  journey.offer.push_back({ChoiceKind::keep});
}

void offer_slots(Journey& journey, std::size_t incoming) {
  journey.incoming = incoming;
  for (const Fitting& held : journey.modules)
    journey.offer.push_back({ChoiceKind::drop, held.module});
}

void begin_picking(Journey& journey) {
  journey.picks = 1 + journey.reward.picks;
  journey.rerolls += journey.reward.rerolls;
  offer_pick_or_route(journey);
}

void spend_pick(Journey& journey) {
  --journey.picks;
  offer_next(journey);
}

}  // namespace

Journey begin_journey(std::shared_ptr<const Campaign> campaign, std::uint64_t seed,
                      std::size_t rank, std::span<const std::string> modules,
                      const SatelliteIds& satellites) {
  Journey journey{.campaign = std::move(campaign), .random = random_stream(seed, journey_stream)};
  const Campaign& whole = *journey.campaign;
  // A stream of their own leaves the other draws as they are when an act has only one.
  Random boss_draws = random_stream(seed, boss_stream);
  for (const Act& act : whole.acts)
    journey.bosses.push_back(act.bosses[draw_index(boss_draws, act.bosses.size())]);
  for (std::size_t i = 0; i < rank; ++i) journey.rules.push_back(&whole.ranks[i]);
  if (!whole.twists.empty()) {
    journey.twist = &whole.twists[draw_index(journey.random, whole.twists.size())];
    journey.rules.push_back(journey.twist);
  }
  journey.modules = build_named(whole, modules);
  for (std::size_t i = 0; i < max_players; ++i)
    journey.satellites[i] = find_satellite(whole, satellites[i]);
  journey.rerolls = whole.rerolls;
  offer_route(journey);
  return journey;
}

void finish_stage(Journey& journey, const World& world) {
  ++journey.stages_cleared;
  // A wreck comes back with one hull.
  for (const Satellite& satellite : world.satellites) {
    journey.hull_lost[satellite.player] = satellite.full_hull - std::max(1, satellite.hull);
  }
  journey.health_lost = world.planet.full_health - world.planet.health;
  mend(journey, journey.reward);
  journey.players = world.satellites.size();
  if (!is_won(journey) || journey.flying_on) begin_picking(journey);
}

void fly_on(Journey& journey) {
  journey.flying_on = true;
  begin_picking(journey);
}

bool needs_a_slot(const Journey& journey, std::size_t module) {
  const std::int32_t slots = journey.campaign->slots;
  return slots > 0 && std::ssize(journey.modules) >= slots &&
         level_held(journey.modules, module) == 0;
}

bool can_use(const Journey& journey, std::size_t module) {
  return std::ranges::any_of(
      std::span(journey.satellites).first(journey.players),
      [&](const Module* satellite) { return can_use(*journey.campaign, satellite, module); });
}

void choose(Journey& journey, std::size_t choice) {
  const Campaign& campaign = *journey.campaign;
  const std::vector<Choice> offer = std::exchange(journey.offer, {});
  const Choice& taken = offer[choice < offer.size() ? choice : 0];
  ++journey.choices_made;
  switch (taken.kind) {
    case ChoiceKind::sector:
      for (const Choice& other : offer) {
        if (&other != &taken) journey.declined.push_back(other.index);
      }
      return enter_stage(journey, taken.index, taken.reward);
    case ChoiceKind::module:
      if (needs_a_slot(journey, taken.index)) return offer_slots(journey, taken.index);
      take_module(campaign, journey.modules, taken.index);
      return spend_pick(journey);
    case ChoiceKind::drop:
      *std::ranges::find(journey.modules, taken.index, &Fitting::module) = {journey.incoming};
      return spend_pick(journey);
    case ChoiceKind::repair:
      mend(journey, taken.reward);
      return spend_pick(journey);
    case ChoiceKind::reroll:
      --journey.rerolls;
      return offer_modules(journey, offer);
    case ChoiceKind::fusion:
      fuse(campaign, journey.modules, taken.index);
      return offer_next(journey);
    case ChoiceKind::keep:
      return offer_pick_or_route(journey);
  }
}

Level level_for(const Journey& journey, std::size_t stage, Player player) {
  Level level = *journey.campaign->stages[stage].level;
  for (const Module* rule : journey.rules) apply_module(level, *rule);
  apply_build(level, *journey.campaign, journey.modules, journey.satellites[player]);
  return level;
}

const Level& boss_of(const Journey& journey, std::size_t act) {
  return *journey.campaign->stages[journey.bosses[act]].level;
}

std::size_t stage_count(const Campaign& campaign) {
  std::size_t count = 0;
  for (const Act& act : campaign.acts) count += static_cast<std::size_t>(act.sectors) + 1;
  return count;
}

bool is_won(const Journey& journey) {
  return journey.stages_cleared >= stage_count(*journey.campaign);
}

std::int32_t lap_of(const Campaign& campaign, std::size_t number) {
  const std::size_t stages = stage_count(campaign);
  return number < stages ? 0 : static_cast<std::int32_t>(number - stages + 1);
}

ActStep act_step_of(const Campaign& campaign, std::size_t number) {
  ActStep place{0, static_cast<std::int32_t>(number)};
  while (place.act + 1 < campaign.acts.size() && place.step > campaign.acts[place.act].sectors) {
    place.step -= campaign.acts[place.act++].sectors + 1;
  }
  return place;
}

std::string_view name_of(const Journey& journey, const Choice& choice) {
  if (choice.kind == ChoiceKind::sector) return journey.campaign->stages[choice.index].id;
  const bool is_of_a_module = choice.kind == ChoiceKind::module ||
                              choice.kind == ChoiceKind::fusion || choice.kind == ChoiceKind::drop;
  if (is_of_a_module) return journey.campaign->modules[choice.index].id;
  return name_of(choice.kind);
}

std::string_view name_of(ChoiceKind kind) {
  static constexpr std::array<std::string_view, 7> names{"sector", "module", "repair", "reroll",
                                                         "fusion", "keep",   "drop"};
  return names.at(static_cast<std::size_t>(kind));
}

EnemyKinds kinds_in(const Level& level) {
  EnemyKinds kinds;
  for (const Wave& wave : level.waves) kinds |= kinds_in_wave(wave);
  return kinds;
}

void hash_into(Hasher& hasher, const Journey& journey) {
  hasher.add(journey.random.state, journey.stages_cleared, journey.choices_made,
             journey.hull_lost[0], journey.hull_lost[1], journey.health_lost);
  for (const std::size_t stage : journey.route) hasher.add(stage);
  for (const Fitting& held : journey.modules) {
    hasher.add(held.module);
    if (held.level > 1) hasher.add(held.level);
  }
  if (journey.picks > 1 || journey.rerolls > 0) hasher.add(journey.picks, journey.rerolls);
}

}  // namespace pd
