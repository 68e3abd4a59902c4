#pragma once

#include <array>

#include "platform/sdl_ptr.hpp"

namespace pd {

// Makes a layer of the picture glow, on a GPU. The layer is drawn into a render target, which is
// then blurred and added to the window *under* the layer itself, so no glow ever covers its paint.
class Bloom {
 public:
  explicit Bloom(SDL_Renderer* renderer) : renderer_(renderer) {}

  // Sends what is drawn next to the layer. If the device refuses the targets, it goes straight to
  // the window and `end_layer` does nothing.
  void begin_layer(int width, int height);
  // Returns the number of draw calls that it took.
  int end_layer(double strength);
  void forget_device() { width_ = height_ = 0; }

 private:
  static constexpr int max_halvings = 9;

  void make_targets(int width, int height);
  void blur_into(int from, int to);

  SDL_Renderer* renderer_;
  int width_ = 0;
  int height_ = 0;
  int halvings_ = 0;                                  // 0 if the targets could not be made
  std::array<TexturePtr, max_halvings + 1> targets_;  // the layer, and each half the one before
};

}  // namespace pd
