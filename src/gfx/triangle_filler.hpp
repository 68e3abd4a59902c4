#pragma once

// The inner loops of drawing on the processor, compiled once for each set of vector instructions.

#include <cstddef>
#include <string_view>
#include <vector>

#include "gfx/image.hpp"

namespace pd {

// Opaque pixels that something else owns.
struct PixelRows {
  Pixel* pixels = nullptr;
  int width = 0;
  int height = 0;
  int pitch = 0;  // pixels from one row to the next

  Pixel* row(int y) const { return pixels + static_cast<std::ptrdiff_t>(y) * pitch; }
};

// All fillers give the same pixels, and a pixel's colour does not depend on the clip.
struct TriangleFiller {
  std::string_view name;

  // Fills the pixels whose centres lie inside both the triangle and `clip`, which is within
  // `target`. The texture must be at least two texels each way. A quad is two triangles, whose
  // corners go a, b, c, a, c, d.
  void (*fill)(const PixelRows& target, const PixelBox& clip, const Image& texture,
               const Vertex* corners, bool is_quad);

  // Copies opaque pixels at a brightness from 0 to 1.
  void (*copy)(Pixel* to, const Pixel* from, int count, double brightness);
};

// Those that this processor can run, the fastest first.
std::vector<TriangleFiller> triangle_fillers();

}  // namespace pd
