// A line is a ribbon of quads with its cross-section, smooth edges and halo included, as texture.

#include <array>

#include "gfx/atlas.hpp"
#include "gfx/canvas.hpp"
#include "gfx/curves.hpp"
#include "math/hash.hpp"

namespace pd {
namespace {

constexpr double edge_pixels = 1.25;  // over which an edge fades
constexpr double max_mitre = 2.5;     // half widths; sharper corners are blunted
constexpr int max_arc_segments = 192;
constexpr int max_dashes = 400;

struct Profile {
  Region region;
  double reach = 0;    // pixels from the middle of the line to the edge of the ribbon
  double opacity = 1;  // a line thinner than a pixel is fainter instead
};

Profile profile_of(Atlas& atlas, double width, double glow) {
  const double core = std::round(std::max(width, 1.0) * 4) / 8;
  const double halo = std::round(glow);
  const double reach = core + std::max(halo, edge_pixels / 2);
  const int texels = static_cast<int>(std::min(std::ceil(reach * 4), 256.0));
  const auto paint = [&](int x, int /*y*/) {
    const double beyond = std::abs((x + 0.5) / texels * 2 - 1) * reach - core;
    Coats coats;
    if (halo > 0) coats.lay(additive(white), 0.42 * std::pow(saturated(1 - beyond / halo), 2.4));
    coats.lay(white, 0.5 - beyond / edge_pixels);
    return coats.pixel();
  };
  const std::uint64_t key = Hasher{}.add('l', core, halo).value();
  return {atlas.get(key, {0, 0, texels, 1}, paint), reach, std::min(width, 1.0)};
}

Region trail_profile(Atlas& atlas) {
  constexpr int texels = 32;
  return atlas.get(Hasher{}.add('t').value(), {0, 0, texels, 1}, [](int x, int /*y*/) {
    Coats coats;
    coats.lay(white, smooth_step(1, 0.1, std::abs((x + 0.5) / texels * 2 - 1)));
    return coats.pixel();
  });
}

// Joins each cross-section that it is given to the one before.
class Ribbon {
 public:
  Ribbon(Batch& batch, const Region& profile) : batch_(batch), profile_(profile) {}

  void add(Vec2 middle, Vec2 side, const Vertex& tinted) {
    const Vertex left = placed(tinted, middle + side, profile_.left, profile_.middle_v());
    const Vertex right = placed(tinted, middle - side, profile_.right, profile_.middle_v());
    if (started_) batch_.quad(left_, left, right, right_);
    left_ = left;
    right_ = right;
    started_ = true;
  }

 private:
  Batch& batch_;
  Region profile_;
  Vertex left_{};
  Vertex right_{};
  bool started_ = false;
};

// The side step that keeps both legs of a corner at unit width.
Vec2 mitre(Vec2 in, Vec2 out) {
  const Vec2 side = left_of(direction_of(in + out, in));
  return side / std::max(glm::dot(side, left_of(in)), 1 / max_mitre);
}

// Enough that no chord strays a quarter of a pixel from the circle.
int segments_for(double pixel_radius, double sweep) {
  const double needed = std::abs(sweep) * std::sqrt(std::max(pixel_radius, 4.0) / 2);
  return static_cast<int>(std::min(std::max(1.0, std::ceil(needed)), 1.0 * max_arc_segments));
}

}  // namespace

void Canvas::stroke_path(std::span<const Vec2> points, const Stroke& stroke, bool closed) {
  const std::size_t count = points.size();
  if (count < 2 || stroke.width <= 0 || stroke.color.a <= 0) return;
  const double scale = pixels_per_unit();
  const Profile profile = profile_of(*atlas_, stroke.width * scale, stroke.glow * scale);
  const Vertex tinted = vertex({}, 0, 0, faded(stroke.color, profile.opacity));
  const auto leg = [&](std::size_t from) {
    return direction_of((points[(from + 1) % count] - points[from % count]) * state_.scale);
  };
  // Open ends fade out, unless the line is too thin for a hard end to show.
  const double cap = closed || profile.reach < 1.8 ? 0 : 1 + stroke.glow * scale * 0.2;

  Ribbon ribbon(*batch_, profile.region);
  Vec2 in = leg(closed ? count - 1 : 0);
  if (cap > 0) ribbon.add(to_pixel(points.front()) - in * cap, left_of(in) * profile.reach, {});
  for (std::size_t i = 0; i < count + (closed ? 1 : 0); ++i) {
    const Vec2 out = closed || i + 1 < count ? leg(i) : in;
    ribbon.add(to_pixel(points[i % count]), mitre(in, out) * profile.reach, tinted);
    in = out;
  }
  if (cap > 0) ribbon.add(to_pixel(points.back()) + in * cap, left_of(in) * profile.reach, {});
}

void Canvas::line(Vec2 from, Vec2 to, const Stroke& stroke) {
  if (from != to) stroke_path(std::array{from, to}, stroke, false);
}

void Canvas::dashed_line(Vec2 from, Vec2 to, const Stroke& stroke, double period, double phase) {
  const double length = glm::length(to - from);
  if (!std::isfinite(length) || length == 0) return;
  period = std::max(period, length / max_dashes);
  const Vec2 along = (to - from) / length;
  const double first = (fraction_of(phase / period) - 1) * period;
  for (int dash = 0; first + dash * period < length; ++dash) {
    const double start = first + dash * period;
    line(from + along * std::max(start, 0.0),
         from + along * std::clamp(start + period * 0.55, 0.0, length), stroke);
  }
}

void Canvas::polyline(std::span<const Vec2> points, const Stroke& stroke) {
  stroke_path(points, stroke, false);
}

void Canvas::outline(std::span<const Vec2> corners, const Stroke& stroke) {
  stroke_path(corners, stroke, true);
}

void Canvas::arc(Vec2 centre, double radius, double start, double sweep, const Stroke& stroke) {
  if (radius <= 0 || sweep == 0) return;
  const bool closed = std::abs(sweep) >= full_turn;
  sweep = std::clamp(sweep, -full_turn, full_turn);
  const int segments = segments_for(radius * pixels_per_unit(), sweep);
  const Vec2 turn = unit_at(sweep / segments);
  std::array<Vec2, max_arc_segments + 1> points;
  Vec2 spoke = radius * unit_at(start);
  for (int i = 0; i <= segments; ++i) {
    points[i] = centre + spoke;
    spoke = rotated(spoke, turn);
  }
  stroke_path(std::span{points}.first(closed ? segments : segments + 1), stroke, closed);
}

void Canvas::ring(Vec2 centre, double radius, const Stroke& stroke) {
  arc(centre, radius, 0, full_turn, stroke);
}

void Canvas::dashed_ring(Vec2 centre, double radius, const Stroke& stroke, int dashes,
                         double start) {
  dashes = std::min(dashes, max_dashes);
  for (int dash = 0; dash < dashes; ++dash) {
    arc(centre, radius, start + full_turn * dash / dashes, 0.55 * full_turn / dashes, stroke);
  }
}

void Canvas::trail(std::span<const TrailPoint> points) {
  if (points.size() < 2) return;
  Ribbon ribbon(*batch_, trail_profile(*atlas_));
  Vec2 along{1, 0};
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec2 before = points[i > 0 ? i - 1 : 0].position;
    const Vec2 after = points[std::min(i + 1, points.size() - 1)].position;
    along = direction_of((after - before) * state_.scale, along);
    // The profile is at half strength a little over half way out.
    const double wanted = points[i].width * pixels_per_unit() * 0.9;
    const double reach = std::max(wanted, edge_pixels);
    ribbon.add(to_pixel(points[i].position), left_of(along) * reach,
               vertex({}, 0, 0, faded(points[i].color, wanted / reach)));
  }
}

void Canvas::streak(const TrailPoint& from, const TrailPoint& to) {
  trail(std::array{from, to});
}

}  // namespace pd
