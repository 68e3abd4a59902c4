#include "sim/combat/blasts.hpp"

#include <algorithm>

#include "sim/abilities/ground_abilities.hpp"
#include "sim/enemies/bombs.hpp"

namespace pd {

Id set_off_blast(World& world, Vec2 centre, const Hit& kill, double reach) {
  world.score.longest_chain = std::max(world.score.longest_chain, kill.links + 1);
  harvest_chain(world, kill.player, kill.links);
  world.blasts.push_back({.id = next_id(world),
                          .centre = centre,
                          .links = kill.links + 1,
                          .owner = kill.player,
                          .cause = kill.cause,
                          .spoilt = kill.spoilt,
                          .reach = reach});
  return world.last_id;
}

void set_off_burst(World& world, Vec2 centre, double reach, Player owner, Cause cause,
                   std::int32_t power) {
  if (room_for_bombs(world) <= 0) return;
  world.blasts.push_back({.id = next_id(world),
                          .centre = centre,
                          .links = 1,
                          .owner = owner,
                          .cause = cause,
                          .reach = reach,
                          .power = power});
}

void grow_blasts(World& world) {
  const BombRules& rules = world.level->bomb;
  const std::int32_t lifetime = to_ticks(rules.blast_seconds);
  const auto is_spent = [&](const Blast& blast) { return blast.age_ticks >= lifetime; };
  // The oldest are first. The rest move up as they grow, and those of one age share a division.
  auto kept = world.blasts.begin();
  std::int32_t age_ticks = 0;
  double share = 0;
  for (auto at = std::find_if_not(kept, world.blasts.end(), is_spent); at != world.blasts.end();
       ++at) {
    Blast& blast = *kept++ = *at;
    if (++blast.age_ticks != age_ticks) {
      // Quick at first and then slowing, so that a chain ripples outward.
      age_ticks = blast.age_ticks;
      const double left = 1 - static_cast<double>(age_ticks) / lifetime;
      share = 1 - left * left;
    }
    blast.radius = (blast.reach > 0 ? blast.reach : rules.blast_radius) * share;
  }
  world.blasts.erase(kept, world.blasts.end());
}

}  // namespace pd
