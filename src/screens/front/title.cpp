#include <utility>

#include "platform/page.hpp"
#include "profile/run_words.hpp"
#include "screens/context.hpp"
#include "screens/front/continue.hpp"
#include "screens/front/players.hpp"
#include "screens/front/transfer.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/logo.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double title_menu_width = 1080;  // which ends before the planet begins

class TitleScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "title"; }
  bool shows_title() const override { return true; }
  void on_show() override;
  void update() override;
  void draw(Canvas& canvas) override;

 private:
  RunPlan arcade_plan() const {
    return starter.for_party(starter.arcade_plan(profile.settings.difficulty));
  }
  Vec2 logo_corner() const {
    return {page_of(input).body.x + input.space(0, 40), input.space(120, 60)};
  }
  void offer_continue(Rect row);
  void offer_games(double width);
  void offer_pages();
  void open_campaign();
  void look_at_profile();

  Menu menu_{input, feedback};
  std::int64_t revision_ = 0;
  std::vector<LoggedRun> waiting_;
  std::int64_t rank_won_ = 0;
  std::int64_t arcade_best_ = 0;
  bool is_returning_ = false;
  double shown_seconds_ = 0;  // the logo makes its entrance only once
};

void TitleScreen::on_show() {
  profile.refresh();
  look_at_profile();
}

void TitleScreen::look_at_profile() {
  revision_ = profile.revision();
  const bool had_none = std::exchange(waiting_, profile.unfinished_runs()).empty();
  if (had_none != waiting_.empty()) menu_.restart();

  is_returning_ = has_cleared_anything(profile.achievements());
  rank_won_ = profile.achievements().best(achieved::rank, "won");
  const ScoreEntry* best = profile.scores().best(score_table_for(arcade_plan(), RunMode::arcade));
  arcade_best_ = best != nullptr ? best->points : 0;
}

void TitleScreen::update() {
  constexpr double most_rows = 9;
  shown_seconds_ += input.seconds;
  if (revision_ != profile.revision()) look_at_profile();
  menu_.begin();
  Rect rest = page_of(input).above_footer();
  cut_top(rest, logo_corner().y + logo_size.y + input.space(104, 90) - rest.y);
  const Rect column = cut_left(rest, title_menu_width, 20);
  const double row_height = input.target(56);
  const int across = most_rows * (row_height + 1) <= column.height ? 1 : 2;
  const double gap = across == 1 && waiting_.empty() ? 8 : 1;
  menu_.list(column, {.row_height = row_height, .gap = gap, .across = across});
  if (!waiting_.empty()) offer_continue(menu_.row(row_height));
  offer_games(column.width / across);
  offer_pages();
  menu_.shelf(cut_bottom(rest, input.target(60)), {.item_width = 320, .align = Align::right});
  offer_to_back_up(context, menu_);
  offer_join(context, menu_, nullptr);
  menu_.end();
}

void TitleScreen::offer_continue(Rect row) {
  const LoggedRun& last = waiting_.front();
  const Text title = table_title(last.table, last.score.title);
  const Text label = in_capitals(tr("Continue"));
  if (waiting_.size() > 1) {
    if (menu_.cell(row).headline(label,
                                 tr(plural("{n} run waits", "{n} runs wait", waiting_.size())))) {
      screens.open(make_continue_screen(context));
    }
    return menu_.hint(tr("Choose one of the runs you left."));
  }
  const Text whole = facts_text({title, reached_text(last.score.reached)});
  const double room = row.width - input.space(380, 40);  // on a phone the label has its own line
  if (menu_.cell(row).headline(label,
                               first_that_fits(input.ruler, {whole, title}, room, {.size = 22}))) {
    continue_run(context, last);
  }
  menu_.hint(tr("Go on with the run you left."));
}

void TitleScreen::offer_games(double width) {
  const Text plain =
      is_returning_ ? difficulty_label(profile.settings.difficulty) : tr("Start here");
  const Text best = arcade_best_ > 0 ? tr("best {points}", {{"points", arcade_best_}}) : Text();
  if (menu_.headline(in_capitals(tr("Arcade")),
                     first_that_fits(input.ruler, {facts_text({plain, best}), plain}, width - 30,
                                     {.size = 22}))) {
    screens.open(make_play_screen(context, arcade_plan(), RunMode::arcade));
  }
  menu_.hint(tr("Three worlds on one score, then round again faster."));
  const Text won = rank_won_ > 0 ? tr("Rank {rank} won", {{"rank", rank_won_}}) : Text();
  if (menu_.headline(in_capitals(tr("Campaign")), won)) open_campaign();
  menu_.hint(tr("Routes, modules and bosses, different every time. The daily run is here too."));
  if (is_returning_ && waiting_.empty()) menu_.focus_by_default();
  if (menu_.headline(in_capitals(tr("Level select"))))
    screens.open(make_level_select_screen(context));
  menu_.hint(tr("Play or practise any level, your own included."));
}

void TitleScreen::open_campaign() {
  Loaded<RunPlan> plan = starter.campaign_plan(profile.settings.difficulty);
  feedback.notices.post(plan.problems);
  if (plan.value) screens.open(make_ranks_screen(context, std::move(*plan.value)));
}

void TitleScreen::offer_pages() {
  if (menu_.headline(in_capitals(tr("High scores")))) {
    screens.open(make_scores_screen(context, arcade_plan(), RunMode::arcade));
  }
  menu_.hint(tr("Every score opens the replay that earned it."));
  if (menu_.headline(in_capitals(tr("Replays")))) screens.open(make_replay_list(context));
  menu_.hint(tr("Watch a run again, and take over at any moment."));
  if (menu_.headline(in_capitals(tr("How to play"))))
    screens.open(make_how_to_play_screen(context));
  menu_.hint(tr("The rules, the duel and every enemy."));
  if (context.launch.kiosk) return;
  if (menu_.headline(in_capitals(tr("Options")))) screens.open(make_options_screen(context));
  menu_.hint(tr("Difficulty, controls, picture, sound and access."));
  if (is_in_page()) return;
  if (menu_.headline(in_capitals(tr("Quit")))) feedback.requests.quit = true;
  if (menu_.back_pressed()) menu_.take_focus();
}

void TitleScreen::draw(Canvas& canvas) {
  draw_logo(canvas, logo_corner(), 1, shown_seconds_);
  menu_.draw(canvas);
}

}  // namespace

std::unique_ptr<Screen> make_title_screen(Context& context) {
  return std::make_unique<TitleScreen>(context);
}

}  // namespace pd
