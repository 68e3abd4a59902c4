#pragma once

#include <cstdint>

#include "campaign/run.hpp"

namespace pd {

// How far one run has come toward a feat. It opens a satellite at that one's `feat_count`.
std::int32_t progress_toward(const Run& run, Feat feat);

}  // namespace pd
