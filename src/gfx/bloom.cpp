#include "gfx/bloom.hpp"

#include <SDL_render.h>

#include <algorithm>
#include <cmath>

#include "gfx/image.hpp"

namespace pd {
namespace {

// The widest blur has about this many rows, so that a glow is the same share of any window.
constexpr double coarsest_rows = 22;
constexpr int blurs = 4;
// Each wider blur counts for more. The sum stops at white, which holds back a broad light.
constexpr float wider_blur_share = 1.12F;

// SDL's own additive mode multiplies by alpha, and light has none.
SDL_BlendMode laid_on(SDL_BlendFactor kept) {
  return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, kept, SDL_BLENDOPERATION_ADD,
                                    SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE,
                                    SDL_BLENDOPERATION_ADD);
}

void blend_as(SDL_Texture* texture, SDL_BlendMode mode, float share) {
  const auto level = static_cast<Uint8>(to_byte(share));
  SDL_SetTextureBlendMode(texture, mode);
  SDL_SetTextureColorMod(texture, level, level, level);
}

void clear_target(SDL_Renderer* renderer, SDL_Texture* target) {
  SDL_SetRenderTarget(renderer, target);
  SDL_SetRenderDrawColor(renderer, 0, 0, 0, 0);
  SDL_RenderClear(renderer);
}

int halved(int size, int times) {
  return std::max(size >> times, 1);
}

}  // namespace

void Bloom::make_targets(int width, int height) {
  width_ = width;
  height_ = height;
  targets_ = {};
  const auto wanted = static_cast<int>(std::lround(std::log2(height / coarsest_rows)));
  halvings_ = std::clamp(wanted, blurs, max_halvings);
  for (int i = 0; i <= halvings_; ++i) {
    // Bytes in RGBA order, which is the one format that OpenGL ES 2 must draw into.
    targets_[i].reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET,
                                        halved(width, i), halved(height, i)));
    if (!targets_[i]) {
      halvings_ = 0;
      return;
    }
    SDL_SetTextureScaleMode(targets_[i].get(), SDL_ScaleModeLinear);
  }
}

void Bloom::begin_layer(int width, int height) {
  if (width != width_ || height != height_) make_targets(width, height);
  if (halvings_ > 0) clear_target(renderer_, targets_[0].get());
}

// Adds one target to the present one, as four filtered copies that lie a little apart.
void Bloom::blur_into(int from, int to) {
  SDL_Texture* source = targets_[from].get();
  const bool enlarges = from > to;
  blend_as(source, laid_on(SDL_BLENDFACTOR_ONE), enlarges ? wider_blur_share / 4 : 0.25F);
  const float apart = enlarges ? 1 : 0.5F;
  for (const float x : {-apart, apart}) {
    for (const float y : {-apart, apart}) {
      const SDL_FRect place{x, y, static_cast<float>(halved(width_, to)),
                            static_cast<float>(halved(height_, to))};
      SDL_RenderCopyF(renderer_, source, nullptr, &place);
    }
  }
}

int Bloom::end_layer(double strength) {
  if (halvings_ == 0) return 0;
  const int finest = halvings_ - blurs + 1;
  for (int i = 1; i <= halvings_; ++i) {
    clear_target(renderer_, targets_[i].get());
    if (i > 1) {
      blur_into(i - 1, i);
      continue;
    }
    blend_as(targets_[0].get(), SDL_BLENDMODE_NONE, 1);
    SDL_RenderCopy(renderer_, targets_[0].get(), nullptr, nullptr);
  }
  for (int i = halvings_; i > finest; --i) {
    SDL_SetRenderTarget(renderer_, targets_[i - 1].get());
    blur_into(i, i - 1);
  }
  SDL_SetRenderTarget(renderer_, nullptr);
  blend_as(targets_[finest].get(), laid_on(SDL_BLENDFACTOR_ONE), static_cast<float>(strength));
  SDL_RenderCopy(renderer_, targets_[finest].get(), nullptr, nullptr);
  blend_as(targets_[0].get(), laid_on(SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA), 1);
  SDL_RenderCopy(renderer_, targets_[0].get(), nullptr, nullptr);
  return halvings_ + blurs + 1;
}

}  // namespace pd
