#include "screens/front/score_table.hpp"

#include "art/medal.hpp"
#include "profile/run_words.hpp"
#include "sim/world.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {

void draw_score_row(Canvas& canvas, Rect row, std::span<const ScoreEntry> table, std::size_t place,
                    double focus) {
  constexpr std::array podium{Medal::gold, Medal::silver, Medal::bronze};
  const Palette& palette = canvas.palette();
  const bool taken = place < table.size();
  const Color ink = taken && place < podium.size() ? medal_colour(podium[place]) : palette.text;

  const auto fading = canvas.with_opacity(taken ? 1 : 0.45);
  draw_plate(canvas, row, focus);
  Rect rest = inset(row, 14, 2);
  draw_text(canvas, number_text(static_cast<std::int64_t>(place) + 1), cut_left(rest, 48, 38),
            {.size = 26, .color = palette.text_dim, .bold = true, .align = Align::right});
  if (!taken) {
    draw_text(canvas, "– – –", rest, {.size = 26, .color = palette.text_dim});
    return;
  }
  const ScoreEntry& entry = table[place];
  const TextStyle signature{.size = 32, .color = ink, .bold = true, .spacing = 5};
  const bool for_two = entry.initials.find('+') != std::string::npos;
  draw_text(canvas, entry.initials,
            cut_left(rest, (for_two ? 7.2 : 3.6) * canvas.ruler().readable(30), 14), signature);
  cut_right(rest, 14);
  const TextStyle points{.size = 32, .color = ink, .bold = true, .align = Align::right};
  cut_right(rest, draw_text(canvas, number_text(entry.points), rest, points).width, 24);
  if (entry.assisted) {
    TextStyle mark = caption_style(canvas, Align::right);
    mark.color = palette.good;
    cut_right(rest, draw_text(canvas, in_capitals(tr("Assisted")), rest, mark).width, 16);
  }
  // What there is no room for is left out, the date first.
  const TextStyle detail{.size = 22, .color = palette.text_dim};
  const Text date = date_text(entry.date);
  const Text reached = reached_text(entry.reached);
  const double date_width = 8 * canvas.ruler().readable(detail.size);
  if (row.width > 6 * date_width) draw_text(canvas, date, cut_left(rest, date_width), detail);
  if (fit_text(canvas.ruler(), reached, {rest.width, rest.height}, detail).whole) {
    draw_text(canvas, reached, rest, detail);
  }
}

}  // namespace pd
