#pragma once

// A shell is lobbed over everything and bursts at its mark. Only the mark's centre costs hull, and
// its wide ring harms the enemy's own side. The throttle moves the mark, so the player aims it.

#include <cstdint>

#include "guidance/orbit.hpp"
#include "math/hash.hpp"
#include "sim/enemies/enemy_kind.hpp"
#include "sim/guns/mark.hpp"
#include "sim/input.hpp"

namespace pd {

struct Turret;
struct World;

// A gun that aims at a dodge expects it this long after it fires.
inline constexpr double usual_dodge_seconds = 0.35;

struct Shell {
  Id id = 0;
  EnemyKind kind = EnemyKind::turret;  // of its gun
  Player target = 0;
  Id mount = 0;  // which it cannot harm
  Vec2 origin{0, 0};
  Mark mark;
  std::int32_t flight_ticks = 0;  // in all
  bool gone = false;

  bool has_just_left() const { return mark.ticks + 1 == flight_ticks; }

  // The point under it, `ticks_ahead` from now.
  Vec2 position(double ticks_ahead = 0) const {
    return mark.point + (origin - mark.point) * ((mark.ticks - ticks_ahead) / flight_ticks);
  }
};

// These two are for a gun that is counting down. Its mark if its target sets this throttle now and
// holds it.
Mark mark_of(const World& world, const Turret& gun, Throttle throttle);
// Its mark if its target is on `path` as it fires. A decoy that lasts until then takes the mark.
Mark mark_of(const World& world, const Turret& gun, const OrbitPath& path);

double burst_radius_of(const World& world, Player target);

// Whether a satellite at `position` would lose hull to a burst at `mark`.
bool is_on_mark(const World& world, Player player, Vec2 position, const Mark& mark);

// Whether a shell is in the air, is being counted down, or has the next turn. A shell would fall on
// a bracket's open throttle, so the two take turns.
bool is_shelling(const World& world);

// One tick of a gun that fires shells: it waits, counts down, and fires or cancels.
void work_shell_gun(World& world, Turret& gun);

// Withdraws the gun's mark, if it shows one.
void cancel_shell(World& world, Turret& gun);

// Phases of a tick. The second is during the collisions.
void move_shells(World& world);
void burst_shells(World& world);

void hash_into(Hasher& hasher, const Shell& shell);

}  // namespace pd
