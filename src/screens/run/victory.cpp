#include <fmt/format.h>

#include <algorithm>

#include "art/medal.hpp"
#include "play/session.hpp"
#include "screens/context.hpp"
#include "screens/run/fireworks.hpp"
#include "screens/run/ways_out.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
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
  void draw_medals(Canvas& canvas) const;

  Session& session_;
  Menu menu_{input, feedback};
};

void VictoryScreen::update() {
  session_.linger();
  menu_.begin(input.screen_seconds > 1);
  if (menu_.at({368, 836, 384, 72}).button(fmt::format("Lap {}", session_.world().setup.lap + 2))) {
    screens.close();
    session_.next_level();
  }
  menu_.hint("The same worlds, faster, on the same score.");
  offer_end_run(context, menu_.at({768, 836, 384, 72}), session_);
  offer_main_menu(context, menu_.at({1168, 836, 384, 72}), session_);
  if (menu_.back_pressed()) menu_.take_focus();
  menu_.end();
}

void VictoryScreen::draw(Canvas& canvas) {
  const Palette& palette = canvas.palette();
  const double seconds = input.screen_seconds;
  draw_fireworks(canvas, seconds);
  const double middle = layout_rect.centre().x;
  canvas.blob({middle, 190}, {700, 0}, {0, 150}, additive(faded(palette.gold, 0.3)));
  canvas.text("VICTORY", {middle, 190},
              {.size = 140,
               .color = palette.gold,
               .bold = true,
               .align = Align::centre,
               .spacing = 22,
               .zoom = 1.3 - 0.3 * eased_in(seconds, 0, 0.5)});
  canvas.text("Every world still stands. The enemy is coming round again.", {middle, 296},
              {.size = 30, .color = palette.text, .align = Align::centre});
  draw_medals(canvas);
  const std::string place = place_text(session_);
  TextStyle caption = caption_style(canvas, Align::centre);
  if (!place.empty()) caption.color = palette.gold;
  canvas.text(place.empty() ? "SCORE" : place, {middle, 690}, caption);
  canvas.text(points_text(score_of(session_.run())), {middle, 750},
              {.size = 72, .bold = true, .align = Align::centre});
  const auto fading = canvas.with_opacity(eased_in(seconds, 0.8, 0.4));
  menu_.draw(canvas);
}

void VictoryScreen::draw_medals(Canvas& canvas) const {
  const auto& levels = session_.run().plan.levels;
  const auto count = static_cast<double>(levels.size());
  const double pitch = std::min(340.0, page_body.width / count);
  for (std::size_t i = 0; i < levels.size(); ++i) {
    const auto place = static_cast<double>(i);
    const double landed = eased_in(input.screen_seconds, 0.3 + 0.2 * place, 0.35);
    const Vec2 at{layout_rect.centre().x + pitch * (place - (count - 1) / 2), 470};
    const auto fading = canvas.with_opacity(landed);
    draw_medal(canvas, session_.run().medals[i], at, 76 * (1.6 - 0.6 * landed),
               input.screen_seconds);
    draw_fitted(
        canvas, in_capitals(levels[i]->name), at + Vec2{0, 132},
        {.size = 26, .bold = true, .align = Align::centre, .spacing = 4, .max_width = pitch - 20});
  }
}

}  // namespace

std::unique_ptr<Screen> make_victory_screen(Context& context, Session& session) {
  return std::make_unique<VictoryScreen>(context, session);
}

}  // namespace pd
