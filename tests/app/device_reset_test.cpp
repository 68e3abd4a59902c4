#include <dlfcn.h>
#include <gtest/gtest.h>

#include <set>

#include "app/rig.hpp"
#include "gfx/screenshot.hpp"
#include "gfx/texture_cache.hpp"

// No driver here ever loses its textures, so the test must spoil them itself. These functions
// stand in front of SDL's to learn which there are, and to keep the lost ones lost.
namespace {
std::set<SDL_Texture*> live_textures;
int textures_made = 0;
}  // namespace

SDL_Texture* SDL_CreateTexture(SDL_Renderer* renderer, Uint32 format, int access, int w, int h) {
  const auto real = reinterpret_cast<decltype(&SDL_CreateTexture)>(dlsym(RTLD_NEXT, __func__));
  ++textures_made;
  return *live_textures.insert(real(renderer, format, access, w, h)).first;
}

void SDL_DestroyTexture(SDL_Texture* texture) {
  live_textures.erase(texture);
  reinterpret_cast<decltype(&SDL_DestroyTexture)>(dlsym(RTLD_NEXT, __func__))(texture);
}

int SDL_UpdateTexture(SDL_Texture* texture, const SDL_Rect* rect, const void* pixels, int pitch) {
  const auto real = reinterpret_cast<decltype(&SDL_UpdateTexture)>(dlsym(RTLD_NEXT, __func__));
  return live_textures.contains(texture) ? real(texture, rect, pixels, pitch) : -1;
}

namespace pd::test {
namespace {

void lose_textures() {
  for (SDL_Texture* texture : live_textures) {
    SDL_Point size{};
    SDL_QueryTexture(texture, nullptr, nullptr, &size.x, &size.y);
    const std::vector<Uint32> nothing(static_cast<std::size_t>(size.x) * size.y);
    SDL_UpdateTexture(texture, nullptr, nothing.data(), size.x * 4);
  }
  live_textures.clear();
}

bool same_picture_comes_back(const std::string& display) {
  Rig rig;
  const ScopedVariable server("DISPLAY", display.c_str());
  const ScopedVariable driver("SDL_VIDEODRIVER", "x11");
  const ScopedVariable renderer("SDL_RENDER_DRIVER", "opengl");  // software has nothing to lose
  rig.start({"--mute", "--level", "Quiet", "--size", "320x180"});
  rig.wait(1);
  Canvas& canvas = rig.app->canvas();
  canvas.textures().always_wait();
  const auto picture = [&] {
    rig.frame(0);
    canvas.begin_frame(320, 180);
    rig.app->game().draw(canvas);
    canvas.end_frame();
    return read_screen(rig.app->window().renderer()).rgb;
  };
  rig.show();
  const std::vector<std::uint8_t> whole = picture();

  // Losing render targets, as Direct3D 9 does at every resize, leaves these textures whole.
  const int made = textures_made;
  push_event(SDL_RENDER_TARGETS_RESET);
  if (picture() != whole || textures_made != made) return false;

  lose_textures();
  if (picture() == whole) return false;
  push_event(SDL_RENDER_DEVICE_RESET);
  return picture() == whole;
}

// In a process of its own, because the graphics drivers leak.
TEST(DeviceReset, BringsTheSamePictureBack) {
  VirtualDisplay display;
  const std::string name = display.name();
  EXPECT_EXIT(_exit(same_picture_comes_back(name) ? 0 : 1), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace pd::test
