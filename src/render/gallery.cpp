#include "render/gallery.hpp"

#include <chrono>
#include <utility>

namespace pd {
namespace {

constexpr double draft_share = 1.0 / 8;  // of the width: a few milliseconds' work
constexpr int min_draft_width = 20;
constexpr int max_draft_width = 128;
// Pictures out of sight are kept up to this many pixels, so going back a screen needs no new ones.
constexpr std::int64_t max_unused_pixels = 4'000'000;

Image painted(const Commission& commission) {
  return commission.paint(commission.subject, commission.width, commission.height);
}

Commission draft_of(Commission commission) {
  const int longer = std::max(commission.width, commission.height);
  const int drafted =
      std::clamp(static_cast<int>(longer * draft_share), min_draft_width, max_draft_width);
  commission.width = std::max(1, commission.width * drafted / longer);
  commission.height = std::max(1, commission.height * drafted / longer);
  return commission;
}

}  // namespace

const Texture& Gallery::get(const Commission& wanted) {
  Picture* picture = best_version(wanted);
  if (picture == nullptr || picture->commission != wanted) {
    if (waits_) {
      picture = &hang(wanted, painted(wanted));
    } else if (picture == nullptr) {
      picture = &hang(draft_of(wanted), painted(draft_of(wanted)));
    } else if (!is_painting()) {
      in_hand_ = wanted;
      painting_ = std::async(std::launch::async, painted, wanted);
    }
  }
  picture->last_frame = frame_;
  return picture->texture;
}

void Gallery::begin_frame() {
  ++frame_;
  if (is_painting() && painting_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
    hang(in_hand_, painting_.get());
  }
  drop_oldest_unused();
}

// The one wanted, or else the widest of the same subject.
Gallery::Picture* Gallery::best_version(const Commission& wanted) {
  Picture* best = nullptr;
  for (const std::unique_ptr<Picture>& picture : pictures_) {
    const Commission& made = picture->commission;
    if (made == wanted) return picture.get();
    if (made.paint != wanted.paint || made.subject != wanted.subject) continue;
    if (best == nullptr || made.width > best->commission.width) best = picture.get();
  }
  return best;
}

Gallery::Picture& Gallery::hang(const Commission& commission, Image image) {
  pictures_.push_back(std::make_unique<Picture>(
      Picture{commission, batch_.make_texture(std::move(image)), frame_}));
  return *pictures_.back();
}

void Gallery::drop_oldest_unused() {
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
