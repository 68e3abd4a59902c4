#include "platform/window.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "io/disk.hpp"
#include "platform/gpu.hpp"
#include "platform/host.hpp"

namespace pd {
namespace {

constexpr const char* game_title = "Planetary Defense";
constexpr int smallest_width = 320;
constexpr int smallest_height = 180;
constexpr int usual_refresh_hz = 60;  // for drivers that report none

// With no display SDL falls back on a driver that shows nothing. That is fine only if asked for.
bool has_display() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if (driver != "offscreen" && driver != "dummy" && driver != "evdev") return true;
  const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  return asked != nullptr && *asked != '\0';
}

// Without a GPU the game's own drawing beats OpenGL's. Only X11 can show it without OpenGL.
bool should_draw_by_itself() {
#ifdef __linux__
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return false;
  const char* asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
  return (asked == nullptr || SDL_strcasecmp(asked, "software") == 0) && !has_gpu();
#else
  return false;
#endif
}

WindowPtr create_window(const ScreenArea& area, bool fullscreen) {
  Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
  if (fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
  WindowPtr window(SDL_CreateWindow(game_title, area.x, area.y, area.width, area.height, flags));
  if (!window) throw std::runtime_error(fmt::format("cannot open a window: {}", SDL_GetError()));
  return window;
}

RendererPtr create_renderer(SDL_Window* window, bool vsync) {
  const Uint32 pacing = vsync ? SDL_RENDERER_PRESENTVSYNC : 0;
  RendererPtr renderer;
  if (should_draw_by_itself()) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  } else {
    renderer.reset(SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | pacing));
  }
  if (!renderer) renderer.reset(SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE));
  if (!renderer) throw std::runtime_error(fmt::format("cannot draw: {}", SDL_GetError()));
  return renderer;
}

}  // namespace

Window::Hints::Hints() {
  SDL_SetHint(SDL_HINT_APP_NAME, game_title);
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");  // by name: older headers lack it
#ifdef __linux__
  // Without this variable Wayland cannot start, and trying it prints an error of its own.
  if (std::getenv("XDG_RUNTIME_DIR") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11,KMSDRM", SDL_HINT_DEFAULT);
  }
#endif
}

Window::Window(const WindowSetup& setup) : video_(SDL_INIT_VIDEO), fullscreen_(setup.fullscreen) {
  if (!video_ || !has_display() || SDL_GetNumVideoDisplays() < 1) {
    throw std::runtime_error(
        "no display to open a window on (simulate, check and verify run without one)");
  }
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);  // nothing uses one, and in software it costs memory
  window_ = create_window(take_place(setup), fullscreen_);
  renderer_ = create_renderer(window_.get(), setup.vsync);
  SDL_SetWindowMinimumSize(window_.get(), smallest_width, smallest_height);
  SDL_StopTextInput();  // an input method would swallow the letter keys
  SDL_ShowWindow(window_.get());
  covered_monitor_ = covers_monitor();
}

std::string_view Window::renderer_name() const {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer_.get(), &info);
  return info.name;
}

bool Window::visible() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) == 0;
}

int Window::refresh_hz() const {
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_hz;
}

SDL_Point Window::size_in_points() const {
  SDL_Point size{};
  SDL_GetWindowSize(window_.get(), &size.x, &size.y);
  return size;
}

PixelSize Window::drawable_size() const {
  PixelSize size;
  SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
  return size;
}

PixelDensity Window::density() const {
  const SDL_Point points = size_in_points();
  if (points.x <= 0 || points.y <= 0) return {};
  const PixelSize pixels = drawable_size();
  return {static_cast<double>(pixels.width) / points.x,
          static_cast<double>(pixels.height) / points.y};
}

void Window::present() {
  SDL_RenderPresent(renderer_.get());
}

void Window::set_vsync(bool on) {
  SDL_RenderSetVSync(renderer_.get(), on ? 1 : 0);
}

void Window::set_icon(const std::filesystem::path& bmp_file) {
  const SurfacePtr icon(SDL_LoadBMP(to_utf8(bmp_file).c_str()));
  if (icon) SDL_SetWindowIcon(window_.get(), icon.get());
}

void Window::show_cursor(bool shown) {
  SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void Window::confine_pointer(bool confined) {
  if (std::exchange(confined_, confined) != confined) set_pointer_confined(window_.get(), confined);
}

void Window::keep_screen_awake(bool awake) {
  if (std::exchange(awake_, awake) != awake) set_screen_awake(awake);
}

void Window::set_title(std::string_view screen, std::string_view level) {
  std::array<char, 512> title{};
  // Not fmt::format_to_n: clang 14 cannot link that against an fmt 9 built by g++.
  SDL_snprintf(title.data(), title.size(), "%s - %.*s%s%.*s", game_title,
               static_cast<int>(screen.size()), screen.data(), level.empty() ? "" : " - ",
               static_cast<int>(level.size()), level.empty() ? "" : level.data());
  if (SDL_strcmp(title.data(), SDL_GetWindowTitle(window_.get())) != 0) {
    SDL_SetWindowTitle(window_.get(), title.data());
  }
}

}  // namespace pd
