#include "render/batch.hpp"

#include <SDL_render.h>

#include <utility>

#include "render/raster.hpp"

namespace pd {
namespace {

// Several times the busiest shipped frame. More only costs another draw call.
constexpr std::size_t max_triangles = 12'000;
constexpr int pixel_bytes = sizeof(Pixel);

SDL_BlendMode premultiplied() {
  return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                    SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                    SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

TexturePtr create_texture(SDL_Renderer* renderer, int width, int height) {
  return TexturePtr{SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                      width, height)};
}

bool blends_premultiplied(SDL_Renderer* renderer) {
  const TexturePtr probe = create_texture(renderer, 1, 1);
  return probe && SDL_SetTextureBlendMode(probe.get(), premultiplied()) == 0;
}

int largest_texture(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  const int size = std::min(info.max_texture_width, info.max_texture_height);
  return size > 0 ? size : 16'384;
}

}  // namespace

Batch::Batch(SDL_Renderer* renderer)
    : renderer_(renderer),
      on_processor_(!blends_premultiplied(renderer)),
      max_texture_size_(largest_texture(renderer)),
      vertices_(3 * max_triangles) {}

void Batch::begin_frame(int width, int height) {
  frame_ = clip_ = {0, 0, width, height};
  used_ = 0;
  texture_ = nullptr;
  untouched_ = true;
  draw_calls_ = 0;
  if (on_processor_ && (processor_frame_.width != width || processor_frame_.height != height)) {
    processor_frame_ = {width, height, create_texture(renderer_, width, height), {width, height}};
  }
}

void Batch::end_frame() {
  flush();
  set_clip(frame_);
  clear_if_untouched();
  if (on_processor_) show_processor_frame();
}

void Batch::forget_device() {
  used_ = 0;
  texture_ = nullptr;
  processor_frame_ = {};
}

Texture Batch::make_texture(int width, int height) {
  if (on_processor_) return {width, height, nullptr, {width, height}};
  Texture texture{width, height, create_texture(renderer_, width, height), {}};
  SDL_SetTextureBlendMode(texture.handle.get(), premultiplied());
  SDL_SetTextureScaleMode(texture.handle.get(), SDL_ScaleModeLinear);
  return texture;
}

Texture Batch::make_texture(Image image) {
  const PixelBox whole{0, 0, image.width, image.height};
  if (on_processor_) return {whole.width, whole.height, nullptr, std::move(image)};
  Texture texture = make_texture(whole.width, whole.height);
  update(texture, whole, image.pixels.data());
  return texture;
}

void Batch::update(Texture& texture, PixelBox box, const Pixel* pixels) {
  if (on_processor_) {
    for (int y = 0; y < box.height; ++y) {
      std::copy_n(pixels + y * box.width, box.width, texture.image.row(box.y + y) + box.x);
    }
    return;
  }
  const SDL_Rect rect{box.x, box.y, box.width, box.height};
  SDL_UpdateTexture(texture.handle.get(), &rect, pixels, box.width * pixel_bytes);
}

void Batch::cover(const Texture& texture, double brightness) {
  used_ = 0;
  untouched_ = false;
  ++draw_calls_;
  if (on_processor_) {
    copy_image(processor_frame_.image, texture.image, brightness);
    return;
  }
  SDL_Texture* handle = texture.handle.get();
  const auto level = static_cast<Uint8>(to_byte(static_cast<float>(brightness)));
  // Filtering would change nothing, and without a GPU it costs half as much again.
  SDL_SetTextureScaleMode(handle, SDL_ScaleModeNearest);
  SDL_SetTextureBlendMode(handle, SDL_BLENDMODE_NONE);
  SDL_SetTextureColorMod(handle, level, level, level);
  SDL_RenderCopy(renderer_, handle, nullptr, nullptr);
  SDL_SetTextureBlendMode(handle, premultiplied());
}

void Batch::set_clip(PixelBox clip) {
  if (clip == clip_) return;
  flush();
  clip_ = clip;
  if (on_processor_) return;
  const SDL_Rect rect{clip.x, clip.y, clip.width, clip.height};
  SDL_RenderSetClipRect(renderer_, is_clipped() ? &rect : nullptr);
}

void Batch::flush() {
  const std::size_t count = std::exchange(used_, 0);
  if (count == 0 || clip_.width <= 0 || clip_.height <= 0) return;
  clear_if_untouched();
  ++draw_calls_;
  if (on_processor_) {
    for (std::size_t i = 0; i < count; i += 3) {
      fill_triangle(processor_frame_.image, clip_, texture_->image, vertices_[i], vertices_[i + 1],
                    vertices_[i + 2]);
    }
  } else if (texture_->handle) {
    const Vertex& first = vertices_.front();
    constexpr int stride = sizeof(Vertex);
    SDL_RenderGeometryRaw(renderer_, texture_->handle.get(), &first.x, stride,
                          reinterpret_cast<const SDL_Color*>(&first.r), stride, &first.u, stride,
                          static_cast<int>(count), nullptr, 0, 0);
  }
}

// Most frames start with `cover`, which makes clearing them wasted work.
void Batch::clear_if_untouched() {
  if (!std::exchange(untouched_, false)) return;
  if (on_processor_) {
    std::vector<Pixel>& pixels = processor_frame_.image.pixels;
    std::fill(pixels.begin(), pixels.end(), 0xff000000U);
    return;
  }
  SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
  SDL_RenderClear(renderer_);
}

void Batch::show_processor_frame() {
  SDL_Texture* handle = processor_frame_.handle.get();
  SDL_UpdateTexture(handle, nullptr, processor_frame_.image.pixels.data(),
                    frame_.width * pixel_bytes);
  SDL_SetTextureBlendMode(handle, SDL_BLENDMODE_NONE);
  SDL_RenderCopy(renderer_, handle, nullptr, nullptr);
}

}  // namespace pd
