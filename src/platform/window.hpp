#pragma once

#include <filesystem>
#include <string_view>

#include "platform/placement.hpp"
#include "platform/sdl_ptr.hpp"

struct SDL_Point;

namespace pd {

struct WindowSetup {
  Placement placement;
  bool fullscreen = false;
  bool vsync = true;
};

struct PixelSize {
  int width = 0;
  int height = 0;
};

struct PixelDensity {
  double x = 1;  // drawable pixels in a window point
  double y = 1;
};

// The game's one window and its renderer, accelerated if there is a GPU.
class Window {
 public:
  // Throws std::runtime_error when there is no display.
  explicit Window(const WindowSetup& setup);

  SDL_Window* handle() const { return window_.get(); }
  SDL_Renderer* renderer() const { return renderer_.get(); }

  std::string_view renderer_name() const;
  bool visible() const;
  bool fullscreen() const { return fullscreen_; }
  int refresh_hz() const;
  SDL_Point size_in_points() const;
  PixelSize drawable_size() const;
  PixelDensity density() const;

  // Once a frame. Notices when the window manager enters or leaves fullscreen.
  void follow_desktop();

  // The present monitor, and the last size that was neither fullscreen nor maximised.
  Placement placement();

  void present();
  void set_fullscreen(bool on);
  void set_vsync(bool on);
  void set_icon(const std::filesystem::path& bmp_file);
  void show_cursor(bool shown);
  void confine_pointer(bool confined);
  void keep_screen_awake(bool awake);

  // Names the screen, and the level if there is one, where screen readers look.
  void set_title(std::string_view screen, std::string_view level);

 private:
  struct Hints {
    Hints();
  };

  ScreenArea take_place(const WindowSetup& setup);
  bool covers_monitor() const;

  Hints hints_;  // must be set before video starts
  Subsystem video_;
  WindowPtr window_;
  RendererPtr renderer_;
  Placement placement_;
  bool fullscreen_;
  bool covered_monitor_ = false;
  bool confined_ = false;
  bool awake_ = false;
};

}  // namespace pd
