#pragma once

#include "sim/arena.hpp"
#include "sim/combat/damage.hpp"

namespace pd::test {

// This boss alone, against a satellite that cruises as usual and outlasts it.
inline Level boss_level(EnemyKind kind) {
  Level level = quiet_level();
  level.satellite = {.hull = 9999};
  level.waves[0].*info_of(kind).count.value = 1;
  return level;
}

// A fight whose boss has just taken up its guard.
struct Fight : Arena {
  explicit Fight(Level level, const Setup& setup = {}) : Arena(std::move(level), setup) {
    reach(Stance::guarded);
  }

  Boss& boss() { return *world.boss; }

  // False if it has not happened within a minute.
  bool reach(Stance stance, Input input = {}) {
    const auto reached = [&] { return world.boss && world.boss->stance == stance; };
    for (std::int32_t left = to_ticks(60); left > 0 && !reached(); --left) tick(input);
    return reached();
  }

  std::vector<Enemy> parts() const {
    std::vector<Enemy> found;
    std::copy_if(world.enemies.begin(), world.enemies.end(), std::back_inserter(found),
                 [&](const Enemy& enemy) { return is_boss_part(world, enemy); });
    return found;
  }

  // Opens it without its trick, and breaks the core.
  void break_a_core() {
    std::erase_if(world.enemies, [&](const Enemy& enemy) { return is_boss_part(world, enemy); });
    if (boss().kind == EnemyKind::carrier) state_of<CarrierState>(boss()).beams_on_rock = 2;
    reach(Stance::open);
    for (std::size_t i = 0; i < world.enemies.size(); ++i) {
      while (world.enemies[i].kind == EnemyKind::core && !world.enemies[i].gone)
        strike(world, ObjectKind::enemy, i, {HitSource::shot});
    }
    tick();
  }

  void skip_to_phase(std::int32_t phase) {
    while (boss().phase < phase) {
      break_a_core();
      reach(Stance::guarded);
    }
  }
};

}  // namespace pd::test
