// The page's style sheet sizes the canvas, and the whole page goes fullscreen.

#include <emscripten.h>

#include "platform/window.hpp"

namespace pd {

ScreenArea Window::take_place(const WindowSetup& setup) {
  placement_ = setup.placement;
  fullscreen_ = false;  // the page waits for a press before it obeys `set_fullscreen`
  return {0, 0, placement_.width, placement_.height};
}

bool Window::covers_monitor() const {
  return EM_ASM_INT({ return Module.page.isFullscreen(); }) != 0;
}

void Window::follow_desktop() {
  fullscreen_ = covered_monitor_ = covers_monitor();
}

Placement Window::placement() {
  return placement_;
}

void Window::set_fullscreen(bool on) {
  EM_ASM({ Module.page.setFullscreen(Boolean($0)); }, on);
  fullscreen_ = on;
}

}  // namespace pd
