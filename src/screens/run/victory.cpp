#include "art/medal.hpp"
#include "play/session.hpp"
#include "screens/context.hpp"
#include "screens/run/fireworks.hpp"
#include "screens/run/titles.hpp"
#include "screens/run/ways_out.hpp"
#include "screens/screens.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

class VictoryScreen final : public Screen {
 public:
  VictoryScreen(Context& shared, Session& session) : Screen(shared), session_(session) {
    feedback.audio.play(InterfaceSound::victory);
  }

  std::string_view name() const override { return "victory"; }
  void update() override;
  void draw_behind(Canvas& canvas) override { session_.draw_as_horizon(canvas); }
  void draw(Canvas& canvas) override;

 private:
  void draw_medals(Canvas& canvas, Rect area) const;

  Session& session_;
  Menu menu_{input, feedback, MenuKind::guarded};
  Rect above_buttons_;
};

void VictoryScreen::update() {
  session_.linger();
  above_buttons_ = inset(page_of(input).above_footer(), 0, input.space(40, 0));
  menu_.set_opacity(eased_in(input.screen_seconds, 0.8, 0.4));
  menu_.begin();
  menu_.shelf(cut_bottom(above_buttons_, input.target(72), 30), {.item_width = 384});
  if (menu_.button(tr("Lap {lap}", {{"lap", session_.world().setup.lap + 2}}))) {
    screens.close();
    session_.next_level();
  }
  menu_.hint(tr("The same worlds, faster, on the same score."));
  offer_end_run(context, menu_, session_);
  offer_main_menu(context, menu_, session_);
  if (menu_.back_pressed()) menu_.take_focus();
  menu_.end();
}

void VictoryScreen::draw(Canvas& canvas) {
  const Palette& palette = canvas.palette();
  const double seconds = input.screen_seconds;
  Rect rest = above_buttons_;
  draw_fireworks(canvas, seconds);
  draw_run_title(canvas, tr("Victory"), cut_top(rest, 166), palette.gold, palette.gold,
                 1.3 - 0.3 * eased_in(seconds, 0, 0.5));
  draw_text(canvas, tr("Every world still stands. The enemy is coming round again."),
            cut_top(rest, 60, 30), {.size = 30, .color = palette.text, .align = Align::centre});
  draw_text(canvas, number_text(score_of(session_.run())), cut_bottom(rest, 86),
            {.size = 72, .bold = true, .align = Align::centre});
  const Text place = place_text(session_);
  draw_run_caption(canvas, place.empty() ? tr("Score") : place, cut_bottom(rest, 40, 30),
                   place.empty() ? palette.text_dim : palette.gold);
  draw_medals(canvas, rest);
  menu_.draw(canvas);
}

void VictoryScreen::draw_medals(Canvas& canvas, Rect area) const {
  const auto& levels = session_.run().plan.levels;
  area = middle_of(area, 340 * static_cast<double>(levels.size()), 270);
  for (std::size_t i = 0; i < levels.size(); ++i) {
    const double landed = eased_in(input.screen_seconds, 0.3 + 0.2 * static_cast<double>(i), 0.35);
    const auto fading = canvas.with_opacity(landed);
    Rect place = column_of(area, i, levels.size(), 20);
    draw_text(canvas, in_capitals(tr_name(*levels[i])), cut_bottom(place, 50),
              {.size = 26, .bold = true, .align = Align::centre, .spacing = 4});
    draw_medal(canvas, session_.run().medals[i], place.centre(), 76 * (1.6 - 0.6 * landed),
               input.screen_seconds);
  }
}

}  // namespace

std::unique_ptr<Screen> make_victory_screen(Context& context, Session& session) {
  return std::make_unique<VictoryScreen>(context, session);
}

}  // namespace pd
