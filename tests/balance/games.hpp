#pragma once

// Plays many games and counts what the targets ask about.

#include <cstdint>
#include <optional>
#include <vector>

#include "campaign/run.hpp"
#include "pilot/pilot.hpp"

namespace pd {

// Alters what the first pilot asks for.
using Handicap = Input (*)(Input, const World&);

Input without_throttle(Input input, const World& world);

// Keeps each wave's last bomb alive as long as is safe, and shoots the turret meanwhile.
Input stalling(Input input, const World& world);

struct Lineup {
  PilotKind pilot = PilotKind::average;
  Difficulty difficulty = Difficulty::normal;
  Handicap handicap = nullptr;
  std::optional<PilotKind> partner;
  double max_seconds = 600;
};

struct Game {
  Outcome outcome = Outcome::playing;
  double seconds = 0;
  double score = 0;
  std::int32_t last_wave = 0;
  std::int32_t hulks = 0;  // that were broken or landed
  std::int32_t hulks_steered = 0;
  bool repeated = false;          // it needed more than the listed waves
  std::int64_t active_ticks = 0;  // outside rests
  std::int64_t quiet_ticks = 0;   // of those, with at most one enemy or hostile shot in flight
};

// The first seed played. Levels are tuned from another, and published from 1.
inline int first_seed = 1;

// So many `seeds` in a row. More than one level is Arcade.
struct Games {
  Games(const std::vector<std::shared_ptr<const Level>>& levels, const Lineup& lineup, int seeds);

  double cleared_percent() const;
  double repeated_percent() const;
  double quiet_percent() const;
  double hulks_steered_percent() const;
  double worst_wave_percent() const;  // of the games lost, in the wave that ended most
  double mean_score() const;
  double mean_clear_score() const;
  double mean_clear_seconds() const;
  double seconds_at(double share) const;  // 0.5 is the median length, and 1 the longest

  std::vector<Game> all;
};

struct PlainDodges {
  double hit_percent = 0;
  double shots_a_minute = 0;
};

// Cruises, presses `dodge` 0.15 to 0.45 s after each shot or shell, and holds it until the shot has
// passed. It cannot die, and the automatic gun sees to the bombs.
PlainDodges dodge_plainly(Level level, Throttle dodge, int seeds);

}  // namespace pd
