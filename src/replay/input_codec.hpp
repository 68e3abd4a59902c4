#pragma once

// A run's inputs as bytes. docs/formats.md gives the layout.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "io/bytes.hpp"
#include "sim/input.hpp"

namespace pd {

// In the newest format. Once a second player has joined, every later tick must count two.
void put_inputs(std::string& bytes, std::span<const TickInput> inputs);

// False if the bytes do not hold `ticks` of them in that replay format.
bool take_inputs(ByteReader& reader, std::uint32_t format, std::size_t ticks,
                 std::vector<TickInput>& inputs);

}  // namespace pd
