#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

#include "sim/run.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace pd::test {

// Stops the fuzzer, which keeps the input, unless `rule` holds.
void require(bool holds, const char* rule);

// Plays a short while, the shorter the more crowded, and requires every number to stay finite.
void play_briefly(Run& run, const std::function<Input()>& next_input);

// Blind changes to bytes seldom give a level that loads, so this one changes values instead.
void mutate_values(Level& level, Random& random);

std::string_view as_text(const std::uint8_t* data, std::size_t size);

// Copies as much as fits into the fuzzer's buffer and gives the size.
std::size_t hand_back(std::string_view bytes, std::uint8_t* data, std::size_t room);

}  // namespace pd::test
