#include "support/presses.hpp"

#include "io/disk.hpp"

namespace pd::test {

Controls holding(Action action) {
  Controls controls;
  controls.held.set(action);
  controls.any_held = action != Action::xray;
  return controls;
}

Controls pressing(Action action) {
  Controls controls = holding(action);
  controls.pressed.set(action);
  controls.any_pressed = controls.any_held;
  return controls;
}

Controls pressing(bool MenuPresses::*key) {
  Controls controls{.any_pressed = true, .any_held = true};
  controls.menu.*key = true;
  return controls;
}

Controls clicking(Vec2 in_layout) {
  Controls controls = pressing(Action::fire);
  controls.pointer = {in_layout.x, in_layout.y, true, true, true};
  controls.last_device = Device::mouse;
  return controls;
}

Controls landing(Vec2 in_layout) {
  return {.pointer = {.x = in_layout.x, .y = in_layout.y, .landed = true},
          .any_held = true,
          .last_device = Device::touch};
}

Controls lifting(Vec2 in_layout) {
  return {.pointer = {.x = in_layout.x, .y = in_layout.y, .clicked = true},
          .any_pressed = true,
          .last_device = Device::touch};
}

Controls dropping(const std::filesystem::path& file) {
  return {.dropped_file = to_utf8(file)};
}

}  // namespace pd::test
