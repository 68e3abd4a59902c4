#pragma once

#include <memory>

#include "replay/replay.hpp"
#include "screens/screen.hpp"

namespace pd {

std::unique_ptr<Screen> make_replay_viewer(Context& context, Replay replay);

}  // namespace pd
