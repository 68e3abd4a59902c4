#pragma once

#include "scene/effects/effects.hpp"

namespace pd {

// Over its usual self, when a burst is going to take it.
void draw_lit_mote(const Frame& frame, const Enemy& mote);

// On the planet: a pip for each that has landed toward the next loss of health.
void draw_landed_motes(const Frame& frame);

}  // namespace pd
