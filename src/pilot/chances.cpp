#include "pilot/chances.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "pilot/pilot.hpp"
#include "pilot/rating.hpp"
#include "sim/foresight/catches.hpp"

namespace pd {
namespace {

// A chance must be there for a player who acts this long after looking, and is looked for this
// often.
constexpr double chance_reaction_seconds = 0.3;
constexpr std::int32_t chance_look_ticks = 12;
constexpr std::int32_t switch_times = 6;

OrbitPath after_reaction(const World& world, Player player, Throttle throttle) {
  return with_throttle(world, player, satellite_path(world, player).after(chance_reaction_seconds),
                       throttle);
}

// By holding one throttle and then another, from the start of the gun's countdown.
bool can_mark(const World& world, const Turret& gun, const Enemy& hulk) {
  Enemy solid = hulk;
  solid.harmless = false;
  const double wait = to_seconds(gun.countdown->ticks_left) - chance_reaction_seconds;
  for (const Throttle first : all_throttles) {
    for (const Throttle next : all_throttles) {
      for (std::int32_t step = 0; step < (first == next ? 1 : switch_times); ++step) {
        const double held = wait * step / switch_times;
        const OrbitPath path = with_throttle(
            world, gun.target, after_reaction(world, gun.target, first).after(held), next);
        if (catch_of(world, mark_of(world, gun, path.after(wait - held)), solid)) return true;
      }
    }
  }
  return false;
}

class ChanceCounter {
 public:
  void observe(World& world) {
    for (Enemy& hulk : world.enemies) {
      if (hulk.kind != EnemyKind::hulk) continue;
      hulk.harmless = true;
      Followed& followed = hulks_.try_emplace(hulk.id, Followed{world.waves.index}).first->second;
      followed.last_tick = world.tick;
      watch_shells(world, hulk, followed);
      if (world.tick % chance_look_ticks == 0) watch_missiles(world, hulk, followed);
    }
  }

  std::vector<HulkChances> landed(const World& world) const {
    std::vector<HulkChances> all;
    for (const auto& [id, hulk] : hulks_) {
      if (hulk.last_tick < world.tick)
        all.push_back({hulk.wave, static_cast<std::int32_t>(hulk.chances.size())});
    }
    return all;
  }

 private:
  struct Followed {
    std::int32_t wave = 0;
    std::int64_t last_tick = 0;
    std::set<Id> marking;  // guns whose present countdown could be steered onto it
    std::set<Id> chances;
  };

  static void watch_shells(const World& world, const Enemy& hulk, Followed& followed) {
    for (const Turret& gun : world.turrets) {
      if (gun.countdown) {
        const bool begins =
            gun.countdown->ticks_left == to_ticks(world.level->shell.warning_seconds);
        if (begins && can_mark(world, gun, hulk)) followed.marking.insert(gun.id);
      } else if (followed.marking.erase(gun.id) > 0) {
        for (const Event& event : world.events) {
          if (event.type == EventType::shell_fired && event.position == gun.position)
            followed.chances.insert(event.id);
        }
      }
    }
  }

  // A missile counts if a throttle that is set as it nears, and held, tows it in.
  static void watch_missiles(const World& world, const Enemy& hulk, Followed& followed) {
    for (const Missile& missile : world.missiles) {
      for (const Throttle throttle : all_throttles) {
        if (followed.chances.contains(missile.id)) break;
        const auto tow =
            tow_of(world, missile, satellite_path(world, throttle, missile.target), hulk.id);
        if (tow && tow->seconds > chance_reaction_seconds) followed.chances.insert(missile.id);
      }
    }
  }

  std::map<Id, Followed> hulks_;
};

}  // namespace

std::vector<HulkChances> count_chances(Level level, std::uint64_t seed, Difficulty difficulty,
                                       const std::function<bool()>& stop) {
  const auto has_hulks = [](const Wave& wave) { return wave.hulks > 0; };
  if (std::none_of(level.waves.begin(), level.waves.end(), has_hulks)) return {};
  level.satellite.hull = level.planet.health = 9999;
  const std::int64_t max_ticks = to_ticks(trial_limit_seconds(level));
  World world = start_world(std::make_shared<const Level>(std::move(level)),
                            {.seed = seed, .difficulty = difficulty});
  Pilot pilot = make_pilot(PilotKind::average, seed);
  ChanceCounter counter;
  while (world.outcome == Outcome::playing && world.waves.round == 0 && world.tick < max_ticks) {
    if (world.tick % chance_look_ticks == 0 && stop()) break;
    step(world, fly(pilot, world));
    counter.observe(world);
  }
  return counter.landed(world);
}

}  // namespace pd
