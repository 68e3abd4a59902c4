#include "screens/editor/ratings.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "gfx/curves.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double full_bar_seconds = 600;  // on an endless level

constexpr std::array<Phrase, surveyed_pilots.size()> surveyed_pilot_titles{
    in_context("a pilot", "Novice"), in_context("a pilot", "Average"),
    in_context("a pilot", "Expert")};

constexpr std::array level_rating_titles{
    in_context("a level's rating", "Gentle"), in_context("a level's rating", "Moderate"),
    in_context("a level's rating", "Hard"), in_context("a level's rating", "Very hard"),
    in_context("a level's rating", "Brutal")};

Text survey_progress_text(const Survey& survey) {
  const int games = survey.tallies().back().games();
  if (survey.is_running()) {
    return tr(plural("Playing: {done} of {n} game each", "Playing: {done} of {n} games each",
                     survey_seeds),
              {{"done", games}});
  }
  if (games == 0) return tr("They play once nothing is in red");
  return tr(plural("{n} game each, on normal", "{n} games each, on normal", games));
}

}  // namespace

void draw_ratings(Canvas& canvas, Rect frame, const Survey& survey, bool endless) {
  const Palette& palette = canvas.palette();
  const TextStyle plain{.size = 23, .color = palette.text};
  const TextStyle figures{.size = 23, .color = palette.text, .bold = true, .align = Align::right};
  const double line = canvas.ruler().line_height(plain.size);
  draw_plate(canvas, frame);
  Rect rest = inset(frame, 24, 12);

  Rect top = cut_top(rest, line, 6);
  const Text caption = in_capitals(endless ? tr("Pilots last") : tr("Pilots clear"));
  const Rect left_half = column_of(top, 0, 2);
  cut_left(top, draw_text(canvas, caption, left_half, caption_style(canvas)).width, 12);
  if (const std::optional<int> rating = survey.rating()) {
    TextStyle gold = figures;
    gold.color = palette.gold;
    draw_text(canvas,
              facts_text({tr(level_rating_titles[*rating - 1]),
                          tr("{rating} of 5", {{"rating", *rating}})}),
              top, gold);
  }

  double name_width = 0;
  for (const Phrase& title : surveyed_pilot_titles) {
    name_width = std::max(name_width, canvas.text_width(tr(title), plain) + 2);
  }
  for (std::size_t i = 0; i < surveyed_pilots.size(); ++i) {
    const PilotTally& tally = survey.tallies()[i];
    const double seconds = tally.median_seconds();
    const double share = endless ? saturated(seconds / full_bar_seconds) : tally.clear_share();
    const Text figure = endless ? duration_text(seconds) : percent_text(share);
    Rect row = cut_top(rest, line);
    draw_text(canvas, tr(surveyed_pilot_titles[i]), cut_left(row, name_width, 20), plain);
    draw_text(canvas, tally.games() == 0 ? "–" : figure.view(), cut_right(row, 76, 4), figures);
    draw_filled_bar(canvas, middle_of(row, row.width, 8), share, palette.accent);
  }
  draw_text(canvas, survey_progress_text(survey), rest, {.size = 19, .color = palette.text_dim});
}

}  // namespace pd
