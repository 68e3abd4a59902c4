#pragma once

// What the enemy's own fire is going to take. The screen lights it.

#include <optional>
#include <span>

#include "sim/world.hpp"

namespace pd {

struct Catch {
  Id id = 0;
  EnemyKind kind{};
  Vec2 position{0, 0};  // when it is taken
  double radius = 0;
};

// Each is sure to be taken by a burst at `mark`, unless something else gets it first. `mount` is
// the enemy that carries the gun, if any.
std::optional<Catch> catch_of(const World& world, const Mark& mark, const Bomb& bomb);
std::optional<Catch> catch_of(const World& world, const Mark& mark, const Enemy& enemy);

// For asking about one enemy and several marks. Its copy flies on from the last mark's time, so
// marks that come in order of time cost one flight between them.
class CatchWatch {
 public:
  CatchWatch(const World& world, const Enemy& enemy) : world_(world), enemy_(enemy) {}

  std::optional<Catch> catch_by(const Mark& mark);

 private:
  const Enemy& after(std::int32_t ticks);

  const World& world_;
  const Enemy& enemy_;
  std::optional<Enemy> copy_;
};

// Calls `visit(index, caught)` for each thing that each mark takes.
void for_each_catch(const World& world, std::span<const Mark> marks, Id mount, auto visit) {
  const auto try_marks = [&](auto catch_by) {
    for (std::size_t i = 0; i < marks.size(); ++i) {
      if (const auto caught = catch_by(marks[i])) visit(i, *caught);
    }
  };
  for (const Bomb& bomb : world.bombs)
    try_marks([&](const Mark& mark) { return catch_of(world, mark, bomb); });
  for (const Enemy& enemy : world.enemies) {
    if (enemy.id == mount) continue;
    CatchWatch watch(world, enemy);
    try_marks([&](const Mark& mark) { return watch.catch_by(mark); });
  }
}

void for_each_catch(const World& world, const Mark& mark, Id mount, auto visit) {
  for_each_catch(world, std::span(&mark, 1), mount,
                 [&](std::size_t /*index*/, const Catch& caught) { visit(caught); });
}

// Whether a shell that is in the air will take this bomb or enemy.
bool is_lit(const World& world, const auto& victim) {
  for (const Shell& shell : world.shells) {
    if (!shell.gone && catch_of(world, shell.mark, victim)) return true;
  }
  return false;
}

// A chance must be there for a player who acts this long after it shows.
inline constexpr double chance_reaction_seconds = 0.3;

// Whether holding one throttle, and perhaps then another, puts this counting gun's ring on `enemy`.
bool can_mark(const World& world, const Turret& gun, const Enemy& enemy);

struct Tow {
  Catch caught;
  Vec2 burst{0, 0};  // where the missile ends
  double seconds = 0;
};

// The hulk or mote that a missile will be towed into before it reaches its target, should that keep
// to `path`. Like MissileCourse, it is right to a few units.
std::optional<Tow> tow_of(const World& world, const Missile& missile, const OrbitPath& path);

// Whether some throttle, set soon and held, tows the missile into this enemy.
bool can_tow(const World& world, const Missile& missile, const Enemy& enemy);

}  // namespace pd
