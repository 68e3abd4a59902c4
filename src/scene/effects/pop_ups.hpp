#pragma once

#include <optional>

#include "scene/effects/effects.hpp"
#include "text/text.hpp"

namespace pd {

// Points earned close together add up in one pop-up, and no two pop-ups overlap. That of a steered
// kill grows with its chain, and lights the screen's edges as it becomes a great one.
void add_pop_up(Effects& effects, PopUp pop_up);

Text words_of(const PopUp& pop_up);

// What a steered kill's pop-up may cover while it shows, in field space. Of any other, nothing.
std::optional<Rect> room_of(const PopUp& pop_up);

// In field space. Each gives way to the markers and the satellites.
void draw_pop_ups(const Frame& frame);

}  // namespace pd
