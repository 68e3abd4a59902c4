#pragma once

// How the replay viewer's controls look. Everything here draws in layout space and keeps no state.

#include <cstdint>
#include <string_view>

#include "replay/playback.hpp"
#include "ui/widgets.hpp"

namespace pd {

// Between the HUD's lower corners, at the foot of the window.
Rect controls_rect(Rect visible);
Rect timeline_rect(Rect panel);

// The tick of the replay that lies under `x` on the timeline.
std::int64_t tick_under(const Playback& playback, Rect timeline, double x);

// The track with its marks, and the playhead, which grows with `focus`.
void draw_timeline(Canvas& canvas, const Playback& playback, Rect timeline, double focus);

// The times at either end of the timeline, and what its marks mean.
void draw_timeline_labels(Canvas& canvas, const Playback& playback, Rect panel);

enum class ControlIcon : std::uint8_t { back, tick_back, play, pause, tick_on, on, slower, faster };

void draw_control_icon(Canvas& canvas, ControlIcon icon, Vec2 at, Color color);

// "Arcade", "Practice" and so on.
std::string_view run_mode_label(RunMode mode);

}  // namespace pd
