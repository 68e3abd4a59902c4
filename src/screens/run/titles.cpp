#include "screens/run/titles.hpp"

#include <cmath>

#include "text/format.hpp"
#include "ui/widgets.hpp"

namespace pd {

void draw_run_title(Canvas& canvas, std::string_view words, Rect rect, Color ink, Color glow,
                    double zoom) {
  const double size = std::round(0.84 * rect.height);
  canvas.blob(rect.centre(), {420 + 2.4 * size, 0}, {0, 1.2 * size}, additive(faded(glow, 0.3)));
  draw_text(canvas, in_capitals(words), rect,
            {.size = size,
             .color = ink,
             .bold = true,
             .align = Align::centre,
             .spacing = size / 6,
             .zoom = zoom});
}

void draw_run_caption(Canvas& canvas, std::string_view words, Rect rect, Color ink) {
  TextStyle style = caption_style(canvas, Align::centre);
  style.color = ink;
  draw_text(canvas, in_capitals(words), rect, style);
}

}  // namespace pd
