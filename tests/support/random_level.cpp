#include "support/random_level.hpp"

#include <cmath>

#include <algorithm>

#include "levels/level_flaws.hpp"
#include "sim/field.hpp"
#include "sim/rules/level_keys.hpp"

namespace pd::test {
namespace {

// Faults gather at the ends of a range, and real levels near its low end.
double draw(Random& random, double min, double max, double usual) {
  const double pick = random.unit();
  if (pick < 0.06) return min;
  if (pick < 0.12) return max;
  if (pick < 0.5) return std::clamp(usual * random.between(0.5, 2), min, max);
  const double share = random.unit();
  return min + (max - min) * (min < 0 ? share : share * share * share);
}

struct Scrambler {
  Random& random;

  void operator()(const NumberKey& key) const {
    *key.value = draw(random, key.min, key.max, *key.value);
    if (key.either_sign) *key.value *= random.sign();
  }
  void operator()(const WholeKey& key) const {
    *key.value = static_cast<std::int32_t>(draw(random, key.min, key.max, *key.value));
  }
  void operator()(const FlagKey& key) const { *key.value = random.chance(0.5); }
  void operator()(const TextKey& key) const {
    *key.value = "Étoile \"" + std::to_string(random.below(1000)) + "\"";
  }
  void operator()(const PointKey& key) const {
    key.value->x = random.between(-field_half_width, field_half_width);
    key.value->y = random.between(-field_half_height, field_half_height);
  }
  void operator()(const WordKey& key) const {
    key.set(random.below(static_cast<std::int32_t>(key.words.size())));
  }
};

void scramble(Random& random, const KeyTable& table) {
  for (const Key& key : table.keys) std::visit(Scrambler{random}, key.slot);
}

template <class Rules>
Rules random_rules(Random& random) {
  Rules rules;
  scramble(random, table_of(rules));
  return rules;
}

bool has_room(const Level& level) {
  return geometry_flaws(level).empty();
}

// Twins and a belt seldom fit by chance, so most draws leave them out.
void thin_out_arena(Level& level, Random& random) {
  if (random.chance(0.4)) level.arena.track = TrackShape::circle;
  if (level.arena.track != TrackShape::eight && random.chance(0.7)) level.arena.twin_distance = 0;
  if (random.chance(0.5)) level.belt.rocks = 0;
}

void leave_out_bosses(Wave& wave) {
  for (const EnemyInfo& info : enemy_table()) {
    if (info.is_boss() && info.count.value != nullptr) wave.*info.count.value = 0;
  }
}

}  // namespace

Level random_level(Random& random) {
  const bool with_moon = random.chance(0.6);
  const Centre centre = with_moon && random.chance(0.6) ? Centre::moon : Centre::planet;
  Level level;
  do {
    level = {};
    for (const KeyTable& table : fixed_tables(level)) scramble(random, table);
    level.satellite.orbits = centre;
    thin_out_arena(level, random);
    level.decoy.throw_radius = level.decoy.hop = 0;
    if (with_moon) level.moon = random_rules<MoonRules>(random);
  } while (!has_room(level));

  for (std::int32_t left = random.below(5); left > 0; --left) {
    level.turrets.push_back(random_rules<TurretRules>(random));
    if (!has_room(level)) level.turrets.pop_back();
  }
  for (std::int32_t left = 1 + random.below(3); left > 0; --left) {
    level.waves.push_back(random_rules<Wave>(random));
    if (!is_plain_arena(level)) leave_out_bosses(level.waves.back());
  }
  return level;
}

void add_random_gear(Level& level, Random& random) {
  for (std::int32_t left = random.below(12); left > 0; --left)
    level.reactions.push_back(random_rules<ReactionRules>(random));
  if (random.chance(0.2)) level.decoy.throw_radius = random.between(1, 400);
  if (random.chance(0.2)) level.decoy.hop = random.between(1, 120);
}

bool all_finite(const World& world) {
  const auto finite = [](const auto& thing) {
    return std::isfinite(length_squared(thing.motion.to));
  };
  const auto all = [&](const auto& list) { return std::all_of(list.begin(), list.end(), finite); };
  const auto placed = [](const Event& event) {
    return std::isfinite(length_squared(event.position));
  };
  return finite(world.satellites[0]) && all(world.bodies) && all(world.bombs) && all(world.shots) &&
         all(world.missiles) && all(world.abilities.zones) && all(world.turret_shots) &&
         std::all_of(world.events.begin(), world.events.end(), placed);
}

}  // namespace pd::test
