#pragma once

// A top ten as the high-score screen and attract mode both show it.

#include <cstddef>
#include <span>

#include "gfx/canvas.hpp"
#include "profile/scores.hpp"

namespace pd {

struct Context;

inline constexpr double score_row_height = 56;
inline constexpr double score_row_gap = 6;

// An empty place is drawn too. `campaign` names the satellites, and may be null.
void draw_score_row(Canvas& canvas, Rect row, std::span<const ScoreEntry> table, std::size_t place,
                    double focus = 0, const Campaign* campaign = nullptr);

// Opens its replay, or says why it cannot.
void watch_score(Context& context, const ScoreEntry& entry);

}  // namespace pd
