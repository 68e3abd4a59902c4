#pragma once

#include "sim/world.hpp"

namespace pd {

void begin_wave(World& world, std::int32_t index);
void begin_next_wave(World& world);

// Puts up the markers that are due, and lets in the enemies whose markers have run out.
void admit_enemies(World& world);

bool wave_is_over(const World& world);

// Every listed wave has been played, and the score is enough.
bool has_earned_clear(const World& world);

}  // namespace pd
