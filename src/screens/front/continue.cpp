#include "screens/front/continue.hpp"

#include <utility>

#include "play/run_keeper.hpp"
#include "profile/run_words.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double waiting_padding = 32;
constexpr double waiting_points_width = 250;
constexpr double waiting_title_height = 48;
constexpr TextStyle waiting_detail_style{.size = 24};

Text waiting_detail(const LoggedRun& run) {
  const Difficulty difficulty = parse_table_id(run.table).value_or(TableKey{}).difficulty;
  return facts_text({reached_text(run.score.reached), difficulty_label(difficulty),
                     tr("{time} played", {{"time", duration_text(to_seconds(run.ticks))}}),
                     tr("left {date}", {{"date", date_text(run.score.date)}})});
}

void end_waiting(Profile& profile, const LoggedRun& run) {
  profile.change(EndRun{{run.name(), run.ticks}, profile.settings.initials});
}

void draw_waiting(Canvas& canvas, Rect row, const LoggedRun& run) {
  const Palette& palette = canvas.palette();
  Rect rest = inset(row, waiting_padding, 14);
  draw_text(canvas, number_text(run.score.points), cut_right(rest, waiting_points_width),
            {.size = 40, .color = palette.gold, .bold = true, .align = Align::right});
  draw_text(canvas, table_title(run.table, run.score.title), cut_top(rest, waiting_title_height),
            {.size = 36, .color = palette.text, .bold = true});
  TextStyle detail = waiting_detail_style;
  detail.color = palette.text_dim;
  draw_text(canvas, waiting_detail(run), rest, detail);
}

// For when more than one run waits.
class ContinueScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "continue"; }
  void update() override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  void offer(const LoggedRun& run, double width);

  Menu menu_{input, feedback};
  std::int64_t revision_ = -1;
  std::vector<LoggedRun> runs_;
};

void ContinueScreen::update() {
  if (std::exchange(revision_, profile.revision()) != profile.revision()) {
    const std::size_t before = std::exchange(runs_, profile.unfinished_runs()).size();
    if (runs_.size() != before) menu_.restart();
  }
  menu_.begin();
  const Rect body = menu_.page(tr("Continue"), tr("Each mode keeps the run that you left"));
  menu_.list(body);
  for (const LoggedRun& run : runs_) offer(run, body.width);
  if (menu_.back() || runs_.empty()) screens.close();
  menu_.end();
}

void ContinueScreen::offer(const LoggedRun& run, double width) {
  constexpr double end_width = 240;
  constexpr double gap = 12;
  const double room = width - end_width - gap - 2 * waiting_padding - waiting_points_width;
  Rect row = menu_.row(30 + waiting_title_height +
                       input.ruler.height(waiting_detail(run), waiting_detail_style, room));
  const Rect end = cut_right(row, end_width, gap);
  const auto paint = [&run](Canvas& canvas, const Widget& widget) {
    draw_waiting(canvas, widget.rect, run);
  };
  if (menu_.cell(row).card(table_title(run.table, run.score.title), paint)) {
    continue_run(context, run);
  }
  menu_.hint(tr("Go on with this run."));
  if (menu_.cell(end).button(tr("End run"))) {
    ask(context,
        {tr("End this run?"),
         tr("{run}\nIt stops for good, and its score counts.", {{"run", waiting_summary(run)}}),
         {{tr("End it"), [this, run] { end_waiting(profile, run); }}, {tr("Keep it"), {}}}});
  }
  menu_.hint(tr("Stop it for good. The score counts."));
}

}  // namespace

void continue_run(Context& context, const LoggedRun& waiting) {
  Loaded<ResumedRun> run = resume_unfinished(context.profile, waiting);
  if (!run.value && run.problems.empty()) {
    return context.feedback.notices.post(tr("That run has ended in another copy of the game."));
  }
  if (!run.value) {
    context.feedback.notices.post(
        tr("That run cannot go on, so it has ended and its score counts.\n{cause}",
           {{"cause", summarise(run.problems)}}));
    return;
  }
  context.screens.close_all();
  context.screens.open(make_play_screen(context, std::move(*run.value)));
}

Text waiting_summary(const LoggedRun& waiting) {
  return facts_text({table_title(waiting.table, waiting.score.title),
                     reached_text(waiting.score.reached),
                     tr(plural("{n} point", "{n} points", waiting.score.points))});
}

Question make_way_question(Context& context, const std::vector<LoggedRun>& waiting, Answer yes) {
  Text names;
  for (const LoggedRun& run : waiting) names.append(waiting_summary(run)).append("\n");
  const auto end_them_first = [&context, waiting, act = std::move(yes.act)] {
    for (const LoggedRun& run : waiting) end_waiting(context.profile, run);
    act();
  };
  return {tr(plural("A run is waiting", "{n} runs are waiting", waiting.size())),
          names.append(tr("Each mode keeps one run. If you end a run, its score counts.")),
          {{std::move(yes.label), end_them_first}}};
}

std::unique_ptr<Screen> make_continue_screen(Context& context) {
  return std::make_unique<ContinueScreen>(context);
}

std::unique_ptr<Screen> after_making_way(Context& context, const RunPlan& plan, RunMode mode,
                                         const std::function<std::unique_ptr<Screen>()>& start) {
  const std::vector<LoggedRun> waiting =
      runs_ended_by(context.profile, context.starter.prepared(plan), mode);
  if (waiting.empty()) return start();
  Question question = make_way_question(
      context, waiting,
      {tr("End it and start"), [&context, start] { context.screens.open(start()); }});
  question.answers.push_back(
      {tr("Continue it"), [&context, run = waiting.front()] { continue_run(context, run); }});
  question.answers.push_back({tr("Cancel"), {}});
  return make_question_screen(context, std::move(question));
}

}  // namespace pd
