#include <fmt/format.h>

#include "play/session.hpp"
#include "screens/campaign/journey_view.hpp"
#include "screens/context.hpp"
#include "screens/run/fireworks.hpp"
#include "screens/run/ways_out.hpp"
#include "screens/screens.hpp"
#include "screens/sharing.hpp"
#include "screens/wording.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

// A campaign is won: its last words, the build that did it, and the rank that this opens.
class EndingScreen final : public Screen {
 public:
  EndingScreen(Context& shared, Session& session, const Journey& journey)
      : Screen(shared), session_(session), journey_(journey) {
    feedback.audio.play(InterfaceSound::victory);
  }

  std::string_view name() const override { return "ending"; }
  void on_show() override { menu_.restart(); }
  void update() override;
  void draw_behind(Canvas& canvas) override { session_.draw_as_horizon(canvas); }
  void draw(Canvas& canvas) override;

 private:
  std::string rank_text() const;

  Session& session_;
  const Journey& journey_;
  Menu menu_{input, feedback};
  bool signed_ = false;
};

void EndingScreen::update() {
  session_.linger();
  menu_.begin(input.screen_seconds > 1);
  const bool signs = session_.keeper().place() && !signed_;
  const double left = signs ? 368 : 168;
  if (signs && menu_.at({left, 852, 384, 72}).button("Enter initials")) {
    signed_ = true;
    open_high_score(context, session_, &session_);
  }
  if (menu_.at({left + 400, 852, 384, 72}).button("Watch replay")) {
    screens.open(make_replay_viewer(context, session_.recorder().replay()));
  }
  offer_main_menu(context, menu_.at({left + 800, 852, 384, 72}), session_);
  if (menu_.back_pressed()) menu_.take_focus();
  offer_link(menu_, session_.run(), starter);
  menu_.end();
}

std::string EndingScreen::rank_text() const {
  const std::vector<Module>& ranks = journey_.campaign->ranks;
  const std::size_t rank = session_.run().plan.rank;
  if (!session_.keeper().is_ranked()) return {};
  if (rank == ranks.size()) return "There is no higher rank.";
  return fmt::format("Rank {} is open. {}", rank + 1, ranks[rank].description);
}

void EndingScreen::draw(Canvas& canvas) {
  const Palette& palette = canvas.palette();
  const double seconds = input.screen_seconds;
  const double middle = layout_rect.centre().x;
  draw_fireworks(canvas, seconds);
  canvas.blob({middle, 150}, {760, 0}, {0, 150}, additive(faded(palette.gold, 0.3)));
  canvas.text("CLEAR SKIES", {middle, 150},
              {.size = 124,
               .color = palette.gold,
               .bold = true,
               .align = Align::centre,
               .spacing = 20,
               .zoom = 1.3 - 0.3 * eased_in(seconds, 0, 0.5)});
  canvas.paragraph(journey_.campaign->ending, {middle, 262},
                   {.size = 32, .color = palette.text, .align = Align::centre, .max_width = 1240},
                   46, 3);
  draw_fitted_modules(canvas, journey_, {300, 400, 1320, 104}, Align::centre);

  const std::string place = place_text(session_);
  TextStyle caption = caption_style(canvas, Align::centre);
  if (!place.empty()) caption.color = palette.gold;
  canvas.text(fmt::format("RANK {} · {}{}{}", session_.run().plan.rank,
                          duration_text(to_seconds(session_.run().tick)).view(),
                          place.empty() ? "" : " · ", place),
              {middle, 566}, caption);
  canvas.text(points_text(score_of(session_.run())), {middle, 634},
              {.size = 80, .bold = true, .align = Align::centre});
  const auto fading = canvas.with_opacity(eased_in(seconds, 0.8, 0.4));
  canvas.text(rank_text(), {middle, 730},
              {.size = 30, .color = palette.accent, .align = Align::centre, .max_width = 1500});
  menu_.draw(canvas);
}

}  // namespace

std::unique_ptr<Screen> make_ending_screen(Context& context, Session& session) {
  return std::make_unique<EndingScreen>(context, session, session.run().journey.value());
}

}  // namespace pd
