#pragma once

// How the replay viewer's controls look. Everything here draws in layout space and keeps no state.

#include <cstdint>

#include "replay/playback.hpp"
#include "text/text.hpp"
#include "ui/widgets.hpp"

namespace pd {

// The tick of the replay that lies under `x` on the timeline.
std::int64_t tick_under(const Playback& playback, Rect timeline, double x);

// The track with its marks, and the playhead, which grows with `focus`.
void draw_timeline(Canvas& canvas, const Playback& playback, Rect timeline, double focus);

// What its marks mean, from the right of `area`, if there is room for it all.
void draw_timeline_legend(Canvas& canvas, Rect area);

enum class ControlIcon : std::uint8_t { back, tick_back, play, pause, tick_on, on, slower, faster };

void draw_control_icon(Canvas& canvas, ControlIcon icon, Vec2 at, Color color);

// "Arcade", "Practice" and so on.
Text run_mode_label(RunMode mode);

}  // namespace pd
