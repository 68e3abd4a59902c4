#pragma once

// A shell's mark is the player's second reticle. Its centre is in the enemy's colour, since it
// hurts; its ring, and whatever that will take, is in the colour of points. All is in field space.

#include <array>

#include "scene/effects/effects.hpp"

namespace pd {

// The guns and shells whose marks will take something. Looking ahead takes time, so they are few.
using TakingMarks = std::array<Id, 8>;

// Lights what the marks and the towed missiles will take. It belongs under every threat.
TakingMarks draw_catches(const Frame& frame);
// The marks of the guns that are counting down, and of the shells in the air.
void draw_marks(const Frame& frame, const TakingMarks& taking);

// Where the other two throttles would put that player's next mark. A pip is lit while its ring
// would take a hulk or a flock.
void draw_mark_pips(const Frame& frame, Player player, bool with_words);

// The ring closes as `counted` runs from 0 to 1, and the gun fires as its ends meet.
void draw_mark_ring(Canvas& canvas, Vec2 at, double radius, double counted, bool takes);
// A hexagon, so that it is never taken for one of the cue's discs.
void draw_mark_pip(Canvas& canvas, Throttle throttle, Vec2 at, Vec2 ahead, bool lit);
// Brackets round something that a burst will take.
void draw_catch_brackets(Canvas& canvas, Vec2 at, double radius);

}  // namespace pd
