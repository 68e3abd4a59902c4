#pragma once

// Planets, the moon and rocks: everything solid that belongs to neither side.

#include <array>
#include <cstdint>

#include "guidance/obstacle.hpp"
#include "math/hash.hpp"
#include "math/sweep.hpp"
#include "sim/arena/layout.hpp"
#include "sim/combat/hit.hpp"
#include "sim/guns/mark.hpp"

namespace pd {

struct World;

enum class BodyKind : std::uint8_t { planet, moon, rock };

inline constexpr std::size_t max_lasting_bodies = max_planets + 1;
inline constexpr std::size_t max_bodies = max_lasting_bodies + max_rocks;

struct Body {
  BodyKind kind = BodyKind::planet;
  Orbit orbit;
  Motion motion;
  double radius = 0;
  double keep_out = 0;     // missiles do not steer round a rock, so its own is its radius
  bool whole = true;       // a broken rock keeps its place in the belt, and stops nothing
  std::int32_t ticks = 0;  // since a rock broke or formed again; 0 if it has done neither
};

// Fills World::bodies: the planets, then the moon, then the rocks.
void place_bodies(World& world);

// The first phase of a tick.
void move_bodies(World& world);

// Null in a level that has none.
const Body* moon_of(const World& world);

// Whether a shell that bursts on this mark breaks it.
bool would_break(const Body& body, const Mark& mark);

// A shell bursts at `hit.from`. Each rock in its ring goes up in a blast that carries the chain on.
void break_rocks(World& world, double reach, const Hit& hit);

// Which rocks to count on.
enum class Cover : std::uint8_t {
  lasting,   // none, as a promise must outlive them
  sure,      // each until a shell that is now in flight breaks it
  standing,  // all that are whole now
};

// For how long from now this body counts as cover.
double cover_seconds(const World& world, const Body& body, Cover cover);

// When a flight first comes within `margin` of a body, where that will be then.
double seconds_to_surface(const World& world, const StraightFlight& flight, double margin,
                          Cover cover);

// The planets and the moon as obstacles to steer round.
class LastingBodies {
 public:
  static LastingBodies keep_outs(const World& world, double seconds_ahead);
  static LastingBodies surfaces(const World& world, double margin);

  Obstacles all() const { return Obstacles(circles_).first(count_); }

 private:
  std::array<Obstacle, max_lasting_bodies> circles_{};
  std::size_t count_ = 0;
};

void hash_into(Hasher& hasher, const Body& body);

}  // namespace pd
