#pragma once

// What the enemy's own fire did over many runs, and how full the sky was.

#include <array>

#include "campaign/run.hpp"
#include "sim/enemies/mote.hpp"

namespace pd {

struct Share {
  double part = 0;
  double whole = 0;

  void add(double to_part) {
    part += to_part;
    ++whole;
  }
  double mean() const { return whole == 0 ? 0 : part / whole; }
  double percent() const { return 100 * mean(); }
};

struct SteeringTally {
  Share kills;  // that began with enemy fire
  Share kills_but_motes;
  Share hulks;
  Share cancelled;                      // shells
  std::array<Share, max_acts> hostile;  // things on the field, in each tick
  std::array<Share, max_acts> hostile_but_motes;

  void count(const Run& run) {
    const World& world = run.world;
    const std::size_t act =
        act_step_of(*run.plan.campaign, static_cast<std::size_t>(run.stage)).act;
    const std::size_t things = world.bombs.size() + world.missiles.size() + world.enemies.size() +
                               world.turret_shots.size() + world.shells.size();
    hostile.at(act).add(static_cast<double>(things));
    hostile_but_motes.at(act).add(static_cast<double>(things - count_motes(world)));
    for (const Event& event : world.events) count(event);
  }

  void count(const Event& event) {
    using enum EventType;
    if (event.type == shell_fired || event.type == shell_cancelled)
      cancelled.add(event.type == shell_cancelled ? 1 : 0);
    if (event.type == planet_hit && event.kind == EnemyKind::hulk) hulks.add(0);
    if (event.type != bomb_destroyed && event.type != missile_destroyed &&
        event.type != enemy_destroyed)
      return;
    const double steered = event.cause == Cause::enemy_fire ? 1 : 0;
    kills.add(steered);
    if (event.kind != EnemyKind::mote) kills_but_motes.add(steered);
    if (event.kind == EnemyKind::hulk) hulks.add(steered);
  }
};

}  // namespace pd
