#include <utility>

#include "platform/page.hpp"
#include "screens/context.hpp"
#include "screens/front/continue.hpp"
#include "screens/front/players.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "ui/logo.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr Rect large_title_menu{page_body.x, 400, 1060, 572};  // left of the planet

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
  void offer_games();
  void offer_pages();
  void open_campaign();
  void look_at_profile();

  Menu menu_{input, feedback};
  std::int64_t revision_ = 0;
  std::vector<LoggedRun> waiting_;
  std::string continue_detail_;
  std::string arcade_detail_;
  std::string campaign_detail_;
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
  continue_detail_ = continue_summary(waiting_);

  is_returning_ = has_cleared_anything(profile.achievements());
  const std::int64_t won = profile.achievements().best(achieved::rank, "won");
  campaign_detail_ = won > 0 ? "Rank " + std::to_string(won) + " won" : "";
  arcade_detail_ = is_returning_ ? difficulty_label(profile.settings.difficulty) : "Start here";
  if (const auto* best = profile.scores().best(score_table_for(arcade_plan(), RunMode::arcade))) {
    arcade_detail_ += " · best " + points_text(best->points);
  }
}

void TitleScreen::update() {
  shown_seconds_ += input.seconds;
  if (revision_ != profile.revision()) look_at_profile();
  menu_.begin();
  menu_.column({page_body.x, 424, 620, 540}, 56, waiting_.empty() ? 8 : 2);
  menu_.when_large(large_title_menu, 2);
  offer_games();
  offer_pages();
  const double join_width = input.large ? 440 : 320;
  offer_join(context, menu_.at({page_body.right() - join_width, 872, join_width, 60}), nullptr);
  menu_.end();
}

void TitleScreen::offer_games() {
  if (waiting_.size() == 1) {
    if (menu_.headline("CONTINUE", continue_detail_)) continue_run(context, waiting_.front());
    menu_.hint("Go on with the run you left.");
  } else if (!waiting_.empty()) {
    if (menu_.headline("CONTINUE", continue_detail_)) screens.open(make_continue_screen(context));
    menu_.hint("Choose one of the runs you left.");
  }
  if (menu_.headline("ARCADE", arcade_detail_)) {
    screens.open(make_play_screen(context, arcade_plan(), RunMode::arcade));
  }
  menu_.hint("Three worlds on one score, then round again faster.");
  if (menu_.headline("CAMPAIGN", campaign_detail_)) open_campaign();
  menu_.hint("Routes, modules and bosses, different every time. The daily run is here too.");
  if (is_returning_ && waiting_.empty()) menu_.focus_by_default();
  if (menu_.headline("LEVEL SELECT")) screens.open(make_level_select_screen(context));
  menu_.hint("Play or practise any level, your own included.");
}

void TitleScreen::open_campaign() {
  Loaded<RunPlan> plan = starter.campaign_plan(profile.settings.difficulty);
  feedback.notices.post(plan.problems);
  if (plan.value) screens.open(make_ranks_screen(context, std::move(*plan.value)));
}

void TitleScreen::offer_pages() {
  if (menu_.headline("HIGH SCORES")) {
    screens.open(make_scores_screen(context, arcade_plan(), RunMode::arcade));
  }
  menu_.hint("Every score opens the replay that earned it.");
  if (menu_.headline("REPLAYS")) screens.open(make_replay_list(context));
  menu_.hint("Watch a run again, and take over at any moment.");
  if (menu_.headline("HOW TO PLAY")) screens.open(make_how_to_play_screen(context));
  menu_.hint("The rules, the duel and every enemy.");
  if (context.launch.kiosk) return;
  if (menu_.headline("OPTIONS")) screens.open(make_options_screen(context));
  menu_.hint("Difficulty, controls, picture, sound and access.");
  if (is_in_page()) return;
  if (menu_.headline("QUIT")) feedback.requests.quit = true;
  if (menu_.back_pressed()) menu_.take_focus();
}

void TitleScreen::draw(Canvas& canvas) {
  draw_logo(canvas, {page_body.x, 120}, 1, shown_seconds_);
  menu_.draw(canvas);
}

}  // namespace

std::unique_ptr<Screen> make_title_screen(Context& context) {
  return std::make_unique<TitleScreen>(context);
}

}  // namespace pd
