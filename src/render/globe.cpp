// The half of the planet that faces us is a mesh over which its maps slide. The sun stands still,
// so all the lighting is one painted disc on top.

#include "render/globe.hpp"

#include <array>

#include "math/random.hpp"
#include "render/atlas.hpp"
#include "render/curves.hpp"
#include "render/globe_painter.hpp"

namespace pd {
namespace {

constexpr double ground_turns_per_second = 1.0 / 80;
constexpr double cloud_turns_per_second = 1.0 / 58;
constexpr int max_cells = 28;      // across the mesh
constexpr double scar_inset = 0.8;  // of the radius: on the very rim a scar would not show
constexpr int shard_count = 17;

// Few sizes, so that a zooming camera does not ask for a new texture each frame.
int texel_radius(double pixel_radius) {
  for (const int radius : {24, 48, 80, 120, 176, 240}) {
    if (pixel_radius <= radius * 1.08) return radius;
  }
  return 340;
}

struct MeshPoint {
  Vec2 place;      // on the unit disc
  double turns;    // east of the western rim
  double up;       // the sine of the latitude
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
      mesh.points[mesh.index(column, row)] = {place * 0.994, 0.5 * column / mesh.cells, spokes[row].x,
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

void draw_map(Canvas& canvas, const Globe& globe, const Mesh& mesh, const Layer& layer) {
  std::array<Vertex, (max_cells + 1) * (max_cells + 1)> vertices;
  for (int i = 0; i <= mesh.index(mesh.cells, mesh.cells); ++i) {
    const MeshPoint& point = mesh.points[i];
    double strength = 1;
    if (layer.map == GlobeMap::lights) {
      strength = smooth_step(0.2, -0.08, point.sunlight) * smooth_step(0.995, 0.93, glm::length(point.place));
      if (strength > 0) strength *= power_at(layer.turned + point.turns, point.up, globe.health);
    }
    vertices[i] = map_vertex(canvas, layer, point, point.place * globe.radius, faded(white, strength));
  }
  canvas.batch().use(layer.texture);
  for (int row = 0; row < mesh.cells; ++row) {
    for (int column = 0; column < mesh.cells; ++column) {
      const Vertex* upper = &vertices[mesh.index(column, row)];
      const Vertex* lower = &vertices[mesh.index(column, row + 1)];
      if (upper[0].a + upper[1].a + lower[0].a + lower[1].a == 0) continue;
      canvas.batch().quad(upper[0], upper[1], lower[1], lower[0]);
    }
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
  const Vec2 landed = rotated(scar.direction, {equator_direction.x, -equator_direction.y}) * scar_inset;
  const Vec2 meridian = rotated({std::sqrt(1 - squared(scar_inset)), landed.x},
                                unit_at(full_turn * ground_turns_per_second * age));
  const double facing = meridian.x;
  if (facing <= 0.15) return;
  const Vec2 place = rotated({meridian.y, landed.y}, equator_direction);
  const Vec2 outward = direction_of(place);
  const double heat = scar.fresh ? std::exp(-age / 5) : 0;
  const auto patch = [&](double size, Color color) {
    canvas.blob(place * globe.radius, outward * (size * globe.radius * facing),
                left_of(outward) * (size * globe.radius), faded(color, smooth_step(0.15, 0.4, facing)));
  };
  patch(0.34, rgb(0x0c0605));
  patch(0.26, rgb(0x0c0605));
  patch(0.15 + 0.1 * heat, additive(rgb(0xff4410, 0.6 + 0.25 * throb(age, 0.5) + heat)));
  patch(0.06 + 0.08 * heat, additive(rgb(0xffd070, 0.55 + heat)));
}

struct Shard {
  Vec2 centre;
  Vec2 offset;
  Vec2 turn;  // also shrinks it
};

std::array<Shard, shard_count> shards_after(double seconds) {
  Random random{3};
  std::array<Shard, shard_count> shards{};
  const double flown = 0.06 * settled(seconds / 0.4) + 1.1 * settled((seconds - 0.45) / 5) + 0.03 * seconds;
  for (int i = 0; i < shard_count; ++i) {
    const Vec2 centre = std::sqrt((i + 0.5) / shard_count) * 0.92 * unit_at(2.4 * i);
    const Vec2 offset = centre * (flown * random.between(1.2, 2.3));
    shards[i] = {centre, offset, unit_at(flown * random.between(-1.3, 1.3)) / (1 + 0.3 * flown)};
  }
  return shards;
}

const Shard& nearest_shard(const std::array<Shard, shard_count>& shards, Vec2 place) {
  return *std::min_element(shards.begin(), shards.end(), [place](const Shard& a, const Shard& b) {
    return length_squared(a.centre - place) < length_squared(b.centre - place);
  });
}

// Each triangle of the ground leaves with the nearest shard, whose edges glow and then cool.
void draw_shards(Canvas& canvas, const Globe& globe, const Mesh& mesh, const Layer& ground) {
  const double seconds = *globe.broken_for;
  const std::array shards = shards_after(seconds);
  const auto fly_off = [&](const MeshPoint& a, const MeshPoint& b, const MeshPoint& c) {
    const Shard& shard = nearest_shard(shards, (a.place + b.place + c.place) / 3.0);
    const auto corner = [&](const MeshPoint& point) {
      const Vec2 arm = point.place - shard.centre;
      const double edge = smooth_step(0.1, 0.3, glm::length(arm)) * settled(seconds / 0.5);
      const Color lit = shaded(white, 0.2 + 0.7 * smooth_step(-0.2, 0.6, point.sunlight));
      const Color hot = mixed(rgb(0x50140a), {2.2F, 0.6F, 0.1F}, std::exp(-seconds / 4));
      return map_vertex(canvas, ground, point,
                        (shard.centre + shard.offset + rotated(arm, shard.turn)) * globe.radius,
                        mixed(lit, hot, edge));
    };
    canvas.batch().triangle(corner(a), corner(b), corner(c));
  };
  canvas.batch().use(ground.texture);
  for (int row = 0; row < mesh.cells; ++row) {
    for (int column = 0; column < mesh.cells; ++column) {
      const MeshPoint* upper = &mesh.points[mesh.index(column, row)];
      const MeshPoint* lower = &mesh.points[mesh.index(column, row + 1)];
      fly_off(upper[0], upper[1], lower[1]);
      fly_off(upper[0], lower[1], lower[0]);
    }
  }
}

void draw_broken(Canvas& canvas, const Globe& globe, const Mesh& mesh, const Texture& texture) {
  const double seconds = *globe.broken_for;
  const double heat = 0.25 + 0.75 * std::exp(-seconds / 3);
  const double swell = settled(seconds / 1.2);
  canvas.glow({0, 0}, globe.radius * (1.5 + 1.2 * swell), rgb(0xff5a18, heat));
  canvas.glow({0, 0}, globe.radius * 1.4 * heat, rgb(0xffe0a0, heat));
  draw_shards(canvas, globe, mesh, layer_of(texture, GlobeMap::ground, globe.seconds - seconds));
  draw_disc(canvas, texture, GlobeDisc::air, globe.radius * (1 + 0.2 * swell),
            faded(white, smooth_step(0.5, 0, seconds)));
}

}  // namespace

void draw_globe(Canvas& canvas, const Globe& globe) {
  const double pixel_radius = globe.radius * canvas.pixels_per_unit();
  const int texels = std::min(texel_radius(pixel_radius), canvas.batch().max_texture_size() / 9);
  const Texture& texture = canvas.gallery().get({paint_globe, globe.subject, texels, 1});
  Mesh mesh;
  build_mesh(mesh, globe.broken_for ? 4 * pixel_radius : pixel_radius);
  if (globe.broken_for) {
    draw_broken(canvas, globe, mesh, texture);
    return;
  }
  draw_disc(canvas, texture, GlobeDisc::shine, globe.radius, white);
  draw_map(canvas, globe, mesh, layer_of(texture, GlobeMap::ground, globe.seconds));
  if (canvas.options().quality != EffectQuality::low) {
    draw_map(canvas, globe, mesh, layer_of(texture, GlobeMap::clouds, globe.seconds));
  }
  draw_disc(canvas, texture, GlobeDisc::air, globe.radius, white);
  draw_map(canvas, globe, mesh, layer_of(texture, GlobeMap::lights, globe.seconds));
  for (const Scar& scar : globe.scars) draw_scar(canvas, globe, scar);
}

void draw_moon(Canvas& canvas, Subject subject, Vec2 centre, double radius) {
  const int texels = texel_radius(1.2 * radius * canvas.pixels_per_unit());
  const Texture& texture = canvas.gallery().get({paint_moon, subject, texels, 1});
  const double reach = radius * texture.width / (texture.width - 2);
  canvas.batch().use(texture);
  canvas.stamp({0, 0, 1, 1}, centre, {reach, 0}, {0, reach}, white);
}

}  // namespace pd
