#include "gfx/texture_cache.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace pd {
namespace {

constexpr double draft_share = 1.0 / 8;  // of the width: a few milliseconds' work
constexpr int min_draft_width = 20;
constexpr int max_draft_width = 128;
// Pictures out of sight are kept up to this many pixels, so going back a screen needs no new ones.
constexpr std::int64_t max_unused_pixels = 4'000'000;

TextureRequest draft_of(TextureRequest request) {
  const int longer = std::max(request.width, request.height);
  const int drafted =
      std::clamp(static_cast<int>(longer * draft_share), min_draft_width, max_draft_width);
  request.width = std::max(1, request.width * drafted / longer);
  request.height = std::max(1, request.height * drafted / longer);
  return request;
}

// The pixels, and then the width and the height.
BackgroundJob::Output paint_to_words(std::span<const std::byte> input) {
  TextureRequest request;
  std::memcpy(&request, input.data(), sizeof request);
  Image image = request.paint(request);
  image.pixels.reserve(image.pixels.size() + 2);
  image.pixels.push_back(image.width);
  image.pixels.push_back(image.height);
  return std::move(image.pixels);
}

Image image_from(BackgroundJob::Output words) {
  Image image;
  image.width = static_cast<int>(words[words.size() - 2]);
  image.height = static_cast<int>(words.back());
  words.resize(words.size() - 2);
  image.pixels = std::move(words);
  return image;
}

}  // namespace

const Texture& TextureCache::get(const TextureRequest& wanted) {
  Picture* picture = best_version(wanted);
  if (picture == nullptr || picture->request != wanted) {
    if (waits_) {
      picture = &insert(wanted, wanted.paint(wanted));
    } else if (picture == nullptr) {
      const TextureRequest draft = draft_of(wanted);
      picture = &insert(draft, draft.paint(draft));
    } else if (!is_painting()) {
      being_painted_ = wanted;
      painting_.emplace(paint_to_words, std::as_bytes(std::span(&wanted, 1)));
    }
  }
  picture->last_frame = frame_;
  return picture->texture;
}

void TextureCache::begin_frame() {
  ++frame_;
  if (auto words = painting_ ? painting_->take_output() : std::nullopt) {
    insert(being_painted_, image_from(std::move(*words)));
    painting_.reset();
  }
  drop_oldest_unused();
}

// The one wanted, or else the widest of the same picture.
TextureCache::Picture* TextureCache::best_version(const TextureRequest& wanted) {
  Picture* best = nullptr;
  for (const std::unique_ptr<Picture>& picture : pictures_) {
    const TextureRequest& made = picture->request;
    if (made == wanted) return picture.get();
    if (made.paint != wanted.paint || made.variant != wanted.variant || made.seed != wanted.seed)
      continue;
    if (best == nullptr || made.width > best->request.width) best = picture.get();
  }
  return best;
}

TextureCache::Picture& TextureCache::insert(const TextureRequest& request, Image image) {
  pictures_.push_back(
      std::make_unique<Picture>(Picture{request, batch_.make_texture(std::move(image)), frame_}));
  return *pictures_.back();
}

void TextureCache::drop_oldest_unused() {
  std::int64_t unused_pixels = 0;
  auto oldest = pictures_.end();
  for (auto at = pictures_.begin(); at != pictures_.end(); ++at) {
    const Picture& picture = **at;
    if (picture.last_frame + 1 >= frame_) continue;
    unused_pixels += std::int64_t{picture.texture.width} * picture.texture.height;
    if (oldest == pictures_.end() || picture.last_frame < (*oldest)->last_frame) oldest = at;
  }
  if (unused_pixels > max_unused_pixels) pictures_.erase(oldest);
}

}  // namespace pd
