#include "pilot/chances.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "pilot/pilot.hpp"
#include "pilot/rating.hpp"

namespace pd {

std::vector<HulkChances> count_chances(Level level, std::uint64_t seed, Difficulty difficulty,
                                       const std::function<bool()>& stop) {
  constexpr std::int64_t ticks_between_asking = 8;
  const auto has_hulks = [](const Wave& wave) { return wave.hulks > 0; };
  if (std::none_of(level.waves.begin(), level.waves.end(), has_hulks)) return {};
  level.satellite.hull = level.planet.health = 9999;
  const std::int64_t max_ticks = to_ticks(trial_limit_seconds(level));
  World world = start_world(std::make_shared<const Level>(std::move(level)),
                            {.seed = seed, .difficulty = difficulty});
  Pilot pilot = make_pilot(PilotKind::average, seed);
  std::map<Id, HulkChances> followed;
  while (world.outcome == Outcome::playing && world.waves.round == 0 && world.tick < max_ticks) {
    if (world.tick % ticks_between_asking == 0 && stop()) break;
    step(world, fly(pilot, world));
    for (Enemy& hulk : world.enemies) {
      if (hulk.kind != EnemyKind::hulk) continue;
      hulk.harmless = true;
      followed[hulk.id] = {world.waves.index, state_of<HulkState>(hulk).chances};
    }
  }
  std::vector<HulkChances> landed;
  for (const auto& [id, hulk] : followed) {
    if (find_enemy(world, id) == nullptr) landed.push_back(hulk);
  }
  return landed;
}

}  // namespace pd
