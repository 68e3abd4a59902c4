#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <string>

#include "levels/level_file.hpp"
#include "math/random.hpp"
#include "replay/recorder.hpp"
#include "support/example_level.hpp"
#include "support/paths.hpp"

namespace pd::test {

inline std::string with_replaced(std::string_view original, std::string_view from,
                                 std::string_view to) {
  std::string text(original);
  EXPECT_NE(text.find(from), std::string::npos) << from;
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline std::string example_with(std::string_view from, std::string_view to) {
  return with_replaced(example_level, from, to);
}

inline Level level_from(std::string_view text) {
  const Loaded<Level> loaded = parse_level(text, "a.toml");
  EXPECT_EQ(describe(loaded.problems), "");
  return loaded.value.value();
}

// The example with hull and health enough to outlast any test.
inline RunPlan lasting_plan(std::uint64_t seed = 7) {
  Level level = level_from(example_level);
  level.endless = true;
  level.satellite.hull = level.planet.health = 9999;
  level.repeat.more_bombs = level.repeat.faster_bombs = 0;
  return {.levels = {std::make_shared<const Level>(level)}, .seed = seed};
}

// The worst case for a replay's size: nothing in one tick tells of the next.
inline Input wild_input(Random& random) {
  Input input;
  input.aim = static_cast<std::uint16_t>(random.bits());
  input.throttle = static_cast<Throttle>(random.below(3));
  input.fire = random.chance(0.5);
  return input;
}

inline void play_wildly(Recorder& recorder, std::int64_t ticks, std::uint64_t seed = 1) {
  Random random{seed};
  for (std::int64_t i = 0; i < ticks; ++i) recorder.step(wild_input(random));
}

inline Replay wild_replay(std::int64_t ticks, std::uint64_t seed = 7) {
  Recorder recorder(lasting_plan(seed), RunMode::level, 1'800'000'000);
  play_wildly(recorder, ticks);
  return recorder.replay();
}

}  // namespace pd::test
