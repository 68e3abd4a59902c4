#pragma once

#include <string>

#include "sim/world.hpp"

namespace pd {

// The world as one line of JSON, with every number at full precision.
std::string trace_line(const World& world);

}  // namespace pd
