#include "gfx/atlas.hpp"

namespace pd {
namespace {

constexpr int tallest = 4096;
constexpr std::size_t table_size = 8192;
constexpr std::size_t max_entries = table_size / 2;  // keeps the probes short

// Tall pictures are few, so they share coarser shelves.
int shelf_height(int height, int step) {
  const int unit = height > 64 ? 4 * step : step;
  return (height + unit - 1) / unit * unit;
}

}  // namespace

Atlas::Atlas(Batch& batch) : batch_(batch), entries_(table_size) {
  scratch_.reserve(static_cast<std::size_t>(max_side + 2) * (max_side + 2));
}

void Atlas::fit(double scale) {
  const int wanted = scale <= 0.75 ? 1024 : (scale <= 1.5 ? 2048 : 4096);
  // Rows a power of two apart would push one another out of the processor's cache.
  const int stagger = batch_.draws_on_processor() ? 16 : 0;
  const int side = std::min(wanted + stagger, batch_.max_texture_size());
  if (side == texture_.width) return;
  texture_ =
      batch_.make_texture(side, std::min(wanted / 2, side));  // the rest only if it is needed
  if (batch_.draws_on_processor()) texture_.image.pixels.reserve(std::size_t{tallest} * side);
  empty();
}

// Starting again repaints all that is on the screen, which for a boss takes two frames' time.
void Atlas::make_room() {
  batch_.flush();
  const int most = std::min(tallest, batch_.max_texture_size());
  if (texture_.height >= most || count_ >= max_entries) return empty();
  if (!batch_.draws_on_processor()) {
    texture_ = batch_.make_texture(texture_.width, most);
    return empty();
  }
  Image& image = texture_.image;
  texture_.height = image.height *= 2;
  image.pixels.resize(2 * image.pixels.size());
  for (Entry& entry : entries_) {
    entry.region.top /= 2;
    entry.region.bottom /= 2;
  }
}

void Atlas::forget_device() {
  texture_ = {};
}

std::optional<Region> Atlas::find(std::uint64_t key) {
  batch_.use(texture_);
  const Entry& entry = slot_for(key);
  if (entry.key == 0) return std::nullopt;
  return entry.region;
}

Atlas::Entry& Atlas::slot_for(std::uint64_t key) {
  std::size_t index = key % table_size;
  while (entries_[index].key != 0 && entries_[index].key != key) index = (index + 1) % table_size;
  return entries_[index];
}

Region Atlas::add_scratch(std::uint64_t key, PixelBox box) {
  std::optional<PixelBox> room = place(box.width + 2, box.height + 2);
  if (!room) {
    make_room();
    room = place(box.width + 2, box.height + 2);
  }
  if (!room) return {};
  batch_.update(texture_, *room, scratch_.data());
  const auto share = [](int texels, int of) {
    return static_cast<float>(texels) / static_cast<float>(of);
  };
  const Region region{.left = share(room->x + 1, texture_.width),
                      .top = share(room->y + 1, texture_.height),
                      .right = share(room->x + 1 + box.width, texture_.width),
                      .bottom = share(room->y + 1 + box.height, texture_.height),
                      .width = box.width,
                      .height = box.height,
                      .x = box.x,
                      .y = box.y};
  slot_for(key) = {key, region};
  ++count_;
  return region;
}

std::optional<PixelBox> Atlas::place(int width, int height) {
  if (count_ >= max_entries) return std::nullopt;
  const int rows = shelf_height(height, shelf_step);
  Shelf& shelf = shelves_.at(rows / shelf_step);
  if (shelf.y < 0 || shelf.x + width > texture_.width) {
    if (free_y_ + rows > texture_.height) return std::nullopt;
    shelf = {0, free_y_};
    free_y_ += rows;
  }
  shelf.x += width;
  return PixelBox{shelf.x - width, shelf.y, width, height};
}

void Atlas::empty() {
  std::fill(entries_.begin(), entries_.end(), Entry{});
  shelves_.fill({});
  count_ = 0;
  free_y_ = 0;
}

}  // namespace pd
