#include "scene/effects/flash.hpp"

#include <cmath>
#include "gfx/curves.hpp"

namespace pd {
namespace {

constexpr double min_gap_seconds = 0.4;
constexpr double glare_seconds = 0.1;
constexpr double glaring_radius = 140;
constexpr double edge_depth = 44;  // field units: every one costs fill all round the window
constexpr double edge_fade_seconds = 0.4;
constexpr double whole_fade_seconds = 0.7;

void draw_edge_light(Canvas& canvas, Color color, double depth) {
  const Rect window = canvas.visible();
  const Color lit = additive(color);
  const Color clear = faded(lit, 0);
  canvas.gradient_down({window.x, window.y, window.width, depth}, lit, clear);
  canvas.gradient_down({window.x, window.bottom() - depth, window.width, depth}, clear, lit);
  canvas.gradient_across({window.x, window.y, depth, window.height}, lit, clear);
  canvas.gradient_across({window.right() - depth, window.y, depth, window.height}, clear, lit);
}

}  // namespace

void ScreenFlash::set_off(Color color, Reach reach) {
  // One that has not been shown yet can still give way to a greater.
  const bool replaces = age_ == 0 && reach == Reach::whole;
  if (age_ < min_gap_seconds && !replaces) return;
  color_ = color;
  reach_ = reach;
  age_ = 0;
}

bool GlareLimit::admits(double radius) {
  if (age_ < min_gap_seconds) return age_ <= glare_seconds;
  area_ += squared(radius);
  if (area_ > squared(glaring_radius)) age_ = 0;
  return true;
}

void GlareLimit::advance(double real_seconds) {
  age_ += real_seconds;
  area_ *= std::exp(-real_seconds / glare_seconds);
}

void ScreenFlash::draw(Canvas& canvas) const {
  const double fade = reach_ == Reach::whole ? whole_fade_seconds : edge_fade_seconds;
  const double strength = squared(saturated(1 - age_ / fade)) * canvas.options().flashes;
  if (reach_ == Reach::whole) {
    canvas.rectangle(canvas.visible(), additive(faded(color_, 0.5 * strength)));
  } else {
    draw_edge_light(canvas, faded(color_, 0.6 * strength), edge_depth);
  }
}

}  // namespace pd
