#pragma once

#include <memory>

#include "screens/screen.hpp"

namespace pd {

std::unique_ptr<Screen> make_replay_list(Context& context);

}  // namespace pd
