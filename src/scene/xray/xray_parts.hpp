#pragma once

// What the parts of the X-ray overlay share.

#include <string_view>

#include "gfx/canvas.hpp"
#include "guidance/orbit.hpp"
#include "sim/field.hpp"
#include "text/text.hpp"

namespace pd {

struct Enemy;
struct Frame;
struct World;

// Labels tied to points in the field. Each gives way to those added before it.
class Callouts {
 public:
  explicit Callouts(const Frame& frame) : frame_(frame) {}

  // The label is in capitals, and sits a little way from `anchor` in the direction `away`.
  void add(std::string_view text, Vec2 anchor, Vec2 away, Color color);

 private:
  static constexpr int capacity = 12;

  const Frame& frame_;
  int count_ = 0;
};

// The satellite's next `seconds`, with a bead at each beat.
void draw_predicted_path(Canvas& canvas, const OrbitPath& path, double seconds, Player player);

// Flies a copy of an enemy that moves by its own state alone. Returns where it gets to.
Vec2 draw_enemy_path(Canvas& canvas, const World& world, Enemy enemy, double seconds, Color color,
                     double dot_seconds = 0.1);

// Beads along a flight at the same beats, so that two can be seen to arrive together.
void draw_beats(Canvas& canvas, Vec2 from, Vec2 to, double seconds, Color color);

void draw_meeting_mark(Canvas& canvas, Vec2 point, Color color);

void draw_turret_xrays(Canvas& canvas, const World& world, Callouts& callouts);
void draw_missile_xrays(Canvas& canvas, const World& world, double alpha, Callouts& callouts);

}  // namespace pd
