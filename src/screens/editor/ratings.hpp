#pragma once

#include "editor/survey.hpp"
#include "gfx/canvas.hpp"

namespace pd {

// The pilots' clear rates so far, and the rating that they come to.
void draw_ratings(Canvas& canvas, Rect frame, const Survey& survey, bool endless);

}  // namespace pd
