#pragma once

#include <memory>

#include "screens/screen.hpp"

namespace pd {

// The table of actions against their keys and buttons, each of which can be changed.
std::unique_ptr<Screen> make_controls_screen(Context& context);

}  // namespace pd
