#pragma once

#include <string>

#include "track.hpp"

// Each returns the bytes of a file.
namespace pd {

// From the left side alone, after 3 ms of silence.
std::string mono_vorbis(const Track& track);

std::string stereo_vorbis(const Track& track, float quality);

}  // namespace pd
