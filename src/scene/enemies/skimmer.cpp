// A skimmer is a swept crescent, with a tail that curves as its spiral does.

#include <array>

#include "gfx/curves.hpp"
#include "scene/enemies/looks.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double skimmer_tail_seconds = 0.8;

Color skimmer_color(const Palette& palette) {
  return palette.either(rgb(0xc08cff), rgb(0xffe9b0));
}

void paint_skimmer(Brush& brush, const Sprite& /*sprite*/) {
  const double wing = std::max(circle_distance(brush.p, {-0.3, 0}, 1.22),
                               -circle_distance(brush.p, {-1.1, 0}, 1.2));
  const double keel = mirrored_distance(brush.p, {{1.2, 0}, {0.25, 0.36}, {-0.75, 0}});
  brush.halo(std::min(wing, keel), 0.5, 0.65);
  brush.hull(wing, 0.25 + 0.4 * saturated(brush.p.x));
  brush.hull(keel, 0.8);
  brush.core({0.25, 0}, 0.17);
}

constexpr Shape skimmer_shape{paint_skimmer, {1.7, 1.7}};

void draw_skimmer_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  draw_sprite(canvas, {&skimmer_shape, skimmer_color(canvas.palette())}, at, radius, facing);
}

void draw_skimmer_tail(const Frame& frame, const Enemy& skimmer) {
  const Vec2 planet = centre_under(*frame.world.level, skimmer.motion.to);
  const Vec2 at = skimmer.motion.at(frame.alpha) - planet;
  const Vec2 up = direction_of(at);
  const double height = std::max(glm::length(at), 1.0);
  const double climb = glm::dot(skimmer.velocity, up);
  const double turn = cross(up, skimmer.velocity) / height;
  const double seconds = std::min(skimmer_tail_seconds, to_seconds(skimmer.age_ticks));
  const Color color = additive(skimmer_color(frame.palette()));
  std::array<TrailPoint, 9> points;
  for (const double side : {-0.85, 0.85}) {
    for (std::size_t i = 0; i < points.size(); ++i) {
      const double share = static_cast<double>(i) / (points.size() - 1);
      const double ago = seconds * share;
      const Vec2 centre = planet + rotated(up, unit_at(-turn * ago)) * (height - climb * ago);
      points[i] = {centre + left_of(skimmer.facing) * (side * skimmer.radius * (1 - 0.5 * share)),
                   5 - 3 * share, faded(color, 0.8 * squared(1 - share))};
    }
    frame.canvas.trail(points);
  }
}

void draw_skimmer_xray(const Frame& frame, const Enemy& skimmer, Callouts* callouts) {
  const Color color = skimmer_color(frame.palette());
  const Vec2 end = draw_enemy_path(frame.canvas, frame.world, skimmer, 1.5, color);
  if (callouts != nullptr) callouts->add(tr("Spirals in: aim ahead"), end, end, color);
}

}  // namespace

extern const EnemyLook skimmer_look{.color = skimmer_color,
                                    .icon = draw_skimmer_icon,
                                    .draw_under = draw_skimmer_tail,
                                    .draw_xray = draw_skimmer_xray};

}  // namespace pd
