#pragma once

#include <cstdint>
#include <memory>

#include "campaign/run.hpp"
#include "pilot/pilot.hpp"

namespace pd {

// The expert pilot's game on one seed: the same game that `simulate` plays.
struct Performance {
  Run run;
  Pilot pilot;

  Performance(std::shared_ptr<const Level> level, std::uint64_t seed)
      : run(start_run({.levels = {std::move(level)}, .seed = seed})),
        pilot(make_pilot(PilotKind::expert, seed)) {}

  void advance() { step(run, fly(pilot, run.world)); }
};

struct Moment {
  std::uint64_t seed = 0;
  std::int64_t tick = 0;
  double interest = 0;
};

struct Highlights {
  Moment film;  // its start
  Moment still;
};

// Searching keeps the pictures good when a change to the rules or the level alters every game.
Highlights find_highlights(const std::shared_ptr<const Level>& level, std::int64_t film_ticks);

}  // namespace pd
