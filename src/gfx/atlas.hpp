#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "gfx/batch.hpp"

namespace pd {

// A picture in the atlas, with a clear border round it.
struct Region {
  float left = 0;  // 0 to 1 over the texture
  float top = 0;
  float right = 0;
  float bottom = 0;
  int width = 0;  // in texels
  int height = 0;
  int x = 0;  // where a glyph's top left lies from the pen
  int y = 0;

  float middle_u() const { return (left + right) / 2; }
  float middle_v() const { return (top + bottom) / 2; }
};

// One texture for every glyph, sprite and line profile, each painted at the size it is shown when
// it is first drawn. A full atlas grows or starts again, so use a region before asking for the
// next.
class Atlas {
 public:
  static constexpr int max_side = 500;

  explicit Atlas(Batch& batch);

  // Makes room enough for a window with this many pixels to a unit.
  void fit(double scale);
  void forget_device();

  // Both make the atlas the batch's texture. `key` is a hash of all that decides the picture.
  std::optional<Region> find(std::uint64_t key);

  // `paint(x, y)` gives each pixel of `box`, counting from its top left.
  template <class Paint>
  Region get(std::uint64_t key, PixelBox box, Paint paint) {
    if (const std::optional<Region> known = find(key)) return *known;
    box.width = std::min(box.width, max_side);
    box.height = std::min(box.height, max_side);
    scratch_.assign(static_cast<std::size_t>(box.width + 2) * (box.height + 2), 0);
    for (int y = 0; y < box.height; ++y) {
      for (int x = 0; x < box.width; ++x) scratch_[(y + 1) * (box.width + 2) + x + 1] = paint(x, y);
    }
    return add_scratch(key, box);
  }

 private:
  struct Entry {
    std::uint64_t key = 0;
    Region region;
  };

  // The row being filled with pictures of about one height.
  struct Shelf {
    int x = 0;
    int y = -1;
  };

  static constexpr int shelf_step = 4;

  Entry& slot_for(std::uint64_t key);
  Region add_scratch(std::uint64_t key, PixelBox box);
  std::optional<PixelBox> place(int width, int height);
  void make_room();
  void empty();

  Batch& batch_;
  Texture texture_;
  std::vector<Entry> entries_;
  std::size_t count_ = 0;
  std::array<Shelf, max_side / shelf_step + 8> shelves_{};
  int free_y_ = 0;
  std::vector<Pixel> scratch_;
};

}  // namespace pd
