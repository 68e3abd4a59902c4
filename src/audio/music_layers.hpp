#pragma once

#include <bitset>
#include <cstddef>

namespace pd {

// What can play over a piece's base, in the order of its file.
enum MusicLayer : std::size_t {
  drive_layer,   // drums and chords
  lift_layer,    // arpeggios and a descant
  danger_layer,  // trembling strings and a war drum
  music_layer_count,
};

using MusicLayers = std::bitset<music_layer_count>;

}  // namespace pd
