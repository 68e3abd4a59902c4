#include "replay/verify.hpp"

#include <fmt/format.h>

namespace pd {
namespace {

std::int64_t second_holding(std::int64_t tick) {
  return tick == 0 ? 1 : (tick - 1) / ticks_per_second + 1;
}

std::optional<Difference> compare_ends(const Run& run, const Replay& replay) {
  if (hash_of(run) != replay.final_hash) return Difference{second_holding(run.tick)};
  if (score_of(run) != replay.score) return Difference{second_holding(run.tick), true};
  return std::nullopt;
}

}  // namespace

std::string describe(const Difference& difference) {
  if (difference.in_score_only) {
    return fmt::format("the replay ends in second {} with another score than it claims",
                       difference.second);
  }
  return fmt::format("the replay differs from its recording in second {}", difference.second);
}

std::optional<Difference> step_and_compare(Run& run, const Replay& replay) {
  if (run.tick < replay.ticks()) {
    const TickInput& input = replay.inputs[static_cast<std::size_t>(run.tick)];
    if (!takes_input(run, input)) return Difference{second_holding(run.tick + 1)};
    step(run, input);
    const std::int64_t second = second_holding(run.tick);
    if (run.tick % ticks_per_second == 0 &&
        hash_of(run) != replay.hashes[static_cast<std::size_t>(second - 1)]) {
      return Difference{second};
    }
  }
  return run.tick == replay.ticks() ? compare_ends(run, replay) : std::nullopt;
}

Verification verify_replay(const Replay& replay) {
  Verification verification{start_run(replay.plan), std::nullopt};
  do {
    verification.difference = step_and_compare(verification.run, replay);
  } while (!verification.difference && verification.run.tick < replay.ticks());
  return verification;
}

}  // namespace pd
