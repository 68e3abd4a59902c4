// Shells, what they light, and a bracket's gate among bombs. The only judge is the game, played on.

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "arena.hpp"
#include "levels/campaign_file.hpp"
#include "pilot/assist.hpp"
#include "sim/foresight/catches.hpp"
#include "sim/foresight/fairness.hpp"
#include "support/paths.hpp"
#include "sweeps.hpp"

namespace pd::sweep {
namespace {

struct ShellTally {
  int fired = 0;
  int cancelled = 0;
  int late = 0;
  int missed = 0;
  int inescapable = 0;
};

// The first player holds the present throttle for `delay` ticks, and then `throttle`.
bool shell_hits(World world, Id shell, Throttle throttle, std::int32_t delay) {
  silence_guns(world);
  const Throttle held = world.satellites[0].throttle;
  for (std::int32_t tick = 0;; ++tick) {
    step(world, Input{.throttle = tick < delay ? held : throttle});
    for (const Event& event : world.events) {
      if (event.id == shell && event.type == EventType::shell_hit) return true;
      if (event.id == shell && event.type == EventType::shell_burst) return false;
    }
  }
}

void judge_shell(const World& world, Id shell, Random& random, ShellTally& tally) {
  ++tally.fired;
  for (const Throttle throttle : all_throttles) {
    const bool hits = shell_hits(world, shell, throttle, random.below(to_ticks(0.45) + 1));
    if (throttle == world.satellites[0].throttle) {
      tally.missed += hits ? 0 : 1;
    } else {
      tally.inescapable += hits ? 1 : 0;
    }
  }
}

void play_shells(const Level& level, Random& random, ShellTally& tally) {
  Arena arena(level, random, 1.5, {.gunships = random.below(2), .ammo = Ammo::shell});
  std::map<Id, std::int64_t> due;  // by gun
  for (int tick = 0; tick < 4 * ticks_per_level; ++tick) {
    arena.tick();
    const World& world = arena.world;
    int ended = 0;
    for (const Event& event : world.events) {
      if (event.type == EventType::shell_locked) due[event.id] = world.tick + event.value;
      if (event.type == EventType::shell_fired) judge_shell(world, event.id, random, tally);
      if (event.type == EventType::shell_cancelled) ++tally.cancelled;
      if (event.type == EventType::shell_fired || event.type == EventType::shell_cancelled) ++ended;
    }
    const auto is_due = [&](const auto& gun) {
      return gun.second == world.tick &&
             std::any_of(world.turrets.begin(), world.turrets.end(),
                         [&](const Turret& turret) { return turret.id == gun.first; });
    };
    if (ended != std::count_if(due.begin(), due.end(), is_due)) ++tally.late;
  }
}

std::shared_ptr<const Campaign> shipped_campaign() {
  return load_campaign(campaign_folder(test::source_dir())).value.value().campaign;
}

// Any shipped sector with a few modules, which move and take things in ways of their own.
World sturdy_sector(const Campaign& campaign, Random& random, bool with_batteries,
                    std::uint16_t rules_version = newest_rules_version) {
  const Stage* stage = nullptr;
  while (stage == nullptr || stage->boss)
    stage = &campaign.stages[random.below(static_cast<std::int32_t>(campaign.stages.size()))];
  Level level = *stage->level;
  for (const Module& module : campaign.modules) {
    if (!with_batteries && random.chance(0.1)) apply_module(level, module, 1 + random.below(3));
  }
  if (with_batteries) {
    level.turrets.clear();
    for (Wave& wave : level.waves) {
      wave.batteries = wave.minelayers = 1;
      wave.missiles = wave.hulks = wave.flocks = wave.gunships = 0;
    }
  }
  level.satellite.hull = level.planet.health = 9999;
  return start_world(std::make_shared<const Level>(std::move(level)),
                     {.seed = random.bits(), .rules_version = rules_version});
}

bool exists(const World& world, Id id) {
  return find_enemy(world, id) != nullptr ||
         std::any_of(world.bombs.begin(), world.bombs.end(),
                     [&](const Bomb& bomb) { return bomb.id == id; });
}

struct LitTally {
  int lit = 0;
  int survived = 0;
  int landed = 0;
};

void play_lit(World world, Random& random, LitTally& tally) {
  std::map<Id, std::vector<Id>> lit;  // by shell
  Input input;
  while (world.outcome == Outcome::playing) {
    const Throttle throttle =
        random.chance(tick_seconds) ? all_throttles[random.below(3)] : input.throttle;
    input = world.tick % ticks_per_second == 0 ? automatic_gun(world) : Input{};
    input.throttle = throttle;
    input.decoy = random.chance(tick_seconds / 10);
    step(world, input);
    for (const Event& event : world.events) {
      if (event.type == EventType::planet_hit || event.type == EventType::shield_hit ||
          event.type == EventType::mote_landed) {
        for (const auto& [shell, ids] : lit)
          tally.landed += static_cast<int>(std::count(ids.begin(), ids.end(), event.id));
      }
      if (event.type != EventType::shell_burst && event.type != EventType::shell_hit) continue;
      for (const Id id : lit[event.id]) tally.survived += exists(world, id) ? 1 : 0;
      tally.lit += static_cast<int>(lit[event.id].size());
      lit.erase(event.id);
    }
    for (const Shell& shell : world.shells) {
      if (shell.mark.ticks != shell.flight_ticks) continue;
      for_each_catch(world, shell.mark, shell.mount,
                     [&](const Catch& caught) { lit[shell.id].push_back(caught.id); });
    }
  }
}

struct GateTally {
  int gates = 0;
  int hits = 0;
  int collisions = 0;
};

// It shoots nothing, and takes each gate within half a second.
void play_gates(World world, Random& random, GateTally& tally) {
  Input input;
  std::optional<Throttle> shown;
  std::int64_t obeys_at = 0;
  while (world.outcome == Outcome::playing) {
    const auto open = open_throttle(world, 0);
    if (open && open != shown) {
      ++tally.gates;
      obeys_at = world.tick + random.below(to_ticks(0.5));
    }
    shown = open;
    if (open && world.tick >= obeys_at) input.throttle = *open;
    step(world, input);
    if (open != input.throttle || open != open_throttle(world, 0)) continue;
    for (const Event& event : world.events) {
      if (event.type == EventType::satellite_hit) ++tally.hits;
      const bool died =
          event.type == EventType::bomb_destroyed || event.type == EventType::enemy_destroyed;
      if (died && event.cause == Cause::gun) ++tally.collisions;
    }
  }
}

}  // namespace

void shells_keep_their_promises(int size, Report& report) {
  Report::table({"Levels", "Shells", "Cancelled", "Off the countdown", "Miss a held throttle",
                 "Hit a changed one"});
  const auto sweep = [&](const std::string& name, int shells, const auto& draw) {
    Random random{7};
    ShellTally tally;
    while (tally.fired < shells) play_shells(draw(random), random, tally);
    Report::row({name, decimal(tally.fired),
                 percent(tally.cancelled, tally.fired + tally.cancelled), decimal(tally.late),
                 decimal(tally.missed), decimal(tally.inescapable)});
    report.require(tally.late == 0,
                   "a shell leaves, or is cancelled, exactly as its countdown ends");
    report.require(tally.missed == 0, "a shell bursts on a satellite that holds its throttle");
    report.require(tally.inescapable == 0, "any change of throttle escapes a shell");
    return tally;
  };
  for (const LevelSource& source : level_sources()) {
    if (report.wants(source.name)) sweep(source.name, size / source.cost, source.draw);
  }
  const std::vector<NamedLevel> arcade = arcade_levels();
  const ShellTally shipped = sweep("Orbit, Moon and Seeker", report.at_least(size / 10, 500),
                                   [&](Random& random) { return arcade[random.below(3)].level; });
  report.require_of_sample(50 * shipped.cancelled <= shipped.fired,
                           "at most 1 shell in 50 is cancelled");
}

void what_is_lit_is_taken(int size, Report& report) {
  const auto campaign = shipped_campaign();
  Random random{8};
  LitTally tally;
  while (tally.lit < size) play_lit(sturdy_sector(*campaign, random, false), random, tally);
  Report::table({"Lit as a gun fired", "Still there after the burst", "Landed first"});
  Report::row({decimal(tally.lit), decimal(tally.survived), decimal(tally.landed)});
  report.require(tally.survived + tally.landed == 0, "what is lit as the gun fires is taken");
}

void the_gate_is_safe_among_bombs(int size, Report& report) {
  const auto campaign = shipped_campaign();
  Report::table({"Rules version", "Gates", "Cost hull", "Collisions"});
  for (const std::uint16_t version : {std::uint16_t{1}, newest_rules_version}) {
    Random random{9};
    GateTally tally;
    const int gates = version == 1 ? report.at_least(0, 50) : report.at_least(size / 10, 200);
    while (tally.gates < gates)
      play_gates(sturdy_sector(*campaign, random, true, version), random, tally);
    Report::row(
        {decimal(version), decimal(tally.gates), decimal(tally.hits), decimal(tally.collisions)});
    if (version == 1) {
      report.require_of_sample(tally.hits > 0,
                               "the trial meets the bombs that rules version 1 flew into");
    } else {
      report.require(tally.hits == 0, "the open throttle is safe from bombs and mines");
    }
  }
}

}  // namespace pd::sweep
