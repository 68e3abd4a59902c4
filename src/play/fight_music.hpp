#pragma once

#include "audio/music_layers.hpp"
#include "sim/world.hpp"

namespace pd {

// The layers that the state of a fight calls for.
MusicLayers music_layers_for(const World& world);

}  // namespace pd
