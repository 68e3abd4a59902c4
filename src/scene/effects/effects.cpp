#include "scene/effects/effects.hpp"

#include <utility>
#include "gfx/curves.hpp"
#include "scene/abilities/abilities.hpp"
#include "scene/arena/track.hpp"
#include "scene/enemies/looks.hpp"

namespace pd {
namespace {

constexpr std::int64_t ticks_per_wake_point = 5;
constexpr std::int64_t wake_fade_ticks = 60;
constexpr std::size_t max_scars = 16;  // the oldest heal
constexpr double shake_decay_per_second = 2.4;

void extend(Wake& wake, Vec2 position, std::int64_t tick) {
  wake.last_tick = tick;
  if (wake.count > 0 && tick % ticks_per_wake_point != 0) return;
  std::shift_right(wake.points.begin(), wake.points.end(), 1);
  wake.points.front() = position;
  wake.count = std::min(wake.count + 1, Wake::length);
}

// The missile's own, or else the one longest out of use.
Wake& wake_for(Effects& effects, Id id) {
  Wake* stalest = &effects.missile_wakes.front();
  for (Wake& wake : effects.missile_wakes) {
    if (wake.id == id) return wake;
    if (wake.last_tick < stalest->last_tick) stalest = &wake;
  }
  *stalest = {.id = id};
  return *stalest;
}

void add_scars(Effects& effects, const Planet& planet, bool fresh) {
  if (planet.scars.size() < effects.scars_seen) {
    for (std::vector<Scar>& scars : effects.scars) scars.clear();
    effects.scars_seen = 0;
  }
  for (; effects.scars_seen < planet.scars.size(); ++effects.scars_seen) {
    const Impact& impact = planet.scars[effects.scars_seen];
    std::vector<Scar>& scars = effects.scars[impact.planet];
    if (scars.size() == max_scars) scars.erase(scars.begin());
    scars.push_back({impact.direction, effects.seconds, fresh});
  }
}

void shed_ember(Effects& effects, Vec2 at, Vec2 velocity, double size, Color color) {
  Random& random = effects.random;
  effects.particles.add({.kind = ParticleKind::ember,
                         .position = at,
                         .velocity = velocity + Vec2{random.bell(), random.bell()} * 22.0,
                         .size = size * random.between(0.6, 1.2),
                         .life = random.between(0.35, 0.8),
                         .color = color,
                         .needs = EffectQuality::high});
}

void shed_embers(Effects& effects, const World& world) {
  const Palette& palette = effects.palette;
  for (const Satellite& satellite : world.satellites) {
    if (satellite.throttle != Throttle::boost || is_reversing(world, satellite) ||
        world.tick % 3 != 0)
      continue;
    const Vec2 back = direction_of(satellite.motion.from - satellite.motion.to);
    shed_ember(effects, satellite.motion.to + back * 22.0, back * 70.0, 5,
               player_color(palette, satellite.player));
  }
  for (const Missile& missile : world.missiles) {
    if ((world.tick + missile.id) % 6 != 0) continue;
    shed_ember(effects, missile.motion.to - missile.heading * 24.0, {0, 0}, 4.5, palette.missile);
  }
  // One bomb a tick, however many there are.
  const auto turn =
      static_cast<std::size_t>(world.tick) % std::max<std::size_t>(world.bombs.size(), 20);
  if (turn < world.bombs.size()) {
    const Bomb& bomb = world.bombs[turn];
    shed_ember(effects, bomb.motion.to - direction_of(bomb.velocity) * (1.2 * bomb.radius),
               -0.5 * bomb.velocity, 4, color_of(palette, bomb.kind));
  }
}

}  // namespace

Effects::Effects() {
  for (std::vector<Scar>& own : scars) own.reserve(max_scars);
}

double Effects::echo(double at, double duration) const {
  return saturated(1 - (seconds - at) / duration);
}

void follow(Effects& effects, const World& world) {
  if (world.tick < effects.tick) forget(effects);
  const bool moved_on = world.tick != effects.tick;
  effects.tick = world.tick;
  for (const Event& event : world.events) respond(effects, world, event);
  add_scars(effects, world.planet, true);
  catch_up(effects, world);
  if (!moved_on) return;

  for (const Satellite& satellite : world.satellites) {
    extend(effects.players[satellite.player].wake, satellite.motion.from, world.tick);
  }
  for (const Missile& missile : world.missiles) {
    extend(wake_for(effects, missile.id), missile.motion.from, world.tick);
  }
  for (Wake& wake : effects.missile_wakes) {
    if (wake.count > 0 && world.tick > wake.last_tick + wake_fade_ticks) wake = {};
  }
  shed_embers(effects, world);
  trace_rails(effects, world);
}

void catch_up(Effects& effects, const World& world) {
  add_scars(effects, world.planet, false);
  for (const Satellite& satellite : world.satellites) {
    PlayerEffects& own = effects.players[satellite.player];
    if (std::exchange(own.hull, satellite.hull) != satellite.hull)
      own.hull_changed_at = effects.seconds;
    if (std::exchange(own.decoy_charge, satellite.decoy_charge) != satellite.decoy_charge)
      own.decoy_changed_at = effects.seconds;
  }
  if (world.outcome == Outcome::playing) {
    effects.ended_at.reset();
  } else if (!effects.ended_at) {
    effects.ended_at = effects.seconds;
  }
}

void let_time_pass(Effects& effects, double real_seconds, double speed) {
  const double seconds = real_seconds * speed;
  effects.real_seconds += real_seconds;
  effects.flash.advance(real_seconds);
  effects.seconds += seconds;
  effects.glare.advance(real_seconds);
  effects.spotlight.advance(real_seconds);
  effects.particles.advance(seconds, effects.spotlight.pace());
  effects.wreckage.advance(seconds * effects.spotlight.pace());
  effects.shocks.advance(seconds, real_seconds);
  effects.shake = std::max(0.0, effects.shake - shake_decay_per_second * seconds);
  for (PopUp& pop_up : effects.pop_ups) pop_up.age += seconds;
}

// The clocks run on, so the planet does not jump, and so does the flash, to keep its limit.
void forget(Effects& effects) {
  effects.tick = -1;
  effects.particles.clear();
  effects.shocks.clear();
  effects.wreckage.clear();
  effects.spotlight.end();
  effects.shake = 0;
  effects.pop_ups.fill({});
  effects.players = {};
  effects.missile_wakes.fill({});
  for (std::vector<Scar>& scars : effects.scars) scars.clear();
  effects.scars_seen = 0;
  effects.shield_hit_at = effects.planet_hit_at = effects.multiplier_changed_at = -100;
  effects.firings = {};
  effects.ended_at.reset();
  effects.jolts = {};
}

void draw_wake(Canvas& canvas, const Wake& wake, Vec2 head, double width, Color color) {
  std::array<TrailPoint, Wake::length + 1> points;
  points[0] = {head, width, additive(color)};
  for (std::size_t i = 0; i < wake.count; ++i) {
    const double left = 1 - static_cast<double>(i + 1) / static_cast<double>(wake.count);
    points[i + 1] = {wake.points[i], width * (0.25 + 0.75 * left),
                     additive(faded(color, left * left))};
  }
  canvas.trail(std::span{points}.first(wake.count + 1));
}

}  // namespace pd
