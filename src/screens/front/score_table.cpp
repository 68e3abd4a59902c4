#include "screens/front/score_table.hpp"

#include "art/medal.hpp"
#include "profile/run_words.hpp"
#include "screens/wording.hpp"
#include "sim/world.hpp"
#include "ui/widgets.hpp"

namespace pd {

void draw_score_row(Canvas& canvas, Rect row, std::span<const ScoreEntry> table, std::size_t place,
                    double focus) {
  constexpr std::array podium{Medal::gold, Medal::silver, Medal::bronze};
  const Palette& palette = canvas.palette();
  const bool taken = place < table.size();
  const Color ink = taken && place < podium.size() ? medal_colour(podium[place]) : palette.text;
  const double y = row.centre().y;
  const bool wide = row.width > page_body.width / 2;

  const auto fading = canvas.with_opacity(taken ? 1 : 0.45);
  draw_plate(canvas, row, focus);
  canvas.text(std::to_string(place + 1), {row.x + 62, y},
              {.size = 26, .color = palette.text_dim, .bold = true, .align = Align::right});
  if (!taken) {
    canvas.text("– – –", {row.x + 100, y}, {.size = 26, .color = palette.text_dim});
    return;
  }
  const ScoreEntry& entry = table[place];
  draw_fitted(
      canvas, entry.initials, {row.x + 100, y},
      {.size = 32, .color = ink, .bold = true, .spacing = 5, .max_width = wide ? 185.0 : 130.0});
  TextStyle detail{.size = 22, .color = palette.text_dim, .max_width = 196};
  if (wide) canvas.text(entry.date, {row.x + 300, y}, detail);
  const double left = row.x + (wide ? 500 : 244);
  detail.max_width = wide ? 460 : entry.assisted ? 240 : 380;
  const double width = draw_fitted(canvas, reached_text(entry.reached), {left, y}, detail);
  if (entry.assisted) {
    TextStyle mark = caption_style(canvas);
    mark.color = palette.good;
    canvas.text("ASSISTED", {left + width + 16, y}, mark);
  }
  canvas.text(points_text(entry.points), {row.right() - 28, y},
              {.size = 32, .color = ink, .bold = true, .align = Align::right});
}

}  // namespace pd
