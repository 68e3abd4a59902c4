#pragma once

#include <string>

#include "song.hpp"
#include "track.hpp"

// Each returns the bytes of a file.
namespace pd {

// From the left side alone, after 3 ms of silence.
std::string mono_vorbis(const Track& track);

// A stream for each stem, one after another, as src/audio/music_stream.hpp reads them.
std::string layered_vorbis(const Stems& stems, int bars, float base_quality);

}  // namespace pd
