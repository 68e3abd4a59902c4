#pragma once

// The modules that a run holds, as items of a menu. Each shows its icon, and as much of its name
// and its explanation as it has room for. The footer gives both in full for the one with the focus.

#include <cstddef>

#include "campaign/run.hpp"
#include "gfx/ruler.hpp"
#include "gfx/viewport.hpp"

namespace pd {

class Menu;

// 0 outside the campaign.
std::size_t held_module_count(const Run& run);

void offer_module_strip(Menu& menu, const Run& run, Rect strip, Align align);
void offer_module_grid(Menu& menu, const Run& run, Rect area, double row_height);

}  // namespace pd
