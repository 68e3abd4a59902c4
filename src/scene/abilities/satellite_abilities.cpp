// What abilities add to a satellite: fittings that show when each is ready, traps and escorts.

#include "art/satellite_sprites.hpp"
#include "gfx/curves.hpp"
#include "scene/abilities/abilities.hpp"
#include "scene/abilities/livery.hpp"
#include "scene/abilities/zones.hpp"
#include "scene/arena/track.hpp"
#include "scene/player/satellites.hpp"
#include "sim/abilities/engine_abilities.hpp"
#include "sim/abilities/gun_abilities.hpp"
#include "sim/abilities/gunners.hpp"
#include "sim/foresight/fairness.hpp"

namespace pd {
namespace {

constexpr double lightning_seconds = 0.3;

void paint_drone(Brush& brush, const Sprite& /*sprite*/) {
  const double body = mirrored_distance(brush.p, {{1.25, 0}, {-0.85, 0.9}, {-0.4, 0}});
  brush.halo(body, 0.5, 0.6);
  brush.hull(body, brush.p.y > 0 ? 0.9 : 0.4);
  brush.core({0.1, 0}, 0.2);
}

void paint_prow(Brush& brush, const Sprite& /*sprite*/) {
  const double blade = mirrored_distance(brush.p, {{1.35, 0}, {0.42, 0.95}, {0.92, 0}});
  brush.halo(blade, 0.25, 0.6);
  brush.fill(blade, mixed(brush.color, white, brush.p.y > 0 ? 0.75 : 0.3));
}

constexpr Shape drone_shape{paint_drone, {1.8, 1.5}};
constexpr Shape prow_shape{paint_prow, {1.65, 1.25}};

// One satellite as it is drawn in this frame.
struct Fitted {
  const Frame& frame;
  const Satellite& satellite;
  const Loadout& loadout;
  Vec2 at;
  Vec2 ahead;
  Vec2 aim;
  double radius;
  Color color;

  Vec2 on_hull(double x, double y) const { return at + rotated({x, y}, ahead) * radius; }
  Vec2 on_barrel(double x, double y) const { return at + rotated({x, y}, aim) * radius; }
};

void draw_trap(const Frame& frame, const Trap& trap) {
  Canvas& canvas = frame.canvas;
  const Color color = player_color(frame.palette(), trap.owner);
  const Vec2 at = trap.motion.at(frame.alpha);
  const double left = saturated(to_seconds(trap.ticks_left) / 0.6);
  if (trap.bomblet) {
    const auto fading = canvas.with_opacity(left);
    return draw_own_mine(canvas, at, bomblet_reach, 12, frame.game_seconds(), color);
  }
  const double flicker = throb(frame.game_seconds() + trap.offset.x, 2.5);
  const Vec2 up = direction_of(trap.offset);
  const double size = ember_radius * (0.4 + 0.6 * left);
  const double height =
      1.5 + 0.6 * flicker + 0.25 * std::clamp(to_seconds(trap.ticks_left) - 2.5, 0.0, 3.0);
  canvas.blob(at + up * (5 * flicker), up * (size * height), left_of(up) * (1.2 * size),
              additive(faded(color, 0.75 * left)));
  canvas.blob(at, up * (size * (0.5 + 0.3 * flicker)), left_of(up) * (0.35 * size),
              additive(faded(white, left)));
}

void draw_gun_fittings(const Fitted& f) {
  Canvas& canvas = f.frame.canvas;
  const GunRules& gun = f.loadout.gun;
  if (f.loadout.decoy.is_thrown()) return;
  if (gun.pierce > 0) {
    const double tip = 1.45 + 0.15 * std::min(gun.pierce, 4);
    canvas.polygon(std::array{f.on_barrel(1, 0.1), f.on_barrel(tip, 0), f.on_barrel(1, -0.1)},
                   white);
  }
  if (gun.splinters > 0) {
    const double flare = 0.09 + 0.05 * std::min(gun.splinters, 6);
    canvas.outline(
        std::array{f.on_barrel(0.95, 0), f.on_barrel(1.3, flare), f.on_barrel(1.3, -flare)},
        {1.6, f.color});
  }
  // As wide as the aim that it forgives.
  const double cone = to_radians(gun.curve_degrees);
  canvas.arc(f.at, 2.6 * f.radius, angle_of(f.aim) - cone, 2 * cone, {2, faded(f.color, 0.7)});
  const int coils =
      gun.charge_seconds > 0 ? static_cast<int>(std::clamp(1.4 / gun.charge_seconds, 1.0, 4.0)) : 0;
  for (int coil = 0; coil < coils; ++coil) {
    canvas.line(f.on_barrel(0.5 + 0.17 * coil, 0.26), f.on_barrel(0.5 + 0.17 * coil, -0.26),
                {2.6, f.color});
  }
  const double charge = gun_charge(f.frame.world, f.satellite);
  if (charge == 0 || f.satellite.gun_out_ticks > 0) return;
  const Vec2 muzzle = f.on_barrel(1.15, 0);
  canvas.glow(muzzle, 22 * charge, faded(f.color, charge));
  canvas.disc(muzzle, charge < 1 ? 3 * charge : 5.5, white);
}

void draw_arcs(const Fitted& f) {
  const Kit& kit = f.satellite.kit;
  const double left = 1 - to_seconds(f.frame.world.tick - kit.arc_tick) / lightning_seconds;
  for (std::int32_t bolt = 0; bolt < kit.arc_count && left > 0; ++bolt) {
    draw_lightning(f.frame.canvas, f.at, kit.arcs[bolt],
                   static_cast<std::uint64_t>(kit.arc_tick + bolt),
                   {3, additive(faded(mixed(f.color, white, 0.6), left)), 8});
  }
}

void draw_engine_fittings(const Fitted& f) {
  Canvas& canvas = f.frame.canvas;
  const Kit& kit = f.satellite.kit;
  // On a bracket's open throttle every satellite has a prow.
  const bool gate = is_safe_gate(f.frame.world, f.satellite.player, f.satellite.throttle);
  if (f.loadout.engine.ram || gate) {
    const bool ramming = gate || rams(f.frame.world, f.satellite.player, f.satellite.throttle);
    if (ramming) canvas.glow(f.on_hull(1, 0), 1.3 * f.radius, faded(f.color, 0.8));
    draw_sprite(canvas, {&prow_shape, f.color}, f.at, f.radius, f.ahead,
                shaded(white, ramming ? 1 : 0.65));
  }
  if (f.loadout.engine.arcs > 0) {
    for (const double side : {-1.48, 1.48}) {
      if (kit.arc_wait == 0) canvas.glow(f.on_hull(0, side), 13, f.color);
      canvas.disc(f.on_hull(0, side), 1.9 + 0.5 * std::min(f.loadout.engine.arcs, max_arcs),
                  kit.arc_wait == 0 ? white : f.frame.palette().track);
    }
    draw_arcs(f);
  }
  if (f.loadout.engine.shock_radius > 0 && kit.shock_wait == 0) {
    const double built =
        saturated(to_seconds(kit.boost_ticks) / f.loadout.engine.shock_boost_seconds);
    const double spread = 0.5 + (pi - 0.5) * built;
    canvas.arc(f.at, 1.2 * f.radius, angle_of(-f.ahead) - spread, 2 * spread,
               {std::clamp(f.loadout.engine.shock_radius / 40 - 4.5, 2.0, 5.0),
                additive(mixed(f.color, white, built)), 4});
  }
}

// Mirrors and aerials stand where a graze begins.
void draw_trick_fittings(const Fitted& f) {
  Canvas& canvas = f.frame.canvas;
  const double reach = f.loadout.satellite.radius + f.frame.world.level->score.graze_distance;
  const Color color = additive(faded(trick_color(f.frame.palette()), 0.6));
  for (int i = 0; i < 3; ++i) {
    const double angle = full_turn * i / 3 - 0.7 * f.frame.game_seconds();
    const Vec2 out = unit_at(angle);
    if (f.loadout.tricks.reflect_hits > 0) {
      canvas.line(f.at + out * reach + left_of(out) * 11.0,
                  f.at + out * reach - left_of(out) * 11.0, {2.6, color});
    }
    if (f.loadout.tricks.jam_seconds == 0) continue;
    for (const double ring : {5.0, 10.0})
      canvas.arc(f.at - out * (reach - 10), ring, angle + pi - 0.9, 1.8, {1.5, color});
  }
}

// A cross that fills with scrap.
void draw_salvage(const Fitted& f) {
  const std::int32_t price = f.frame.world.level->ground.salvage_links;
  if (price == 0) return;
  Canvas& canvas = f.frame.canvas;
  const Color color = f.frame.palette().good;
  const Vec2 at = f.on_hull(-0.62, 0.85);
  const double size = std::clamp(3 + 800.0 / price, 7.0, 10.0);
  canvas.disc(at, size, steel);
  canvas.arc(at, size, pi / 2, -full_turn * f.satellite.kit.salvage / price, {2, color});
  for (const Vec2 arm : {Vec2{size / 2, 0}, Vec2{0, size / 2}})
    canvas.line(at - arm, at + arm, {2, color});
}

// A jewel for each fusion, from the wings' tips inward.
void draw_jewels(const Fitted& f) {
  const Livery livery = livery_of(f.frame.world, f.frame.palette(), f.satellite.player);
  const std::size_t jewels = livery.count == 1 ? 2 : std::min<std::size_t>(livery.count, 6);
  for (std::size_t i = 0; i < jewels; ++i) {
    constexpr std::array<Vec2, 3> places{{{-0.1, 1.75}, {-0.85, 1.5}, {0.65, 1.55}}};
    const Vec2 place = places[i / 2];
    draw_sprite(f.frame.canvas, {&spark_shape, additive(livery.color(i, white))},
                f.on_hull(place.x, i % 2 == 0 ? place.y : -place.y), 13, f.ahead);
  }
}

void draw_drone(const Fitted& f) {
  const std::int32_t price = f.loadout.tricks.drone_hits;
  if (price == 0) return;
  const Gunner& drone = f.satellite.kit.drone;
  const Color color = trick_color(f.frame.palette());
  const Vec2 offset = drone_offset(f.frame.game_seconds() * ticks_per_second);
  const Vec2 facing = drone.target != 0 ? drone.barrel : left_of(direction_of(offset));
  const Vec2 at = f.at + offset;
  draw_gunner_mark(f.frame, drone, at, color);
  draw_sprite(f.frame.canvas, {&drone_shape, color}, at, 5 + 24.0 / std::clamp(price, 2, 4),
              facing);
  draw_rounds(f.frame.canvas, drone.load / price, at - facing * 18.0, left_of(facing), color);
}

void draw_ghost_fittings(const Fitted& f) {
  if (!f.satellite.decoy) return;
  Canvas& canvas = f.frame.canvas;
  const DecoyRules& rules = f.loadout.decoy;
  const Vec2 at = f.satellite.decoy->motion.at(f.frame.alpha);
  const Color color = trick_color(f.frame.palette());
  if (rules.blast_radius > 0) {
    const double burnt = 1 - saturated(to_seconds(f.satellite.decoy->ticks_left) / rules.seconds);
    canvas.dashed_ring(at, rules.blast_radius, {1.6, faded(color, 0.15 + 0.5 * burnt)}, 28);
  }
  if (rules.rounds == 0) return;
  const Gunner& gun = f.satellite.kit.ghost;
  draw_gunner_mark(f.frame, gun, at, color);
  for (std::int32_t round = 0; round < std::min(gun.load, 24); ++round)
    canvas.disc(at + unit_at(pi / 2 - full_turn * round / 24) * (1.75 * f.radius), 2.3, color);
  draw_sprite(canvas, weapon_sprite(SatelliteShape::sentinel, color), at, f.radius, gun.barrel,
              color);
}

}  // namespace

void draw_traps(const Frame& frame) {
  for (const Trap& trap : frame.world.abilities.traps) draw_trap(frame, trap);
}

void draw_satellite_abilities(const Frame& frame, const Satellite& satellite, Vec2 aim) {
  const Fitted fitted{frame,
                      satellite,
                      loadout_of(frame.world, satellite.player),
                      satellite.motion.at(frame.alpha),
                      place_on_course(frame, satellite).ahead,
                      aim,
                      drawn_radius(frame.world, satellite.player),
                      player_color(frame.palette(), satellite.player)};
  draw_trick_fittings(fitted);
  draw_engine_fittings(fitted);
  draw_salvage(fitted);
  draw_jewels(fitted);
  draw_gun_fittings(fitted);
  draw_drone(fitted);
  draw_ghost_fittings(fitted);
}

}  // namespace pd
