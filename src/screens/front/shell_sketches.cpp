// The sketches of shells, hulks and motes.

#include <algorithm>
#include <cmath>

#include "gfx/curves.hpp"
#include "scene/effects/effect_site.hpp"
#include "scene/enemies/threats.hpp"
#include "scene/scene.hpp"
#include "scene/shells/marks.hpp"
#include "scene/shells/shells.hpp"
#include "screens/front/sketches.hpp"
#include "text/format.hpp"

namespace pd {
namespace {

constexpr Vec2 low_planet{0, 560};
constexpr double low_orbit = 535;
constexpr double small_ring = 66;
constexpr Vec2 sketch_hulk{176, -8};

// From -1 at the left of the sketch to 1 at its right.
Vec2 across_orbit(double share) {
  return low_planet + unit_at(-pi / 2 + 0.42 * share) * low_orbit;
}

void sketch_satellite_at(Canvas& canvas, double share, double t) {
  canvas.arc(low_planet, low_orbit, -pi / 2 - 0.46, 0.92,
             {1.5, faded(canvas.palette().player, 0.4)});
  draw_figure(canvas, Figure::satellite, across_orbit(share), 24, t);
}

void sketch_mark(Canvas& canvas, Vec2 at, double counted, bool takes) {
  draw_mark_ring(canvas, at, small_ring, counted, takes);
  draw_aim_marker(canvas, at, 11, counted, counted >= 1);
}

void sketch_burst(Canvas& canvas, Vec2 at, double age, int points) {
  const double left = saturated(1 - age / 0.9);
  canvas.glow(at, 1.2 * small_ring, faded(amber, squared(left) * canvas.options().flashes));
  draw_rim_light(canvas, at, small_ring, small_ring * left, faded(amber, 0.6 * left));
  canvas.ring(at, small_ring, {4, faded(amber, left), 8});
  canvas.text(signed_text(points), at - Vec2{0, 20 + 16 * age},
              {.size = 36, .color = canvas.palette().gold, .bold = true, .align = Align::centre});
}

}  // namespace

void sketch_placing(Canvas& canvas, double t) {
  constexpr double boost_seconds = 1.6;
  const bool boosting = t > boost_seconds;
  const Vec2 cruise_mark = across_orbit(-0.05);
  const Vec2 boost_mark = across_orbit(0.62);
  draw_figure(canvas, EnemyKind::hulk, sketch_hulk, 27, t);
  if (boosting) draw_catch_brackets(canvas, sketch_hulk, 27);
  sketch_mark(canvas, boosting ? boost_mark : cruise_mark, saturated(t / 3.2), boosting);
  sketch_satellite_at(canvas, -0.95 + 0.08 * (t + std::max(0.0, t - boost_seconds)), t);
  draw_mark_pip(canvas, boosting ? Throttle::cruise : Throttle::boost,
                boosting ? cruise_mark : boost_mark, {1, 0}, !boosting);
}

void sketch_leaving(Canvas& canvas, double t) {
  constexpr double brake_seconds = 0.9;
  constexpr double burst_seconds = 2.4;
  constexpr Vec2 gun{-205, -62};
  const Vec2 mark = across_orbit(0.62);
  const double flown = std::min(t, brake_seconds) + 0.15 * std::max(0.0, t - brake_seconds);
  sketch_satellite_at(canvas, -0.7 + 0.55 * flown, t);
  draw_figure(canvas, EnemyKind::turret, gun, 24, t);
  if (t >= burst_seconds) return sketch_burst(canvas, mark, t - burst_seconds, 1500);
  draw_figure(canvas, EnemyKind::hulk, sketch_hulk, 27, t);
  draw_catch_brackets(canvas, sketch_hulk, 27);
  sketch_mark(canvas, mark, 1, true);
  const auto lobbed = [&](double share) {
    return gun + (mark - gun) * share - Vec2{0, 280 * share * (1 - share)};
  };
  const double share = t / burst_seconds;
  draw_shell_figure(canvas, lobbed(share), 8 + 20 * share * (1 - share),
                    direction_of(lobbed(share + 0.01) - lobbed(share)));
}

void sketch_towing(Canvas& canvas, double t) {
  constexpr double burst_seconds = 2.4;
  constexpr Vec2 entry{-225, -85};
  constexpr Vec2 flock{-10, -30};
  sketch_satellite_at(canvas, -0.3 + 0.3 * t, t);
  if (t >= burst_seconds) return sketch_burst(canvas, flock, t - burst_seconds, 900);
  draw_figure(canvas, EnemyKind::mote, flock, 27, t);
  const Vec2 missile = entry + (flock - entry) * (0.85 * t / burst_seconds);
  draw_missile_figure(canvas, missile, 15, direction_of(flock - entry), 0.8);
  if (t < 0.8) return;
  draw_catch_brackets(canvas, missile, 16);
  canvas.dashed_ring(flock, small_ring, {2, canvas.palette().gold}, 24);
}

}  // namespace pd
