#include <algorithm>
#include <cmath>

#include "gfx/curves.hpp"
#include "scene/xray/xray_parts.hpp"
#include "sim/world.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

// More would be a tangle.
constexpr std::size_t max_missiles_shown = 6;

// An override can last a single tick, so its mark lingers. That also keeps it from flashing.
constexpr double override_shown_seconds = 0.6;

constexpr double escape_straight_shown = 150;
constexpr double tangent_overshoot = 70;

double override_strength(const Missile& missile) {
  if (missile.ticks_since_override < 0) return 0;
  return saturated(1 - to_seconds(missile.ticks_since_override) / override_shown_seconds);
}

void draw_keep_outs(Canvas& canvas, const World& world, double alpha) {
  const auto draw = [&](Vec2 centre, double radius) {
    const Color color = faded(canvas.palette().missile, world.missiles.empty() ? 0.35 : 0.8);
    canvas.dashed_ring(centre, radius, {.width = 2, .color = color}, 12 + int(radius / 3));
  };
  for (const Body& body : world.bodies) {
    if (body.kind != BodyKind::rock) draw(body.motion.at(alpha), body.keep_out);
  }
}

void draw_turn_circles(Canvas& canvas, const Airframe& airframe, const Pose& pose) {
  for (const Side side : {Side::left, Side::right}) {
    canvas.ring(turn_centre(airframe, pose, side), airframe.turn_radius,
                {.width = 1.6, .color = faded(canvas.palette().text_dim, 0.6)});
  }
}

// Returns the tip of its arrow, or the far side of its circle.
Vec2 draw_escape(Canvas& canvas, const Airframe& airframe, const Pose& pose, const Escape& escape,
                 double strength) {
  const Stroke stroke{.width = 1.8 + 2 * strength,
                      .color = faded(canvas.palette().good, 0.55 + 0.45 * strength),
                      .glow = 8 * strength};
  const Vec2 centre = turn_centre(airframe, pose, escape.side);
  const Vec2 spoke = pose.position - centre;
  const double sweep = sign_of(escape.side) * airframe.turn_rate * to_seconds(escape.turn_ticks);
  canvas.arc(centre, airframe.turn_radius, angle_of(spoke), sweep, stroke);
  if (escape.turn_ticks == Escape::endless) return centre - spoke;

  const Vec2 exit = centre + rotated(spoke, unit_at(sweep));
  const Vec2 heading = rotated(pose.heading, unit_at(sweep));
  const Vec2 tip = exit + heading * escape_straight_shown;
  canvas.line(exit, tip, stroke);
  const Vec2 barb = left_of(heading) * 6.0;
  const std::array arrow{tip - heading * 11.0 + barb, tip, tip - heading * 11.0 - barb};
  canvas.polyline(arrow, stroke);
  return tip;
}

Vec2 touching_point(const Tangents& tangents, Side side) {
  return tangents.from + tangents.on(side) * tangents.length;
}

void draw_tangents(Canvas& canvas, Vec2 from, const Tangents& tangents, Side chosen) {
  const Color color = canvas.palette().missile;
  const auto end = [&](Side side) {
    return touching_point(tangents, side) + tangents.on(side) * tangent_overshoot;
  };
  const std::array wedge{from, touching_point(tangents, Side::left),
                         touching_point(tangents, Side::right)};
  const Color tint = additive(faded(color, 0.12));
  canvas.triangle(wedge[0], wedge[1], wedge[2], tint, faded(tint, 0), faded(tint, 0));
  // A moving obstacle is passed where it will be.
  if (tangents.centre != Vec2{0, 0}) {
    canvas.ring(tangents.centre, tangents.radius, {.width = 1.3, .color = faded(color, 0.55)});
  }
  canvas.dashed_line(from, end(opposite(chosen)), {.width = 1.6, .color = faded(color, 0.65)}, 14);
  canvas.line(from, end(chosen), {.width = 2.5, .color = color, .glow = 5});
  canvas.disc(touching_point(tangents, opposite(chosen)), 3, color);
  canvas.disc(touching_point(tangents, chosen), 4.5, mixed(color, white, 0.7));
}

void draw_steering(Canvas& canvas, const World& world, Vec2 from, const Missile& missile) {
  const Steering& steering = missile.seeker.steering;
  const Color color = canvas.palette().missile;
  if (steering.aim_seconds > 0) {
    draw_predicted_path(canvas, target_path(world, missile.target), steering.aim_seconds,
                        missile.target);
    draw_meeting_mark(canvas, steering.aim, color);
  }
  if (steering.tangents) {
    draw_tangents(canvas, from, *steering.tangents, steering.side);
  } else {
    canvas.dashed_line(from, steering.aim, {.width = 1.6, .color = faded(color, 0.7)}, 10);
  }
}

void label_missile(const Palette& palette, const Missile& missile, const Pose& pose,
                   Vec2 escape_end, Callouts& callouts) {
  const Steering& steering = missile.seeker.steering;
  if (override_strength(missile) > 0) {
    callouts.add(tr("Pulls up, or it would crash"), pose.position, -pose.heading, palette.good);
  } else if (steering.making_room) {
    callouts.add(tr("Too close to turn"), pose.position, -pose.heading, palette.missile);
  }
  if (steering.tangents) {
    const Vec2 point = touching_point(*steering.tangents, steering.side);
    callouts.add(tr("Goes round this side"), point, point - steering.tangents->centre,
                 palette.missile);
  }
  if (steering.aim_seconds > 0) {
    callouts.add(tr("Arrives in {time}", {{"time", seconds_text(steering.aim_seconds)}}),
                 steering.aim, steering.aim, palette.missile);
  }
  const Airframe& airframe = missile.seeker.airframe;
  const Side outer = side_of(pose.heading, pose.position);
  const Vec2 spoke = rotated(pose.position - turn_centre(airframe, pose, outer),
                             unit_at(-sign_of(outer) * 2 * pi / 3));
  callouts.add(tr("Tightest turn"), turn_centre(airframe, pose, outer) + spoke, spoke,
               palette.text_dim);
  if (override_strength(missile) > 0)
    callouts.add(tr("Its way out"), escape_end, escape_end, palette.good);
}

// Returns a point on the escape.
Vec2 draw_seeker(Canvas& canvas, const World& world, const Missile& missile, const Pose& pose) {
  const Seeker& seeker = missile.seeker;
  const double strength = override_strength(missile);
  draw_turn_circles(canvas, seeker.airframe, pose);
  draw_steering(canvas, world, pose.position, missile);
  canvas.ring(pose.position, 40 - 14 * strength,
              {.width = 2.5, .color = faded(canvas.palette().good, strength), .glow = 8});
  return draw_escape(canvas, seeker.airframe, pose, seeker.escape.value_or(Escape{}), strength);
}

}  // namespace

// The oldest missile is shown in full and labelled; the others are faint unless the guard acts.
void draw_missile_xrays(Canvas& canvas, const World& world, double alpha, Callouts& callouts) {
  draw_keep_outs(canvas, world, alpha);
  for (std::size_t i = 0; i < std::min(world.missiles.size(), max_missiles_shown); ++i) {
    const Missile& missile = world.missiles[i];
    const Pose pose{missile.motion.at(alpha), missile.heading};
    const auto scope = canvas.with_opacity(i == 0 ? 1 : 0.4 + 0.6 * override_strength(missile));
    const Vec2 escape_end = draw_seeker(canvas, world, missile, pose);
    if (i == 0) label_missile(canvas.palette(), missile, pose, escape_end, callouts);
  }
  if (world.missiles.empty()) return;
  const Vec2 spoke = unit_at(to_radians(-60)) * world.level->planet.keep_out;
  callouts.add(tr("Missiles stay outside"), planet_centre(*world.level, 0) + spoke, spoke,
               canvas.palette().missile);
}

}  // namespace pd
