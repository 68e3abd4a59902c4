#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace pd {

class Game;

// What --verbose prints on standard error: one "subject: text" line for each thing that happens.
class VerboseLog {
 public:
  explicit VerboseLog(bool on) : on_(on) {}

  void say(std::string_view subject, std::string_view text) const;

  // Once a frame. Says what has changed: the size, the screen, the menu item or the score.
  void follow(const Game& game, int width, int height);

 private:
  bool on_;
  std::string screen_;
  std::string focus_;
  std::array<int, 2> size_{};
  std::array<std::int64_t, 3> score_{};
};

}  // namespace pd
