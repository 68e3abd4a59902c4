#pragma once

namespace pd::test {

// How many rounds a long test plays. The build that players get plays them all. The slow builds,
// Sanitize and Quick, need only to see each path taken, and play a fifth.
constexpr int rounds(int all) {
#ifdef PD_FEWER_ROUNDS
  return (all + 4) / 5;
#else
  return all;
#endif
}

}  // namespace pd::test
