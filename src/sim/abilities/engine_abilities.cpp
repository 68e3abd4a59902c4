#include "sim/abilities/engine_abilities.hpp"

#include <algorithm>

#include "sim/abilities/reactions.hpp"
#include "sim/combat/blasts.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/target.hpp"
#include "sim/player/satellite.hpp"

namespace pd {
namespace {

constexpr std::int32_t ember_gap_ticks = 9;
constexpr std::int32_t trap_look_ticks = 3;  // nothing slower than a shot slips by in this time
constexpr double bomblet_seconds = 20;
constexpr double bomblet_gap_seconds = 1.2;
constexpr double bomblet_blast = 110;
constexpr double ram_blast = 120;

void lay_trap(World& world, const Satellite& satellite, double seconds, bool bomblet) {
  if (world.abilities.traps.size() >= max_traps) return;
  world.abilities.traps.push_back({satellite.orbit.offset(), still_at(satellite.motion.to),
                                   std::max(1, to_ticks(seconds)), satellite.player, bomblet});
}

// One too many takes the place of the oldest.
void lay_bomblet(World& world, Satellite& satellite) {
  std::vector<Trap>& traps = world.abilities.traps;
  const auto is_own = [&](const Trap& trap) {
    return trap.bomblet && trap.owner == satellite.player;
  };
  if (std::count_if(traps.begin(), traps.end(), is_own) >=
      loadout_of(world, satellite.player).engine.bomblets)
    traps.erase(std::find_if(traps.begin(), traps.end(), is_own));
  lay_trap(world, satellite, bomblet_seconds, true);
  satellite.kit.bomblet_wait = to_ticks(bomblet_gap_seconds);
  announce_ability(world, Ability::bomblet, satellite.motion.to, satellite.player);
}

// One ring for each boost, however long.
void build_shock(World& world, Satellite& satellite) {
  const EngineRules& engine = loadout_of(world, satellite.player).engine;
  Kit& kit = satellite.kit;
  if (engine.shock_radius == 0 || satellite.throttle != Throttle::boost) {
    kit.boost_ticks = 0;
    count_down(kit.shock_wait);
    return;
  }
  if (kit.shock_wait > 0 || ++kit.boost_ticks < to_ticks(engine.shock_boost_seconds)) return;
  kit.boost_ticks = 0;
  kit.shock_wait = std::max(1, to_ticks(engine.recharge_seconds));
  set_off_burst(world, satellite.motion.to, engine.shock_radius, satellite.player, Cause::shock);
  announce_ability(world, Ability::shock, satellite.motion.to, satellite.player);
  trigger(world, Trigger::shock, satellite.motion.to, satellite.player);
}

void work_engine(World& world, Satellite& satellite) {
  const EngineRules& engine = loadout_of(world, satellite.player).engine;
  const bool braking = satellite.throttle == Throttle::brake;
  count_down(satellite.kit.bomblet_wait);
  if (!braking) count_down(satellite.kit.arc_wait);
  if (braking && engine.bomblets > 0 && satellite.kit.bomblet_wait == 0)
    lay_bomblet(world, satellite);
  if (satellite.throttle == Throttle::boost && engine.wake_seconds > 0 &&
      world.tick % ember_gap_ticks == 0)
    lay_trap(world, satellite, engine.wake_seconds, false);
  build_shock(world, satellite);
  if (satellite.throttle != Throttle::cruise)
    trigger(world, braking ? Trigger::brake : Trigger::boost, satellite.motion.to,
            satellite.player);
}

void spring_trap(World& world, Trap& trap) {
  if (trap.ticks_left % trap_look_ticks != 0) return;
  const auto target = target_near(world, trap.motion, trap.bomblet ? bomblet_reach : ember_radius,
                                  [](const Target&) { return true; });
  if (!target) return;
  trap.ticks_left = 0;
  strike_target(world, *target, trap.motion.to, trap.owner,
                trap.bomblet ? Cause::bomblet : Cause::wake);
  if (!trap.bomblet) return;
  set_off_burst(world, trap.motion.to, bomblet_blast, trap.owner, Cause::bomblet);
  trigger(world, Trigger::bomblet, trap.motion.to, trap.owner);
}

// Each bolt goes to the nearest thing that the last has left, so armour draws several.
void throw_arcs(World& world, Satellite& satellite) {
  const EngineRules& engine = loadout_of(world, satellite.player).engine;
  Kit& kit = satellite.kit;
  if (engine.arcs == 0 || kit.arc_wait > 0 || satellite.throttle != Throttle::brake) return;
  const Vec2 from = satellite.motion.to;
  std::int32_t count = 0;
  for (; count < engine.arcs; ++count) {
    const auto nearest = cheapest_target(world, from, [&](const Target& target) {
      const double distance = glm::distance(from, target.position());
      const bool reached = distance <= engine.arc_range &&
                           is_in_sight(world, satellite.player, from, target.position());
      return reached ? distance : no_target;
    });
    if (!nearest) break;
    kit.arcs[count] = nearest->position();
    strike_target(world, *nearest, from, satellite.player, Cause::arc);
  }
  if (count == 0) return;
  kit.arc_count = count;
  kit.arc_tick = world.tick;
  kit.arc_wait = std::max(1, to_ticks(engine.recharge_seconds));
  announce_ability(world, Ability::arc, from, satellite.player);
}

}  // namespace

void work_engines(World& world) {
  std::vector<Trap>& traps = world.abilities.traps;
  const Vec2 centre = place_on(world, Orbit{});
  for (Trap& trap : traps) {
    --trap.ticks_left;
    trap.motion.move_to(centre + trap.offset);
  }
  std::erase_if(traps, [](const Trap& trap) { return trap.ticks_left <= 0; });
  for (Satellite& satellite : world.satellites) work_engine(world, satellite);
}

void collide_engine_abilities(World& world) {
  for (Trap& trap : world.abilities.traps) spring_trap(world, trap);
  for (Satellite& satellite : world.satellites) throw_arcs(world, satellite);
}

bool rams(const World& world, Player player, Throttle throttle) {
  return loadout_of(world, player).engine.ram && throttle == Throttle::boost;
}

void ram(World& world, const Satellite& satellite, const Event& death) {
  set_off_burst(world, death.position, ram_blast, satellite.player, Cause::ram);
  announce_ability(world, Ability::ram, death.position, satellite.player);
  trigger(world, Trigger::ram, death.position, satellite.player);
  count_kill(world, death, {.player = satellite.player, .cause = Cause::ram},
             stats_of(*world.level, death.kind).points);
}

}  // namespace pd
