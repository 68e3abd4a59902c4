#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/paths.hpp"

namespace pd::test {

using Words = std::vector<std::string>;

// Changes to this process's environment. A variable with no value is removed.
using Environment = std::map<std::string, std::optional<std::string>>;

// Polls until `done`. The limit is only there to end a failing test on the slowest machine.
bool eventually(const std::function<bool()>& done);

// A child process with its output kept in files. It never outlives this object.
class Process {
 public:
  // It starts in an empty directory unless given one.
  explicit Process(const Words& command, const Environment& environment = {},
                   const std::filesystem::path& directory = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  bool running();
  void signal(int number);

  // Waits for the exit status: 128 plus the signal if one killed it, and -1 if it never ends.
  int status();

  std::string output() const { return bytes_at(scratch_.path() / "output"); }
  std::string errors() const { return bytes_at(scratch_.path() / "errors"); }

 private:
  ScratchDir scratch_;
  pid_t id_ = -1;
  std::optional<int> status_;
};

// An X server of the test's own, on a free display number.
class VirtualDisplay {
 public:
  explicit VirtualDisplay(bool with_opengl = true);

  // For DISPLAY. Throws std::runtime_error if Xvfb does not start.
  std::string name();

 private:
  Process server_;
};

}  // namespace pd::test
