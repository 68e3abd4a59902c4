#pragma once

#include <string>

#include "track.hpp"

// Each returns the bytes of a file.
namespace pd {

// 16-bit, from the left side alone.
std::string mono_wav(const Track& track);

std::string stereo_vorbis(const Track& track);

}  // namespace pd
