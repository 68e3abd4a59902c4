#pragma once

#include <cstdint>

#include "math/random.hpp"

namespace pd {

// How wrongly a pilot sees. It misjudges each thing by an angle of its own, for as long as it
// lasts.
struct Eye {
  std::uint64_t seed = 0;
  double error_radians = 0;  // standard deviation

  double error_at(std::uint64_t thing) const {
    return error_radians * random_stream(seed, thing).bell();
  }
};

}  // namespace pd
