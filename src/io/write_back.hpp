#pragma once

#include <cstdint>

namespace pd {

// A page writes its files to memory, and they reach the browser's storage later. This says how that
// is going. On a disk, whatever has been written is stored.
struct WriteBack {
  enum class State : std::uint8_t { stored, pending, full, blocked };

  State state = State::stored;

  // Rises when another tab turns out to have saved first. Its files have then replaced all that was
  // not yet stored of the settings, the lists and the replays, so those changes must be made again.
  int rollbacks = 0;

  bool is_failing() const { return state == State::full || state == State::blocked; }
};

}  // namespace pd
