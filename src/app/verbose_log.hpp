#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace pd {

class Game;
struct Viewport;

// What --verbose prints on standard error: one "subject: text" line for each thing that happens.
class VerboseLog {
 public:
  explicit VerboseLog(bool on) : on_(on) {}

  void say(std::string_view subject, std::string_view text) const;

  // Once a frame. Says what has changed: the size, the screen, the menu item and its place,
  // the notice, the throttle or the score.
  void follow(const Game& game, int width, int height);

 private:
  void follow_details(const Game& game, Viewport viewport);

  bool on_;
  std::string screen_;
  std::string focus_;
  std::string focus_at_;
  std::string notice_;
  std::string throttle_;
  std::array<int, 2> size_{};
  std::array<std::int64_t, 3> score_{};
};

}  // namespace pd
