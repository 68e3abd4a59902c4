#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace pd {

enum class Command { print, play, replay, simulate, check, verify, benchmark };

struct WindowSize {
  int width = 0;
  int height = 0;
};

// A valid command line. All text is UTF-8, and what was not given is left empty.
struct CommandLine {
  Command command = Command::play;
  std::string text;  // to print: the help or the version

  bool level_select = false;
  bool attract = false;
  bool kiosk = false;
  bool mute = false;
  bool verbose = false;
  std::optional<bool> fullscreen;
  std::optional<WindowSize> size;

  std::optional<std::string> level;
  std::optional<std::uint64_t> seed;
  std::optional<std::size_t> difficulty;  // an index into Vocabulary::difficulties
  std::optional<std::string> data_dir;

  std::optional<std::size_t> pilot;  // an index into Vocabulary::pilots
  std::optional<double> seconds;
  std::optional<std::string> trace;
  std::optional<std::string> screenshot;
  std::optional<std::string> record;
  bool xray = false;

  std::vector<std::string> files;
  bool play_pilots = false;
  std::optional<int> seeds;
};

// What the parser must know of the game. It is passed in because CLI11 is slow to compile, and
// this way a change to the game's headers does not rebuild it.
struct Vocabulary {
  std::string_view version;
  std::span<const std::string_view> difficulties;
  std::span<const std::string_view> pilots;
  WindowSize smallest_window;
  int longest_window_side = 0;
  double most_seconds = 0;
  int most_seeds = 0;
};

class UsageError : public std::runtime_error {
 public:
  // Escapes control characters, since a cause may quote any argument.
  explicit UsageError(std::string_view cause);
};

// `arguments` leaves out the program's name. Throws WrongCall with a one-line cause.
CommandLine parse_command_line(const std::vector<std::string>& arguments,
                               const Vocabulary& vocabulary);

}  // namespace pd
