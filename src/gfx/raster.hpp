#pragma once

// Drawing on the processor, for renderers that cannot blend premultiplied colour. SDL's software
// renderer also snaps corners to whole pixels and does not filter, which breaks up every thin line.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gfx/image.hpp"
#include "gfx/thread_pool.hpp"
#include "gfx/triangle_filler.hpp"

namespace pd {

// Gathers a picture and then draws it in bands of rows, which the threads share out. Each band
// takes its triangles in order, so the pixels are the same on any number of threads.
class Raster {
 public:
  // It allocates nothing while a picture has at most `triangles`.
  Raster(std::size_t triangles, int threads, const TriangleFiller& filler);

  // The target, and all that is added, must last until `finish`.
  void begin(const PixelRows& target);

  // Under all the triangles: an opaque image from the top left, or black if null.
  void set_backdrop(const Image* image, double brightness);

  // Three corners each. `clip` must be within the target.
  void add(std::span<const Vertex> corners, const Image& texture, PixelBox clip);

  // Lets the other threads get on with what has been added, unless they are still busy.
  void start();
  // Until they have done so.
  void wait() { pool_.finish(); }
  // Draws all that is left.
  void finish();

 private:
  // A triangle or a quad.
  struct Shape {
    const Vertex* corners;
    const Image* texture;
    PixelBox clip;
    bool is_quad;
  };

  struct Backdrop {
    const Image* image;
    double brightness;
  };

  struct Work {
    std::optional<Backdrop> backdrop;
    std::vector<Shape> shapes;
    std::vector<std::vector<std::uint32_t>> bands;  // places in `shapes`

    void clear();
  };

  void draw_band(int turn) const;
  void draw_backdrop(const Backdrop& backdrop, int top, int bottom) const;

  TriangleFiller filler_;
  int band_count_;
  int band_height_ = 1;
  PixelRows target_;
  Work drawing_;
  alignas(128) Work gathering_;  // kept off the cache lines that the other threads read
  ThreadPool pool_;
};

}  // namespace pd
