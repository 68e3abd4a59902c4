#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "gfx/color.hpp"
#include "math/vec.hpp"

namespace pd {

// 0xAARRGGBB with the colour already multiplied by its opacity. Colour with no alpha is light.
using Pixel = std::uint32_t;

inline std::uint32_t to_byte(float share) {
  return static_cast<std::uint32_t>(std::min(std::max(0.0F, share), 1.0F) * 255.99F);
}

inline Pixel pack(float r, float g, float b, float a) {
  return to_byte(a) << 24U | to_byte(r) << 16U | to_byte(g) << 8U | to_byte(b);
}

// Coats of paint and light laid over one another, starting from nothing.
struct Coats {
  float r = 0;
  float g = 0;
  float b = 0;
  float a = 0;

  void lay(Color color, double amount = 1) {
    const float opacity = color.a * static_cast<float>(std::clamp(amount, 0.0, 1.0));
    const float kept = 1 - opacity * color.cover;
    r = r * kept + color.r * opacity;
    g = g * kept + color.g * opacity;
    b = b * kept + color.b * opacity;
    a = a * kept + color.cover * opacity;
  }

  Pixel pixel() const { return pack(r, g, b, a); }
};

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;

  Image() = default;
  Image(int columns, int rows)
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows) {}

  Pixel* row(int y) { return pixels.data() + static_cast<std::size_t>(y) * width; }
  const Pixel* row(int y) const { return pixels.data() + static_cast<std::size_t>(y) * width; }
};

struct PixelBox {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool operator==(const PixelBox&) const = default;
};

// A triangle's corner. The texture is multiplied by the colour, which is premultiplied like it.
struct Vertex {
  float x, y;  // pixels
  float u, v;  // 0 to 1 over the texture
  std::uint8_t r, g, b, a;
};

// A corner of the same colour somewhere else.
inline Vertex placed(const Vertex& like, Vec2 pixel, float u, float v) {
  return {static_cast<float>(pixel.x),
          static_cast<float>(pixel.y),
          u,
          v,
          like.r,
          like.g,
          like.b,
          like.a};
}

}  // namespace pd
