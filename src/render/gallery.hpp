#pragma once

#include <cstdint>
#include <future>
#include <memory>
#include <vector>

#include "render/batch.hpp"
#include "sim/level.hpp"

namespace pd {

struct Subject {
  WorldKind world = WorldKind::terra;
  std::int32_t seed = 0;

  bool operator==(const Subject&) const = default;
};

// A large picture, and how to paint it. Each painter gives the two sizes its own meaning.
struct Commission {
  Image (*paint)(Subject subject, int width, int height) = nullptr;
  Subject subject;
  int width = 0;
  int height = 0;

  bool operator==(const Commission&) const = default;
};

// Keeps the skies and worlds. They take too long to paint within a frame, so another thread does
// that while a rougher version stands in.
class Gallery {
 public:
  explicit Gallery(Batch& batch) : batch_(batch) {}

  // The best version there is now. It lasts to the end of the frame.
  const Texture& get(const Commission& wanted);

  // From now on `get` paints the finished picture at once.
  void always_wait() { waits_ = true; }
  bool is_painting() const { return painting_.valid(); }

  void begin_frame();
  void forget_device() { pictures_.clear(); }

 private:
  struct Picture {
    Commission commission;
    Texture texture;
    std::int64_t last_frame = 0;
  };

  Picture* best_version(const Commission& wanted);
  Picture& hang(const Commission& commission, Image image);
  void drop_oldest_unused();

  Batch& batch_;
  std::vector<std::unique_ptr<Picture>> pictures_;
  Commission in_hand_;
  std::future<Image> painting_;
  std::int64_t frame_ = 0;
  bool waits_ = false;
};

}  // namespace pd
