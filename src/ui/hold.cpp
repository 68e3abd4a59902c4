#include "ui/hold.hpp"

#include <algorithm>

#include "math/trig.hpp"
#include "ui/widgets.hpp"

namespace pd {

bool Hold::update(bool pressed, bool held, double seconds) {
  constexpr double linger_seconds = 1.5;
  holding_ = pressed || (holding_ && held);
  held_seconds_ = holding_ && !pressed ? held_seconds_ + seconds : 0;
  shown_seconds_left_ = holding_ ? linger_seconds : std::max(shown_seconds_left_ - seconds, 0.0);
  if (held_seconds_ < length_seconds) return false;
  cancel();
  return true;
}

void Hold::draw(Canvas& canvas, std::string_view words, Vec2 centre) const {
  if (shown_seconds_left_ <= 0) return;
  const Palette& palette = canvas.palette();
  const TextStyle style{.size = 28, .color = palette.text, .bold = true};
  const double width = std::min(canvas.text_width(words, style) + 136, 1500.0);
  const Rect plate{centre.x - width / 2, centre.y - 44, width, 88};
  const auto fading = canvas.with_opacity(shown_seconds_left_ / 0.4);
  canvas.note({.kind = Drawn::Kind::layer});
  draw_plate(canvas, plate);
  Rect inside = inset(plate, 28, 4);
  const Vec2 dial = cut_left(inside, 56, 20).centre();
  canvas.ring(dial, 24, {.width = 6, .color = palette.track});
  if (held_seconds_ > 0) {
    canvas.arc(dial, 24, -pi / 2, full_turn * held_seconds_ / length_seconds,
               {.width = 6, .color = palette.danger, .glow = 8});
  }
  draw_text(canvas, words, inside, style);
}

}  // namespace pd
