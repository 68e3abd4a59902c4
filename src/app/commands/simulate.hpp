#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pilot/choosing.hpp"
#include "pilot/pilot.hpp"

namespace pd {

inline constexpr double max_simulate_seconds = 86400;
inline constexpr double default_campaign_seconds = 3600;

// The built-in pilots, and after them another program.
inline constexpr auto simulate_pilot_names = [] {
  std::array<std::string_view, pilot_names.size() + 1> names;
  *std::copy(pilot_names.begin(), pilot_names.end(), names.begin()) = "pipe";
  return names;
}();

struct SimulateOptions {
  std::string level = "1";  // UTF-8: 1, 2, 3, a level's name or a file
  bool campaign = false;    // in place of the level
  std::uint8_t rank = 1;
  std::vector<std::string> modules;
  SatelliteIds satellites;
  Strategy strategy;
  bool fly_on = false;
  PilotKind pilot = PilotKind::expert;
  bool pipe = false;  // standard input plays instead
  std::uint8_t players = 1;
  std::uint64_t seed = 1;
  double seconds = 600;  // from 0 to max_simulate_seconds
  Difficulty difficulty = Difficulty::normal;
  std::optional<std::filesystem::path> trace;
  std::optional<std::filesystem::path> screenshot;
  bool xray = false;  // in the screenshot
  std::optional<std::filesystem::path> record;
  std::filesystem::path resource_dir;
  std::optional<std::filesystem::path> data_dir;
};

// Plays one level or a campaign with no display or sound and prints the result. Returns the exit
// status.
int run_simulate(const SimulateOptions& options);

}  // namespace pd
