#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/run.hpp"
#include "io/problem.hpp"

namespace pd {

inline constexpr std::uint32_t replay_format = 3;
inline constexpr std::string_view replay_extension = ".pdreplay";
inline constexpr std::size_t max_replay_bytes = std::size_t{48} * 1024 * 1024;
inline constexpr std::int64_t max_replay_ticks = std::int64_t{24} * 3600 * ticks_per_second;
inline constexpr std::size_t max_replay_levels = 8;
inline constexpr std::size_t max_replay_modules = 64;

// Replays store these numbers: add new ones at the end.
enum class RunMode : std::uint8_t {
  level,
  arcade,
  daily,
  practice,
  taken_over,
  simulated,
  campaign
};

// Everything needed to play a run again, and to tell whether it came out the same.
struct Replay {
  RunPlan plan;
  RunMode mode = RunMode::level;
  bool assisted = false;
  std::int64_t unix_time = 0;         // when the run began; 0 if unknown
  std::vector<TickInput> inputs;      // one for each tick
  std::vector<std::uint64_t> hashes;  // of the run after each whole second
  std::int64_t score = 0;             // after the last input
  std::uint64_t final_hash = 0;

  std::int64_t ticks() const { return static_cast<std::int64_t>(inputs.size()); }
};

// "Arcade", "Campaign", "Daily run" or the level's name.
std::string title_of(const Replay& replay);

std::string encode_replay(const Replay& replay);

// Checks the file and its levels but does not play it: see verify_replay.
Loaded<Replay> decode_replay(std::string_view bytes, const std::string& file);

Loaded<Replay> load_replay(const std::filesystem::path& path);
[[nodiscard]] std::optional<Problem> save_replay(const std::filesystem::path& path,
                                                 const Replay& replay);

// Tells a replay from a level, by its first bytes or else its name.
bool is_replay_file(const std::filesystem::path& path);

}  // namespace pd
