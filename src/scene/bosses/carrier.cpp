// A long ship, broadside on, with a lens amidships. Its searchlight shows where the shadows fall.

#include "sim/bosses/carrier.hpp"

#include <array>

#include "gfx/curves.hpp"
#include "scene/bosses/boss_parts.hpp"
#include "scene/enemies/threats.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double carrier_extent = 260;
constexpr std::int32_t last_reactor = 6;
constexpr double shadow_length = 190;  // past the far side of the orbit's centre

Color carrier_color(const Palette& palette) {
  return palette.either(rgb(0xff8a3d), rgb(0xffb347));
}

// Each of these is drawn with +x toward the bow.

void paint_midships(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 quarter{std::abs(brush.p.x), std::abs(brush.p.y)};
  const double hull = mirrored_distance(
      quarter, {{1.15, 0}, {1.15, 0.46}, {0.72, 0.5}, {0.45, 0.76}, {-1, 0.76}, {-1, 0}});
  brush.weight *= 0.6;
  brush.halo(hull, 0.16, 0.4);
  paint_armour(brush, hull, 0.6 - 0.55 * quarter.y);
  paint_seam(brush, quarter.x - 0.72, hull);
  paint_seam(brush, hull + 0.13, hull);
  for (const double y : {0.0, 0.16, 0.32})
    paint_lamp(brush, box_distance(quarter, {0.92, y}, {0.08, 0.008}));
  const double well = circle_distance(brush.p, {0, 0}, 0.58);
  brush.fill(well, recess_color);
  brush.line(well, 0.04, shaded(brush.color, 0.7));
}

void paint_bow(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 half{brush.p.x, std::abs(brush.p.y)};
  const double hull = mirrored_distance(brush.p, {{0.35, 0},
                                                  {0.42, 0.14},
                                                  {1.15, 0.14},
                                                  {0.7, 0.42},
                                                  {-0.55, 0.66},
                                                  {-0.95, 0.52},
                                                  {-0.95, 0}});
  brush.weight *= 0.8;
  brush.halo(hull, 0.2, 0.4);
  paint_armour(brush, hull, 0.75 - 0.9 * half.y);
  paint_seam(brush, half.x + 0.6 * half.y - 0.35, hull);
  brush.fill(box_distance(half, {-0.3, 0}, {0.58, 0.13}), recess_color);
  for (const double x : {-0.75, -0.52, -0.29, -0.06, 0.17}) {
    paint_lamp(brush, mirrored_distance(half - Vec2{x, 0}, {{0.06, 0}, {-0.02, 0.07}, {0.01, 0}}));
  }
}

void paint_stern(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 half{brush.p.x, std::abs(brush.p.y)};
  const double hull = mirrored_distance(
      brush.p, {{0.85, 0}, {0.85, 0.52}, {0.3, 0.56}, {-0.1, 0.8}, {-0.55, 0.8}, {-0.55, 0}});
  const Vec2 nozzle{half.x, std::abs(std::abs(half.y - 0.26) - 0.26)};
  brush.weight *= 0.8;
  brush.halo(hull, 0.2, 0.4);
  paint_armour(brush, mirrored_distance(nozzle, {{0, 0}, {-0.82, 0.2}, {-0.82, 0}}), 0.15);
  paint_armour(brush, hull, 0.65 - 0.6 * half.y);
  paint_seam(brush, half.x + 0.2, hull);
  paint_armour(brush,
               mirrored_distance(brush.p, {{0.62, 0}, {0.4, 0.25}, {-0.05, 0.3}, {-0.05, 0}}), 0.9);
  paint_lamp(brush, box_distance(half, {0.33, 0}, {0.012, 0.13}));
}

void paint_hangar(Brush& brush, const Sprite& /*sprite*/) {
  const double pod =
      mirrored_distance(brush.p, {{1.1, 0}, {0.8, 0.3}, {-0.85, 0.3}, {-1, 0.16}, {-1, 0}});
  brush.halo(pod, 0.2, 0.4);
  paint_armour(brush, pod, 0.8 - 1.8 * std::abs(brush.p.y));
  for (const double x : {-0.55, -0.15, 0.25}) {
    brush.fill(box_distance(brush.p, {x, 0}, {0.15, 0.13}), recess_color);
    paint_lamp(brush, box_distance(brush.p, {x, 0}, {0.08, 0.012}));
  }
}

// A radiator, swept back from its root on the x axis.
void paint_radiator(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 p{brush.p.x + 0.55 * brush.p.y, brush.p.y};
  const double fin = std::max(0.85 * (std::abs(p.x) - 0.45 + 0.2 * p.y), std::abs(p.y) - 0.75);
  brush.halo(fin, 0.2, 0.4);
  paint_armour(brush, fin, 0.25);
  if (fin < -0.1) paint_lamp(brush, std::abs(fraction_of(4 * p.y) - 0.5) / 4 - 0.008);
}

// The half of the lens's housing that is toward +x.
void paint_shutter(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 p = brush.p + Vec2{0.5, 0};
  const double lid = std::max(circle_distance(p, {0, 0}, 0.98), 0.015 - p.x);
  paint_armour(brush, lid, 1.1 - 0.9 * glm::length(p));
  paint_seam(brush, folded(p, 10).y, lid);
  if (lid > -0.02) return;
  brush.fill(circle_distance(p, {0, 0}, 0.5), shaded(brush.color, 0.3 - 0.4 * glm::length(p)));
  paint_lamp(brush, std::abs(circle_distance(p, {0, 0}, 0.5)) - 0.018);
  paint_lamp(brush, circle_distance(p, {0, 0}, 0.16));
}

constexpr Shape midships_shape{paint_midships, {1.32, 0.93}};
constexpr Shape bow_shape{paint_bow, {1.32, 0.86}};
constexpr Shape stern_shape{paint_stern, {1.05, 1}};
constexpr Shape hangar_shape{paint_hangar, {1.3, 0.5}};
constexpr Shape radiator_shape{paint_radiator, {1.2, 0.95}};
constexpr Shape shutter_shape{paint_shutter, {0.56, 1.05}};

// `bow` is along the ship, in its own space.
void draw_carrier_hull(const Rig& rig, Vec2 bow) {
  const bool flipped = bow.y > 0;
  const Vec2 inner{1, 0};
  rig.draw({&radiator_shape, inner * 84.0 - bow * 150.0, 54, bow, 1, 0, inner * 14.0, flipped});
  rig.draw({&radiator_shape, -inner * 84.0 - bow * 150.0, 54, bow, 2, 0, -inner * 14.0, !flipped});
  rig.draw({&hangar_shape, inner * 66.0 + bow * 118.0, 72, bow, 3, 0, inner * 14.0});
  rig.draw({&hangar_shape, -inner * 66.0 + bow * 118.0, 72, bow, 4, 0, -inner * 14.0});
  rig.draw({&bow_shape, bow * 180.0, 82, bow, 5, 0, bow * 12.0});
  rig.draw({&stern_shape, -bow * 168.0, 78, bow, last_reactor, 1.5, -bow * 12.0});
  rig.draw({&midships_shape, {0, 0}, 100, bow, last_reactor + 1});
}

void draw_shutters(const Rig& rig, Vec2 bow) {
  for (const Vec2 side : {bow, -bow}) {
    rig.draw({&shutter_shape, side * 28.0, 56, side, last_reactor, 0, side * 62.0});
  }
}

void draw_carrier_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  const Rig rig{canvas, carrier_color(canvas.palette()), at, left_of(facing),
                1.35 * radius / carrier_extent};
  draw_carrier_hull(rig, {0, -1});
  draw_shutters(rig, {0, -1});
}

// From 0 as it is announced to 1 as it fires.
double beam_charge(const Frame& frame) {
  const BossAttack& attack = frame.world.boss->attack;
  if (!has_beam(frame.world)) return 0;
  return saturated((frame.game_seconds() - to_seconds(attack.warned)) /
                   to_seconds(attack.begins - attack.warned));
}

// From 0 to 1, at which it opens.
double carrier_heat(const World& world) {
  const BossAttack& attack = world.boss->attack;
  const auto state = state_of<CarrierState>(*world.boss);
  const bool heating = beam_is_burning(world) && !state.spoilt;
  const double share =
      heating ? to_seconds(world.tick - attack.begins) / to_seconds(attack.ends - attack.begins)
              : 0;
  return saturated((state.beams_on_rock + share) / beams_to_overheat(world));
}

void draw_exhaust(const Rig& rig, Vec2 bow) {
  if (!rig.has(last_reactor)) return;
  const Vec2 back = rotated(-bow, rig.facing);
  for (const double lane : {-40.0, 0.0, 40.0}) {
    const Vec2 at = rig.point(-bow * (228 + 12 * rig.openness) + Vec2{lane, 0});
    const double length =
        (105 + 14 * std::sin(23 * rig.seconds + lane)) * (1 - 0.75 * rig.openness);
    draw_tail(rig.canvas, at, back * length, 36, rig.color);
    rig.canvas.blob(at + back * 8.0, back * 26.0, left_of(back) * 12.0, additive(white));
  }
}

// Sparks fall into the lens, and a ring closes on it.
void draw_charging(const Frame& frame, const Rig& rig) {
  const double charge = beam_charge(frame);
  if (charge <= 0) return;
  frame.canvas.glow(rig.at, 40 + 75 * charge, rig.color);
  frame.canvas.glow(rig.at, 12 + 38 * charge, white);
  for (int i = 0; i < 14 && charge < 1; ++i) {
    const double t = fraction_of(1.6 * rig.seconds + 0.37 * i);
    const Vec2 out = unit_at(2.4 * i) * (170 * (1 - t * t));
    frame.canvas.streak({rig.at + out * 0.75, 3.5, additive(faded(white, t))},
                        {rig.at + out, 1.5, additive(faded(rig.color, 0))});
  }
}

void draw_beam(const Frame& frame, const Rig& rig) {
  const World& world = frame.world;
  if (!beam_is_burning(world)) return;
  Canvas& canvas = frame.canvas;
  const BossAttack& attack = world.boss->attack;
  const double width = std::min(settled((rig.seconds - to_seconds(attack.begins - 2)) / 0.1),
                                settled((to_seconds(attack.ends) - rig.seconds) / 0.12)) *
                       (1 + 0.08 * std::sin(50 * rig.seconds));
  const Vec2 end = beam_end(world);
  const Vec2 back = direction_of(rig.at - end);
  const Color light = additive(rig.color);
  canvas.streak({rig.at, 92 * width, faded(light, 0.55)}, {end, 64 * width, faded(light, 0.55)});
  canvas.line(rig.at, end, {20 * width, light, 8});
  canvas.line(rig.at, end, {9 * width, white, 4});
  canvas.glow(end, 105 * width, rig.color);
  canvas.glow(end, 46 * width, white);
  // It splashes to each side.
  for (int i = 0; i < 20; ++i) {
    const double t = fraction_of(2.6 * rig.seconds + 0.618 * i);
    const Vec2 out = rotated(back, unit_at((i % 2 == 0 ? 1 : -1) * (0.75 + 0.055 * i)));
    canvas.streak({end + out * (170 * t), 4, additive(faded(white, (1 - t) * width))},
                  {end + out * (115 * t), 2, faded(light, 0)});
  }
}

void draw_carrier(const Frame& frame, const Enemy& body) {
  const World& world = frame.world;
  const Rig rig = rig_of(frame, body);
  const Vec2 bow{0, moon_of(world) != nullptr && moon_of(world)->orbit.rate < 0 ? 1 : -1};
  draw_exhaust(rig, bow);
  draw_carrier_hull(rig, bow);
  draw_heart(frame, rig);
  draw_shutters(rig, bow);
  for (const std::int32_t number : {0, 1}) {
    if (number < world.boss->phase && rig.has(last_reactor))
      draw_boss_gun(frame, rig, body, number);
  }
  if (const double heat = carrier_heat(world); heat > 0) {
    frame.canvas.glow(rig.at, 190, faded(frame.palette().danger, 0.6 * heat));
    frame.canvas.arc(rig.at, 70, pi / 2, -full_turn * heat, {8, frame.palette().gold, 6});
  }
  draw_charging(frame, rig);
  draw_beam(frame, rig);
}

// The two edges of a body's shadow, out to `range` from the lamp, and a cool tint between them.
void draw_shadow(const Frame& frame, Vec2 lamp, Vec2 centre, double radius, double range) {
  const double distance = glm::distance(lamp, centre);
  if (distance <= radius || distance >= range) return;
  const double inner = std::sqrt(squared(distance) - squared(radius));
  const Vec2 along = (centre - lamp) / distance;
  const Vec2 left = rotated(along, Vec2{inner, radius} / distance);
  const Vec2 right = rotated(along, Vec2{inner, -radius} / distance);
  const Color edge = frame.palette().good;
  const Color tint = faded(mixed(edge, black, 0.55), 0.5);
  const Color none = faded(tint, 0);
  const auto at = [&](Vec2 side, double length) { return lamp + side * length; };
  // The body is drawn already, so the tint begins round its back.
  constexpr int slices = 10;
  const double half = pi - std::acos(radius / distance);
  const auto rim = [&](int i) {
    return centre + rotated(along, unit_at(half * (2.0 * i / slices - 1))) * radius;
  };
  const auto outer = [&](Vec2 point) { return at(direction_of(point - lamp), range); };
  const auto end = [&](int i) { return outer(lamp + right + (left - right) * (1.0 * i / slices)); };
  for (int i = 0; i < slices; ++i) {
    frame.canvas.triangle(rim(i), rim(i + 1), end(i + 1), tint, tint, none);
    frame.canvas.triangle(rim(i), end(i + 1), end(i), tint, none, none);
  }
  for (const Vec2 side : {left, right}) {
    frame.canvas.streak({at(side, inner), 3.5, edge}, {at(side, range), 3.5, faded(edge, 0)});
  }
}

// A fan of rays over the whole orbit, each as long as it gets.
void draw_searchlight(const Frame& frame, Vec2 lamp, const OrbitPath& path, double range) {
  constexpr int rays = 48;
  const World& world = frame.world;
  const Vec2 along = path.carrier.offset() - lamp;
  const double half = std::asin(saturated((path.rider.radius + 45) / glm::length(along)));
  const Color light = additive(carrier_color(frame.palette()));
  const auto ray = [&](double i) {
    return rotated(direction_of(along), unit_at(half * (2 * i / rays - 1)));
  };
  for (int i = 0; i < rays; ++i) {
    const double share = beam_reach(world, lamp + ray(i + 0.5) * range);
    const double strength = 0.42 * smooth_step(0, 5, std::min(i + 0.5, rays - i - 0.5));
    const Color end = faded(light, strength * (1 - share));
    frame.canvas.triangle(lamp, lamp + ray(i) * (range * share),
                          lamp + ray(i + 1) * (range * share), faded(light, strength), end, end);
  }
}

void draw_cover(const Frame& frame, const Enemy& body) {
  const World& world = frame.world;
  if (world.boss->stance != Stance::guarded) return;
  const Vec2 lamp = body.motion.at(frame.alpha);
  const OrbitPath path = satellite_path(world);
  const double range =
      glm::distance(lamp, path.carrier.offset()) + path.rider.radius + shadow_length;
  const double alarm = settled(4 * beam_charge(frame));
  const auto covered = [&](Vec2 point) { return in_shadow(world, point); };
  if (alarm > 0) {
    const auto fading = frame.canvas.with_opacity(alarm);
    draw_searchlight(frame, lamp, path, range);
    draw_orbit_where(frame, {3, frame.palette().danger, 4},
                     [&](Vec2 point) { return !covered(point); });
  }
  std::optional<Vec2> middle;
  {
    const auto fading =
        frame.canvas.with_opacity((0.45 + 0.55 * alarm) * settled(seconds_in_stance(world) / 0.6));
    for (const Body& rock : world.bodies)
      draw_shadow(frame, lamp, rock.motion.at(frame.alpha), rock.radius, range);
    middle = draw_orbit_where(frame, {7, frame.palette().good, 6}, covered);
  }
  // The first beam would otherwise be a lesson that costs hull.
  if (!middle || !(needs_hint(world) || world.boss->cores_broken == 0)) return;
  const Vec2 away = direction_of(*middle - path.carrier.offset());
  draw_pointer(frame, tr("Brake in the shadow"), *middle + away * 28.0, away, frame.palette().good);
}

// Whom it is after, in a ring that closes as the charge ends.
void draw_beam_lock(const Frame& frame, const Enemy& body) {
  const World& world = frame.world;
  if (!has_beam(world) || beam_is_burning(world)) return;
  const double charge = beam_charge(frame);
  const Color color = carrier_color(frame.palette());
  const Vec2 target = frame.apparent_position(world.satellites[world.boss->attack.target]);
  frame.canvas.line(body.motion.at(frame.alpha), beam_end(world),
                    {1.5 + 2.5 * charge, additive(faded(color, 0.5 + 0.5 * charge)), 5});
  frame.canvas.dashed_ring(target, 30 + 60 * (1 - charge), {3, color, 4}, 3,
                           2 * frame.game_seconds());
}

void draw_carrier_xray(const Frame& frame, const Enemy& /*body*/, Callouts* callouts) {
  if (callouts == nullptr || !has_beam(frame.world)) return;
  const Vec2 end = beam_end(frame.world);
  callouts->add(tr("Tracks you: only rock stops it"), end, end, carrier_color(frame.palette()));
}

}  // namespace

extern const EnemyLook carrier_look{.color = carrier_color,
                                    .icon = draw_carrier_icon,
                                    .draw_under = draw_cover,
                                    .draw = draw_carrier,
                                    .draw_warning = draw_beam_lock,
                                    .draw_xray = draw_carrier_xray,
                                    .respond = respond_for_boss};

}  // namespace pd
