#include "scene/effects/space_grid.hpp"

#include <algorithm>
#include <array>

#include "gfx/curves.hpp"
#include "scene/abilities/livery.hpp"

namespace pd {
namespace {

// A line runs through every other row and column of knots.
constexpr double knot_pitch = 34;
constexpr int knot_columns = 61;
constexpr int knot_rows = 37;
constexpr Vec2 first_knot{-knot_pitch * (knot_columns - 1) / 2, -knot_pitch*(knot_rows - 1) / 2};

constexpr Color grid_color = rgb(0x5a8cff);
constexpr Color ripple_color = rgb(0x6a78ff);
constexpr double highest_wave = 44;
constexpr float faintest_line = 0.05F;
constexpr double well_reach = 6.5;         // in radii of its body
constexpr double least_heavy_radius = 30;  // of an enemy that bends the grid
constexpr int max_heavy_enemies = 16;

struct Knot {
  Vec2 shift{0, 0};  // toward the bodies
  Vec2 wave{0, 0};
  Color light = additive(black);
};

using Knots = std::array<Knot, std::size_t{knot_columns} * knot_rows>;

Vec2 knot_home(int column, int row) {
  return first_knot + Vec2{column, row} * knot_pitch;
}

// Calls `change(knot, direction, distance)` for each within `reach` of `centre`.
void for_knots_round(Knots& knots, Vec2 centre, double reach, const auto& change) {
  const auto index = [](double offset, int count) {
    return static_cast<int>(std::clamp(std::ceil(offset / knot_pitch), 0.0, 1.0 * count));
  };
  const Vec2 from = centre - first_knot;
  const int first_column = index(from.x - reach, knot_columns);
  const int end_column = index(from.x + reach, knot_columns);
  const int end_row = index(from.y + reach, knot_rows);
  for (int row = index(from.y - reach, knot_rows); row < end_row; ++row) {
    for (int column = first_column; column < end_column; ++column) {
      if (row % 2 == 1 && column % 2 == 1) continue;
      const double x = column * knot_pitch - from.x;
      const double y = row * knot_pitch - from.y;
      const double distance = std::sqrt(x * x + y * y) + 1e-9;
      if (distance < reach)
        change(knots[row * knot_columns + column], Vec2{x / distance, y / distance}, distance);
    }
  }
}

void brighten(Knot& knot, Color color, double strength) {
  const Color own = shaded(color, strength);
  knot.light.r = std::max(knot.light.r, own.r);
  knot.light.g = std::max(knot.light.g, own.g);
  knot.light.b = std::max(knot.light.b, own.b);
}

void dip(Knots& knots, Vec2 centre, double radius, const Livery& livery) {
  const double reach = well_reach * std::min(radius, 130.0);
  for_knots_round(knots, centre, reach, [&](Knot& knot, Vec2 out, double distance) {
    const double near = 1 - distance / reach;
    knot.shift -= out * std::min(0.62 * distance, 1.5 * radius * near * near);
    brighten(knot, livery.blend(0.5 + out.x / 2, grid_color), 0.42 * near);
  });
}

// A crest that pushes the grid outward, and a trough behind it.
void ripple(Knots& knots, const Shock& shock, const PictureOptions& options) {
  const double t = shock.progress();
  if (t < 0 || t >= 1) return;
  const double front = shock.reach * (1 - squared(1 - t));
  const double width = 75 + 0.07 * shock.reach;
  const double height = 0.36 * width * (1 - t) * options.shake;
  const double glow = std::min(0.3 + shock.reach / 2200, 0.72) * (1 - t) * options.flashes;
  for_knots_round(knots, shock.at, front + width, [&](Knot& knot, Vec2 out, double distance) {
    const double ahead = (distance - front) / width;
    if (ahead < -3) return;
    const double crest = squared(saturated(1 - ahead * ahead));
    const double trough = squared(saturated(1 - squared(ahead + 1.6)));
    knot.wave += out * (height * (crest - 0.45 * trough) * std::min(distance / width, 1.0));
    // Only the crest takes the blast's colour, so that the lines are not taken for a mark's.
    brighten(knot, mixed(ripple_color, shock.color, 0.75 * crest * (1 - t)),
             glow * std::max(crest, ahead < 0 ? 0.9 + 0.3 * ahead : 0));
  });
}

// Its stretches that are bright enough to see.
void draw_grid_line(Canvas& canvas, const Knots& knots, int column, int row, bool across) {
  std::array<TrailPoint, knot_columns> points;
  std::size_t count = 0;
  for (; column < knot_columns && row < knot_rows; ++(across ? column : row)) {
    const Knot& knot = knots[row * knot_columns + column];
    const float light = std::max({knot.light.r, knot.light.g, knot.light.b});
    const bool at_edge =
        column == 0 || row == 0 || column == knot_columns - 1 || row == knot_rows - 1;
    const bool shows = light > faintest_line && !at_edge;
    // Ripples that cross must not fold the grid.
    const Vec2 wave = knot.wave / std::sqrt(1 + length_squared(knot.wave) / squared(highest_wave));
    points[count++] = {knot_home(column, row) + knot.shift + wave, 1.5 + 0.8 * light,
                       faded(knot.light, shows ? 1 : 0)};
    if (shows) continue;
    if (count > 2) canvas.trail(std::span{points}.first(count));
    points[0] = points[count - 1];
    count = 1;
  }
}

}  // namespace

void draw_space_grid(const Frame& frame) {
  const PictureOptions& options = frame.canvas.options();
  if (options.quality == EffectQuality::low || options.high_contrast) return;
  Knots knots;
  const Livery livery = livery_of(frame.world, frame.palette(), 0);
  for (const Body& body : frame.world.bodies) {
    if (body.whole && frame.world.planet.health > 0)
      dip(knots, body.motion.at(frame.alpha), body.radius, livery);
  }
  int heavy = 0;
  for (const Enemy& enemy : frame.world.enemies) {
    if (enemy.radius < least_heavy_radius || ++heavy > max_heavy_enemies) continue;
    dip(knots, enemy.motion.at(frame.alpha), 0.6 * enemy.radius, livery);
  }
  for (const Shock& shock : frame.effects.shocks.all()) ripple(knots, shock, options);
  for (int row = 0; row < knot_rows; row += 2) draw_grid_line(frame.canvas, knots, 0, row, true);
  for (int column = 0; column < knot_columns; column += 2)
    draw_grid_line(frame.canvas, knots, column, 0, false);
}

}  // namespace pd
