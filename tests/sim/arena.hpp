#pragma once

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "sim/enemies/bombs.hpp"
#include "sim/world.hpp"

namespace pd::test {

// One long, empty wave, with the satellite all but still at (0, 215).
inline Level quiet_level() {
  Level level;
  level.satellite.degrees_per_second = 1;
  level.waves.push_back({.seconds = 3600, .rest_seconds = 0, .bombs = 0});
  return level;
}

// A world to place things in by hand, and everything that has happened in it.
struct Arena {
  World world;
  std::vector<Event> log;

  explicit Arena(Level level = quiet_level(), const Setup& setup = {})
      : world(start_world(std::make_shared<const Level>(std::move(level)), setup)) {}

  void tick(Input input = {}) {
    step(world, input);
    log.insert(log.end(), world.events.begin(), world.events.end());
  }

  void play(double seconds, Input input = {}) {
    for (std::int32_t left = to_ticks(seconds); left > 0; --left) tick(input);
  }

  // False if it has not happened within a minute.
  bool play_until(EventType type, Input input = {}) {
    const std::size_t before = all(type).size();
    for (std::int32_t left = to_ticks(60); left > 0 && all(type).size() == before; --left)
      tick(input);
    return all(type).size() > before;
  }

  Id drop(Vec2 position, double speed, EnemyKind kind = EnemyKind::bomb) {
    world.bombs.push_back(make_bomb(*world.level, next_id(world), kind, position, speed));
    return world.last_id;
  }

  void shoot_at(Vec2 point) {
    tick({.aim = aim_along(point - world.satellites[0].motion.to), .fire = true});
    play(0.8);
  }

  // Destroys one plain bomb above the satellite.
  void kill_one() {
    drop({0, 450}, 0.01);
    shoot_at({0, 450});
  }

  // From a turret that is not there, so that the test decides where it goes.
  Id send_turret_shot(Vec2 position, Vec2 velocity) {
    world.turret_shots.push_back(
        {.id = next_id(world), .motion = still_at(position), .velocity = velocity, .radius = 6});
    return world.last_id;
  }

  std::vector<Event> all(EventType type) const {
    std::vector<Event> found;
    std::copy_if(log.begin(), log.end(), std::back_inserter(found),
                 [&](const Event& event) { return event.type == type; });
    return found;
  }

  int count(EventType type) const { return static_cast<int>(all(type).size()); }
};

}  // namespace pd::test
