#pragma once

#include <array>
#include <string>
#include <string_view>

#include "campaign/run.hpp"

namespace pd {

inline constexpr std::array<std::string_view, 3> throttle_names{"cruise", "boost", "brake"};

// The run as one line of JSON, with every number at full precision.
std::string trace_line(const Run& run);

}  // namespace pd
