#pragma once

#include <cstdint>

// This test program replaces operator new, to count.
namespace pd::test {

std::int64_t allocations_by_this_thread();
std::int64_t bytes_in_use();

}  // namespace pd::test
