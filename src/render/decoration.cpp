#include "render/decoration.hpp"

#include "render/curves.hpp"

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
Wake& wake_for(Decoration& decoration, Id id) {
  Wake* stalest = &decoration.missile_wakes.front();
  for (Wake& wake : decoration.missile_wakes) {
    if (wake.id == id) return wake;
    if (wake.last_tick < stalest->last_tick) stalest = &wake;
  }
  *stalest = {.id = id};
  return *stalest;
}

void add_scars(Decoration& decoration, const Planet& planet, bool fresh) {
  if (planet.scars.size() < decoration.scars_seen) {
    decoration.scars.clear();
    decoration.scars_seen = 0;
  }
  for (; decoration.scars_seen < planet.scars.size(); ++decoration.scars_seen) {
    if (decoration.scars.size() == max_scars) decoration.scars.erase(decoration.scars.begin());
    decoration.scars.push_back({planet.scars[decoration.scars_seen], decoration.seconds, fresh});
  }
}

void shed_ember(Decoration& decoration, Vec2 at, Vec2 velocity, double size, Color color) {
  Random& random = decoration.random;
  decoration.particles.add({.kind = ParticleKind::ember,
                            .position = at,
                            .velocity = velocity + Vec2{random.bell(), random.bell()} * 22.0,
                            .size = size * random.between(0.6, 1.2),
                            .life = random.between(0.35, 0.8),
                            .color = color,
                            .needs = EffectQuality::high});
}

void shed_embers(Decoration& decoration, const World& world) {
  const Palette& palette = decoration.palette;
  const Satellite& satellite = world.satellite;
  if (satellite.throttle == Throttle::boost && world.tick % 3 == 0) {
    const Vec2 back = direction_of(satellite.motion.from - satellite.motion.to);
    shed_ember(decoration, satellite.motion.to + back * 22.0, back * 70.0, 5, palette.player);
  }
  for (const Missile& missile : world.missiles) {
    if ((world.tick + missile.id) % 6 != 0) continue;
    shed_ember(decoration, missile.motion.to - missile.heading * 24.0, {0, 0}, 4.5,
               palette.missile);
  }
  // One bomb a tick, however many there are.
  const auto turn =
      static_cast<std::size_t>(world.tick) % std::max<std::size_t>(world.bombs.size(), 20);
  if (turn < world.bombs.size()) {
    const Bomb& bomb = world.bombs[turn];
    shed_ember(decoration, bomb.motion.to - direction_of(bomb.velocity) * (1.2 * bomb.radius),
               -0.5 * bomb.velocity, 4, color_of(palette, bomb.kind));
    decoration.bomb_kinds[bomb.id % decoration.bomb_kinds.size()] = bomb.kind;
  }
}

}  // namespace

Decoration::Decoration() {
  scars.reserve(max_scars);
  turret_fired_at.fill(-100);
}

double Decoration::echo(double at, double duration) const {
  return saturated(1 - (seconds - at) / duration);
}

double Decoration::jolt_of(Id id) const {
  double strongest = 0;
  for (const Jolt& jolt : jolts) {
    if (jolt.id == id) strongest = std::max(strongest, echo(jolt.at, 0.22));
  }
  return strongest;
}

void follow(Decoration& decoration, const World& world) {
  if (world.tick < decoration.tick) forget(decoration);
  const bool moved_on = world.tick != decoration.tick;
  decoration.tick = world.tick;
  for (const Event& event : world.events) respond(decoration, world, event);
  add_scars(decoration, world.planet, true);
  catch_up(decoration, world);
  if (!moved_on) return;

  extend(decoration.satellite_wake, world.satellite.motion.from, world.tick);
  for (const Missile& missile : world.missiles) {
    extend(wake_for(decoration, missile.id), missile.motion.from, world.tick);
  }
  for (Wake& wake : decoration.missile_wakes) {
    if (wake.count > 0 && world.tick > wake.last_tick + wake_fade_ticks) wake = {};
  }
  shed_embers(decoration, world);
}

void catch_up(Decoration& decoration, const World& world) {
  add_scars(decoration, world.planet, false);
  if (world.outcome == Outcome::playing) {
    decoration.ended_at.reset();
  } else if (!decoration.ended_at) {
    decoration.ended_at = decoration.seconds;
  }
}

void let_time_pass(Decoration& decoration, double real_seconds, double speed) {
  const double seconds = real_seconds * speed;
  decoration.real_seconds += real_seconds;
  decoration.flash.advance(real_seconds);
  decoration.seconds += seconds;
  decoration.particles.advance(seconds);
  decoration.shake = std::max(0.0, decoration.shake - shake_decay_per_second * seconds);
  for (PopUp& pop_up : decoration.pop_ups) pop_up.age += seconds;
}

// The clocks run on, so the planet does not jump, and so does the flash, to keep its limit.
void forget(Decoration& decoration) {
  decoration.tick = -1;
  decoration.particles.clear();
  decoration.shake = 0;
  decoration.pop_ups.fill({});
  decoration.satellite_wake = {};
  decoration.missile_wakes.fill({});
  decoration.scars.clear();
  decoration.scars_seen = 0;
  decoration.fired_at = decoration.jammed_at = decoration.shield_hit_at = -100;
  decoration.turret_fired_at.fill(-100);
  decoration.ended_at.reset();
  decoration.jolts.fill({});
}

Color color_of(const Palette& palette, BombKind kind) {
  switch (kind) {
    case BombKind::plain:
      return palette.bomb;
    case BombKind::dart:
      return palette.dart;
    case BombKind::armoured:
      return palette.armoured;
    case BombKind::cluster:
    case BombKind::piece:
      break;
  }
  return palette.cluster;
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
