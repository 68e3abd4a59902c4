#pragma once

#include <cstdint>

// A test program that links test_heap has its operator new replaced, to count.
namespace pd::test {

std::int64_t allocations_by_this_thread();
std::int64_t bytes_in_use();

}  // namespace pd::test
