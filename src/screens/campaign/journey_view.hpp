#pragma once

// Pictures of a campaign run that several screens share, in layout space.

#include <span>
#include <string_view>

#include "campaign/journey.hpp"
#include "gfx/canvas.hpp"
#include "text/text.hpp"
#include "ui/fitted_text.hpp"

namespace pd {

// Every stage as a bead on a line, with the bosses as themselves. `here` pulses. Until a run has
// drawn its `bosses`, each act's take turns.
void draw_route(Canvas& canvas, const Campaign& campaign, std::span<const std::size_t> bosses,
                std::size_t here, Rect rect, double seconds);

// The win, and the last few laps of flying on up to this one, which pulses.
void draw_laps(Canvas& canvas, std::int32_t lap, Rect rect, double seconds);

// A word on a dark label in a corner of `area`, so that it reads over a preview.
void draw_tag(Canvas& canvas, std::string_view word, Rect area, Color color, Align align,
              Anchor anchor = Anchor::top);

// A rank's chevrons.
void draw_rank_badge(Canvas& canvas, std::size_t rank, Vec2 centre, double radius, Color color);

// The boss of a boss's level, and otherwise the turret.
EnemyKind chief_enemy_of(const Level& level);

// "Mends up to 2 hull.", or nothing.
Text mending_text(const Reward& reward);

}  // namespace pd
