#include "scene/abilities/zones.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "art/response_colors.hpp"
#include "gfx/curves.hpp"

namespace pd {
namespace {

// By quality, the sum of the radii of the areas that are filled in. Fusions' come first, and
// then the newest.
constexpr std::array<double, 3> filled_radii{450, 1000, 1700};
// By quality, how many things in orbit have tails.
constexpr std::array<int, 3> most_orbit_tails{10, 24, 48};

void paint_caltrop(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 3);
  const double prong = mirrored_distance(q, {{1.2, 0}, {0.15, 0.26}, {-0.3, 0}});
  brush.halo(prong, 0.45, 0.9);
  brush.fill(prong, mixed(brush.color, white, q.y > 0 ? 0.8 : 0.15));
}

void paint_spark(Brush& brush, const Sprite& /*sprite*/) {
  const double star = mirrored_distance(folded(brush.p, 4), {{1, 0}, {0.17, 0.17}, {-0.2, 0}});
  brush.coats.lay(additive(brush.color), squared(saturated(1 - glm::length(brush.p))));
  brush.fill(star, mixed(white, brush.color, glm::length(brush.p)));
}

constexpr Shape caltrop_shape{paint_caltrop, {1.6, 1.5}};

// From 0 to 1 as it appears, and back as it ends.
double presence_of(const ZoneView& view) {
  return saturated(view.age / 0.1) * saturated(to_seconds(view.zone.ticks_left) / 0.25);
}

// Mines that were sown together are strung together.
void draw_sown_mine(const ZoneView& view, const Zone* next) {
  Canvas& canvas = view.frame.canvas;
  const Zone& zone = view.zone;
  if (view.age < 0.4) {
    canvas.streak({zone.origin, 1, faded(view.color, 0)},
                  {view.at, 5, faded(view.color, 1 - view.age / 0.4)});
  }
  const auto fading = canvas.with_opacity(presence_of(view));
  if (zone.grand && next != nullptr && next->kind == zone.kind && next->origin == zone.origin)
    canvas.line(view.at, next->motion.to, {1.6, faded(view.color, 0.55)});
  draw_own_mine(canvas, view.at, zone.radius, zone.grand ? 19 : 12,
                zone.id + 0.8 * view.frame.game_seconds(), view.color);
}

// Back along its circle, for as far as it has come.
void draw_orbit_tail(const ZoneView& view, double length, double width, Color color) {
  const Zone& zone = view.zone;
  const Vec2 spoke = view.at - zone.origin;
  const Vec2 step = zone.motion.to - zone.motion.from;
  const double come = glm::length(step) * ticks_per_second * view.age;
  const double sweep =
      std::copysign(std::min(length, come) / glm::length(spoke), cross(step, spoke));
  std::array<TrailPoint, 16> points;
  const std::size_t count = length > 150 ? points.size() : 5;
  for (std::size_t i = 0; i < count; ++i) {
    const double back = static_cast<double>(i) / static_cast<double>(count - 1);
    points[i] = {zone.origin + rotated(spoke, unit_at(sweep * back)), width * (1 - 0.75 * back),
                 faded(color, squared(1 - back))};
  }
  view.frame.canvas.trail(std::span{points}.first(count));
}

void draw_orbiter(const ZoneView& view, bool with_tail) {
  Canvas& canvas = view.frame.canvas;
  const Zone& zone = view.zone;
  const auto fading = canvas.with_opacity(presence_of(view));
  // A fusion's new shot lights the whole of its orbit for a while.
  if (constexpr double lit_seconds = 1.4; zone.grand && with_tail && view.age < lit_seconds) {
    canvas.ring(zone.origin, glm::distance(view.at, zone.origin),
                {2, faded(view.color, 0.5 * (1 - view.age / lit_seconds)), 9});
  }
  if (with_tail) draw_orbit_tail(view, zone.grand ? 620 : 130, zone.grand ? 9 : 5, view.color);
  draw_sprite(canvas, {&spark_shape, view.color}, view.at,
              zone.radius * (0.8 + 0.15 * zone.hits_left), unit_at(5 * view.age));
}

void draw_scrap(const ZoneView& view, bool with_tail) {
  Canvas& canvas = view.frame.canvas;
  const Zone& zone = view.zone;
  const auto fading = canvas.with_opacity(presence_of(view));
  if (with_tail && zone.grand) draw_orbit_tail(view, 120, zone.radius, faded(view.color, 0.7));
  const Vec2 facing = unit_at(zone.id + (0.6 + 0.5 * (zone.id % 3)) * view.age) * zone.radius;
  draw_squashed(canvas, {&moonlet_shape, view.color}, view.at,
                facing * (0.7 + 0.08 * (zone.id % 5)), left_of(facing) * 0.85, white);
}

// The enemy's shell has a round ring and a cross. This is a spark, bound for a turning hexagon.
void draw_own_shell(const ZoneView& view) {
  Canvas& canvas = view.frame.canvas;
  const Zone& zone = view.zone;
  const Color color =
      zone.grand ? refracted(view.frame.palette(), view.color, zone.id) : view.color;
  const double flown = 1 - view.left;
  const Vec2 span = view.at - zone.origin;
  const double bow = 0.3 * (zone.id % 5) - 0.6;
  std::array<TrailPoint, 10> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double back = static_cast<double>(i) / (points.size() - 1);
    const double share = flown - std::min(flown, zone.grand ? 0.75 : 0.3) * back;
    points[i] = {zone.origin + span * share + left_of(span) * (bow * share * (1 - share)),
                 (zone.grand ? 10 : 6) * (1 - 0.8 * back), faded(color, 1 - back)};
  }
  canvas.trail(points);
  draw_sprite(canvas, {&spark_shape, color}, points[0].position, zone.grand ? 26 : 17,
              unit_at(7 * flown));
  const Stroke stroke{2, faded(color, 0.75 * settled(flown))};
  draw_facets(canvas, view.at, zone.radius * (0.4 + 0.6 * flown), 6, flown, stroke);
  if (!zone.grand) return;
  for (const double turn : {0.0, pi})
    draw_facets(canvas, view.at, zone.radius * (0.4 + 0.6 * flown), 3, flown + turn, stroke);
}

void draw_bolt(const ZoneView& view) {
  Canvas& canvas = view.frame.canvas;
  const Zone& zone = view.zone;
  const double strength = (0.55 + 0.45 * canvas.options().flashes) * settled(view.left);
  const bool halo = canvas.options().quality != EffectQuality::low;
  if (zone.grand) {
    draw_lightning(canvas, zone.origin, view.at, zone.id,
                   {7, faded(view.color, 0.7 * strength), halo ? 12.0 : 0}, 0);
  }
  draw_lightning(canvas, zone.origin, view.at, zone.id,
                 {2.6, faded(mixed(view.color, additive(white), 0.6), strength),
                  halo && !zone.grand ? 7.0 : 0},
                 zone.grand ? 3 : 0);
}

// Its body is as wide as it burns, but too dim to count as a flash. Only the thin core is bright.
void draw_beam(const ZoneView& view, double share_of_light) {
  Canvas& canvas = view.frame.canvas;
  const Zone& zone = view.zone;
  const Vec2 along = direction_of(view.at - zone.origin);
  const double length = std::min(glm::distance(zone.origin, view.at), 2.3 * field_half_width);
  const Vec2 end = zone.origin + along * length;
  const Vec2 throat = zone.origin + along * std::min(90.0, length / 2);
  const double strength =
      share_of_light * (0.4 + 0.6 * canvas.options().flashes) * settled(view.left);
  const auto shaft = [&](double width, Color color) {
    canvas.trail(std::array{TrailPoint{zone.origin, 0.2 * width, color},
                            TrailPoint{throat, width, color}, TrailPoint{end, width, color}});
  };
  if (canvas.options().quality != EffectQuality::low)
    shaft(1.5 * zone.radius, faded(view.color, (zone.grand ? 0.3 : 0.2) * strength));
  shaft(std::min(0.3 * zone.radius, 10.0) * view.left + 2,
        faded(mixed(view.color, additive(white), zone.grand ? 0.75 : 0.4), strength));
  if (!zone.grand) return;
  std::array<Vec2, 80> coil;
  for (const double side : {-1.0, 1.0}) {
    for (std::size_t i = 0; i < coil.size(); ++i) {
      const double out = length * static_cast<double>(i) / (coil.size() - 1);
      coil[i] = zone.origin + along * out +
                left_of(along) *
                    (side * zone.radius * saturated(out / 90) * std::sin(out / 42 - 22 * view.age));
    }
    canvas.polyline(coil, {2, faded(view.color, strength)});
  }
}

ZoneView view_of(const Frame& frame, const Zone& zone) {
  const Color color = zone.grand ? response_color(frame.palette(), zone.kind)
                                 : player_color(frame.palette(), zone.owner);
  const double ticks = std::max(0.0, zone.full_ticks - zone.ticks_left + frame.alpha - 1);
  return {frame,
          zone,
          zone.motion.at(frame.alpha),
          additive(color),
          ticks * tick_seconds,
          1 - ticks / zone.full_ticks};
}

bool is_area(const Zone& zone) {
  return zone.kind == Response::fire || zone.kind == Response::frost || zone.kind == Response::well;
}

void draw_areas(const Frame& frame, std::size_t quality) {
  const std::vector<Zone>& zones = frame.world.abilities.zones;
  double left = filled_radii.at(quality);
  for (const bool grand : {true, false}) {
    for (auto zone = zones.rbegin(); zone != zones.rend(); ++zone) {
      if (!is_area(*zone) || zone->grand != grand) continue;
      const ZoneView view = view_of(frame, *zone);
      const auto fading = frame.canvas.with_opacity(presence_of(view));
      draw_area_edge(view);
      if (left <= 0) continue;
      const auto thinning = frame.canvas.with_opacity(saturated(left / 200));
      draw_area_filling(view);
      left -= std::clamp(zone->radius, 100.0, 500.0);
    }
  }
}

}  // namespace

const Shape spark_shape{paint_spark, {1, 1}, 32};

void draw_zones(const Frame& frame) {
  const PictureOptions& options = frame.canvas.options();
  const auto quality =
      static_cast<std::size_t>(options.high_contrast ? EffectQuality::low : options.quality);
  draw_areas(frame, quality);
  const std::vector<Zone>& zones = frame.world.abilities.zones;
  const auto beams = static_cast<double>(std::ranges::count(zones, Response::beam, &Zone::kind));
  int tails = most_orbit_tails.at(quality);
  for (std::size_t i = 0; i < zones.size(); ++i) {
    const ZoneView view = view_of(frame, zones[i]);
    switch (zones[i].kind) {
      case Response::mines:
        draw_sown_mine(view, i + 1 < zones.size() ? &zones[i + 1] : nullptr);
        break;
      case Response::orbiters:
        draw_orbiter(view, tails-- > 0);
        break;
      case Response::scrap:
        // A boulder needs its tail less than a shot does.
        draw_scrap(view, tails > most_orbit_tails.at(quality) / 2 && tails-- > 0);
        break;
      case Response::shells:
        draw_own_shell(view);
        break;
      case Response::bolts:
        draw_bolt(view);
        break;
      case Response::beam:
        draw_beam(view, std::min(std::sqrt(2 / beams), 1.0));
        break;
      default:
        break;
    }
  }
}

void draw_own_mine(Canvas& canvas, Vec2 at, double reach, double size, double angle, Color color) {
  color.cover = 1;
  canvas.ring(at, reach, {1.2, faded(color, 0.3)});
  draw_sprite(canvas, {&caltrop_shape, color}, at, size, unit_at(angle));
}

void draw_lightning(Canvas& canvas, Vec2 from, Vec2 to, std::uint64_t seed, const Stroke& stroke,
                    int forks) {
  Random random{seed};
  const Vec2 span = to - from;
  std::array<Vec2, 11> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double share = static_cast<double>(i) / (points.size() - 1);
    const double jag = random.between(-0.02, 0.08) * std::sin(pi * share) * (i % 2 == 0 ? 1 : -1);
    points[i] = from + span * share + left_of(span) * jag;
  }
  canvas.polyline(points, stroke);
  for (std::size_t fork = 0; static_cast<int>(fork) < forks; ++fork) {
    std::array<Vec2, 4> twig{points[2 + (2 * fork) % 7]};
    for (std::size_t i = 1; i < twig.size(); ++i) {
      const double turn = random.between(0.1, 1.3) * (fork % 2 == 0 ? 1 : -1);
      twig[i] = twig[i - 1] + rotated(span, unit_at(turn)) * 0.08;
    }
    canvas.polyline(twig, {stroke.width / 2, faded(stroke.color, 0.7)});
  }
}

void draw_facets(Canvas& canvas, Vec2 at, double radius, std::size_t sides, double angle,
                 const Stroke& stroke) {
  std::array<Vec2, 12> corners;
  for (std::size_t i = 0; i < sides; ++i)
    corners.at(i) =
        at +
        unit_at(angle + full_turn * static_cast<double>(i) / static_cast<double>(sides)) * radius;
  canvas.outline(std::span{corners}.first(sides), stroke);
}

Color refracted(const Palette& palette, Color color, std::size_t turn) {
  const std::array colors{color, additive(response_color(palette, Response::bolts)),
                          additive(response_color(palette, Response::ring)),
                          additive(response_color(palette, Response::beam))};
  return colors[turn % colors.size()];
}

}  // namespace pd
