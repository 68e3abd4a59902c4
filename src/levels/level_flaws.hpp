#pragma once

#include <string>
#include <vector>

#include "sim/rules/level.hpp"

namespace pd {

// Values that are each in range but do not go together.
struct Flaw {
  std::string cause;
  std::vector<const void*> values;  // members of the level, the likeliest culprit first
};

// What leaves no room to play. A level whose keys are in range loads if there is nothing here.
std::vector<Flaw> geometry_flaws(const Level& level);

// What is legal but has no effect, or is unlikely to be meant.
std::vector<Flaw> oddities(const Level& level);

}  // namespace pd
