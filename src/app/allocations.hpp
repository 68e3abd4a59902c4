#pragma once

#include <cstdint>

namespace pd {

// Calls to `operator new` on this thread so far. SDL, FreeType and drivers in C are not counted.
std::uint64_t allocations_so_far();

}  // namespace pd
