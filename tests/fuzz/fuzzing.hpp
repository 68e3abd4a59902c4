#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "campaign/run.hpp"
#include "io/problem.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace pd::test {

// Stops the fuzzer, which keeps the input, unless `rule` holds.
void require(bool holds, const char* rule);

// Requires text that is safe to print on one line of a terminal.
void require_plain(std::string_view message);
void require_plain(const Problems& problems);

template <class Value>
void require_value_or_cause(const Loaded<Value>& loaded) {
  require(loaded.value.has_value() == loaded.problems.empty(), "a value or a problem, not both");
  require_plain(loaded.problems);
}

// Plays a short while, the shorter the more crowded, and requires every number to stay finite.
// The pilot, the seed, the difficulty, the players and any choices are drawn from `random`.
void play_briefly(RunPlan plan, Random& random);

// The game's own, with its twists.
const RunPlan& shipped_campaign();

// Blind changes to bytes seldom give a level that loads, so this one changes values instead.
void mutate_values(Level& level, Random& random);

std::string_view as_text(const std::uint8_t* data, std::size_t size);

// Copies as much as fits into the fuzzer's buffer and gives the size.
std::size_t hand_back(std::string_view bytes, std::uint8_t* data, std::size_t room);

}  // namespace pd::test
