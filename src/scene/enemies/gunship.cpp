// A gunship is a forward-swept hull on two jets, with a gun that turns on its back.

#include "gfx/curves.hpp"
#include "scene/enemies/warship.hpp"

namespace pd {
namespace {

Color gunship_color(const Palette& palette) {
  return palette.either(rgb(0xff6f91), rgb(0xff9a55));
}

void paint_gunship(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 half{brush.p.x, std::abs(brush.p.y)};
  const double wings = mirrored_distance(
      brush.p, {{0.2, 0}, {0.05, 0.62}, {0.72, 1.12}, {-0.25, 1.05}, {-0.85, 0.5}, {-0.7, 0}});
  const double body =
      mirrored_distance(brush.p, {{1.4, 0}, {0.75, 0.3}, {-0.3, 0.44}, {-0.95, 0.2}, {-0.8, 0}});
  const double jets = box_distance(half, {-0.68, 0.56}, {0.36, 0.09}) - 0.06;
  brush.weight *= 0.7;
  brush.halo(std::min({wings, body, jets}), 0.45, 0.6);
  brush.hull(wings, 0.15 + 0.3 * saturated(half.y - 0.3));
  brush.hull(jets, 0.9);
  brush.hull(body, 0.55 + 0.2 * std::clamp(brush.p.y / brush.texel, -1.0, 1.0));
  brush.fill(mirrored_distance(brush.p, {{1.1, 0}, {0.72, 0.13}, {0.58, 0}}),
             mixed(brush.color, white, 0.8));
}

void paint_gunship_gun(Brush& brush, const Sprite& /*sprite*/) {
  const double barrel = std::min(box_distance(brush.p, {0.65, 0}, {0.5, 0.07}),
                                 box_distance(brush.p, {1.12, 0}, {0.1, 0.12}));
  const double dome = circle_distance(brush.p, {0, 0}, 0.36);
  brush.weight *= 0.6;
  brush.halo(std::min(barrel, dome), 0.2, 0.25);
  brush.hull(barrel, 0.1);
  brush.hull(dome, 0.1);
  brush.fill(dome + 0.1, steel);
  brush.core({0, 0}, 0.12);
}

constexpr Shape gunship_shape{paint_gunship, {1.9, 1.65}};
constexpr Shape gunship_gun_shape{paint_gunship_gun, {1.5, 0.6}};

void draw_gunship_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  for (const Shape* shape : {&gunship_shape, &gunship_gun_shape}) {
    draw_sprite(canvas, {shape, gunship_color(canvas.palette())}, at, 0.9 * radius, facing);
  }
}

void draw_gunship_jets(const Frame& frame, const Enemy& gunship) {
  for (const double side : {-0.56, 0.56}) {
    const Vec2 nozzle = rotated(Vec2{-1.1, side} * gunship.radius, gunship.facing);
    draw_exhaust(frame, gunship, gunship.motion.at(frame.alpha) + nozzle, 0.26 * gunship.radius);
  }
}

void draw_gunship(const Frame& frame, const Enemy& gunship) {
  const Vec2 at = gunship.motion.at(frame.alpha);
  const Color color = gunship_color(frame.palette());
  const GunPose gun = gun_pose_of(frame, gunship);
  draw_enemy_sprite(frame, gunship.id, {&gunship_shape, color}, at, gunship.radius, gunship.facing);
  draw_enemy_sprite(frame, gunship.id, {&gunship_gun_shape, color},
                    at - gun.barrel * (0.3 * gunship.radius * gun.recoil), gunship.radius,
                    gun.barrel);
  draw_hit_pips(frame, gunship);
}

// Its aim is drawn as any turret's is.
void draw_gunship_xray(const Frame& frame, const Enemy& gunship, Callouts* callouts) {
  draw_bracket_xray(frame, gunship, callouts);
  draw_warship_xray(frame, gunship, frame.world.level->gunship.warship, callouts);
}

}  // namespace

extern const EnemyLook gunship_look{.color = gunship_color,
                                    .icon = draw_gunship_icon,
                                    .draw_under = draw_gunship_jets,
                                    .draw = draw_gunship,
                                    .draw_xray = draw_gunship_xray,
                                    .respond = respond_for_warship,
                                    .hull = &gunship_shape};

}  // namespace pd
