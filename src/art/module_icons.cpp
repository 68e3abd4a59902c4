// Each icon is a little diagram of what its module does, in signed distances: the player's side in
// the family's colour, the enemy in orange, and the scenery faint.

#include "art/module_icons.hpp"

#include <algorithm>
#include <array>

#include "art/response_colors.hpp"
#include "art/satellite_sprites.hpp"
#include "art/sprites.hpp"
#include "gfx/curves.hpp"

namespace pd {
namespace {

// The pen is at `p`. Each shape returns its distance from there.
struct IconPen {
  Vec2 p;
  double own = 9;
  double foe = 9;
  double faint = 9;

  void ours(auto... distances) { own = std::min({own, distances...}); }
  void theirs(auto... distances) { foe = std::min({foe, distances...}); }
  void scenery(auto... distances) { faint = std::min({faint, distances...}); }

  double dot(Vec2 at, double radius) const { return circle_distance(p, at, radius); }
  double hoop(Vec2 at, double radius, double width = 0.025) const {
    return std::abs(dot(at, radius)) - width;
  }
  // From a point at `from` to its full width at `to`, or even if `start` is 1.
  double streak(Vec2 from, Vec2 to, double width, double start = 0) const {
    const double t = saturated(glm::dot(p - from, to - from) / length_squared(to - from));
    return dot(from + (to - from) * t, width * (start + (1 - start) * t));
  }
  double bar(Vec2 from, Vec2 to, double width = 0.035) const { return streak(from, to, width, 1); }
  double path(std::initializer_list<Vec2> points, double width = 0.035) const {
    double distance = 9;
    for (const Vec2* to = points.begin() + 1; to != points.end(); ++to)
      distance = std::min(distance, bar(to[-1], *to, width));
    return distance;
  }
  // Degrees, counter-clockwise if `to` is the greater. It swells as a streak does.
  double bow(Vec2 at, double radius, double from, double to, double width = 0.035,
             double start = 1) const {
    const double middle = to_radians(from + to) / 2;
    const double t = saturated(0.5 + wrapped(angle_of(p - at) - middle) / to_radians(to - from));
    return dot(at + unit_at(to_radians(from + (to - from) * t)) * radius,
               width * (start + (1 - start) * t));
  }

  Vec2 local(Vec2 at, double size, double degrees) const {
    return rotated(p - at, unit_at(-to_radians(degrees))) / size;
  }
  double arrow(Vec2 at, double size, double degrees) const {
    return size * mirrored_distance(local(at, size, degrees), {{1, 0}, {-0.8, 0.75}, {-0.4, 0}});
  }
  double diamond(Vec2 at, double size, double degrees = 0) const {
    return size * mirrored_distance(local(at, size, degrees), {{1, 0}, {0, 0.72}, {-1, 0}});
  }
  double star(Vec2 at, double size, int points, double waist = 0.45) const {
    const Vec2 notch = unit_at(pi / points) * waist;
    const Vec2 q = folded(local(at, size, 90), points);
    return size * cross(direction_of(notch - Vec2{1, 0}), Vec2{1, 0} - Vec2{q.x, std::abs(q.y)});
  }
  double bomb(Vec2 at, double size) const {
    const double shell = std::abs(regular_distance(p - at, 6, size * 0.8)) - 0.028;
    return std::min(shell, dot(at, size * 0.3));
  }
  double warship(Vec2 at, double size, double degrees = 0) const {
    const Vec2 q = local(at, size, degrees);
    const Vec2 half{q.x, std::abs(q.y)};
    return size * std::min({box_distance(half, {0, 0.8}, {0.27, 0.27}),
                            box_distance(half, {0, 0}, {0.07, 0.7}), regular_distance(q, 6, 0.36)});
  }
};

enum class IconFamily : std::uint8_t { gun, engine, trick, ground, none, satellite, fusion };

struct ModuleIcon {
  std::string_view name;
  IconFamily family;
  void (*draw)(IconPen&);
  Response response{};     // a fusion's, which gives it its colour
  SatelliteShape shape{};  // a satellite's, which is drawn over its diagram
};

// clang-format off
constexpr std::array<ModuleIcon, 42> module_icons{{
  {"lance", IconFamily::gun, [](IconPen& i) {
    i.theirs(i.bomb({-0.2, -0.2}, 0.21), i.bomb({0.13, 0.13}, 0.21));
    i.ours(i.streak({-0.52, -0.52}, {0.36, 0.36}, 0.05), i.arrow({0.42, 0.42}, 0.17, 45));
  }},
  {"prism", IconFamily::gun, [](IconPen& i) {
    i.ours(i.streak({-0.72, 0}, {-0.3, 0}, 0.05), std::abs(regular_distance(i.local({-0.12, -0.02}, 1, -90), 3, 0.14)) - 0.03);
    for (const double turn : {-0.75, -0.25, 0.25, 0.75})
      i.ours(i.streak(unit_at(turn) * 0.18, unit_at(turn) * 0.62, 0.045));
  }},
  {"flak", IconFamily::gun, [](IconPen& i) {
    i.scenery(i.hoop({-0.06, 0.1}, 0.46));
    i.theirs(i.bomb({0.36, -0.24}, 0.2));
    i.ours(i.star({-0.06, 0.1}, 0.36, 8, 0.4), i.streak({-0.42, -0.56}, {-0.2, -0.16}, 0.04));
  }},
  {"ricochet", IconFamily::gun, [](IconPen& i) {
    i.theirs(i.star({-0.14, 0.4}, 0.24, 6), i.bomb({0.42, -0.3}, 0.19));
    i.ours(i.streak({-0.52, -0.42}, {-0.16, 0.34}, 0.045), i.bar({-0.15, 0.35}, {0.14, 0}, 0.04), i.arrow({0.18, -0.04}, 0.14, -50));
  }},
  {"sling", IconFamily::gun, [](IconPen& i) {
    i.scenery(i.dot({0, -0.04}, 0.27));
    i.theirs(i.bomb({0.4, -0.32}, 0.18));
    i.ours(i.bow({0, -0.04}, 0.48, 235, 25, 0.055, 0.1), i.arrow({0.46, 0.1}, 0.16, -72));
  }},
  {"capacitor", IconFamily::gun, [](IconPen& i) {
    i.ours(i.dot({0.24, 0}, 0.22), i.streak({-0.2, 0}, {0.2, 0}, 0.17));
    i.scenery(i.hoop({0.24, 0}, 0.35));
    for (const double ring : {0.52, 0.68, 0.84}) i.ours(i.bow({0.24, 0}, ring, 140 + 14 * ring, 220 - 14 * ring, 0.07 - 0.05 * ring));
  }},
  {"vortex", IconFamily::gun, [](IconPen& i) {
    for (const double turn : {30, 150, 270}) {
      i.ours(i.bow(unit_at(to_radians(turn - 40)) * 0.2, 0.29, turn + 20, turn + 190, 0.05, 0.1));
      i.theirs(i.bomb(unit_at(to_radians(turn + 60)) * 0.58, 0.14));
    }
    i.ours(i.dot({0, 0}, 0.1));
  }},
  {"wake", IconFamily::engine, [](IconPen& i) {
    for (const double turn : {94, 112, 128, 142}) {
      const Vec2 up = unit_at(to_radians(turn));
      const Vec2 root = Vec2{0.14, -0.82} + up * 0.82;
      i.ours(i.streak(root + rotated(up, unit_at(0.3)) * (0.86 - turn / 240), root, 0.2 - turn / 1000));
    }
    i.scenery(i.bow({0.14, -0.82}, 0.82, 52, 150, 0.02));
    i.ours(i.warship({0.42, -0.05}, 0.3, -20));
  }},
  {"mines", IconFamily::engine, [](IconPen& i) {
    i.scenery(i.bow({0, -1}, 1, 48, 132, 0.02));
    i.ours(i.hoop({0, 0.06}, 0.19, 0.045), i.dot({0, 0.06}, 0.07), std::max(i.star({0, 0.06}, 0.42, 6, 0.42), -i.dot({0, 0.06}, 0.19)));
    i.ours(i.star({-0.54, -0.17}, 0.17, 6, 0.5), i.star({0.54, -0.17}, 0.17, 6, 0.5));
  }},
  {"prow", IconFamily::engine, [](IconPen& i) {
    i.theirs(i.star({0.48, 0}, 0.24, 7));
    i.ours(mirrored_distance(i.p, {{0.36, 0}, {-0.14, 0.52}, {0.1, 0}}), i.warship({-0.22, 0}, 0.27), i.streak({-0.72, 0}, {-0.42, 0}, 0.055));
  }},
  {"dynamo", IconFamily::engine, [](IconPen& i) {
    i.theirs(i.bomb({-0.42, 0.26}, 0.16), i.bomb({0.42, -0.26}, 0.16));
    i.ours(i.streak({0.2, 0.64}, {-0.14, 0.03}, 0.085), i.bar({-0.14, 0.02}, {0.14, -0.02}, 0.075), i.streak({-0.2, -0.64}, {0.14, -0.03}, 0.085));
  }},
  {"thunder", IconFamily::engine, [](IconPen& i) {
    i.ours(i.warship({0, 0}, 0.25), i.hoop({0, 0}, 0.4, 0.04));
    for (const double turn : {0, 60, 120, 180, 240, 300}) i.ours(i.bow({0, 0}, 0.58, turn - 19, turn + 19, 0.025));
  }},
  {"mirror", IconFamily::trick, [](IconPen& i) {
    i.scenery(box_distance(i.p, {0.47, 0}, {0.07, 0.4}));
    i.theirs(i.streak({-0.5, 0.42}, {0.26, 0.04}, 0.045));
    i.ours(i.bar({0.38, -0.44}, {0.38, 0.44}), i.streak({0.33, 0}, {-0.44, -0.39}, 0.085, 0.45));
  }},
  {"jammer", IconFamily::trick, [](IconPen& i) {
    i.theirs(i.bomb({0, 0}, 0.22));
    for (const double turn : {0, 60, 120, 180, 240, 300}) {
      const auto at = [&](double out, double aside) { return unit_at(to_radians(turn + aside)) * out; };
      i.ours(i.path({at(0.42, -20), at(0.62, -9), at(0.42, 6), at(0.62, 18)}, 0.028));
    }
  }},
  {"saboteur", IconFamily::trick, [](IconPen& i) {
    i.theirs(i.diamond({0.06, 0}, 0.2), i.streak({-0.72, 0}, {-0.1, 0}, 0.05));
    i.ours(i.star({0.26, 0.38}, 0.23, 6), i.star({-0.16, -0.4}, 0.23, 6), i.bow({0.06, 0}, 0.4, -85, 20, 0.025), i.bow({0.06, 0}, 0.4, 95, 200, 0.025));
  }},
  {"turncoat", IconFamily::trick, [](IconPen& i) {
    i.theirs(i.streak({-0.56, -0.3}, {0.14, -0.3}, 0.05), i.bow({0.16, 0}, 0.3, -90, 0, 0.05));
    i.ours(i.bow({0.16, 0}, 0.3, 0, 90, 0.05), 0.36 * mirrored_distance(i.local({-0.2, 0.3}, 0.36, 180), {{1.1, 0}, {0.55, 0.27}, {-0.4, 0.27}, {-0.95, 0.62}, {-0.75, 0}}));
  }},
  {"wingman", IconFamily::trick, [](IconPen& i) {
    i.scenery(i.bar({-0.2, -0.18}, {0.14, 0.18}, 0.02), i.bar({0.44, -0.14}, {0.36, 0.08}, 0.02));
    i.theirs(i.bomb({0.48, -0.28}, 0.16));
    i.ours(i.arrow({-0.3, -0.28}, 0.3, 46), std::abs(i.diamond({0.26, 0.32}, 0.22)) - 0.025, i.dot({0.26, 0.32}, 0.045));
  }},
  {"trojan", IconFamily::trick, [](IconPen& i) {
    i.ours(std::max(i.star({0, 0}, 0.7, 10, 0.62), 0.02 - i.warship({0, 0}, 0.33)));
  }},
  {"phantom", IconFamily::trick, [](IconPen& i) {
    i.scenery(i.warship({-0.46, -0.1}, 0.3));
    i.ours(std::abs(i.warship({-0.14, -0.04}, 0.42)) - 0.02);
    for (const double turn : {-0.5, 0.1, 0.7}) i.ours(i.streak(unit_at(turn) * 0.16, unit_at(turn) * 0.62, 0.045));
  }},
  {"bastion", IconFamily::ground, [](IconPen& i) {
    i.scenery(i.dot({0, -1.25}, 0.9));
    i.theirs(i.bomb({0.28, 0.46}, 0.16));
    i.ours(std::max(i.dot({-0.1, -0.36}, 0.28), -i.dot({0, -1.25}, 0.93)), i.bar({-0.08, -0.3}, {0.09, 0.06}, 0.065), i.dot({0.16, 0.21}, 0.04));
  }},
  {"weaver", IconFamily::ground, [](IconPen& i) {
    i.scenery(i.dot({0, -0.12}, 0.27));
    for (const double turn : {18, 162, 234, 306}) i.ours(i.bow({0, -0.12}, 0.44, turn - 26, turn + 26));
    i.ours(i.hoop({-0.11, 0.38}, 0.15, 0.032), i.hoop({0.11, 0.38}, 0.15, 0.032));
  }},
  {"salvage", IconFamily::ground, [](IconPen& i) {
    i.ours(box_distance(i.p, {0, 0}, {0.26, 0.07}) - 0.02, box_distance(i.p, {0, 0}, {0.07, 0.26}) - 0.02);
    for (const double turn : {30, 150, 270}) {
      i.ours(i.bow({0, 0}, 0.52, turn + 20, turn + 95, 0.04, 0.1));
      i.theirs(i.arrow(unit_at(to_radians(turn - 6)) * 0.52, 0.13, turn + 95));
    }
  }},
  {"thorns", IconFamily::ground, [](IconPen& i) {
    i.scenery(i.dot({0, 0}, 0.24));
    i.ours(std::max(i.star({0, 0}, 0.72, 8, 0.5), -i.dot({0, 0}, 0.32)));
  }},
  {"moonlet", IconFamily::ground, [](IconPen& i) {
    i.scenery(i.dot({-0.06, -0.08}, 0.27));
    i.ours(i.bow({-0.06, -0.08}, 0.46, 290, 75, 0.04, 0.1));
    i.ours(std::max({regular_distance(i.p - Vec2{0.28, 0.24}, 7, 0.21), -i.dot({0.34, 0.3}, 0.055), -i.dot({0.21, 0.17}, 0.04)}));
  }},
  {"bramble", IconFamily::fusion, [](IconPen& i) {
    i.scenery(i.dot({0, 0}, 0.17));
    for (const double turn : {0, 72, 144, 216, 288}) {
      const Vec2 centre = unit_at(to_radians(turn)) * 0.36;
      i.ours(i.bow(centre, 0.25, turn + 20, turn - 150, 0.045, 0.2));
      for (const double along : {-20, -70}) i.ours(i.streak(centre + unit_at(to_radians(turn + along + 10)) * 0.39, centre + unit_at(to_radians(turn + along)) * 0.25, 0.04));
    }
  }, Response::ring},
  {"sunburst", IconFamily::fusion, [](IconPen& i) {
    const Vec2 q = folded(i.p, 8);
    const Vec2 between = folded(rotated(i.p, unit_at(pi / 8)), 8);
    i.ours(i.dot({0, 0}, 0.2), mirrored_distance(q, {{0.7, 0}, {0.38, 0.065}, {0.27, 0}}), mirrored_distance(between, {{0.56, 0}, {0.42, 0.03}, {0.33, 0}}));
  }, Response::splinters},
  {"squadron", IconFamily::fusion, [](IconPen& i) {
    for (const Vec2 at : {Vec2{0, 0.32}, Vec2{-0.36, -0.02}, Vec2{0.36, -0.02}})
      i.ours(i.arrow(at, 0.24, 90), i.streak(at - Vec2{0, 0.58 + 0.6 * at.y}, at - Vec2{0, 0.2}, 0.035));
  }, Response::seekers},
  {"tempest", IconFamily::fusion, [](IconPen& i) {
    i.ours(std::max(std::min({i.dot({-0.3, 0.24}, 0.19), i.dot({0, 0.36}, 0.25), i.dot({0.3, 0.24}, 0.19)}), 0.14 - i.p.y));
    for (const double x : {-0.26, 0.02, 0.3}) i.ours(i.path({{x, 0.1}, {x - 0.1, -0.16}, {x + 0.05, -0.16}, {x - 0.08, -0.62 + 0.6 * std::abs(x)}}, 0.032));
  }, Response::bolts},
  {"arclight", IconFamily::fusion, [](IconPen& i) {
    i.theirs(i.bomb({0.3, 0.06}, 0.15), i.bomb({-0.08, 0.36}, 0.15));
    i.ours(i.star({-0.34, -0.34}, 0.3, 8, 0.5), i.streak({-0.34, -0.34}, {0.58, 0.24}, 0.065, 0.6), i.streak({-0.34, -0.34}, {0.01, 0.6}, 0.065, 0.6));
  }, Response::beam},
  {"kaleidoscope", IconFamily::fusion, [](IconPen& i) {
    i.theirs(i.dot({0, 0}, 0.09));
    for (const double turn : {30, 90, 150, 210, 270, 330})
      i.ours(std::abs(i.diamond(unit_at(to_radians(turn)) * 0.42, 0.23, turn)) - 0.024, i.diamond(unit_at(to_radians(turn)) * 0.42, 0.09, turn));
  }, Response::shells},
  {"caltrops", IconFamily::fusion, [](IconPen& i) {
    i.ours(i.star({0, 0.2}, 0.44, 3, 0.24), i.star({-0.34, -0.28}, 0.27, 3, 0.24), i.star({0.34, -0.28}, 0.27, 3, 0.24));
    i.scenery(i.hoop({0, 0.2}, 0.27), i.hoop({-0.34, -0.28}, 0.17), i.hoop({0.34, -0.28}, 0.17));
  }, Response::mines},
  {"wildfire", IconFamily::fusion, [](IconPen& i) {
    const Vec2 p = i.p + Vec2{0.07 * std::sin(9 * i.p.y), 0};
    const IconPen bent{p};
    i.ours(std::max(std::min({bent.streak({0, 0.66}, {0, -0.24}, 0.32), bent.streak({-0.46, 0.26}, {-0.14, -0.28}, 0.22), bent.streak({0.46, 0.32}, {0.14, -0.28}, 0.22)}), -bent.streak({0, 0.14}, {0, -0.34}, 0.18)));
    i.theirs(i.dot({0, -0.34}, 0.09));
  }, Response::fire},
  {"comet", IconFamily::fusion, [](IconPen& i) {
    const Vec2 q = folded(i.p - Vec2{0.2, -0.18}, 6);
    const IconPen arm{{q.x, std::abs(q.y)}};
    i.ours(arm.bar({0, 0}, {0.33, 0}, 0.03), arm.bar({0.17, 0}, {0.25, 0.08}, 0.022));
    i.ours(i.streak({-0.5, 0.46}, {-0.12, 0.12}, 0.06), i.streak({-0.12, 0.58}, {0.16, 0.26}, 0.04), i.streak({-0.6, 0.1}, {-0.26, -0.14}, 0.04));
  }, Response::frost},
  {"siren", IconFamily::fusion, [](IconPen& i) {
    i.ours(i.warship({0, 0}, 0.2));
    for (const double turn : {0, 90, 180, 270}) {
      i.ours(i.bow(unit_at(to_radians(turn + 170)) * 0.14, 0.46, turn + 105, turn + 10, 0.045, 0.1));
      i.theirs(i.dot(unit_at(to_radians(turn + 75)) * 0.57, 0.055));
    }
  }, Response::well},
  {"halo", IconFamily::fusion, [](IconPen& i) {
    i.scenery(i.dot({0, 0}, 0.25));
    for (const double turn : {90, 210, 330}) i.ours(i.bow({0, 0}, 0.48, turn - 100, turn, 0.055, 0.1), i.star(unit_at(to_radians(turn)) * 0.48, 0.2, 4, 0.4));
  }, Response::orbiters},
  {"accretion", IconFamily::fusion, [](IconPen& i) {
    i.scenery(i.dot({0, 0}, 0.24), i.hoop({0, 0}, 0.47, 0.015));
    for (int rock = 0; rock < 8; ++rock) i.ours(regular_distance(rotated(i.p - unit_at(rock * pi / 4) * 0.47, unit_at(rock)), 5, 0.065 + 0.032 * (rock % 3)));
  }, Response::scrap},
  {"sentinel", IconFamily::satellite, [](IconPen& i) { i.scenery(i.hoop({0, 0}, 0.7, 0.02)); }},
  {"matador", IconFamily::satellite, [](IconPen& i) { i.scenery(i.star({0, 0}, 0.8, 10, 0.7)); }, {}, SatelliteShape::matador},
  {"javelin", IconFamily::satellite, [](IconPen& i) { i.scenery(i.bar({-1, -1}, {1, 1}, 0.12)); }, {}, SatelliteShape::javelin},
  {"pendulum", IconFamily::satellite, [](IconPen& i) {
    i.ours(i.arrow({0.48, 0.48}, 0.14, 45), i.arrow({-0.48, -0.48}, 0.14, 225));
  }, {}, SatelliteShape::pendulum},
  {"cricket", IconFamily::satellite, [](IconPen& i) { i.scenery(i.hoop({0.8, -0.8}, 1.13), i.hoop({0.8, -0.8}, 0.62)); }, {}, SatelliteShape::cricket},
  {"", IconFamily::none, [](IconPen& i) { i.ours(std::abs(i.diamond({0, 0}, 0.42, 90)) - 0.035, i.dot({0, 0}, 0.09)); }},
}};
// clang-format on

const ModuleIcon& icon_named(std::string_view name) {
  return *std::find_if(module_icons.begin(), module_icons.end() - 1,
                       [&](const ModuleIcon& icon) { return icon.name == name; });
}

// A fusion's badge is set in a golden star.
void paint_fusion_setting(Brush& brush) {
  const Color gold = rgb(0xffe28a);
  const Vec2 q = folded(brush.p, 6);
  const double point = mirrored_distance(q, {{1.04, 0}, {0.76, 0.3}, {0, 0}});
  brush.halo(std::min(point, regular_distance(brush.p, 6, 0.85)), 0.14, 0.9);
  brush.fill(point, shaded(gold, q.y > 0 ? 1 : 0.62));
}

// `parts` is the icon's row.
void paint_module_icon(Brush& brush, const Sprite& sprite) {
  const ModuleIcon& icon = module_icons[static_cast<std::size_t>(sprite.parts)];
  const bool fusion = icon.family == IconFamily::fusion;
  const Color color = brush.color;
  const double out = glm::length(brush.p);
  const double badge =
      icon.family == IconFamily::satellite ? out - 0.93 : regular_distance(brush.p, 6, 0.8) - 0.05;
  if (fusion) paint_fusion_setting(brush);
  if (!fusion) brush.halo(badge, 0.16, 0.4);
  if (badge > 0.06) return;
  const double light = saturated(0.75 + 0.35 * brush.p.y - 0.6 * out);
  const double rays =
      fusion ? (0.2 + 0.1 * std::cos(12 * angle_of(brush.p))) * saturated(1.1 - out) : 0;
  brush.fill(badge, mixed(rgb(0x060a16), color, 0.04 + 0.2 * light + rays));

  IconPen pen{brush.p};
  icon.draw(pen);
  const Color foe = rgb(0xffa93a);
  brush.fill(std::max(pen.faint, badge), mixed(rgb(0x1a2644), color, fusion ? 0.6 : 0.26));
  brush.fill(pen.foe, foe);
  brush.fill(pen.own - 0.025, rgb(0x060a16, 0.7));
  brush.halo(pen.own, 0.16, 0.45);
  brush.fill(pen.own, mixed(color, white, saturated(0.3 + 0.35 * brush.p.y - 5 * pen.own)));
  const Color rim = fusion ? rgb(0xffd460) : color;
  brush.fill(std::abs(badge + 0.01) - (fusion ? 0.034 : 0.022),
             mixed(rim, white, saturated(0.4 * brush.p.y)));
  if (fusion) brush.fill(std::abs(badge + 0.09) - 0.009, color);
}

constexpr Shape module_icon_shape{paint_module_icon, {1.16, 1.12}};

}  // namespace

Color module_icon_color(const Palette& palette, std::string_view name) {
  const ModuleIcon& icon = icon_named(name);
  const std::array colors{palette.player,
                          palette.either(rgb(0x7c9cff), rgb(0x8c9cff)),
                          palette.either(rgb(0xc9a2ff), rgb(0xc4f4ff)),
                          palette.good,
                          palette.text_dim,
                          palette.player,
                          mixed(response_color(palette, icon.response), white, 0.12)};
  return colors[static_cast<std::size_t>(icon.family)];
}

void draw_module_icon(Canvas& canvas, std::string_view name, Vec2 centre, double radius) {
  const ModuleIcon& icon = icon_named(name);
  const Color color = module_icon_color(canvas.palette(), name);
  const Vec2 upright{1, canvas.up()};
  const auto draw = [&](const Sprite& sprite, Vec2 axis) {
    draw_squashed(canvas, sprite, centre, axis * upright, left_of(axis) * upright, white);
  };
  draw({&module_icon_shape, color, static_cast<int>(&icon - module_icons.data())}, {radius, 0});
  if (icon.family != IconFamily::satellite) return;
  const Vec2 ahead = unit_at(pi / 4) * (0.52 * radius);
  draw(hull_sprite(icon.shape, false, color), ahead);
  draw(weapon_sprite(icon.shape, color), ahead);
}

}  // namespace pd
