// Where the window stands among the desktop's monitors.

#include <SDL.h>

#include <vector>

#include "platform/window.hpp"

namespace pd {
namespace {

std::vector<ScreenArea> monitors() {
  std::vector<ScreenArea> areas;
  for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
    SDL_Rect bounds{};
    SDL_GetDisplayUsableBounds(display, &bounds);
    if (SDL_RectEmpty(&bounds)) SDL_GetDisplayBounds(display, &bounds);
    areas.push_back({bounds.x, bounds.y, bounds.w, bounds.h});
  }
  return areas;
}

}  // namespace

ScreenArea Window::take_place(const WindowSetup& setup) {
  const ScreenArea area = place_window(setup.placement, monitors());
  placement_ = {area.width, area.height, 1};
  return area;
}

bool Window::covers_monitor() const {
  SDL_Rect monitor{};
  SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window_.get()), &monitor);
  const SDL_Point size = size_in_points();
  return size.x == monitor.w && size.y == monitor.h;
}

// SDL 2's flag knows only of the game's own requests, so the size must tell. Only a change of it
// counts, since it follows a request some frames late.
void Window::follow_desktop() {
  if (!visible() || covers_monitor() == covered_monitor_) return;
  covered_monitor_ = !covered_monitor_;
  fullscreen_ = covered_monitor_;
}

Placement Window::placement() {
  constexpr Uint32 borrowed_size = SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED;
  if ((SDL_GetWindowFlags(window_.get()) & borrowed_size) == 0 && !fullscreen_ &&
      !covers_monitor()) {
    SDL_GetWindowSize(window_.get(), &placement_.width, &placement_.height);
  }
  const int display = SDL_GetWindowDisplayIndex(window_.get());
  if (display >= 0) placement_.monitor = display + 1;
  return placement_;
}

// Desktop fullscreen changes no video mode, and covers the monitor that the window is on.
void Window::set_fullscreen(bool on) {
  const auto request = [this](bool full) {
    SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  };
  // After the window manager has switched, SDL would think that there is nothing to do.
  const bool stale = ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0) == on;
  if (stale) request(!on);
  request(on);
  if (!on && (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MAXIMIZED) == 0) {
    SDL_SetWindowSize(window_.get(), placement_.width, placement_.height);
  }
  fullscreen_ = on;
}

}  // namespace pd
