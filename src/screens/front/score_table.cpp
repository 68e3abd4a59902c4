#include "screens/front/score_table.hpp"

#include <string>
#include <utility>
#include <vector>

#include "art/medal.hpp"
#include "art/module_icons.hpp"
#include "profile/run_words.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "sim/world.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {

void draw_score_row(Canvas& canvas, Rect row, std::span<const ScoreEntry> table, std::size_t place,
                    double focus, const Campaign* campaign) {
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
  std::vector<std::string> flown;
  for (const std::string& id : entry.report.satellites) {
    const Module* satellite = campaign != nullptr ? find_satellite(*campaign, id) : nullptr;
    if (satellite == nullptr || flown.size() == max_players) continue;
    flown.push_back(tr_name(*satellite));
    draw_module_icon(canvas, satellite->icon, cut_left(rest, 52, 6).centre(),
                     std::min(0.44 * rest.height, 26.0));
  }

  // What there is no room for is left out, the date first.
  const TextStyle detail{.size = 22, .color = palette.text_dim};
  const Text date = date_text(entry.date);
  const Text reached = reached_text(entry.reached);
  const double date_width = 8 * canvas.ruler().readable(detail.size);
  const Text satellites = list_text(flown, Joint::all);
  const Text all = facts_text({satellites, reached});
  if (row.width > 6 * date_width) draw_text(canvas, date, cut_right(rest, date_width), detail);
  for (const Text& words : {all, reached, satellites}) {
    if (!fit_text(canvas.ruler(), words, {rest.width, rest.height}, detail).whole) continue;
    draw_text(canvas, words, rest, detail);
    break;
  }
}

void watch_score(Context& context, const ScoreEntry& entry) {
  Loaded<Replay> replay = context.profile.load_replay(entry.replay);
  if (replay.value)
    return context.screens.open(make_replay_viewer(context, std::move(*replay.value)));
  context.feedback.notices.post(replay.problems.empty()
                                    ? std::string(tr("The replay of that run is not here."))
                                    : summarise(replay.problems));
}

}  // namespace pd
