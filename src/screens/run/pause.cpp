#include <functional>

#include "play/session.hpp"
#include "screens/campaign/held_modules.hpp"
#include "screens/context.hpp"
#include "screens/front/players.hpp"
#include "screens/run/keep_level.hpp"
#include "screens/run/titles.hpp"
#include "screens/run/ways_out.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

class PauseScreen final : public Screen {
 public:
  PauseScreen(Context& shared, Session& session)
      : Screen(shared), session_(session), pad_unplugged_(input.controls.pad_unplugged) {}

  std::string_view name() const override { return "pause"; }
  void update() override;
  void draw_behind(Canvas& canvas) override { session_.draw_behind_page(canvas); }
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  void resume();
  void lay_out();
  void offer_choices();
  Text pad_news() const;
  Text place() const;
  void draw_heading(Canvas& canvas, Rect rect) const;

  Session& session_;
  HeldModules held_{session_.run()};
  Menu menu_{input, feedback};
  bool pad_unplugged_;
  std::optional<Player> lost_pad_;
};

void PauseScreen::update() {
  const ActionSet& pressed = input.controls.pressed;
  for (Player player = 0; player < max_players && pad_unplugged_; ++player) {
    if (session_.crew().has_two_people() && input.seats[player].pad_missing) lost_pad_ = player;
  }
  if (pressed[Action::xray]) session_.toggle_xray();
  // Going to an editor pauses the game, and a save should still show at once.
  if (session_.reload() || pressed[Action::pause] || input.controls.menu.back) {
    feedback.audio.play(InterfaceSound::resume);
    resume();
  } else if (pressed[Action::retry] && !input.one_button) {
    retry_run(context, session_);
  } else {
    menu_.yield_tab_to_xray();
    menu_.begin();
    lay_out();
    offer_to_keep(context, menu_, session_);
    menu_.end();
  }
}

// A finger that has pressed Resume is not yet back on its control.
void PauseScreen::resume() {
  if (input.controls.last_device == Device::touch) session_.ask_for_countdown();
  screens.close();
}

void PauseScreen::lay_out() {
  Rect body = page_of(input).above_footer();
  const bool has_modules = held_.slots() > 0;
  cut_top(body, has_modules ? input.space(80, 0) : 80);
  menu_.picture(cut_top(body, input.space(200, 180), input.space(24, 8)),
                std::bind_front(&PauseScreen::draw_heading, this));
  const Rect modules = has_modules ? cut_right(body, input.space(1140, 880), 40) : Rect{};
  menu_.list(middle_of(body, 500, body.height), {.row_height = 62,
                                                 .gap = 11,
                                                 .most_across = 2,
                                                 .wide_area = middle_of(body, 1200, body.height)});
  offer_choices();
  if (has_modules) held_.offer_grid(menu_, modules, input.target(89));
}

void PauseScreen::offer_choices() {
  const bool ranked = session_.keeper().is_ranked();
  if (menu_.button(tr("Resume"))) resume();
  if (!ranked && menu_.enabled_if(session_.can_rewind()).button(tr("Rewind 5 seconds"))) {
    session_.jump_back(5);
    screens.close();
  }
  if (menu_.button(tr("Retry"))) retry_run(context, session_);
  if (ranked) menu_.hint(tr("End this run and start afresh. The score counts."));
  if (menu_.button(session_.shows_xray() ? tr("Hide X-ray") : tr("Show X-ray"))) {
    session_.toggle_xray();
  }
  menu_.hint(tr("The X-ray shows what the turrets and missiles are working out."));
  offer_join(context, menu_, &session_);
  if (menu_.button(tr("How to play"))) screens.open(make_how_to_play_screen(context));
  if (!context.launch.kiosk && menu_.button(tr("Options"))) {
    screens.open(make_options_screen(context));
  }
  if (ranked) offer_end_run(context, menu_, session_);
  offer_main_menu(context, menu_, session_);
}

Text PauseScreen::pad_news() const {
  if (!lost_pad_) return tr("The gamepad was unplugged");
  const NamedValue player{"player", *lost_pad_ + 1};
  return input.seats[*lost_pad_].pad_missing
             ? tr("Player {player}'s gamepad is unplugged", {player})
             : tr("Player {player}'s gamepad is back", {player});
}

// During a choice the world is a sector that is over, or one that may never be chosen.
Text PauseScreen::place() const {
  return is_choosing(session_.run()) ? in_capitals(tr("Between sectors"))
                                     : progress_text(session_.run());
}

void PauseScreen::draw_heading(Canvas& canvas, Rect rect) const {
  const Palette& palette = canvas.palette();
  draw_run_title(canvas, tr("Paused"), cut_top(rect, rect.height / 2), white, black);
  draw_run_caption(canvas, pad_unplugged_ ? pad_news() : place(), cut_top(rect, 44),
                   pad_unplugged_ ? palette.gold : palette.text_dim);
  draw_text(canvas, tr("Score {score}", {{"score", score_of(session_.run())}}), rect,
            {.size = 38, .color = palette.gold, .bold = true, .align = Align::centre});
}

}  // namespace

std::unique_ptr<Screen> make_pause_screen(Context& context, Session& session) {
  return std::make_unique<PauseScreen>(context, session);
}

}  // namespace pd
