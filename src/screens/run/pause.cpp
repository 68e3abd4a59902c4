#include <fmt/format.h>

#include "play/session.hpp"
#include "screens/context.hpp"
#include "screens/front/players.hpp"
#include "screens/run/ways_out.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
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
  void draw(Canvas& canvas) override;

 private:
  void offer_choices();
  std::string pad_news() const;

  Session& session_;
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
    screens.close();
  } else if (pressed[Action::retry] && !input.one_button) {
    session_.retry();
    screens.close();
  } else {
    offer_choices();
  }
}

void PauseScreen::offer_choices() {
  menu_.begin();
  menu_.column({710, 370, 500, 580}, 62, 11);
  menu_.when_large({360, 380, 1200, 560}, 2);
  if (menu_.button("Resume")) screens.close();
  if (!session_.keeper().is_ranked() &&
      menu_.enabled_if(session_.can_rewind()).button("Rewind 5 seconds")) {
    session_.jump_back(5);
    screens.close();
  }
  if (menu_.button("Retry")) {
    session_.retry();
    screens.close();
  }
  if (session_.keeper().is_ranked()) menu_.hint("End this run and start afresh. The score counts.");
  if (menu_.button(session_.shows_xray() ? "Hide X-ray" : "Show X-ray")) session_.toggle_xray();
  menu_.hint("The X-ray shows what the turrets and missiles are working out.");
  offer_join(context, menu_, &session_);
  if (menu_.button("How to play")) screens.open(make_how_to_play_screen(context));
  if (!context.launch.kiosk && menu_.button("Options")) screens.open(make_options_screen(context));
  if (session_.keeper().is_ranked()) offer_end_run(context, menu_, session_);
  offer_main_menu(context, menu_, session_);
  menu_.end();
}

std::string PauseScreen::pad_news() const {
  if (!lost_pad_) return "THE GAMEPAD WAS UNPLUGGED";
  return fmt::format("PLAYER {}'S GAMEPAD IS {}", *lost_pad_ + 1,
                     input.seats[*lost_pad_].pad_missing ? "UNPLUGGED" : "BACK");
}

void PauseScreen::draw(Canvas& canvas) {
  const double middle = layout_rect.centre().x;
  canvas.text("PAUSED", {middle, 250},
              {.size = 84, .bold = true, .align = Align::centre, .spacing = 14});
  TextStyle caption = caption_style(canvas, Align::centre);
  caption.max_width = 1000;
  if (pad_unplugged_) caption.color = canvas.palette().gold;
  canvas.text(pad_unplugged_ ? pad_news() : progress_text(session_.world()), {middle, 320},
              caption);
  menu_.draw(canvas);
}

}  // namespace

std::unique_ptr<Screen> make_pause_screen(Context& context, Session& session) {
  return std::make_unique<PauseScreen>(context, session);
}

}  // namespace pd
