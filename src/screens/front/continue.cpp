#include "screens/front/continue.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "io/text.hpp"
#include "play/run_keeper.hpp"
#include "profile/run_words.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double end_button_width = 220;

std::string waiting_title(const LoggedRun& run) {
  return table_title(run.table, run.score.title);
}

std::string waiting_detail(const LoggedRun& run) {
  const Difficulty difficulty = parse_table_id(run.table).value_or(TableKey{}).difficulty;
  return fmt::format("{} · {} · {} played · left {}", reached_text(run.score.reached).view(),
                     difficulty_label(difficulty), duration_text(to_seconds(run.ticks)).view(),
                     run.score.date);
}

// For when more than one run waits.
class ContinueScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "continue"; }
  void update() override;
  void draw(Canvas& canvas) override;

 private:
  struct Row {
    LoggedRun run;
    Rect rect;
    double glow = 0;
  };

  void offer(Row& row);

  Menu menu_{input, feedback};
  std::int64_t revision_ = -1;
  std::vector<Row> rows_;
};

void ContinueScreen::update() {
  if (std::exchange(revision_, profile.revision()) != profile.revision()) {
    const std::size_t before = std::exchange(rows_, {}).size();
    for (LoggedRun& run : profile.unfinished_runs()) rows_.push_back({std::move(run)});
    if (rows_.size() != before) menu_.restart();
  }
  menu_.begin();
  menu_.column(page_body, 110);
  for (Row& row : rows_) offer(row);
  if (menu_.back() || rows_.empty()) screens.close();
  menu_.end();
}

void ContinueScreen::offer(Row& row) {
  const Rect whole = menu_.row();
  row.rect = {whole.x, whole.y, whole.width - end_button_width - 12, whole.height};
  if (menu_.cell(row.rect).area(waiting_title(row.run))) continue_run(context, row.run);
  menu_.hint("Go on with this run.");
  row.glow = menu_.focus_glow();
  if (menu_.cell({whole.right() - end_button_width, whole.y, end_button_width, whole.height})
          .button("End run")) {
    profile.change(EndRun{{row.run.name(), row.run.ticks}, profile.settings.initials});
  }
  menu_.hint("Stop it for good. The score counts.");
}

void ContinueScreen::draw(Canvas& canvas) {
  const Palette& palette = canvas.palette();
  draw_page_heading(canvas, "CONTINUE", "Each mode keeps the run that you left");
  {
    const auto clip = canvas.clipped(page_body.grown(8));
    for (const auto& [run, rect, glow] : rows_) {
      draw_plate(canvas, rect, glow);
      draw_fitted(canvas, waiting_title(run), {rect.x + 32, rect.y + 38},
                  {.size = 36, .color = palette.text, .bold = true, .max_width = 1050});
      canvas.text(waiting_detail(run), {rect.x + 32, rect.y + 80},
                  {.size = 24, .color = palette.text_dim, .max_width = 1050});
      canvas.text(points_text(run.score.points), {rect.right() - 32, rect.centre().y},
                  {.size = 40, .color = palette.gold, .bold = true, .align = Align::right});
    }
  }
  menu_.draw(canvas);
}

}  // namespace

void continue_run(Context& context, const LoggedRun& waiting) {
  Loaded<ResumedRun> run = resume_unfinished(context.profile, waiting);
  if (!run.value && run.problems.empty()) {
    return context.feedback.notices.post(tr("That run has ended in another copy of the game."));
  }
  if (!run.value) {
    context.feedback.notices.post("That run cannot go on, so it has ended and its score counts.\n" +
                                  summarise(run.problems));
    return;
  }
  context.screens.close_all();
  context.screens.open(make_play_screen(context, std::move(*run.value)));
}

std::string continue_summary(std::span<const LoggedRun> waiting) {
  constexpr std::size_t most_characters = 38;  // which end before the planet begins
  if (waiting.empty()) return {};
  std::string text = waiting_title(waiting.front());
  if (waiting.size() == 1) text += " · " + std::string(reached_text(waiting.front().score.reached));
  for (const LoggedRun& run : waiting.subspan(1)) text += ", " + waiting_title(run);
  if (count_characters(text) <= most_characters) return text;
  return std::string(first_characters(text, most_characters - 1)) + "…";
}

std::unique_ptr<Screen> make_continue_screen(Context& context) {
  return std::make_unique<ContinueScreen>(context);
}

}  // namespace pd
