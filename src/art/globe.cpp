// The half of the planet that faces us is a mesh over which its maps slide. The sun stands still,
// so all the lighting is one painted disc on top.

#include "art/globe.hpp"

#include <array>

#include "art/globe_painter.hpp"
#include "art/shards.hpp"
#include "art/sprites.hpp"
#include "gfx/atlas.hpp"
#include "gfx/curves.hpp"

namespace pd {
namespace {

constexpr double ground_turns_per_second = 1.0 / 80;
constexpr double cloud_turns_per_second = 1.0 / 58;
constexpr int max_cells = 28;       // across the mesh
constexpr double scar_inset = 0.8;  // of the radius: on the very rim a scar would not show

// Few sizes, so that a zooming camera does not ask for a new texture each frame.
int texel_radius(double pixel_radius) {
  for (const int radius : {24, 48, 80, 128, 176, 240}) {
    if (pixel_radius <= radius * 1.12) return radius;
  }
  return 340;
}

struct MeshPoint {
  Vec2 place;       // on the unit disc
  double turns;     // east of the western rim
  double up;        // the sine of the latitude
  double sunlight;  // -1 to 1
};

struct Mesh {
  int cells = 0;
  std::array<MeshPoint, (max_cells + 1) * (max_cells + 1)> points;

  int index(int column, int row) const { return row * (cells + 1) + column; }
};

void build_mesh(Mesh& mesh, double pixel_radius) {
  mesh.cells = std::clamp(static_cast<int>(1.45 * std::sqrt(pixel_radius)), 8, max_cells);
  std::array<Vec2, max_cells + 1> spokes;
  for (int i = 0; i <= mesh.cells; ++i) spokes[i] = unit_at(pi * i / mesh.cells);
  for (int row = 0; row <= mesh.cells; ++row) {
    for (int column = 0; column <= mesh.cells; ++column) {
      const Vec2 meridian = spokes[column] * spokes[row].y;
      const Vec2 place = rotated({-meridian.x, spokes[row].x}, equator_direction);
      mesh.points[mesh.index(column, row)] = {place * 0.994, 0.5 * column / mesh.cells,
                                              spokes[row].x,
                                              glm::dot(Vec3{place, meridian.y}, sun_direction)};
    }
  }
}

// Regions go dark one after another as health falls.
double power_at(double turns, double up, double health) {
  const double order = 0.5 + 0.27 * std::sin(3 * full_turn * turns + 4 * up) +
                       0.2 * std::sin(7 * up - 5 * full_turn * turns);
  return smooth_step(-0.1, 0.1, 1.2 * health - 0.1 - order);
}

struct Layer {
  const Texture& texture;
  GlobeMap map;
  double turned;
};

Layer layer_of(const Texture& texture, GlobeMap map, double seconds) {
  const double rate = map == GlobeMap::clouds ? cloud_turns_per_second : ground_turns_per_second;
  return {texture, map, fraction_of(-seconds * rate)};
}

Vertex map_vertex(const Canvas& canvas, const Layer& layer, const MeshPoint& point, Vec2 at,
                  Color color) {
  const double inset = 4.5 / layer.texture.height;  // half a texel, so maps do not bleed together
  const double down = 1 - std::clamp(point.up, inset - 1, 1 - inset);
  return canvas.vertex(canvas.to_pixel(at), static_cast<float>((layer.turned + point.turns) / 1.5),
                       static_cast<float>((2 * static_cast<int>(layer.map) + down) / 9), color);
}

// `tint_at` gives the colour at a point of the mesh.
void draw_map(Canvas& canvas, const Globe& globe, const Mesh& mesh, const Layer& layer,
              const auto& tint_at) {
  std::array<Vertex, (max_cells + 1) * (max_cells + 1)> vertices;
  for (int i = 0; i <= mesh.index(mesh.cells, mesh.cells); ++i) {
    const MeshPoint& point = mesh.points[i];
    vertices[i] = map_vertex(canvas, layer, point, point.place * globe.radius, tint_at(point));
  }
  const auto light_of = [](const Vertex* pair) {
    return pair[0].r + pair[0].g + pair[0].b + pair[1].r + pair[1].g + pair[1].b;
  };
  canvas.batch().use(layer.texture);
  for (int row = 0; row < mesh.cells; ++row) {
    for (int column = 0; column < mesh.cells; ++column) {
      const Vertex* upper = &vertices[mesh.index(column, row)];
      const Vertex* lower = &vertices[mesh.index(column, row + 1)];
      if (light_of(upper) + light_of(lower) == 0) continue;
      canvas.batch().quad(upper[0], upper[1], lower[1], lower[0]);
    }
  }
}

void draw_cities(Canvas& canvas, const Globe& globe, const Mesh& mesh, const Layer& layer) {
  draw_map(canvas, globe, mesh, layer, [&](const MeshPoint& point) {
    const double night = smooth_step(0.2, -0.08, point.sunlight) *
                         smooth_step(0.995, 0.93, glm::length(point.place));
    const double turns = layer.turned + point.turns;
    return faded(white, night > 0 ? night * power_at(turns, point.up, globe.health) : 0);
  });
}

// The ground shows in it even by night, and the air catches it along the rim.
void draw_blast_light(Canvas& canvas, const Globe& globe, const Mesh& mesh, const Layer& ground) {
  const auto light_at = [&](Vec2 place) {
    return light_on(globe.lights, globe.centre + place * globe.radius, place);
  };
  draw_map(canvas, globe, mesh, ground, [&](const MeshPoint& point) {
    return shaded(light_at(point.place), 1.2 - saturated(2 * point.sunlight));
  });
  constexpr int sides = 32;
  const Color clear = additive(black);
  const Vec2 turn = unit_at(full_turn / sides);
  Vec2 from{globe.radius, 0};
  Color at_from = shaded(light_at({1, 0}), 0.55);
  for (int side = 0; side < sides; ++side) {
    const Vec2 to = rotated(from, turn);
    const Color at_to = shaded(light_at(to / globe.radius), 0.55);
    for (const double edge : {0.55, 1.12}) {
      if (at_from.r + at_from.g + at_from.b < 0.02) break;
      canvas.triangle(from, to, to * edge, at_from, at_to, clear);
      canvas.triangle(from, to * edge, from * edge, at_from, clear, clear);
    }
    from = to;
    at_from = at_to;
  }
}

void draw_disc(Canvas& canvas, const Texture& texture, GlobeDisc disc, double radius, Color color) {
  const double reach = disc == GlobeDisc::air ? 1.35 : 1;
  const auto half = static_cast<float>(reach / 9);
  const float u = disc == GlobeDisc::air ? 0.5F : 1.0F / 6;
  const float v = 5.0F / 6;
  canvas.batch().use(texture);
  canvas.stamp({u - half, v - half, u + half, v + half}, {0, 0}, {radius * reach, 0},
               {0, radius * reach}, color);
}

void draw_scar(Canvas& canvas, const Globe& globe, const Scar& scar) {
  const double age = globe.seconds - scar.made_at;
  const Vec2 landed =
      rotated(scar.direction, {equator_direction.x, -equator_direction.y}) * scar_inset;
  const Vec2 meridian = rotated({std::sqrt(1 - squared(scar_inset)), landed.x},
                                unit_at(full_turn * ground_turns_per_second * age));
  const double facing = meridian.x;
  if (facing <= 0.15) return;
  const Vec2 place = rotated({meridian.y, landed.y}, equator_direction);
  const Vec2 outward = direction_of(place);
  const double heat = scar.fresh ? std::exp(-age / 5) : 0;
  const Vec2 at = place * globe.radius;
  const Vec2 along = outward * (globe.radius * facing);
  const Vec2 across = left_of(outward) * globe.radius;
  const auto fading = canvas.with_opacity(smooth_step(0.15, 0.4, facing));
  const Color soot = rgb(0x0c0605);
  const Color embers = rgb(0xff5014, 0.7 + 0.3 * throb(age, 0.5));
  canvas.blob(at, along * 0.3, across * 0.3, soot);
  draw_squashed(canvas, {&puff_shape}, at, along * 0.3, across * 0.3, soot);
  draw_squashed(canvas, {&cracks_shape}, at, along * 0.22, across * 0.22, additive(embers));
  canvas.blob(at, along * 0.3, across * 0.3, additive(rgb(0xff9030, heat)));
}

// The ground's texel that shows at a place on the unit disc.
Vertex ground_vertex(const Canvas& canvas, const Layer& ground, Vec2 place, Vec2 at, Color color) {
  const Vec2 upright = rotated(place, {equator_direction.x, -equator_direction.y});
  const double depth = std::sqrt(saturated(1 - length_squared(place)));
  const MeshPoint point{place, std::atan2(depth, -upright.x) / full_turn, upright.y, 0};
  return map_vertex(canvas, ground, point, at, color);
}

// Each shard is a piece of the ground on a slab of rock, with a molten edge that cools.
void draw_shards(Canvas& canvas, const Globe& globe, const Layer& ground) {
  const double seconds = *globe.broken_for;
  const std::array shards = shatter(seconds);
  const auto scaled = canvas.moved({0, 0}, globe.radius);
  const Color molten = mixed(rgb(0x8a2408), rgb(0xffa030), std::exp(-seconds / 2.5));
  for (const Shard& shard : shards) {
    const auto under = canvas.moved(Vec2{0.05, -0.07} * settled(seconds));
    canvas.polygon(shard.outline(), shaded(molten, 0.3));
  }
  for (const Shard& shard : shards) canvas.outline(shard.outline(), {0.022, molten, 0.06});
  canvas.batch().use(ground.texture);
  for (const Shard& shard : shards) {
    const double sunlight =
        smooth_step(-0.5, 0.5, glm::dot(shard.home_centre, Vec2{sun_direction}));
    const Color lit = shaded(white, 0.3 + 0.6 * sunlight);
    const Color scorched = mixed(lit, rgb(0xb04820), settled(seconds / 1.5));
    const Vertex middle = ground_vertex(canvas, ground, shard.home_centre, shard.centre, lit);
    const auto corner = [&](std::size_t i) {
      return ground_vertex(canvas, ground, shard.home[i], shard.corners[i], scorched);
    };
    for (std::size_t i = 0; i < shard.count; ++i) {
      canvas.batch().triangle(middle, corner(i), corner((i + 1) % shard.count));
    }
  }
}

void draw_broken(Canvas& canvas, const Globe& globe, const Texture& texture) {
  const double seconds = *globe.broken_for;
  const double heat = 0.25 + 0.75 * std::exp(-seconds / 3);
  const double swell = settled(seconds / 1.2);
  canvas.glow({0, 0}, globe.radius * (1.5 + 1.2 * swell), rgb(0xff5a18, heat));
  canvas.glow({0, 0}, globe.radius * 1.4 * heat, rgb(0xffe0a0, heat));
  draw_shards(canvas, globe, layer_of(texture, GlobeMap::ground, globe.seconds - seconds));
  draw_disc(canvas, texture, GlobeDisc::air, globe.radius * (1 + 0.2 * swell),
            faded(white, smooth_step(0.5, 0, seconds)));
}

}  // namespace

void draw_globe(Canvas& canvas, const Globe& globe) {
  const double pixel_radius = globe.radius * canvas.pixels_per_unit();
  const int texels = std::min(texel_radius(pixel_radius), canvas.batch().max_texture_size() / 9);
  const Texture& texture =
      canvas.textures().get(request_for<paint_globe>(globe.subject, texels, 1));
  if (globe.broken_for) return draw_broken(canvas, globe, texture);
  Mesh mesh;
  build_mesh(mesh, pixel_radius);
  draw_disc(canvas, texture, GlobeDisc::shine, globe.radius, white);
  const Layer ground = layer_of(texture, GlobeMap::ground, globe.seconds);
  const auto plain = [](const MeshPoint& /*point*/) { return white; };
  draw_map(canvas, globe, mesh, ground, plain);
  draw_map(canvas, globe, mesh, layer_of(texture, GlobeMap::clouds, globe.seconds), plain);
  draw_disc(canvas, texture, GlobeDisc::air, globe.radius, white);
  draw_cities(canvas, globe, mesh, layer_of(texture, GlobeMap::lights, globe.seconds));
  if (is_in_light(globe.lights, globe.centre, globe.radius))
    draw_blast_light(canvas, globe, mesh, ground);
  for (const Scar& scar : globe.scars) draw_scar(canvas, globe, scar);
}

void draw_moon(Canvas& canvas, Subject subject, Vec2 centre, double radius, Lights lights) {
  const int texels = texel_radius(1.2 * radius * canvas.pixels_per_unit());
  const Texture& texture = canvas.textures().get(request_for<paint_moon>(subject, texels, 1));
  const double reach = radius * texture.width / (texture.width - 2);
  canvas.batch().use(texture);
  canvas.stamp({0, 0, 1, 1}, centre, {reach, 0}, {0, reach}, white);
  if (is_in_light(lights, centre, 0))
    stamp_light(canvas, lights, {0, 0, 1, 1}, centre, {reach, 0}, {0, reach});
}

}  // namespace pd
