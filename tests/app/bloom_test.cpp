// The bloom needs a real renderer, and so a display.

#include <SDL.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <iostream>
#include <string>

#include "app/process.hpp"
#include "gfx/screenshot.hpp"
#include "platform/sdl_ptr.hpp"

namespace pd::test {
namespace {

constexpr Vec2 glowing_lamp{600, 300};
constexpr Vec2 plain_lamp{1500, 800};
constexpr Vec2 dark_spot = glowing_lamp + Vec2{-90, 0};

Screenshot lamps_in(SDL_Renderer* renderer, Canvas& canvas, bool bloom) {
  SDL_Point size{};
  SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
  canvas.set_options({.bloom = bloom});
  canvas.begin_frame(size.x, size.y);
  canvas.rectangle(layout_rect, rgb(0x000040));
  canvas.disc(plain_lamp, 60, rgb(0xff8000));
  {
    const auto glow = canvas.blooming();
    canvas.disc(glowing_lamp, 60, additive(rgb(0xff8000)));
    canvas.disc(dark_spot, 24, rgb(0x102030));
  }
  canvas.end_frame();
  return read_screen(renderer);
}

std::string fault_in_bloom(SDL_Renderer* renderer, Canvas& canvas) {
  const Screenshot with = lamps_in(renderer, canvas, true);
  const Screenshot without = lamps_in(renderer, canvas, false);
  const auto gain = [&](Vec2 place, float Color::*channel) {
    const glm::ivec2 pixel{canvas.viewport().layout_to_pixel(place)};
    return with.at(pixel.x, pixel.y).*channel - without.at(pixel.x, pixel.y).*channel;
  };
  for (const Vec2 side : {Vec2{90, 0}, Vec2{0, 90}, Vec2{0, -90}}) {
    if (gain(glowing_lamp + side, &Color::r) < 0.06) return "no glow";
    if (gain(glowing_lamp + side, &Color::b) != 0) return "the glow has the wrong colour";
  }
  if (gain(plain_lamp + Vec2{90, 0}, &Color::r) != 0) return "a glow outside the layer";
  if (gain(dark_spot, &Color::r) != 0) return "the glow covers paint";
  return "";
}

int blooms_on(const std::string& display, const char* driver) {
  SDL_setenv("DISPLAY", display.c_str(), 1);
  SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
  SDL_setenv("SDL_RENDER_DRIVER", driver, 1);
  SDL_Init(SDL_INIT_VIDEO);
  const WindowPtr window(SDL_CreateWindow("", 0, 0, 640, 360, SDL_WINDOW_RESIZABLE));
  const RendererPtr renderer(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_ACCELERATED));
  SDL_RendererInfo info{};
  if (SDL_GetRendererInfo(renderer.get(), &info) != 0 || std::string(info.name) != driver) return 2;
  Canvas canvas(renderer.get(), binary_dir() / "share/planetary-defense/fonts");
  std::string faults = fault_in_bloom(renderer.get(), canvas);
  canvas.recreate_textures();
  faults += fault_in_bloom(renderer.get(), canvas);
  SDL_SetWindowSize(window.get(), 431, 333);
  const auto has_shrunk = [&] {
    SDL_PumpEvents();
    SDL_RenderPresent(renderer.get());
    return read_screen(renderer.get()).width == 431;
  };
  if (!eventually(has_shrunk)) return 3;
  faults += fault_in_bloom(renderer.get(), canvas);
  std::cerr << faults;
  return faults.empty() ? 0 : 1;
}

// In a process of its own, because the graphics drivers leak. A page has the second of them.
TEST(Bloom, GlowsRoundItsLayerAndUnderItsPaintAfterAResetAndAResizeToo) {
  VirtualDisplay display;
  const std::string name = display.name();
  for (const char* driver : {"opengl", "opengles2"})
    EXPECT_EXIT(_exit(blooms_on(name, driver)), testing::ExitedWithCode(0), "") << driver;
}

}  // namespace
}  // namespace pd::test
