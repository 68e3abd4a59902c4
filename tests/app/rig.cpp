#include "app/rig.hpp"

#include <gtest/gtest.h>

#include "app/program.hpp"
#include "profile/settings_file.hpp"
#include "ui/widgets.hpp"

namespace pd::test {

namespace fs = std::filesystem;

Rig::Rig() {
  const fs::path built = binary_dir() / "share" / "planetary-defense";
  fs::create_directory_symlink(built / "fonts", scratch.path() / "fonts");
  fs::create_directory_symlink(built / "assets", scratch.path() / "assets");
  for (const std::string name : {"1-orbit", "2-moon", "3-seeker"}) {
    put_bytes(scratch.path() / "levels" / (name + ".toml"),
              "name = '" + name.substr(2) + "'\nwave = [{ seconds = 5, bombs = 0 }]\n");
  }
  put_bytes(data_dir / "levels" / "doomed.toml", doomed_level);
  put_bytes(data_dir / "levels" / "quiet.toml", quiet_level);
}

void Rig::start(const Words& arguments) {
  start(arguments, [](Launch&) {});
}

void Rig::start(const Words& arguments, const std::function<void(Launch&)>& adjust) {
  const CommandLine call = parse_command_line(arguments, "test");
  Launch launch = launch_for(call);
  launch.resource_dir = scratch.path();
  launch.data_dir = data_dir;
  launch.saves_in_background = saves_in_background;
  launch.entropy = 1;
  launch.locales = {};
  adjust(launch);
  pad.reset();
  ended_ = false;
  app.reset();
  app = std::make_unique<App>(call, launch);
  SDL_HideWindow(app->window().handle());
  frame(0);
  if (hands == Hands::gamepad) pad = std::make_unique<VirtualPad>();
  if (hands == Hands::one_switch) settings().one_button = true;
  frame(0);
}

void Rig::quit() {
  push_event(SDL_QUIT);
  EXPECT_FALSE(frame());
}

void Rig::show() {
  SDL_ShowWindow(app->window().handle());
}

bool Rig::frame(double seconds) {
  ended_ = ended_ || !app->frame(seconds);
  return !ended_;
}

void Rig::wait(double seconds) {
  for (int frames = static_cast<int>(seconds * 10); frames > 0; --frames) frame(0.1);
}

bool Rig::wait_for(std::string_view name) {
  for (int tenths = 0; tenths < 600 && screen() != name; ++tenths) frame(0.1);
  return screen() == name;
}

Settings Rig::saved_settings() const {
  return load_settings(settings_file, {to_names(default_bindings()), binding_problem}).settings;
}

void Rig::tap(SDL_Scancode key) {
  push_tap(key);
  frame();
}

void Rig::tap(SDL_GameControllerButton button) {
  for (const bool down : {true, false}) {
    pad->button(button, down);
    frame();
  }
}

void Rig::point_at(Vec2 layout_point) {
  const PixelSize size = app->window().drawable_size();
  const Vec2 pixel = Viewport{size.width, size.height}.layout_to_pixel(layout_point);
  pointer_ = {static_cast<int>(pixel.x), static_cast<int>(pixel.y)};
  push_motion(pointer_.x, pointer_.y);
  frame(0);
}

void Rig::click(Vec2 layout_point) {
  point_at(layout_point);
  for (const bool down : {true, false})
    push_mouse_button(SDL_BUTTON_LEFT, down, pointer_.x, pointer_.y);
  frame();
}

void Rig::step(SDL_Scancode key, SDL_GameControllerButton button) {
  hands == Hands::gamepad ? tap(button) : tap(key);
}

// Down the page first; then along each line, taking back a step that only changed a value.
bool Rig::focus_by_steps(std::string_view label) {
  const std::string& focused = context().feedback.focused_label;
  for (int line = 0; line < 40 && focused != label; ++line) {
    for (int along = 0; line >= 20 && along < 12; ++along) {
      const std::string before = focused;
      step(SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
      if (focused == label) return true;
      if (focused != before || focused.empty()) continue;
      step(SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
      if (focused == label) return true;
      break;
    }
    step(SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  }
  return focused == label;
}

// Sweeps the pointer over the page, from the right where a row's value is. The focus must move to
// the item, so one that has it already is found on the second sweep.
bool Rig::focus_by_pointing(std::string_view label) {
  const std::string& focused = context().feedback.focused_label;
  for (int sweep = 0; sweep < 2; ++sweep) {
    for (int y = 110; y < 1060; y += 40) {
      for (int x = 1860; x > 120; x -= 70) {
        const bool had_focus = focused == label;
        point_at({x, y});
        if (focused == label && !had_focus) return true;
      }
    }
  }
  point_at({200, page_of({}).footer.centre().y});  // the only item of a page never loses the focus
  return focused == label;
}

bool Rig::focus(std::string_view label) {
  if (hands == Hands::mouse) return focus_by_pointing(label);
  if (hands != Hands::one_switch) return focus_by_steps(label);
  for (int tenths = 0; tenths < 1200 && context().feedback.focused_label != label; ++tenths)
    frame(0.1);
  return context().feedback.focused_label == label;
}

void Rig::confirm() {
  for (int tenths = 0; tenths < 20 && context().feedback.awaits_calm; ++tenths) frame(0.1);
  if (hands == Hands::mouse) {
    wait(0.5);  // or it could be the second click of a pair
    click(context().input.pointer);
  } else if (hands == Hands::one_switch) {
    tap(SDL_SCANCODE_J);
  } else {
    step(SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A);
  }
}

void Rig::choose(std::string_view label) {
  ASSERT_TRUE(focus(label)) << label << " cannot be reached on " << screen();
  confirm();
}

void Rig::pause() {
  if (hands == Hands::mouse) {
    click({1844, 948});
  } else if (hands == Hands::one_switch) {
    push_key(SDL_SCANCODE_J, true);
    wait_for("pause");
    push_key(SDL_SCANCODE_J, false);
    frame();
  } else {
    step(SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START);
  }
}

}  // namespace pd::test
