#include "scene/arena/bodies.hpp"

#include <algorithm>

#include "art/globe.hpp"
#include "art/rock.hpp"
#include "gfx/curves.hpp"

namespace pd {
namespace {

constexpr double rubble_seconds = 1.1;
constexpr std::int32_t rubble_pieces = 7;
constexpr double gathering_seconds = 2;
constexpr Color rock_dust = rgb(0xc9b8a4);

// `spread` is 0 for a whole rock and 1 for one that has flown apart.
void draw_rubble(Canvas& canvas, std::int32_t number, Vec2 at, double radius, double spread) {
  for (std::int32_t piece = 0; piece < rubble_pieces; ++piece) {
    const double reach = 0.55 + spread * (1.6 + 0.7 * (piece % 3));
    draw_rock(canvas, number + piece, at + unit_at(2.4 * piece + number) * (radius * reach),
              radius * 0.36);
  }
}

// All of it follows from the rock's own count of ticks, so it is right after a seek.
void draw_belt_rock(const Frame& frame, const Body& rock, std::int32_t number) {
  Canvas& canvas = frame.canvas;
  const Vec2 at = rock.motion.at(frame.alpha);
  const double age = to_seconds(rock.ticks);
  if (rock.whole) {
    draw_rock(canvas, number, at, rock.radius, frame.lights);
    if (rock.ticks > 0 && age < 0.5) canvas.glow(at, 2 * rock.radius, faded(rock_dust, 0.5 - age));
    return;
  }
  if (age < rubble_seconds) {
    const auto fading = canvas.with_opacity(smooth_step(rubble_seconds, 0.4, age));
    canvas.glow(at, rock.radius * (1.5 + 2 * age), faded(rock_dust, 0.6));
    draw_rubble(canvas, number, at, rock.radius, settled(age / rubble_seconds));
  }
  const double wait = frame.world.level->belt.reform_seconds;
  if (wait == 0) return;
  canvas.dashed_ring(at, rock.radius, {1.2, faded(rock_dust, 0.2)}, 10);
  const double gathered = smooth_step(wait - gathering_seconds, wait, age);
  if (gathered == 0) return;
  const auto fading = canvas.with_opacity(0.45 * gathered);
  draw_rubble(canvas, number, at, rock.radius, 1 - gathered);
}

bool is_marked(const World& world, const Body& rock) {
  const auto marks = [&](const Turret& gun) {
    return gun.countdown && would_break(rock, gun.countdown->mark);
  };
  return std::any_of(world.turrets.begin(), world.turrets.end(), marks) ||
         std::any_of(world.shells.begin(), world.shells.end(),
                     [&](const Shell& shell) { return would_break(rock, shell.mark); });
}

}  // namespace

Subject subject_of(const World& world) {
  return {world.level->look.world, world.level->look.seed};
}

void draw_bodies(const Frame& frame, double broken_for) {
  const World& world = frame.world;
  const Subject subject = subject_of(world);
  std::int32_t rocks = 0;
  for (const Body& body : world.bodies) {
    if (body.kind == BodyKind::rock) draw_belt_rock(frame, body, rocks++);
    if (body.kind == BodyKind::moon)
      draw_moon(frame.canvas, subject, body.motion.at(frame.alpha), body.radius, frame.lights);
  }
  const Planet& state = world.planet;
  for_each_planet(frame, [&](std::size_t planet) {
    Globe globe{{subject.world, subject.seed + static_cast<std::int32_t>(planet)},
                world.level->planet.radius,
                frame.effects.seconds,
                1.0 * state.health / std::max(state.full_health, 1),
                frame.effects.scars[planet]};
    if (state.health <= 0) globe.broken_for = broken_for;
    globe.lights = frame.lights;
    globe.centre = planet_centre(*world.level, planet);
    draw_globe(frame.canvas, globe);
  });
}

void draw_doomed_rocks(const Frame& frame) {
  for (const Body& body : frame.world.bodies) {
    if (!is_marked(frame.world, body)) continue;
    frame.canvas.dashed_ring(body.motion.at(frame.alpha), body.radius + 7,
                             {2.5, frame.palette().gold, 4}, 8, frame.game_seconds());
  }
}

}  // namespace pd
