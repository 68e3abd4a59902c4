#pragma once

#include <cstdint>

namespace pd {

// In rising order of claim on a channel.
enum class SoundRole : std::uint8_t {
  noise,     // the din of battle
  signal,    // tuned, so its pitch is not varied at random
  fanfare,   // takes the place of the music
  warning,   // the music and the din make way for it
  knockout,  // a warning that also muffles the music
};

}  // namespace pd
