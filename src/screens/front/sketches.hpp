#pragma once

// The moving pictures of How to play. Each draws round the origin, within 250 by 115 units, at
// second `t` of its loop.

namespace pd {

class Canvas;

inline constexpr double sketch_loop_seconds = 4;

void sketch_leading(Canvas& canvas, double t);
void sketch_dodging(Canvas& canvas, double t);
void sketch_chaining(Canvas& canvas, double t);
void sketch_cue(Canvas& canvas, double t);
void sketch_crossing(Canvas& canvas, double t);
void sketch_decoy(Canvas& canvas, double t);
void sketch_throwing(Canvas& canvas, double t);
void sketch_luring(Canvas& canvas, double t);
void sketch_hopping(Canvas& canvas, double t);
void sketch_placing(Canvas& canvas, double t);
void sketch_leaving(Canvas& canvas, double t);
void sketch_towing(Canvas& canvas, double t);

}  // namespace pd
