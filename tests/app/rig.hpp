#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "app/process.hpp"
#include "platform/fake_devices.hpp"
#include "screens/context.hpp"

namespace pd::test {

enum class Hands { keyboard, mouse, gamepad, one_switch };

// Lost to its first bomb.
inline constexpr const char* doomed_level = R"(name = "Doomed"
planet = { health = 1, shield_segments = 0 }
wave = [{ rest_seconds = 0, seconds = 1, bombs = 30, bomb_speed = 600 }]
)";

// Nothing happens in it for ten minutes.
inline constexpr const char* quiet_level = R"(name = "Quiet"
wave = [{ seconds = 600, bombs = 0 }]
)";

// The whole program but `main`, inside the test, on SDL's dummy driver and a pretend clock. Input
// goes in as SDL events. Its three worlds win themselves in seconds, and the data directory holds
// the two levels above. The window is hidden, which spares the drawing, until `show` is called.
class Rig {
 public:
  Rig();

  void start(const Words& arguments = {"--mute"});
  void start(const Words& arguments, const std::function<void(Launch&)>& adjust);
  void quit();
  void show();

  bool frame(double seconds = 1.0 / 30);
  bool has_ended() const { return ended_; }
  void wait(double seconds);
  bool wait_for(std::string_view screen);

  std::string_view screen() { return app->game().screen_name(); }
  const Context& context() { return app->game().context(); }
  const World& world() { return *context().screens.world(); }
  Settings& settings() { return app->game().settings(); }
  Settings saved_settings() const;

  void tap(SDL_Scancode key);
  void tap(SDL_GameControllerButton button);
  void click(Vec2 layout_point);

  // These use `hands` alone.
  bool focus(std::string_view label);
  void confirm();
  void choose(std::string_view label);
  void pause();

  ScratchDir scratch;
  std::filesystem::path data_dir = scratch.path() / "Zoë's data";
  bool saves_in_background = false;
  std::filesystem::path settings_file = data_dir / "settings.toml";
  Hands hands = Hands::keyboard;

 private:
  bool focus_by_steps(std::string_view label);
  bool focus_by_pointing(std::string_view label);
  void point_at(Vec2 layout_point);
  void step(SDL_Scancode key, SDL_GameControllerButton button);

  ScopedVariable video_driver_{"SDL_VIDEODRIVER", "dummy"};
  ScopedVariable audio_driver_{"SDL_AUDIODRIVER", "dummy"};
  SdlSession session_;
  SDL_Point pointer_{};
  bool ended_ = false;

 public:
  std::unique_ptr<App> app;
  std::unique_ptr<VirtualPad> pad;
};

}  // namespace pd::test
