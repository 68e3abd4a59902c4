#include "sim/arena/bodies.hpp"

#include <algorithm>

#include "sim/combat/blasts.hpp"
#include "sim/enemies/bombs.hpp"
#include "sim/player/satellite.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

constexpr double breaking_margin = 0.01;  // units: more than rounding can add up to

void add_body(World& world, BodyKind kind, const Orbit& orbit, double radius, double keep_out) {
  world.bodies.push_back({kind, orbit, still_at(orbit.offset()), radius, keep_out});
}

// It waits for the enemy's shots to pass, since each was fired on the promise of a clear flight.
bool can_form_again(const World& world, const Body& rock) {
  const std::int32_t wait = to_ticks(world.level->belt.reform_seconds);
  const auto would_stop = [&](const TurretShot& shot) {
    return clear_until({shot.motion.to, shot.velocity}, {{}, rock.orbit}, rock.radius + shot.radius,
                       tick_seconds) != never_seconds;
  };
  return wait > 0 && rock.ticks >= wait &&
         std::none_of(world.turret_shots.begin(), world.turret_shots.end(), would_stop);
}

}  // namespace

void place_bodies(World& world) {
  const Level& level = *world.level;
  for (std::size_t i = 0; i < planet_count(level); ++i) {
    add_body(world, BodyKind::planet, planet_orbit(level, i), level.planet.radius,
             level.planet.keep_out);
  }
  if (const auto& moon = level.moon) {
    const double rate = to_radians(moon->degrees_per_second);
    add_body(world, BodyKind::moon,
             {moon->orbit_radius, to_radians(moon->start_degrees), rate, rate}, moon->radius,
             moon->keep_out);
  }
  for (std::int32_t i = 0; i < level.belt.rocks; ++i) {
    const Obstacle rock = rock_of(level.belt, i);
    add_body(world, BodyKind::rock, rock.orbit, rock.radius, rock.radius);
  }
}

void move_bodies(World& world) {
  for (Body& body : world.bodies) {
    if (body.kind == BodyKind::planet) continue;
    if (body.ticks > 0) ++body.ticks;
    if (!body.whole && can_form_again(world, body)) {
      body.whole = true;
      body.ticks = 1;
    }
    body.orbit = after_one_tick(body.orbit);
    body.motion.move_to(body.orbit.offset());
  }
}

const Body* moon_of(const World& world) {
  return world.level->moon ? &world.bodies[planet_count(*world.level)] : nullptr;
}

bool would_break(const Body& body, const Mark& mark) {
  return body.kind == BodyKind::rock && body.whole &&
         glm::distance(body.orbit.after(to_seconds(mark.ticks)).offset(), mark.point) <
             mark.radius + body.radius + breaking_margin;
}

void break_rocks(World& world, double reach, const Hit& hit) {
  const double blast = world.level->belt.blast_radius;
  for (Body& rock : world.bodies) {
    if (rock.kind != BodyKind::rock || !rock.whole ||
        glm::distance(rock.motion.to, hit.from) >= reach + rock.radius)
      continue;
    rock.whole = false;
    rock.ticks = 1;
    if (blast > 0 && room_for_bombs(world) > 0) set_off_blast(world, rock.motion.to, hit, blast);
  }
}

double cover_seconds(const World& world, const Body& body, Cover cover) {
  if (body.kind != BodyKind::rock) return never_seconds;
  if (!body.whole || cover == Cover::lasting) return 0;
  double seconds = never_seconds;
  if (cover == Cover::standing) return seconds;
  for (const Shell& shell : world.shells) {
    // Shells burst before bombs land, so the rock misses its last tick.
    if (would_break(body, shell.mark))
      seconds = std::min(seconds, to_seconds(shell.mark.ticks - 1));
  }
  return seconds;
}

double seconds_to_surface(const World& world, const StraightFlight& flight, double margin,
                          Cover cover) {
  StraightFlight rest = flight;
  double first = never_seconds;
  for (const Body& body : world.bodies) {
    const double lasts = cover_seconds(world, body, cover);
    if (lasts <= 0) continue;
    const double touch = clear_until(rest, {{}, body.orbit}, body.radius + margin, tick_seconds);
    if (touch < lasts) first = std::min(first, touch);
    rest.until = std::min(rest.until, first);
  }
  return first;
}

LastingBodies LastingBodies::keep_outs(const World& world, double seconds_ahead) {
  LastingBodies found;
  for (const Body& body : world.bodies) {
    if (body.kind == BodyKind::rock) break;
    found.circles_[found.count_++] = {body.orbit.after(seconds_ahead), body.keep_out};
  }
  return found;
}

LastingBodies LastingBodies::surfaces(const World& world, double margin) {
  LastingBodies found;
  for (const Body& body : world.bodies) {
    if (body.kind == BodyKind::rock) break;
    found.circles_[found.count_++] = {body.orbit, body.radius + margin};
  }
  return found;
}

void hash_into(Hasher& hasher, const Body& body) {
  if (body.kind == BodyKind::planet) return;
  hasher.add(body.orbit.angle, body.orbit.rate, body.orbit.target_rate);
  if (body.ticks > 0) hasher.add(body.whole, body.ticks);
}

}  // namespace pd
