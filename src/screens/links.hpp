#pragma once

#include <memory>

#include "files/replay.hpp"
#include "screens/screen.hpp"

namespace pd {

std::unique_ptr<Screen> make_options_screen(Context& context);
std::unique_ptr<Screen> make_replay_list(Context& context);
std::unique_ptr<Screen> make_replay_viewer(Context& context, Replay replay);

}  // namespace pd
