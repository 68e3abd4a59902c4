#include "gfx/raster.hpp"

#include <algorithm>

namespace pd {
namespace {

// More bands even out the threads' work, but a triangle is set up again in each that it touches.
constexpr int bands_per_thread = 8;
constexpr int max_bands = 64;

}  // namespace

Raster::Raster(std::size_t triangles, int threads, const TriangleFiller& filler)
    : filler_(filler),
      bands_(std::clamp(threads * bands_per_thread, bands_per_thread, max_bands)),
      pool_(std::min(threads, max_bands)) {
  triangles_.reserve(triangles);
  for (std::vector<std::uint32_t>& band : bands_) band.reserve(triangles);
}

void Raster::begin(const PixelRows& target) {
  target_ = target;
  band_height_ = std::max(target.height - 1, 0) / static_cast<int>(bands_.size()) + 1;
  backdrop_.reset();
  triangles_.clear();
  for (std::vector<std::uint32_t>& band : bands_) band.clear();
}

void Raster::set_backdrop(const Image* image, double brightness) {
  backdrop_ = {image, brightness};
}

void Raster::add(std::span<const Vertex> corners, const Image& texture, PixelBox clip) {
  const auto first_row = static_cast<float>(clip.y);
  const auto last_row = static_cast<float>(clip.y + clip.height - 1);
  for (std::size_t first = 0; first + 3 <= corners.size(); first += 3) {
    const Vertex* corner = &corners[first];
    const float top = std::max(first_row, std::min({corner[0].y, corner[1].y, corner[2].y}));
    const float bottom = std::max({corner[0].y, corner[1].y, corner[2].y});
    if (!(top <= bottom && top < last_row + 1)) continue;
    const int last_band = static_cast<int>(std::min(bottom, last_row)) / band_height_;
    for (int band = static_cast<int>(top) / band_height_; band <= last_band; ++band) {
      bands_[band].push_back(static_cast<std::uint32_t>(triangles_.size()));
    }
    triangles_.push_back({corner, &texture, clip});
  }
}

// From the middle outward: the busiest bands go first, so the threads finish together.
void Raster::draw() {
  const auto count = static_cast<int>(bands_.size());
  pool_.run(count, [this, count](int turn) {
    draw_band(turn % 2 == 0 ? (count + turn) / 2 : (count - turn) / 2);
  });
}

void Raster::draw_band(int band) const {
  const int top = band * band_height_;
  const int bottom = std::min(top + band_height_, target_.height);
  if (backdrop_) draw_backdrop(*backdrop_, top, bottom);
  for (const std::uint32_t index : bands_[band]) {
    const auto& [corners, texture, clip] = triangles_[index];
    const int first_row = std::max(top, clip.y);
    const int end_row = std::min(bottom, clip.y + clip.height);
    filler_.fill(target_, {clip.x, first_row, clip.width, end_row - first_row}, *texture, corners);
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
