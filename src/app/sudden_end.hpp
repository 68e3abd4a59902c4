#pragma once

#include <functional>

namespace pd {

// While one exists, a hang-up asks the game to quit as SIGTERM does, and `save` runs if a library
// ends the program, as Xlib does when the display goes away.
class SuddenEndGuard {
 public:
  explicit SuddenEndGuard(std::function<void()> save);
  ~SuddenEndGuard();
  SuddenEndGuard(const SuddenEndGuard&) = delete;
  SuddenEndGuard& operator=(const SuddenEndGuard&) = delete;

 private:
  std::function<void()> save_;
};

}  // namespace pd
