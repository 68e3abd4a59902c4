#include <utility>

#include "io/calendar.hpp"
#include "profile/replay_store.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "ui/logo.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

class TitleScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "title"; }
  bool shows_title() const override { return true; }
  void on_show() override;
  void update() override;
  void draw(Canvas& canvas) override;

 private:
  void offer_games();
  void offer_pages();
  void continue_run();

  Menu menu_{input, feedback};
  bool can_continue_ = false;
  std::string arcade_detail_;
  double shown_seconds_ = 0;  // the logo makes its entrance only once
};

void TitleScreen::on_show() {
  const auto& data_dir = profile.data_dir;
  const bool could_continue =
      std::exchange(can_continue_, data_dir && has_unfinished_run(*data_dir));
  if (could_continue != can_continue_) menu_.restart();

  arcade_detail_ = difficulty_label(profile.settings.difficulty);
  if (const auto* best = profile.scores.best(
          score_table_for(starter.arcade_plan(profile.settings.difficulty), RunMode::arcade))) {
    arcade_detail_ += " · best " + points_text(best->points);
  }
}

void TitleScreen::update() {
  shown_seconds_ += input.seconds;
  menu_.begin();
  menu_.column({page_body.x, 424, 620, 540}, 56, can_continue_ ? 2 : 8);
  offer_games();
  offer_pages();
  menu_.end();
}

void TitleScreen::offer_games() {
  if (can_continue_) {
    if (menu_.headline("CONTINUE")) continue_run();
    menu_.hint("Go on with the run you left.");
  }
  if (menu_.headline("ARCADE", arcade_detail_)) {
    screens.open(make_play_screen(context, starter.arcade_plan(profile.settings.difficulty),
                                  RunMode::arcade));
  }
  menu_.hint("Three worlds on one score, then round again faster.");
  if (menu_.headline("LEVEL SELECT")) screens.open(make_level_select_screen(context));
  menu_.hint("Play or practise any level, your own included.");
  if (menu_.headline("DAILY RUN", utc_date(starter.now()))) {
    screens.open(make_play_screen(context, starter.arcade_plan(profile.settings.difficulty),
                                  RunMode::daily));
  }
  menu_.hint("Arcade with the same waves for everyone, until midnight UTC.");
}

void TitleScreen::offer_pages() {
  if (menu_.headline("HIGH SCORES")) {
    screens.open(make_scores_screen(context, starter.arcade_plan(profile.settings.difficulty),
                                    RunMode::arcade));
  }
  menu_.hint("Every score opens the replay that earned it.");
  if (menu_.headline("REPLAYS")) screens.open(make_replay_list(context));
  menu_.hint("Watch a run again, and take over at any moment.");
  if (menu_.headline("HOW TO PLAY")) screens.open(make_how_to_play_screen(context));
  menu_.hint("The whole game on one page.");
  if (context.launch.kiosk) return;
  if (menu_.headline("OPTIONS")) screens.open(make_options_screen(context));
  menu_.hint("Difficulty, controls, picture, sound and access.");
  if (menu_.headline("QUIT")) feedback.requests.quit = true;
  if (menu_.back_pressed()) menu_.take_focus();
}

void TitleScreen::continue_run() {
  const auto& data_dir = profile.data_dir;
  const Loaded<Replay> replay = data_dir ? load_unfinished_run(*data_dir) : Loaded<Replay>{};
  Loaded<Recorder> run =
      replay.value ? resume_run(*replay.value) : Loaded<Recorder>{std::nullopt, replay.problems};
  feedback.notices.post(run.problems);
  if (run.value) {
    screens.open(make_play_screen(context, std::move(*run.value)));
  } else {
    screens.close();  // the title stays, and looks again at what it can offer
  }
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
