#include "gfx/batch.hpp"

#include <SDL_render.h>

#include <thread>
#include <utility>

#include "gfx/raster.hpp"

namespace pd {
namespace {

// Several times the busiest shipped frame. More only costs another draw call.
constexpr std::size_t max_triangles = 12'000;
constexpr std::size_t usual_max_runs = 256;
constexpr std::size_t triangles_per_handover = 1000;
constexpr int pixel_bytes = sizeof(Pixel);

SDL_BlendMode premultiplied() {
  return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                    SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                    SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

TexturePtr create_texture(SDL_Renderer* renderer, int width, int height,
                          Uint32 format = SDL_PIXELFORMAT_ARGB8888,
                          SDL_TextureAccess access = SDL_TEXTUREACCESS_STATIC) {
  return TexturePtr{SDL_CreateTexture(renderer, format, access, width, height)};
}

// sdl2-compat's software renderer accepts the blend mode and then ignores it, so the flags decide.
bool blends_premultiplied(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  return (info.flags & SDL_RENDERER_ACCELERATED) != 0;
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
      vertices_(3 * max_triangles) {
  runs_.reserve(usual_max_runs);
  if (!on_processor_) return;
  raster_ = std::make_unique<Raster>(
      max_triangles, static_cast<int>(std::thread::hardware_concurrency()), triangle_fillers()[0]);
}

Batch::~Batch() = default;

void Batch::begin_frame(int width, int height) {
  frame_ = clip_ = {0, 0, width, height};
  drop_runs();
  texture_ = backdrop_ = nullptr;
  backdrop_due_ = true;
  draw_calls_ = 0;
}

void Batch::end_frame() {
  flush();
  if (on_processor_ && window_surface() == nullptr) show_processor_frame();
}

void Batch::forget_device() {
  drop_runs();
  texture_ = backdrop_ = nullptr;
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
    raster_->wait();
    for (int y = 0; y < box.height; ++y) {
      std::copy_n(pixels + y * box.width, box.width, texture.image.row(box.y + y) + box.x);
    }
    return;
  }
  const SDL_Rect rect{box.x, box.y, box.width, box.height};
  SDL_UpdateTexture(texture.handle.get(), &rect, pixels, box.width * pixel_bytes);
}

void Batch::cover(const Texture& texture, double brightness) {
  drop_runs();
  backdrop_ = &texture;
  backdrop_brightness_ = brightness;
  backdrop_due_ = true;
  ++draw_calls_;
}

void Batch::set_clip(PixelBox clip) {
  if (clip == clip_) return;
  end_run();
  clip_ = clip;
}

void Batch::flush() {
  end_run();
  if (on_processor_) {
    draw_on_processor();
  } else {
    if (backdrop_due_) send_backdrop();
    for (const Run& run : runs_) send(run);
  }
  backdrop_due_ = false;
  drop_runs();
}

// In a window, the other cores draw the first triangles of a frame while this one makes the rest.
void Batch::make_room() {
  if (used_ + 6 > vertices_.size()) flush();
  pause_at_ = std::min(used_ + 3 * triangles_per_handover, vertices_.size());
  if (const SDL_Surface* surface = on_processor_ ? window_surface() : nullptr) {
    hand_over(surface->pixels, surface->pitch);
    raster_->start();
  }
}

void Batch::end_run() {
  const std::size_t first = std::exchange(run_start_, used_);
  if (first == used_ || clip_.width <= 0 || clip_.height <= 0) return;
  runs_.push_back({texture_, clip_, first, used_});
  ++draw_calls_;
}

void Batch::drop_runs() {
  if (raster_) raster_->wait();
  runs_.clear();
  used_ = run_start_ = pause_at_ = 0;
  handed_over_.reset();
}

void Batch::send(const Run& run) {
  if (!run.texture->handle) return;
  const SDL_Rect clip{run.clip.x, run.clip.y, run.clip.width, run.clip.height};
  if (run.clip != frame_) SDL_RenderSetClipRect(renderer_, &clip);
  const Vertex& first = vertices_[run.first];
  constexpr int stride = sizeof(Vertex);
  SDL_RenderGeometryRaw(renderer_, run.texture->handle.get(), &first.x, stride,
                        reinterpret_cast<const SDL_Color*>(&first.r), stride, &first.u, stride,
                        static_cast<int>(run.end - run.first), nullptr, 0, 0);
  if (run.clip != frame_) SDL_RenderSetClipRect(renderer_, nullptr);
}

void Batch::send_backdrop() {
  if (backdrop_ == nullptr) {
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
    SDL_RenderClear(renderer_);
    return;
  }
  SDL_Texture* handle = backdrop_->handle.get();
  const auto level = static_cast<Uint8>(to_byte(static_cast<float>(backdrop_brightness_)));
  // Filtering would change nothing, and without a GPU it costs half as much again.
  SDL_SetTextureScaleMode(handle, SDL_ScaleModeNearest);
  SDL_SetTextureBlendMode(handle, SDL_BLENDMODE_NONE);
  SDL_SetTextureColorMod(handle, level, level, level);
  SDL_RenderCopy(renderer_, handle, nullptr, nullptr);
  SDL_SetTextureBlendMode(handle, premultiplied());
}

// What a software renderer shows. Drawing there saves a copy of the frame. It is null off screen,
// and where the window's pixels are not like ours.
SDL_Surface* Batch::window_surface() const {
  SDL_Window* window = SDL_RenderGetWindow(renderer_);
  SDL_Surface* surface = window != nullptr ? SDL_GetWindowSurface(window) : nullptr;
  const bool fits = surface != nullptr && surface->format->format == SDL_PIXELFORMAT_RGB888 &&
                    surface->w == frame_.width && surface->h == frame_.height;
  return fits ? surface : nullptr;
}

void Batch::draw_on_processor() {
  if (const SDL_Surface* surface = window_surface()) {
    hand_over(surface->pixels, surface->pitch);
    return raster_->finish();
  }
  if (processor_frame_.width != frame_.width || processor_frame_.height != frame_.height) {
    // With no alpha, like a window, SDL copies it instead of converting it.
    processor_frame_ = {frame_.width,
                        frame_.height,
                        create_texture(renderer_, frame_.width, frame_.height,
                                       SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING),
                        {}};
  }
  // A software renderer lends the texture's own pixels, so they last from one flush to the next.
  void* pixels = nullptr;
  int pitch = 0;
  if (SDL_LockTexture(processor_frame_.handle.get(), nullptr, &pixels, &pitch) != 0) return;
  hand_over(pixels, pitch);
  raster_->finish();
  SDL_UnlockTexture(processor_frame_.handle.get());
}

void Batch::hand_over(void* pixels, int pitch) {
  if (!handed_over_) {
    raster_->begin({static_cast<Pixel*>(pixels), frame_.width, frame_.height, pitch / pixel_bytes});
    if (backdrop_due_) {
      raster_->set_backdrop(backdrop_ != nullptr ? &backdrop_->image : nullptr,
                            backdrop_brightness_);
    }
  }
  const auto add = [this, handed = handed_over_.value_or(0)](const Run& run) {
    const std::size_t first = std::max(run.first, handed);
    if (first >= run.end || run.clip.width <= 0 || run.clip.height <= 0) return;
    raster_->add({&vertices_[first], run.end - first}, run.texture->image, run.clip);
  };
  for (const Run& run : runs_) add(run);
  add({texture_, clip_, run_start_, used_});
  handed_over_ = used_;
}

void Batch::show_processor_frame() {
  SDL_Texture* handle = processor_frame_.handle.get();
  SDL_SetTextureBlendMode(handle, SDL_BLENDMODE_NONE);
  SDL_RenderCopy(renderer_, handle, nullptr, nullptr);
}

}  // namespace pd
