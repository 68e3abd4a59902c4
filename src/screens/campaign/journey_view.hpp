#pragma once

// Pictures of a campaign run that several screens share, in layout space.

#include <string>

#include "campaign/journey.hpp"
#include "gfx/canvas.hpp"

namespace pd {

// Every stage as a bead on a line, with the bosses as themselves. `here` pulses.
void draw_route(Canvas& canvas, const Campaign& campaign, std::size_t here, Rect rect,
                double seconds);

// The icons of the modules fitted, as large as `rect` allows.
void draw_fitted_modules(Canvas& canvas, const Journey& journey, Rect rect, Align align);

// A rank's chevrons.
void draw_rank_badge(Canvas& canvas, std::size_t rank, Vec2 centre, double radius, Color color);

// The boss of a boss's level, and otherwise the turret.
EnemyKind chief_enemy_of(const Level& level);

// "2 hull and 3 planet health", or nothing.
std::string mending_text(const Reward& reward);

}  // namespace pd
