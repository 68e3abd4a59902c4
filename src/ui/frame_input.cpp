#include "ui/frame_input.hpp"

namespace pd {
namespace {

constexpr double longest_double_click_seconds = 0.5;
constexpr double double_click_reach = 80;  // a thumb does not land twice on one spot

bool is_touched(const Controls& controls) {
  return controls.any_held || controls.any_pressed || controls.held.any() ||
         controls.pointer.moved || controls.pointer.wheel != 0 || controls.stick.x != 0 ||
         controls.stick.y != 0 || controls.raw_press;
}

}  // namespace

void ClickHistory::advance(const Pointer& pointer, Vec2 at, double seconds) {
  since_last_seconds_ += seconds;
  const bool pairs = since_last_seconds_ <= longest_double_click_seconds &&
                     length(at - last_at_) <= double_click_reach;
  gap_seconds_ = pairs ? std::optional(since_last_seconds_) : std::nullopt;
  if (!pointer.clicked) return;
  last_at_ = at;
  since_last_seconds_ = 0;
}

void FrameInput::take(const Controls& next, Viewport viewport, double elapsed_seconds) {
  controls = next;
  pointer = viewport.pixel_to_layout({next.pointer.x, next.pointer.y});
  controls.pointer.swipe /= viewport.scale();
  visible = viewport.visible();
  // A hidden window gets few frames, and they should still add up to real time.
  seconds = std::clamp(elapsed_seconds, 0.0, 0.25);
  screen_seconds += seconds;
  idle_seconds = is_touched(next) ? 0 : idle_seconds + seconds;
  clicks.advance(next.pointer, pointer, seconds);
}

void FrameInput::fit_to(double scale) {
  const double units_per_point = scale > 0 ? 1 / std::max(scale, smallest_scale) : 0;
  least_target = least_target_points * units_per_point;
  ruler.set_least_text(least_text_points * units_per_point);
}

}  // namespace pd
