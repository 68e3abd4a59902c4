#include <array>

#include "gfx/atlas.hpp"
#include "gfx/canvas.hpp"
#include "gfx/curves.hpp"
#include "math/hash.hpp"

namespace pd {
namespace {

constexpr double max_stamped_disc_pixels = 16;  // larger discs are polygons
constexpr int corner_points = 7;

Region solid(Atlas& atlas) {
  return atlas.get(Hasher{}.add('s').value(), {0, 0, 4, 4}, [](int, int) { return ~Pixel{0}; });
}

// A square picture whose opacity depends on the distance in texels from its middle.
template <class Opacity>
Region round_region(Atlas& atlas, std::uint64_t key, int side, Opacity opacity) {
  return atlas.get(key, {0, 0, side, side}, [&](int x, int y) {
    Coats coats;
    coats.lay(white, opacity(glm::length(Vec2{x, y} + (1 - side) / 2.0)));
    return coats.pixel();
  });
}

std::array<Vec2, 4 * corner_points> rounded_corners(Rect rect, double radius) {
  radius = std::max(0.01, std::min({radius, rect.width * 0.499, rect.height * 0.499}));
  const Rect inner = rect.grown(-radius);
  const std::array centres{Vec2{inner.right(), inner.bottom()}, Vec2{inner.x, inner.bottom()},
                           Vec2{inner.x, inner.y}, Vec2{inner.right(), inner.y}};
  std::array<Vec2, 4 * corner_points> points;
  for (int corner = 0; corner < 4; ++corner) {
    for (int i = 0; i < corner_points; ++i) {
      const double quarters = corner + i / (corner_points - 1.0);
      points[corner * corner_points + i] = centres[corner] + radius * unit_at(quarters * pi / 2);
    }
  }
  return points;
}

}  // namespace

// A fan of triangles, and round it a fringe one pixel wide that fades to nothing.
void Canvas::polygon(std::span<const Vec2> corners, Color color) {
  const std::size_t count = corners.size();
  if (count < 3 || color.a <= 0) return;
  const auto pixel = [&](std::size_t i) { return to_pixel(corners[i % count]); };
  Vec2 mean{0, 0};
  double area = 0;
  for (std::size_t i = 0; i < count; ++i) {
    mean += pixel(i) / static_cast<double>(count);
    area += cross(pixel(i), pixel(i + 1));
  }
  const Region region = solid(*atlas_);
  const Vertex middle = vertex(mean, region.middle_u(), region.middle_v(), color);
  Vertex last_inner{};
  Vertex last_outer{};
  for (std::size_t i = 0; i <= count; ++i) {
    const Vec2 in = direction_of(pixel(i) - pixel(i + count - 1));
    const Vec2 along = direction_of(in + direction_of(pixel(i + 1) - pixel(i)), in);
    const Vec2 outward =
        left_of(along) * (area > 0 ? -0.5 : 0.5) / std::max(glm::dot(along, in), 0.4);
    const Vertex inner = placed(middle, pixel(i) - outward, middle.u, middle.v);
    const Vertex outer = placed({}, pixel(i) + outward, middle.u, middle.v);
    if (i > 0) {
      batch_->triangle(middle, last_inner, inner);
      batch_->quad(last_inner, last_outer, outer, inner);
    }
    last_inner = inner;
    last_outer = outer;
  }
}

void Canvas::triangle(Vec2 a, Vec2 b, Vec2 c, Color at_a, Color at_b, Color at_c) {
  const Region region = solid(*atlas_);
  const auto corner = [&](Vec2 p, Color color) {
    return vertex(to_pixel(p), region.middle_u(), region.middle_v(), color);
  };
  batch_->triangle(corner(a, at_a), corner(b, at_b), corner(c, at_c));
}

void Canvas::disc(Vec2 centre, double radius, Color color) {
  if (!(radius > 0)) return;
  const double pixels = radius * pixels_per_unit();
  if (pixels <= max_stamped_disc_pixels) {
    const int texels = static_cast<int>(std::ceil(pixels));
    const Region region = round_region(*atlas_, Hasher{}.add('d', texels).value(), 2 * texels + 2,
                                       [texels](double out) { return texels + 0.5 - out; });
    const double reach = radius * (texels + 1) / texels;
    stamp(region, centre, {reach, 0}, {0, reach}, color);
    return;
  }
  std::array<Vec2, 128> corners;
  const auto count = static_cast<int>(std::min(5 * std::sqrt(pixels), 128.0));
  for (int i = 0; i < count; ++i) corners[i] = centre + radius * unit_at(full_turn * i / count);
  polygon(std::span{corners}.first(count), color);
}

void Canvas::glow(Vec2 centre, double radius, Color color) {
  blob(centre, {radius, 0}, {0, radius}, additive(color));
}

void Canvas::blob(Vec2 centre, Vec2 axis, Vec2 other_axis, Color color) {
  if (color.a * state_.opacity < 0.004) return;
  constexpr int side = 96;
  const Region region = round_region(*atlas_, Hasher{}.add('g').value(), side, [](double out) {
    const double share = squared(out / (side / 2.0));
    return squared(saturated(1 - share)) / (1 + 4 * share);
  });
  stamp(region, centre, axis, other_axis, color);
}

void Canvas::rectangle(Rect rect, Color color) {
  gradient(rect, color, color, color, color);
}

void Canvas::gradient_across(Rect rect, Color left, Color right) {
  gradient(rect, left, right, right, left);
}

void Canvas::gradient_down(Rect rect, Color top, Color bottom) {
  gradient(rect, top, top, bottom, bottom);
}

void Canvas::gradient(Rect rect, Color top_left, Color top_right, Color bottom_right,
                      Color bottom_left) {
  if (rect.width <= 0 || rect.height <= 0) return;
  if (std::max({top_left.a, top_right.a, bottom_right.a, bottom_left.a}) <= 0) return;
  Rect box = to_pixels(rect);
  box.width = std::max(box.width, 1.0);
  box.height = std::max(box.height, 1.0);
  const Region region = solid(*atlas_);
  const auto corner = [&](double x, double y, Color color) {
    return vertex({x, y}, region.middle_u(), region.middle_v(), color);
  };
  batch_->quad(corner(box.x, box.y, top_left), corner(box.right(), box.y, top_right),
               corner(box.right(), box.bottom(), bottom_right),
               corner(box.x, box.bottom(), bottom_left));
}

void Canvas::panel(Rect rect, double corner_radius, Color color) {
  if (rect.width > 0 && rect.height > 0) polygon(rounded_corners(rect, corner_radius), color);
}

void Canvas::panel_outline(Rect rect, double corner_radius, const Stroke& stroke) {
  if (rect.width > 0 && rect.height > 0) outline(rounded_corners(rect, corner_radius), stroke);
}

}  // namespace pd
