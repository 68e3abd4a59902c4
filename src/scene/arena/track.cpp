#include "scene/arena/track.hpp"
#include "sim/player/decoy.hpp"

#include <array>
#include <cmath>

namespace pd {
namespace {

constexpr int strides_ahead = 4;  // enough to follow a change of pace
constexpr int pace_marks = 24;

Vec2 track_centre(const Frame& frame) {
  return orbits_moon(frame.world) ? moon_of(frame.world)->motion.at(frame.alpha) : Vec2{0, 0};
}

// The marks are equal times apart, so they crowd where the satellite is slow. Each points its way.
void draw_pace_marks(Canvas& canvas, const Orbit& orbit, Color color) {
  for (int mark = 0; mark < pace_marks; ++mark) {
    const TrackPoint point = point_at(orbit.track, full_turn * (mark + 0.5) / pace_marks);
    const Vec2 at = point.position * orbit.radius;
    const Vec2 ahead = direction_of(point.tangent) * std::copysign(4.0, orbit.rate);
    canvas.polyline(std::array{at - ahead + left_of(ahead), at, at - ahead - left_of(ahead)},
                    {1.6, color});
  }
}

void draw_second_track(const Frame& frame, Player player) {
  const std::optional<double> radius = second_track(frame.world, player);
  if (!radius) return;
  constexpr int dashes = 60;
  const Track track = level_path(frame.world).rider.track;
  const auto centred = frame.canvas.moved(track_centre(frame));
  const Stroke stroke{1.8, faded(player_color(frame.palette(), player),
                                 frame.canvas.options().high_contrast ? 0.9 : 0.5)};
  for (int dash = 0; dash < dashes; ++dash) {
    frame.canvas.line(point_at(track, full_turn * dash / dashes).position * *radius,
                      point_at(track, full_turn * (dash + 0.55) / dashes).position * *radius,
                      stroke);
  }
}

}  // namespace

bool orbits_moon(const World& world) {
  return world.level->moon && world.level->satellite.orbits == Centre::moon;
}

TrackPlace place_ahead(const Frame& frame, const Orbit& orbit, double distance) {
  Orbit there = orbit;
  there.angle += orbit.rate * (frame.alpha - 1) * tick_seconds;
  for (int stride = 0; distance > 0 && stride < strides_ahead; ++stride)
    there.angle += std::copysign(distance / strides_ahead / there.units_per_radian(), orbit.rate);
  const TrackPoint point = point_at(there.track, there.angle);
  const Vec2 offset = point.position * there.radius;
  const Vec2 along = direction_of(point.tangent);
  // An eight's second lobe runs the other way round.
  const double side = std::copysign(1.0, cross(offset, along));
  return {track_centre(frame) + offset, along * std::copysign(1.0, orbit.rate),
          -left_of(along) * side};
}

TrackPlace place_on_course(const Frame& frame, const Satellite& satellite, double distance) {
  const double way = distance < 0 ? -1 : 1;
  Orbit orbit = satellite.orbit;
  // `place_ahead` takes its way from the rate's sign, so the rate is made too small to move it.
  orbit.angle += orbit.rate * (frame.alpha - 1) * tick_seconds;
  orbit.rate = 1e-9 * way * course_sign(frame.world);
  TrackPlace place = place_ahead(frame, orbit, std::abs(distance));
  place.ahead *= way;
  return place;
}

double course_sign(const World& world) {
  return std::copysign(1.0, world.level->satellite.degrees_per_second);
}

bool is_reversing(const World& world, const Satellite& satellite) {
  return satellite.orbit.rate * course_sign(world) < 0;
}

std::optional<double> second_track(const World& world, Player player) {
  if (!loadout_of(world, player).decoy.hops()) return std::nullopt;
  return hop_radius(world, player);
}

void draw_orbits(const Frame& frame) {
  Canvas& canvas = frame.canvas;
  const double strength = canvas.options().high_contrast ? 2 : 1;
  if (const Body* moon = moon_of(frame.world))
    canvas.ring({0, 0}, moon->orbit.radius,
                {1.5, faded(frame.palette().text_dim, 0.17 * strength)});
  for (const Satellite& satellite : frame.world.satellites)
    draw_second_track(frame, satellite.player);
  Orbit orbit = level_path(frame.world).rider;
  orbit.rate = course_sign(frame.world);
  const Stroke stroke{1.6, faded(frame.palette().player, 0.3 * strength)};
  if (orbit.track.is_circle()) return canvas.ring(track_centre(frame), orbit.radius, stroke);
  const auto centred = canvas.moved(track_centre(frame));
  // Its course cannot be guessed as a circle's can, so it is drawn more boldly.
  canvas.outline(outline_of(orbit), {2, faded(frame.palette().player, 0.45 * strength)});
  draw_pace_marks(canvas, orbit, faded(frame.palette().player, 0.5 * strength));
}

}  // namespace pd
