#include "gfx/screenshot.hpp"

#include <SDL_render.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <stdexcept>
#include <string>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include "gfx/texture_cache.hpp"
#include "io/disk.hpp"

namespace pd {
namespace {

constexpr int channels = 3;

[[noreturn]] void fail(const std::string& what) {
  throw std::runtime_error(what + ": " + SDL_GetError());
}

SurfacePtr make_surface(int width, int height) {
  SurfacePtr surface{
      SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888)};
  if (!surface) fail("cannot make a picture of that size");
  return surface;
}

RendererPtr make_renderer(SDL_Surface* surface) {
  RendererPtr renderer{SDL_CreateSoftwareRenderer(surface)};
  if (!renderer) fail("cannot draw off screen");
  return renderer;
}

}  // namespace

Color Screenshot::at(int x, int y) const {
  const std::size_t first = (static_cast<std::size_t>(y) * width + x) * channels;
  return pd::rgb(
      static_cast<std::uint32_t>(rgb.at(first) << 16 | rgb.at(first + 1) << 8 | rgb.at(first + 2)));
}

Screenshot read_screen(SDL_Renderer* renderer) {
  Screenshot shot;
  SDL_GetRendererOutputSize(renderer, &shot.width, &shot.height);
  shot.rgb.resize(static_cast<std::size_t>(shot.width) * shot.height * channels);
  if (SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGB24, shot.rgb.data(),
                           shot.width * channels) != 0) {
    fail("cannot read the screen");
  }
  return shot;
}

void save_png(const Screenshot& screenshot, const std::filesystem::path& file) {
  errno = 0;
  std::ofstream out(file, std::ios::binary);
  const auto write = [](void* stream, void* bytes, int count) {
    static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(bytes), count);
  };
  const bool encoded =
      out && stbi_write_png_to_func(write, &out, screenshot.width, screenshot.height, channels,
                                    screenshot.rgb.data(), screenshot.width * channels) != 0;
  if (encoded && out.flush()) return;
  const std::string cause = std::strerror(errno);
  throw std::runtime_error(to_utf8(file) + ": cannot write: " + cause);
}

struct Offscreen::Parts {
  Parts(int width, int height, const std::filesystem::path& fonts)
      : surface(make_surface(width, height)),
        renderer(make_renderer(surface.get())),
        canvas(renderer.get(), fonts) {}

  SurfacePtr surface;
  RendererPtr renderer;
  Canvas canvas;
};

Offscreen::Offscreen(int width, int height, const std::filesystem::path& fonts)
    : parts_(std::make_unique<Parts>(width, height, fonts)) {
  canvas().textures().always_wait();
}

Offscreen::~Offscreen() = default;

Canvas& Offscreen::canvas() {
  return parts_->canvas;
}

Canvas& Offscreen::begin_frame() {
  canvas().begin_frame(parts_->surface->w, parts_->surface->h);
  return canvas();
}

Screenshot Offscreen::end_frame() {
  canvas().end_frame();
  return read_screen(parts_->renderer.get());
}

}  // namespace pd
