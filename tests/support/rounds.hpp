#pragma once

namespace pd::test {

// How many rounds a long test plays. The sanitizers make play ten times slower, and need only to
// see each path taken, so they get a fifth. The other builds play them all.
constexpr int rounds(int all) {
#ifdef PD_SANITIZED
  return (all + 4) / 5;
#else
  return all;
#endif
}

}  // namespace pd::test
