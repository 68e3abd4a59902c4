#pragma once

#include <array>
#include <span>

#include "gfx/canvas.hpp"

namespace pd {

// Listens to a canvas while it lives, to learn what room the HUD and the prompts really take.
class WrittenRoom final : public CanvasWatcher {
 public:
  explicit WrittenRoom(Canvas& canvas) : canvas_(canvas), other_(canvas.watcher()) {
    canvas.watch(this);
  }
  ~WrittenRoom() override { canvas_.watch(other_); }
  WrittenRoom(const WrittenRoom&) = delete;
  WrittenRoom& operator=(const WrittenRoom&) = delete;

  void see(const Drawn& drawn) override {
    if (other_ != nullptr) other_->see(drawn);
    if (!drawn.in_field && count_ < rects_.size()) rects_[count_++] = drawn.rect;
  }

  // In layout space.
  std::span<const Rect> rects() const { return std::span{rects_}.first(count_); }

 private:
  Canvas& canvas_;
  CanvasWatcher* other_;
  std::array<Rect, 80> rects_;
  std::size_t count_ = 0;
};

}  // namespace pd
