#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "gfx/batch.hpp"
#include "platform/background_job.hpp"

namespace pd {

// A large picture, and how to paint it. Each painter gives the numbers its own meaning, and may
// depend on nothing else.
struct TextureRequest {
  Image (*paint)(const TextureRequest& request) = nullptr;
  std::int32_t variant = 0;
  std::int32_t seed = 0;
  int width = 0;
  int height = 0;

  bool operator==(const TextureRequest&) const = default;
};

// Keeps pictures that take too long to paint within a frame, so a BackgroundJob does
// that while a rougher version stands in.
class TextureCache {
 public:
  explicit TextureCache(Batch& batch) : batch_(batch) {}

  // The best version there is now. It lasts to the end of the frame.
  const Texture& get(const TextureRequest& wanted);

  // From now on `get` paints the finished picture at once.
  void always_wait() { waits_ = true; }
  bool is_painting() const { return painting_.has_value(); }

  void begin_frame();
  void forget_device() { pictures_.clear(); }

 private:
  struct Picture {
    TextureRequest request;
    Texture texture;
    std::int64_t last_frame = 0;
  };

  Picture* best_version(const TextureRequest& wanted);
  Picture& insert(const TextureRequest& request, Image image);
  void drop_oldest_unused();

  Batch& batch_;
  std::vector<std::unique_ptr<Picture>> pictures_;
  TextureRequest being_painted_;
  std::optional<BackgroundJob> painting_;
  std::int64_t frame_ = 0;
  bool waits_ = false;
};

}  // namespace pd
