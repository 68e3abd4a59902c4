// A minelayer is a striped barge with a rack that empties. A mine flies folded to its mark, puts
// out its horns, and wears a ring that burns down.

#include "sim/enemies/minelayer.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/curves.hpp"
#include "scene/enemies/warship.hpp"
#include "sim/player/satellite.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr int rack_places = 6;
constexpr double mine_size = 1.15;  // drawn radii to a collision radius

Color mine_color(const Palette& palette) {
  return palette.either(rgb(0xffd23c), rgb(0xfff0a0));
}

// `parts_left` of its rack's places hold a mine.
void paint_minelayer(Brush& brush, const Sprite& sprite) {
  const Vec2 p = brush.p;
  const Vec2 half{p.x, std::abs(p.y)};
  const double deck = box_distance(p, {-0.25, 0}, {0.72, 0.5}) - 0.1;
  const double bow =
      mirrored_distance(p, {{1.3, 0}, {1.22, 0.35}, {0.8, 0.86}, {0.5, 0.86}, {0.5, 0}});
  const double floats = box_distance(half, {-0.45, 0.8}, {0.62, 0.05}) - 0.08;
  brush.weight *= 0.65;
  brush.halo(std::min({deck, bow, floats}), 0.42, 0.5);
  brush.hull(floats, 0.7);
  brush.hull(deck, 0.1);
  brush.fill(deck + 0.1, steel);
  brush.hull(bow, 0.9);
  const double stripe = (std::abs(fraction_of((p.x + half.y) * 2.6) - 0.5) - 0.25) / 3.7;
  brush.fill(std::max(stripe, bow + 0.1), steel);
  for (int place = 0; place < rack_places; ++place) {
    const int row = place / 2;
    const Vec2 centre{0.17 - 0.44 * row, place % 2 == 0 ? 0.24 : -0.24};
    brush.line(circle_distance(p, centre, 0.15), 0.04, shaded(brush.color, 0.7));
    if (place < sprite.parts_left) brush.core(centre, 0.1);
  }
}

void paint_mine_body(Brush& brush, const Sprite& /*sprite*/) {
  const double body = circle_distance(brush.p, {0, 0}, 0.76);
  brush.halo(body, 0.5, 0.5);
  brush.hull(body, 0.1);
  brush.fill(body + 0.2, steel);
  brush.core({0, 0}, 0.17);
}

// Four knobbed horns, so that it is never taken for a bomb's star.
void paint_mine_horns(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 4);
  const double horn = std::min(box_distance(q, {0.8, 0}, {0.3, 0.1}),
                               box_distance(q, {1.15, 0}, {0.06, 0.24}) - 0.06);
  brush.halo(horn, 0.45, 0.6);
  brush.fill(horn, mixed(brush.color, white, 0.55));
}

constexpr Shape minelayer_shape{paint_minelayer, {1.8, 1.4}};
constexpr Shape mine_body_shape{paint_mine_body, {1.3, 1.3}};
constexpr Shape mine_horns_shape{paint_mine_horns, {1.9, 1.9}};

void draw_minelayer_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  draw_sprite(canvas, {&minelayer_shape, mine_color(canvas.palette()), 0, rack_places}, at,
              0.9 * radius, facing);
}

void draw_minelayer_jets(const Frame& frame, const Enemy& layer) {
  for (const double side : {-0.8, 0.8}) {
    const Vec2 nozzle = rotated(Vec2{-1.15, side} * layer.radius, layer.facing);
    draw_exhaust(frame, layer, layer.motion.at(frame.alpha) + nozzle, 0.19 * layer.radius);
  }
}

void draw_minelayer(const Frame& frame, const Enemy& layer) {
  const int racked = std::min(mines_left(frame.world, layer), rack_places);
  draw_enemy_sprite(frame, layer.id, {&minelayer_shape, mine_color(frame.palette()), 0, racked},
                    layer.motion.at(frame.alpha), layer.radius, layer.facing);
  draw_hit_pips(frame, layer);
}

void draw_minelayer_xray(const Frame& frame, const Enemy& layer, Callouts* callouts) {
  const World& world = frame.world;
  draw_warship_xray(frame, layer, world.level->minelayer.warship, callouts);
  if (duty_of(layer) != WarshipDuty::working) return;
  const Color color = mine_color(frame.palette());
  const auto angle = next_mine_angle(world, layer);
  if (!angle) {
    if (callouts != nullptr)
      callouts->add(tr("No fair place: waits"), layer.motion.to, {0, 1}, color);
    return;
  }
  const Vec2 mark = place_on(world, satellite_track(*world.level, *angle));
  frame.canvas.dashed_line(layer.motion.to, mark, {1.2, faded(color, 0.45)}, 18);
  draw_meeting_mark(frame.canvas, mark, color);
  if (callouts == nullptr) return;
  const double wait = to_seconds(state_of<MinelayerState>(layer).reload_ticks);
  callouts->add(tr("Next mine in {time}", {{"time", seconds_text(wait)}}), mark,
                mark - place_on(world, {}), color);
}

void draw_mine_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  for (const Shape* shape : {&mine_horns_shape, &mine_body_shape}) {
    draw_sprite(canvas, {shape, mine_color(canvas.palette())}, at, 0.8 * radius, facing);
  }
}

double seconds_armed(const Frame& frame, const Enemy& mine) {
  return -to_seconds(mine_flight_ticks(frame.world, mine));
}

void draw_mine_tail(const Frame& frame, const Enemy& mine) {
  if (seconds_armed(frame, mine) >= 0) return;
  const Vec2 at = mine.motion.at(frame.alpha);
  const Color color = additive(mine_color(frame.palette()));
  const double seconds = std::min(0.12, to_seconds(mine.age_ticks));
  frame.canvas.streak({at, 0.7 * mine.radius, faded(color, 0.6)},
                      {at - mine.velocity * seconds, 1, faded(color, 0)});
}

void draw_mine(const Frame& frame, const Enemy& mine) {
  const Vec2 at = mine.motion.at(frame.alpha);
  const Color color = mine_color(frame.palette());
  const double armed = seconds_armed(frame, mine);
  const double radius = mine_size * mine.radius;
  const Vec2 turn = unit_at(mine.id + 0.8 * frame.game_seconds());
  if (armed >= 0) {
    const double left = saturated(1 - armed / frame.world.level->minelayer.mine_seconds);
    frame.canvas.glow(at, 2.6 * radius, faded(color, 0.2 + 0.25 * throb(armed, 2)));
    frame.canvas.arc(at, 1.4 * radius + 7, pi / 2, full_turn * left, {2.5, color, 3});
    draw_sprite(frame.canvas, {&mine_horns_shape, color}, at,
                radius * (0.5 + 0.5 * settled(armed / 0.15)), turn);
  }
  draw_sprite(frame.canvas, {&mine_body_shape, color}, at, radius, turn);
}

// A ring closes on the place where it will land.
void draw_mine_mark(const Frame& frame, const Enemy& mine) {
  const double left = -seconds_armed(frame, mine) / frame.world.level->minelayer.throw_seconds;
  if (left <= 0) return;
  const Vec2 mark = mine_mark(frame.world, mine);
  const Color color = mine_color(frame.palette());
  const double width = frame.canvas.options().high_contrast ? 4 : 2.5;
  frame.canvas.dashed_ring(mark, mine.radius * (1.5 + 1.3 * left), {width, color, 4}, 8, 2 * left);
  frame.canvas.disc(mark, 3, color);
}

void draw_mine_xray(const Frame& frame, const Enemy& mine, Callouts* callouts) {
  const Color color = mine_color(frame.palette());
  const double armed = seconds_armed(frame, mine);
  if (armed < 0) draw_enemy_path(frame.canvas, frame.world, mine, -armed, color);
  if (callouts == nullptr) return;
  const double left = armed < 0 ? -armed : frame.world.level->minelayer.mine_seconds - armed;
  callouts->add(tr(armed < 0 ? phrase("Arms in {time}") : phrase("Burns out in {time}"),
                   {{"time", seconds_text(left)}}),
                mine_mark(frame.world, mine), mine.facing, color);
}

}  // namespace

extern const EnemyLook minelayer_look{.color = mine_color,
                                      .icon = draw_minelayer_icon,
                                      .draw_under = draw_minelayer_jets,
                                      .draw = draw_minelayer,
                                      .draw_xray = draw_minelayer_xray,
                                      .respond = respond_for_warship,
                                      .hull = &minelayer_shape};

extern const EnemyLook mine_look{.color = mine_color,
                                 .icon = draw_mine_icon,
                                 .draw_under = draw_mine_tail,
                                 .draw = draw_mine,
                                 .draw_warning = draw_mine_mark,
                                 .draw_xray = draw_mine_xray};

}  // namespace pd
