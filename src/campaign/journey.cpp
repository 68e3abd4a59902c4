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
    return std::tuple(lists(journey.route, sector),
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
  const auto module_allows = [&](std::size_t i) { return journey.campaign->modules[i].repairs; };
  return std::all_of(journey.rules.begin(), journey.rules.end(), rule_allows) &&
         std::all_of(journey.modules.begin(), journey.modules.end(), module_allows);
}

Reward reward_in_force(const Journey& journey, const Reward& reward) {
  return allows_repairs(journey) ? reward : Reward{reward.points};
}

void mend(Journey& journey, const Reward& reward) {
  for (std::int32_t& lost : journey.hull_lost) lost = std::max(0, lost - reward.hull);
  journey.health_lost = std::max(0, journey.health_lost - reward.health);
}

void enter_stage(Journey& journey, std::size_t stage, const Reward& reward) {
  journey.route.push_back(stage);
  journey.reward = reward;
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
  journey.offer = {{ChoiceKind::sector, easier, reward_in_force(journey, campaign.easier)},
                   {ChoiceKind::sector, harder, reward_in_force(journey, campaign.harder)}};
}

void offer_modules(Journey& journey) {
  const Campaign& campaign = *journey.campaign;
  std::vector<std::size_t> left;
  for (std::size_t i = 0; i < campaign.modules.size(); ++i) {
    if (!lists(journey.modules, i)) left.push_back(i);
  }
  while (!left.empty() && std::ssize(journey.offer) < campaign.modules_offered) {
    std::swap(left[draw_index(journey.random, left.size())], left.back());
    journey.offer.push_back({ChoiceKind::module, left.back()});
    left.pop_back();
  }
  const bool damaged = journey.health_lost + journey.hull_lost[0] + journey.hull_lost[1] > 0;
  if (damaged && allows_repairs(journey)) {
    journey.offer.push_back({ChoiceKind::repair, 0, campaign.repair});
  }
}

}  // namespace

Journey begin_journey(std::shared_ptr<const Campaign> campaign, std::uint64_t seed,
                      std::size_t rank, std::span<const std::string> modules) {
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
  for (const std::string& id : modules) {
    for (std::size_t i = 0; i < whole.modules.size(); ++i) {
      if (whole.modules[i].id == id) journey.modules.push_back(i);
    }
  }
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
  if (is_won(journey)) return;
  offer_modules(journey);
  if (journey.offer.empty()) offer_route(journey);
}

void choose(Journey& journey, std::size_t choice) {
  const std::vector<Choice> offer = std::exchange(journey.offer, {});
  const Choice& taken = offer[choice < offer.size() ? choice : 0];
  ++journey.choices_made;
  if (taken.kind == ChoiceKind::sector) {
    for (const Choice& other : offer) {
      if (&other != &taken) journey.declined.push_back(other.index);
    }
    return enter_stage(journey, taken.index, taken.reward);
  }
  if (taken.kind == ChoiceKind::module) journey.modules.push_back(taken.index);
  mend(journey, taken.reward);
  offer_route(journey);
}

Level level_for(const Journey& journey, std::size_t stage) {
  Level level = *journey.campaign->stages[stage].level;
  for (const Module* rule : journey.rules) apply_module(level, *rule);
  for (const std::size_t i : journey.modules) apply_module(level, journey.campaign->modules[i]);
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
  return journey.stages_cleared == stage_count(*journey.campaign);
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
  if (choice.kind == ChoiceKind::module) return journey.campaign->modules[choice.index].id;
  return "repair";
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
  for (const std::size_t module : journey.modules) hasher.add(module);
}

}  // namespace pd
