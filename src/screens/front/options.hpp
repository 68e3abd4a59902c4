#pragma once

#include <memory>

#include "screens/screen.hpp"

namespace pd {

// Edits the context's live settings, so every change applies at once.
std::unique_ptr<Screen> make_options_screen(Context& context);

}  // namespace pd
