#include "play/session.hpp"
#include "screens/campaign/held_modules.hpp"
#include "screens/campaign/report.hpp"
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
  Text rank_text() const;

  Session& session_;
  const Journey& journey_;
  HeldModules held_{session_.run()};
  Menu menu_{input, feedback, MenuKind::guarded};
  Rect above_modules_;
  Rect below_modules_;
  bool signed_ = false;
};

void EndingScreen::update() {
  session_.linger();
  Rect rest = page_of(input).above_footer();
  cut_top(rest, input.space(20, 0));
  const Rect buttons = cut_bottom(rest, input.target(72), input.space(50, 12));
  below_modules_ = cut_bottom(rest, 250, input.space(30, 8));
  const Rect modules = cut_bottom(rest, input.target(104), 8);
  above_modules_ = rest;

  menu_.set_opacity(eased_in(input.screen_seconds, 0.8, 0.4));
  menu_.begin();
  menu_.shelf(buttons, {.item_width = 384});
  offer_initials(context, menu_, session_, signed_);
  offer_fly_on(context, menu_, session_);
  if (menu_.button(tr("Report")) || menu_.back_pressed())
    screens.replace(make_report_screen(context, session_, signed_));
  held_.offer_strip(menu_, modules, Align::centre);
  menu_.end();
}

Text EndingScreen::rank_text() const {
  const std::vector<Module>& ranks = journey_.campaign->ranks;
  const std::size_t rank = session_.run().plan.rank;
  if (!session_.keeper().is_ranked()) return {};
  if (rank == ranks.size()) return tr("There is no higher rank.");
  return tr("Rank {rank} is open. {rules}",
            {{"rank", rank + 1}, {"rules", tr_description(ranks[rank])}});
}

void EndingScreen::draw(Canvas& canvas) {
  const Palette& palette = canvas.palette();
  const double seconds = input.screen_seconds;
  const Run& run = session_.run();
  draw_fireworks(canvas, seconds);
  Rect rest = above_modules_;
  draw_run_title(canvas, tr("Clear skies"), cut_top(rest, 148), palette.gold, palette.gold,
                 1.3 - 0.3 * eased_in(seconds, 0, 0.5));
  draw_text(canvas, tr_content(journey_.campaign->ending),
            middle_of(rest, input.space(1240, 1840), rest.height),
            {.size = 32, .color = palette.text, .align = Align::centre});

  rest = below_modules_;
  const Text place = place_text(session_);
  draw_run_caption(canvas,
                   facts_text({tr("Rank {rank}", {{"rank", run.plan.rank}}),
                               duration_text(to_seconds(run.tick)), place}),
                   cut_top(rest, 46), place.empty() ? palette.text_dim : palette.gold);
  draw_text(canvas, number_text(score_of(run)), cut_top(rest, 96),
            {.size = 80, .bold = true, .align = Align::centre});
  {
    const auto fading = canvas.with_opacity(eased_in(seconds, 0.8, 0.4));
    draw_text(canvas, rank_text(), rest,
              {.size = 30, .color = palette.accent, .align = Align::centre});
  }
  menu_.draw(canvas);
}

}  // namespace

std::unique_ptr<Screen> make_ending_screen(Context& context, Session& session) {
  return std::make_unique<EndingScreen>(context, session, session.run().journey.value());
}

}  // namespace pd
