// A star fort in a bubble, with a rail gun whose halves part to show the core.

#include "sim/bosses/fortress.hpp"

#include <array>

#include "gfx/curves.hpp"
#include "scene/bosses/boss_parts.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double fortress_extent = 215;

Color fortress_color(const Palette& palette) {
  return palette.turret;
}

// Also the shield's, which the generators feed.
Color generator_color(const Palette& palette) {
  return palette.gold;
}

void paint_keep(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 8);
  const double wall = regular_distance(brush.p, 8, 0.95);
  brush.weight *= 0.6;
  paint_armour(brush, wall, 0.2 + 0.4 * smooth_step(0.65, 0.95, q.x));
  paint_seam(brush, cross(unit_at(pi / 8), {q.x, std::abs(q.y)}), wall);
  paint_lamp(brush, box_distance({q.x, std::abs(q.y)}, {0.83, 0.11}, {0.012, 0.06}));
  const double well = circle_distance(brush.p, {0, 0}, 0.7);
  brush.fill(well, recess_color);
  brush.line(well, 0.04, shaded(brush.color, 0.7));
  brush.fill(box_distance(folded(brush.p, 32), {0.64, 0}, {0.03, 0.018}),
             shaded(brush.color, 0.45));
}

void paint_bastion(Brush& brush, const Sprite& /*sprite*/) {
  const double arrow =
      mirrored_distance(brush.p, {{1.05, 0}, {0.05, 0.78}, {-0.3, 0.5}, {-0.9, 0.5}, {-0.9, 0}});
  brush.weight *= 1.4;
  brush.halo(arrow, 0.3, 0.4);
  paint_armour(brush, arrow, 0.5 + 0.3 * std::clamp(brush.p.y / brush.texel, -1.0, 1.0));
  paint_seam(brush, arrow + 0.26, arrow);
  paint_lamp(brush, mirrored_distance(brush.p, {{0.42, 0}, {0.1, 0.16}, {0.18, 0}}));
}

// A stretch of the outer wall, curved about a centre behind it.
void paint_rampart(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q{brush.p.x + 2.6, std::abs(brush.p.y)};
  const double height = glm::length(q) - 2.6;
  const double along = angle_of(q) * 2.6;
  const double merlon =
      box_distance({height, std::abs(std::abs(along - 0.34) - 0.34)}, {0.2, 0}, {0.1, 0.16});
  const double wall = std::min(box_distance({height, along}, {0, 0}, {0.17, 0.86}), merlon);
  brush.halo(wall, 0.22, 0.4);
  paint_armour(brush, wall, 0.55 + 1.6 * height);
  paint_lamp(brush, box_distance({height, along}, {-0.03, 0.34}, {0.012, 0.13}));
}

// It reaches out along +x, to a deck for a gun.
void paint_fortress_wing(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 half{brush.p.x, std::abs(brush.p.y)};
  const double spar = mirrored_distance(brush.p, {{0.5, 0}, {0.5, 0.2}, {-1.2, 0.42}, {-1.2, 0}});
  const double deck = regular_distance(brush.p - Vec2{0.5, 0}, 6, 0.5);
  brush.halo(std::min(spar, deck), 0.2, 0.4);
  paint_armour(brush, spar, 0.25);
  paint_seam(brush, std::abs(fraction_of(3 * half.x + 2 * half.y) - 0.5) / 3.6, spar);
  paint_armour(brush, deck, 0.45);
  brush.fill(circle_distance(brush.p, {0.5, 0}, 0.34), recess_color);
}

void paint_hatch(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 6);
  const double lid = regular_distance(brush.p, 6, 0.9);
  paint_armour(brush, lid, 0.85 - 0.6 * q.x);
  paint_seam(brush, cross(unit_at(pi / 6), {q.x, std::abs(q.y)}), lid);
  paint_lamp(brush, circle_distance(brush.p, {0, 0}, 0.1));
}

// The half above the bore, which is the x axis.
void paint_cannon_half(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 p = brush.p + Vec2{0.45, 0.3};
  const double rail = std::max(
      mirrored_distance(p, {{1.6, 0}, {1.6, 0.16}, {1.42, 0.27}, {1.2, 0.2}, {0.3, 0.3}, {0, 0}}),
      0.07 - p.y);
  const double dome =
      std::max(mirrored_distance(
                   p, {{0.56, 0}, {0.56, 0.3}, {0.2, 0.6}, {-0.36, 0.6}, {-0.64, 0.3}, {-0.64, 0}}),
               0.012 - p.y);
  // Pale, so that where it points can be read against the walls.
  const Color paint = brush.color;
  brush.weight *= 0.5;
  brush.fill(std::min(rail, dome) - 0.06, faded(black, 0.65));
  brush.color = rgb(0xdfe6f5);
  paint_armour(brush, rail, 2.6 - 5 * p.y);
  paint_armour(brush, dome, 2.7 - 3 * glm::length(p - Vec2{0.1, 0.1}));
  brush.color = paint;
  for (const double x : {0.72, 0.9, 1.08})
    paint_lamp(brush, box_distance(p, {x, 0.15}, {0.02, 0.035}));
  paint_seam(brush, dome + 0.14, dome);
  if (dome < 0) brush.fill(circle_distance(p, {0, 0}, 0.27), recess_color);
  if (dome < 0) paint_lamp(brush, std::abs(circle_distance(p, {0, 0}, 0.17)) - 0.02);
}

void paint_generator(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 3);
  const double claw = mirrored_distance(q, {{1.2, 0}, {0.85, 0.5}, {0.62, 0.45}, {0.72, 0}});
  const double crystal = regular_distance(-brush.p, 3, 0.3);
  brush.halo(std::min(claw, crystal), 0.5, 0.6);
  brush.hull(claw, 0.4);
  brush.hull(crystal, 0.9);
  brush.core({0, 0}, 0.18);
}

constexpr Shape keep_shape{paint_keep, {1.02, 1.02}};
constexpr Shape bastion_shape{paint_bastion, {1.3, 1.05}};
constexpr Shape rampart_shape{paint_rampart, {0.55, 1.15}};
constexpr Shape fortress_wing_shape{paint_fortress_wing, {1.3, 0.78}};
constexpr Shape hatch_shape{paint_hatch, {1, 1.12}};
constexpr Shape cannon_half_shape{paint_cannon_half, {1.26, 0.42}};
constexpr Shape generator_shape{paint_generator, {1.65, 1.65}};

void draw_fortress_walls(const Rig& rig) {
  for (const std::int32_t side : {1, -1}) {
    rig.draw({&fortress_wing_shape,
              {24, 168.0 * side},
              74,
              direction_of({0.16, side}),
              3,
              1 + 0.3 * side});
  }
  for (int i = 0; i < 8; ++i) {
    const Vec2 out = unit_at(full_turn * i / 8 - 0.12 * rig.seconds);
    rig.draw({&rampart_shape, out * 150.0, 58, out, 1 + i % 2, 0, out * 16.0});
  }
  for (int i = 0; i < 8; ++i) {
    const Vec2 out = unit_at(full_turn * i / 8);
    rig.draw({&bastion_shape, out * 112.0, 40, out, 3, 0.4 + 0.32 * (3 * i % 8), out * 12.0});
  }
  rig.draw({&keep_shape, {0, 0}, 104, {1, 0}, 4});
}

// `barrel` is in the fortress's own space.
void draw_fortress_top(const Rig& rig, Vec2 barrel, double recoil) {
  rig.draw({&hatch_shape, {30, 205}, 33, {0, 1}, 1});
  rig.draw({&hatch_shape, {30, -205}, 33, {0, 1}, 2});
  for (const double side : {1.0, -1.0}) {
    const Vec2 place = rotated({50 - 26 * recoil, 33 * side}, barrel);
    rig.draw({&cannon_half_shape, place, 110, barrel, 3, 0, rotated({-14, 68 * side}, barrel),
              side < 0});
  }
}

void draw_fortress_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  const Rig rig{canvas, fortress_color(canvas.palette()), at, facing,
                1.25 * radius / fortress_extent};
  draw_fortress_walls(rig);
  draw_fortress_top(rig, {1, 0}, 0);
}

void draw_bubble(const Frame& frame, const Rig& rig, double radius) {
  const World& world = frame.world;
  if (world.boss->stance != Stance::guarded) return;
  const double strength = 0.45 + 0.55 * part_hits_left(world) / std::max(world.boss->part_hits, 1);
  const Color color = additive(
      faded(generator_color(frame.palette()), strength * settled(seconds_in_stance(world) / 0.6)));
  frame.canvas.ring(rig.at, radius, {2.5, faded(color, 0.8), 14});
  frame.canvas.dashed_ring(rig.at, radius - 9, {3, faded(color, 0.4)}, 18, 0.3 * rig.seconds);
}

void draw_fortress(const Frame& frame, const Enemy& body) {
  const World& world = frame.world;
  const Rig rig = rig_of(frame, body);
  draw_fortress_walls(rig);
  draw_heart(frame, rig);
  for (const std::int32_t number : {1, 2}) {
    if (!rig.has(number) && rig.has(3, 0.7)) draw_boss_gun(frame, rig, body, number);
  }
  Vec2 barrel{1, 0};
  double recoil = 0;
  if (const Turret* cannon = cannon_of(world)) {
    recoil = frame.recoil_of(*cannon, 0.7);
    const Vec2 aim{glm::dot(body.facing, cannon->barrel), cross(body.facing, cannon->barrel)};
    const double awake =
        world.boss->stance == Stance::guarded ? settled(seconds_in_stance(world)) : 0;
    barrel =
        unit_at(angle_of(aim) * (world.boss->stance == Stance::open ? 1 - rig.openness : awake));
  }
  draw_fortress_top(rig, barrel, recoil);
  draw_bubble(frame, rig, body.radius);
}

void draw_fortress_warning(const Frame& frame, const Enemy& /*body*/) {
  const Turret* cannon = cannon_of(frame.world);
  if (cannon == nullptr || !cannon->marker) return;
  draw_line_of_fire(frame, *cannon, generator_behind(frame.world, cannon->marker->point));
}

void draw_fortress_arcs(const Frame& frame, const Enemy& /*body*/) {
  if (frame.world.boss->stance != Stance::guarded) return;
  draw_gold_arcs(frame, [&](Vec2 mark) { return generator_behind(frame.world, mark) != nullptr; });
}

void draw_generator_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  draw_sprite(canvas, {&generator_shape, generator_color(canvas.palette())}, at, radius, facing);
}

// Beads of power run along it to the shield.
void draw_feed(const Frame& frame, const Enemy& generator) {
  if (!frame.world.boss || !is_exposed(frame.world, generator)) return;
  const Enemy& body = boss_body(frame.world);
  const Vec2 from = generator.motion.at(frame.alpha);
  const Vec2 centre = body.motion.at(frame.alpha);
  const Vec2 to = centre + direction_of(body.facing + Vec2{0, from.y / 220}) * body.radius;
  const Color color = additive(generator_color(frame.palette()));
  std::array<Vec2, 25> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    points[i] = cable_point(to, from, static_cast<double>(i) / (points.size() - 1), 0);
  }
  frame.canvas.polyline(points, {1.6, faded(color, 0.28)});
  const int beads = 2 + static_cast<int>(glm::distance(from, to) / 130);
  for (int bead = 0; bead < beads; ++bead) {
    const double share = 1 - (bead + fraction_of(1.3 * frame.game_seconds())) / beads;
    frame.canvas.glow(cable_point(to, from, share, 0), 9, faded(color, 0.7));
  }
}

void draw_generator(const Frame& frame, const Enemy& generator) {
  const Vec2 at = generator.motion.at(frame.alpha);
  const double t = frame.game_seconds();
  const Color color = generator_color(frame.palette());
  if (frame.world.boss && !is_exposed(frame.world, generator)) {
    return draw_sprite(frame.canvas, {&hatch_shape, color}, at, 0.75 * generator.radius,
                       unit_at(0.3 * t), shaded(white, 0.6));
  }
  frame.canvas.glow(at, generator.radius * 2.3, faded(color, 0.3 + 0.15 * throb(t, 1.2)));
  draw_generator_icon(frame.canvas, at, 0.9 * generator.radius, unit_at(generator.id + 1.1 * t));
  frame.canvas.dashed_ring(at, generator.radius + 8, {2, faded(color, 0.7)}, 6, -0.8 * t);
}

void draw_generator_xray(const Frame& frame, const Enemy& generator, Callouts* callouts) {
  if (callouts == nullptr) return;
  const Vec2 at = generator.motion.at(frame.alpha);
  callouts->add(tr("Only its own shots break this"), at, at, generator_color(frame.palette()));
}

}  // namespace

extern const EnemyLook fortress_look{.color = fortress_color,
                                     .icon = draw_fortress_icon,
                                     .draw_under = draw_fortress_arcs,
                                     .draw = draw_fortress,
                                     .draw_warning = draw_fortress_warning,
                                     .respond = respond_for_boss};

extern const EnemyLook generator_look{.color = generator_color,
                                      .icon = draw_generator_icon,
                                      .draw_under = draw_feed,
                                      .draw = draw_generator,
                                      .draw_xray = draw_generator_xray,
                                      .respond = respond_for_part};

}  // namespace pd
