#pragma once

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
  void follow(const Game& game, Viewport viewport);

 private:
  bool on_;
  std::string size_;
  std::string screen_;
  std::string focus_;
  std::string focus_at_;
  std::string notice_;
  std::string throttle_;
  std::string score_ = "points 0, shots 0, kills 0";
};

}  // namespace pd
