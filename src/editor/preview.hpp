#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "editor/handles.hpp"
#include "editor/time_slice.hpp"
#include "pilot/pilot.hpp"

namespace pd {

// A wave's length on the timeline: its rest, its seconds, and time for its last bomb to fall.
double shown_seconds_of(const Wave& wave);

// For starting at a later wave: each turret has only the rest of its quiet time to wait.
Level level_from_wave(Level level, std::size_t wave);

// One wave, flown by a pilot who cannot lose. Any moment of it is reached by playing up to it.
class Preview {
 public:
  // `level` must have no flaws. The last picture stays until this one is ready.
  void show(const Level& level, Moment moment);

  // Works toward that moment. True if the world has jumped.
  bool catch_up(const TimeSlice& slice);
  bool is_catching_up() const { return seeking_.has_value() || next_.has_value(); }

  // One tick on. False if the wave has gone back to its start instead.
  bool tick();

  const World* world() const { return shown_ ? &shown_->world : nullptr; }
  Moment moment() const { return moment_; }

 private:
  struct Flight {
    World world;
    Pilot pilot;
    std::int64_t last_tick = 0;  // to be reached
  };

  static Flight start_flight(std::shared_ptr<const Level> level, Moment moment);

  std::optional<Flight> shown_;
  std::optional<Flight> seeking_;
  std::optional<Flight> next_;  // waits its turn, or a steady drag would never let one finish
  int slices_spent_ = 0;
  Moment moment_;
};

}  // namespace pd
