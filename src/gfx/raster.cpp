#include "gfx/raster.hpp"

#include <algorithm>
#include <utility>

namespace pd {
namespace {

// More bands even out the threads' work, but a triangle is set up again in each that it touches.
constexpr int bands_per_thread = 8;
constexpr int max_bands = 64;

bool is_same_corner(const Vertex& a, const Vertex& b) {
  return a.x == b.x && a.y == b.y && a.u == b.u && a.v == b.v && a.r == b.r && a.g == b.g &&
         a.b == b.b && a.a == b.a;
}

}  // namespace

void Raster::Work::clear() {
  backdrop.reset();
  shapes.clear();
  for (std::vector<std::uint32_t>& band : bands) band.clear();
}

Raster::Raster(std::size_t triangles, int threads, const TriangleFiller& filler)
    : filler_(filler),
      band_count_(std::clamp(threads * bands_per_thread, bands_per_thread, max_bands)),
      pool_(std::min(threads, max_bands), [this](int turn) { draw_band(turn); }) {
  for (Work* work : {&gathering_, &drawing_}) {
    work->shapes.reserve(triangles);
    work->bands.resize(band_count_);
    for (std::vector<std::uint32_t>& band : work->bands) band.reserve(triangles);
  }
}

void Raster::begin(const PixelRows& target) {
  wait();
  target_ = target;
  band_height_ = std::max(target.height - 1, 0) / band_count_ + 1;
  gathering_.clear();
}

void Raster::set_backdrop(const Image* image, double brightness) {
  gathering_.backdrop = {image, brightness};
}

void Raster::add(std::span<const Vertex> corners, const Image& texture, PixelBox clip) {
  const auto first_row = static_cast<float>(clip.y);
  const auto last_row = static_cast<float>(clip.y + clip.height - 1);
  while (corners.size() >= 3) {
    const Vertex* corner = corners.data();
    const bool is_quad = corners.size() >= 6 && is_same_corner(corner[3], corner[0]) &&
                         is_same_corner(corner[4], corner[2]);
    corners = corners.subspan(is_quad ? 6 : 3);
    const std::initializer_list<float> ys{corner[0].y, corner[1].y, corner[2].y,
                                          corner[is_quad ? 5 : 2].y};
    const float top = std::max(first_row, std::min(ys));
    const float bottom = std::max(ys);
    if (!(top <= bottom && top < last_row + 1)) continue;
    const int last_band = static_cast<int>(std::min(bottom, last_row)) / band_height_;
    for (int band = static_cast<int>(top) / band_height_; band <= last_band; ++band) {
      gathering_.bands[band].push_back(static_cast<std::uint32_t>(gathering_.shapes.size()));
    }
    gathering_.shapes.push_back({corner, &texture, clip, is_quad});
  }
}

void Raster::start() {
  if (!pool_.is_idle()) return;
  std::swap(gathering_, drawing_);
  pool_.start(band_count_);
  gathering_.clear();
}

void Raster::finish() {
  wait();
  start();
  wait();
}

// From the middle outward: the busiest bands go first, so the threads finish together.
void Raster::draw_band(int turn) const {
  const int band = (turn % 2 == 0 ? band_count_ + turn : band_count_ - turn) / 2;
  const int top = band * band_height_;
  const int bottom = std::min(top + band_height_, target_.height);
  if (drawing_.backdrop) draw_backdrop(*drawing_.backdrop, top, bottom);
  for (const std::uint32_t index : drawing_.bands[band]) {
    const auto& [corners, texture, clip, is_quad] = drawing_.shapes[index];
    const int first_row = std::max(top, clip.y);
    const int end_row = std::min(bottom, clip.y + clip.height);
    filler_.fill(target_, {clip.x, first_row, clip.width, end_row - first_row}, *texture, corners,
                 is_quad);
  }
}

void Raster::draw_backdrop(const Backdrop& backdrop, int top, int bottom) const {
  const Image* image = backdrop.image;
  for (int y = top; y < bottom; ++y) {
    const int copied =
        image != nullptr && y < image->height ? std::min(target_.width, image->width) : 0;
    if (copied > 0) filler_.copy(target_.row(y), image->row(y), copied, backdrop.brightness);
    std::fill_n(target_.row(y) + copied, target_.width - copied, 0xff000000U);
  }
}

}  // namespace pd
