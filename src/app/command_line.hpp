#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/run.hpp"
#include "pilot/choosing.hpp"
#include "sim/rules/level.hpp"

namespace pd {

enum class Command {
  print,
  play,
  replay,
  edit,
  simulate,
  check,
  verify,
  benchmark,
  export_profile,
  import_profile
};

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
  bool arcade = false;
  std::optional<std::int64_t> score_to_beat;
  std::optional<std::vector<Split>> splits;
  bool once = false;
  bool race = false;
  bool kiosk = false;
  bool mute = false;
  bool verbose = false;
  std::optional<bool> fullscreen;
  std::optional<WindowSize> size;
  std::optional<std::string> language;

  std::optional<std::string> level;
  bool campaign = false;
  std::optional<int> rank;
  std::optional<std::vector<std::string>> modules;
  std::optional<SatelliteIds> satellites;
  std::optional<std::uint64_t> seed;
  std::optional<Difficulty> difficulty;
  std::optional<std::string> data_dir;

  std::optional<std::size_t> pilot;  // an index into simulate_pilot_names
  std::optional<int> players;
  std::optional<RouteRule> route;
  std::optional<PickRule> picks;
  bool fly_on = false;
  std::optional<double> seconds;
  std::optional<std::string> trace;
  std::optional<std::string> screenshot;
  std::optional<std::string> record;
  bool xray = false;

  std::vector<std::string> files;
  bool play_pilots = false;
  std::optional<int> seeds;
  std::optional<double> budget_seconds;

  std::optional<std::string> part;  // of the benchmark

  // Otherwise it stands in for the option, where the player sees it before choosing a run.
  bool has_difficulty_for_one_run() const { return once && (level || campaign || arcade); }
};

class UsageError : public std::runtime_error {
 public:
  // Escapes control characters, since a cause may quote any argument.
  explicit UsageError(std::string_view cause);
};

// `arguments` leaves out the program's name. Throws UsageError with a one-line cause.
CommandLine parse_command_line(const std::vector<std::string>& arguments, std::string_view version);

}  // namespace pd
