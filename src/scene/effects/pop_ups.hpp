#pragma once

#include "scene/effects/effects.hpp"
#include "scene/labels/placer.hpp"
#include "text/text.hpp"

namespace pd {

// Points earned close together add up in one pop-up, which grows with what it has taken. As it
// becomes a great one, so does the explosion.
void add_pop_up(Effects& effects, PopUp pop_up);

Text words_of(const PopUp& pop_up);

// In field space: those that have a headline, or else the others.
void draw_pop_ups(const Frame& frame, LabelPlacer& placer, bool headlines);

}  // namespace pd
