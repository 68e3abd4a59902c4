#include "screens/front/sketches.hpp"

#include <algorithm>
#include <array>

#include "scene/enemies/threats.hpp"
#include "scene/player/cue.hpp"
#include "scene/scene.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr Vec2 sketch_planet{0, 400};
constexpr Vec2 sketch_turret{-185, 72};

// Where the satellite is after cruising for so many seconds.
Vec2 on_orbit(double along) {
  return sketch_planet + unit_at(-pi / 2 - 0.48 + 0.17 * along) * 440.0;
}

void sketch_orbit(Canvas& canvas) {
  canvas.arc(sketch_planet, 440, -pi / 2 - 0.56, 1.12,
             {.width = 1.5, .color = faded(canvas.palette().player, 0.4)});
}

Vec2 on_the_way(Vec2 from, Vec2 to, double t, double start, double end) {
  return from + (to - from) * ((t - start) / (end - start));
}

void sketch_shot(Canvas& canvas, Vec2 from, Vec2 to, double t, double start, double end,
                 Color colour) {
  if (t < start || t > end) return;
  const Vec2 head = on_the_way(from, to, t, start, end);
  const Vec2 tail = on_the_way(from, to, std::max(t - 0.12, start), start, end);
  canvas.streak({tail, 2, additive(faded(colour, 0))}, {head, 12, additive(colour)});
  canvas.disc(head, 4.5, white);
}

void sketch_blast(Canvas& canvas, Vec2 at, double age, int points) {
  if (age < 0 || age > 1.2) return;
  const Palette& palette = canvas.palette();
  const double spread = eased_in(age, 0, 0.7);
  canvas.glow(at, 80, faded(palette.bomb, 1 - spread));
  canvas.ring(at, 16 + 52 * spread,
              {.width = 3, .color = faded(palette.bomb, 1 - spread), .glow = 8});
  if (points == 0) return;
  canvas.text(signed_text(points), at - Vec2{0, 22 * age},
              {.size = 24,
               .color = faded(palette.gold, std::min(3 - 2.5 * age, 1.0)),
               .bold = true,
               .align = Align::centre});
}

// The turret marks a place, and fires a shot that gets there at `meets` and flies on.
void sketch_turret_firing(Canvas& canvas, Vec2 marker, double t, double fires, double meets) {
  const Color color = canvas.palette().turret;
  if (t > fires - 0.8 && t < meets + 0.3) {
    canvas.dashed_line(sketch_turret, marker, {.width = 1.5, .color = faded(color, 0.5)}, 14);
    draw_aim_marker(canvas, marker, 11, std::min((t - fires) / 0.8 + 1, 1.0), t > fires);
  }
  const double ends = meets + 0.3 * (meets - fires);
  sketch_shot(canvas, sketch_turret, on_the_way(sketch_turret, marker, ends, fires, meets), t,
              fires, ends, color);
  draw_figure(canvas, EnemyKind::turret, sketch_turret, 28, t);
}

}  // namespace

void sketch_leading(Canvas& canvas, double t) {
  constexpr double hit_seconds = 2.6;
  const Palette& palette = canvas.palette();
  const Vec2 gun{-190, 45};
  const Vec2 entry{205, -85};
  const Vec2 meeting{105, 40};
  if (t < hit_seconds) {
    const Vec2 bomb = on_the_way(entry, meeting, t, 0, hit_seconds);
    canvas.dashed_line(bomb, meeting, {.width = 2, .color = faded(palette.bomb, 0.5)}, 12);
    draw_figure(canvas, EnemyKind::bomb, bomb, 22, t);
  }
  canvas.dashed_line(gun, meeting, {.width = 1.5, .color = faded(palette.player, 0.35)}, 14);
  const Stroke sight{.width = 2, .color = palette.player, .glow = 4};
  canvas.ring(meeting, 15, sight);
  for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
    canvas.line(meeting + way * 9.0, meeting + way * 23.0, sight);
  }
  sketch_shot(canvas, gun, meeting, t, hit_seconds - 0.6, hit_seconds, palette.shot);
  draw_figure(canvas, Figure::satellite, gun, 34, t);
  sketch_blast(canvas, meeting, t - hit_seconds, 100);
}

void sketch_dodging(Canvas& canvas, double t) {
  constexpr double fire_seconds = 1.1;
  constexpr double boost_seconds = 1.4;
  constexpr double meet_seconds = 2.6;
  const Palette& palette = canvas.palette();
  const double flown = t + std::clamp(t - boost_seconds, 0.0, 1.5);
  sketch_orbit(canvas);
  sketch_turret_firing(canvas, on_orbit(meet_seconds), t, fire_seconds, meet_seconds);
  if (t > boost_seconds && t < boost_seconds + 1.5) {
    canvas.streak({on_orbit(flown - 1), 2, additive(faded(palette.player, 0))},
                  {on_orbit(flown), 18, additive(palette.player)});
    canvas.text(in_capitals(tr("Boost")), on_orbit(flown) + Vec2{0, 54},
                caption_style(canvas, Align::centre));
  }
  draw_figure(canvas, Figure::satellite, on_orbit(flown), 30, t);
}

void sketch_chaining(Canvas& canvas, double t) {
  constexpr double hit_seconds = 1.5;
  constexpr std::array points{100, 150, 200, 250};
  const bool crowded =
      canvas.ruler().readable(24) > 28;  // so only every other link says its points
  const Vec2 gun{-190, 55};
  const auto bomb_at = [](std::size_t link, double seconds) {
    return Vec2{-10, 25} + Vec2{66, -28} * (static_cast<double>(link) - 0.25 * seconds + 0.3);
  };
  for (std::size_t link = 0; link < points.size(); ++link) {
    const double burst = hit_seconds + 0.28 * static_cast<double>(link);
    if (t < burst) draw_figure(canvas, EnemyKind::bomb, bomb_at(link, t), 20, t);
    sketch_blast(canvas, bomb_at(link, burst), t - burst,
                 crowded && link % 2 == 0 ? 0 : points[link]);
  }
  sketch_shot(canvas, gun, bomb_at(0, hit_seconds), t, hit_seconds - 0.4, hit_seconds,
              canvas.palette().shot);
  draw_figure(canvas, Figure::satellite, gun, 34, t);
  canvas.text(multiplier_text(t < hit_seconds + 0.84 ? 1 : 2), {200, 75},
              {.size = 44, .color = canvas.palette().gold, .bold = true, .align = Align::centre});
}

void sketch_cue(Canvas& canvas, double t) {
  constexpr double fire_seconds = 0.6;
  constexpr double brake_seconds = 1.8;
  constexpr double meet_seconds = 3.3;
  constexpr std::array order{Throttle::brake, Throttle::cruise, Throttle::boost};
  const double flown = t - 0.7 * std::max(t - brake_seconds, 0.0);
  sketch_orbit(canvas);
  sketch_turret_firing(canvas, on_orbit(meet_seconds), t, fire_seconds, meet_seconds);
  draw_figure(canvas, Figure::satellite, on_orbit(flown), 30, t);
  if (t < fire_seconds || t > meet_seconds) return;
  double along = flown + 0.8;
  for (const Throttle throttle : order) {
    draw_cue_mark(canvas, throttle, throttle != Throttle::cruise, on_orbit(along), {1, 0});
    if (throttle == (t < brake_seconds ? Throttle::cruise : Throttle::brake)) {
      canvas.ring(on_orbit(along), 18, {.width = 2.2, .color = white});
    }
    along += 0.53;
  }
}

void sketch_crossing(Canvas& canvas, double t) {
  constexpr double hit_seconds = 2.3;
  const auto lowered = canvas.moved({0, 95});
  const auto bomb_at = [](double seconds) { return on_orbit(4) + Vec2{5, -27} * (4 - seconds); };
  sketch_orbit(canvas);
  if (t < hit_seconds) {
    draw_figure(canvas, EnemyKind::bomb, bomb_at(t), 20, t);
    if (t > 0.8) draw_collision_warning(canvas, bomb_at(t), 20, t);
  }
  sketch_shot(canvas, on_orbit(hit_seconds - 0.3), bomb_at(hit_seconds), t, hit_seconds - 0.3,
              hit_seconds, canvas.palette().shot);
  sketch_blast(canvas, bomb_at(hit_seconds), t - hit_seconds, 100);
  draw_figure(canvas, Figure::satellite, on_orbit(t), 30, t);
}

void sketch_throwing(Canvas& canvas, double t) {
  constexpr double throw_seconds = 1.8;
  const auto lowered = canvas.moved({0, 95});
  const auto bomb_at = [](double seconds) { return Vec2{110 - 8 * seconds, -170 + 22 * seconds}; };
  sketch_orbit(canvas);
  if (t < throw_seconds) {
    canvas.dashed_line(on_orbit(t), bomb_at(t),
                       {.width = 2, .color = faded(canvas.palette().player, 0.6)}, 16);
    for (const Vec2 place : {Vec2{0, 0}, Vec2{48, -14}})
      draw_figure(canvas, EnemyKind::bomb, bomb_at(t) + place, 18, t);
  } else {
    draw_figure(canvas, Figure::decoy, bomb_at(throw_seconds), 28, t);
  }
  sketch_blast(canvas, bomb_at(throw_seconds), t - throw_seconds, 100);
  draw_figure(canvas, Figure::satellite, on_orbit(t), 30, t);
}

void sketch_luring(Canvas& canvas, double t) {
  constexpr double throw_seconds = 0.6;
  constexpr Vec2 ghost{140, 70};
  sketch_orbit(canvas);
  sketch_turret_firing(canvas, ghost, t, throw_seconds + 1.1, 3);
  if (t > throw_seconds) draw_figure(canvas, Figure::decoy, ghost, 28, t);
  draw_figure(canvas, Figure::satellite, on_orbit(t), 30, t);
}

void sketch_hopping(Canvas& canvas, double t) {
  constexpr double hop_seconds = 2.4;
  constexpr double meet_seconds = 2.9;
  const auto lowered = canvas.moved({0, 24});
  sketch_orbit(canvas);
  sketch_turret_firing(canvas, on_orbit(meet_seconds), t, 1, meet_seconds);
  draw_figure(canvas, Figure::satellite, on_orbit(t) - Vec2{0, 50 * eased_in(t, hop_seconds, 0.1)},
              30, t);
}

void sketch_decoy(Canvas& canvas, double t) {
  constexpr double drop_seconds = 0.6;
  constexpr double spring = 1.7;
  constexpr double meet_seconds = 3;
  sketch_orbit(canvas);
  sketch_turret_firing(canvas, on_orbit(meet_seconds + spring), t, drop_seconds + 1.1,
                       meet_seconds);
  if (t > drop_seconds)
    draw_figure(canvas, Figure::decoy, on_orbit(t + spring * eased_in(t, drop_seconds, 0.25)), 30,
                t);
  draw_figure(canvas, Figure::satellite, on_orbit(t), 30, t);
}

}  // namespace pd
