#include <cmath>
#include <utility>

#include "art/medal.hpp"
#include "play/session.hpp"
#include "scene/player/cue.hpp"
#include "screens/context.hpp"
#include "screens/run/defeat.hpp"
#include "screens/run/tally.hpp"
#include "screens/run/ways_out.hpp"
#include "screens/screens.hpp"
#include "screens/sharing.hpp"
#include "screens/wording.hpp"
#include "ui/key_names.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

// Presses count only once there has been this long without one, so that someone still hammering the
// fire button sees the results.
constexpr double calm_before_skip_seconds = 0.4;
constexpr double menu_delay_seconds = 0.35;
constexpr double longest_guard_seconds = 6;

struct ResultsLayout {
  Rect plate;
  double tally_width;
  Vec2 emblem;
  double words_width;  // under the emblem
  double buttons_y;
};

constexpr ResultsLayout usual_results{{330, 270, 1260, 500}, 700, {1350, 462}, 420, 836};
constexpr ResultsLayout large_results{{120, 270, 1680, 500}, 840, {1430, 450}, 690, 852};

std::string_view medal_name(Medal medal) {
  constexpr std::array<std::string_view, 4> names{"", "BRONZE", "SILVER", "GOLD"};
  return names[static_cast<std::size_t>(medal)];
}

std::string_view results_heading(const Run& run) {
  if (run.world.outcome != Outcome::cleared) return "GAME OVER";
  if (!run.journey) return "LEVEL CLEARED";
  const Stage& stage = run.journey->campaign->stages[run.journey->route.back()];
  return stage.boss ? "BOSS DESTROYED" : "SECTOR CLEARED";
}

class ResultsScreen final : public Screen {
 public:
  ResultsScreen(Context& shared, Session& session)
      : Screen(shared),
        session_(session),
        tally_(session.run()),
        cleared_(session.world().outcome == Outcome::cleared),
        defeat_(defeat_in(session.world(),
                          shows_cue(session.world(), {.cue = profile.settings.cue}))) {}

  std::string_view name() const override { return cleared_ ? "level cleared" : "game over"; }
  void on_show() override { menu_.restart(); }
  void update() override;
  void draw_behind(Canvas& canvas) override { session_.draw_behind_page(canvas); }
  void draw(Canvas& canvas) override;

 private:
  bool takes_shortcut();
  const ResultsLayout& layout() const { return input.large ? large_results : usual_results; }
  std::string challenge_text() const;
  void count_up();
  Menu& next_button(int of);
  void offer_way_on();
  void offer_journey_on();
  void offer_ways_out();
  void draw_medal_won(Canvas& canvas) const;
  void draw_defeat(Canvas& canvas) const;
  void draw_standing(Canvas& canvas) const;

  Session& session_;
  Tally tally_;
  bool cleared_;
  Defeat defeat_;
  Menu menu_{input, feedback};
  int buttons_ = 0;
  double calm_seconds_ = 0;
  bool calmed_ = false;
  bool announced_ = false;
  bool signed_ = false;
};

void ResultsScreen::update() {
  if (takes_shortcut()) {
    screens.close();
    return;
  }
  session_.linger();
  count_up();
  buttons_ = 0;
  menu_.begin(calmed_ && tally_.finished_seconds() > menu_delay_seconds);
  if (cleared_ && session_.run().journey) {
    offer_journey_on();
  } else if (is_over(session_.run())) {
    offer_ways_out();
  } else {
    offer_way_on();
  }
  menu_.end();
}

// The ways back into play that need not wait for the count.
bool ResultsScreen::takes_shortcut() {
  if (session_.reload() && session_.level_problems().empty()) return true;
  if (input.one_button || !is_over(session_.run())) return false;
  if (input.controls.pressed[Action::retry]) {
    session_.retry();
    return true;
  }
  return input.controls.pressed[Action::rewind] && session_.can_rewind();
}

void ResultsScreen::count_up() {
  const Controls& controls = input.controls;
  if (controls.any_pressed && calmed_) tally_.skip();
  calm_seconds_ = controls.any_pressed ? 0 : calm_seconds_ + input.seconds;
  calmed_ = calmed_ || calm_seconds_ > calm_before_skip_seconds ||
            input.screen_seconds > longest_guard_seconds;
  tally_.advance(input.seconds, feedback.audio);
  if (tally_.finished_seconds() < 0 || std::exchange(announced_, true)) return;
  feedback.audio.play(cleared_ ? InterfaceSound::medal : InterfaceSound::total);
  if (session_.keeper().place() && !cleared_) feedback.audio.play(InterfaceSound::high_score);
}

Menu& ResultsScreen::next_button(int of) {
  constexpr double gap = 16;
  const double width = std::min((layout().plate.width + gap) / of, 400.0);
  const double left = layout().plate.centre().x - (of * width - gap) / 2;
  return menu_.at({left + width * buttons_++, layout().buttons_y, width - gap, 72});
}

void ResultsScreen::offer_way_on() {
  const Run& run = session_.run();
  const bool last = level_index(run) + 1 == run.plan.levels.size();
  if (next_button(2).button(last ? "Continue" : "Next level")) {
    if (last) {
      screens.replace(make_victory_screen(context, session_));
    } else {
      screens.close();
      session_.next_level();
    }
  }
  offer_main_menu(context, next_button(2), session_);
  if (menu_.back_pressed()) menu_.take_focus();
}

void ResultsScreen::offer_journey_on() {
  if (!next_button(1).button("Continue") && !menu_.back_pressed()) return;
  screens.replace(is_over(session_.run()) ? make_ending_screen(context, session_)
                                          : make_offer_screen(context, session_));
}

void ResultsScreen::offer_ways_out() {
  const bool signs = session_.keeper().place() && !signed_;
  const bool rewinds = session_.can_rewind() && !cleared_;
  const bool shows_end = !cleared_ && session_.run().tick <= max_replay_ticks;
  const int count = (signs || rewinds ? 4 : 3) + (shows_end ? 1 : 0);
  if (signs) {
    if (next_button(count).button("Enter initials")) {
      signed_ = true;
      open_high_score(context, session_, &session_);
    }
  } else if (rewinds && next_button(count).button("Rewind 5 seconds")) {
    session_.jump_back(5);
    screens.close();
  }
  if (next_button(count).button("Retry")) {
    session_.retry();
    screens.close();
  }
  if (shows_end && next_button(count).button("Last 5 seconds")) {
    screens.open(make_last_moments_screen(context, session_.recorder().replay(), defeat_.cause));
  }
  if (next_button(count).button("Watch replay")) {
    screens.open(make_replay_viewer(context, session_.recorder().replay()));
  }
  if (next_button(count).button("Leave") || menu_.back_pressed()) {
    screens.close();
    screens.close();
  }
  offer_link(menu_, session_.run(), starter);
}

std::string ResultsScreen::challenge_text() const {
  const std::optional<std::int64_t> points = context.launch.score_to_beat;
  if (!points) return {};
  return (score_of(session_.run()) > *points ? " · YOU BEAT " : " · SCORE TO BEAT ") +
         points_text(*points);
}

void ResultsScreen::draw(Canvas& canvas) {
  const Palette& palette = canvas.palette();
  const World& world = session_.world();
  const double middle = layout().plate.centre().x;
  const Color colour = cleared_ ? palette.accent : palette.danger;
  canvas.blob({middle, 150}, {620, 0}, {0, 110}, additive(faded(colour, 0.3)));
  canvas.text(results_heading(session_.run()), {middle, 150},
              {.size = 84, .bold = true, .align = Align::centre, .spacing = 14});
  TextStyle caption = caption_style(canvas, Align::centre);
  caption.max_width = layout().plate.width;
  canvas.text(progress_text(world) + challenge_text(), {middle, 224}, caption);

  draw_plate(canvas, layout().plate);
  draw_plate_edge(canvas, layout().plate, {.width = 2, .color = faded(colour, 0.7), .glow = 8});
  tally_.draw(canvas, {layout().plate.x + 64, layout().plate.y + 34, layout().tally_width, 440});
  if (cleared_) {
    draw_medal_won(canvas);
  } else {
    draw_defeat(canvas);
  }
  draw_standing(canvas);

  if (is_over(session_.run()) && !input.one_button) {
    draw_prompts(canvas,
                 {{key_for(input, Action::retry), "Retry"},
                  {session_.can_rewind() ? key_for(input, Action::rewind) : "", "Hold to rewind"}},
                 {page_body.x, footer_y}, Align::left);
  }
  const auto fading = canvas.with_opacity(eased_in(tally_.finished_seconds(), 0.1, 0.4));
  menu_.draw(canvas);
}

void ResultsScreen::draw_medal_won(Canvas& canvas) const {
  const double seconds = tally_.finished_seconds();
  const double landed = eased_in(seconds, 0, 0.35);
  const Medal medal = session_.world().bonus.medal;
  canvas.dashed_ring(layout().emblem, 100,
                     {.width = 2, .color = faded(canvas.palette().text_dim, 0.4 * (1 - landed))},
                     24, input.screen_seconds * 0.5);
  if (seconds < 0) return;
  const double spread = eased_in(seconds, 0.15, 0.9);
  if (spread > 0 && spread < 1) {
    canvas.ring(layout().emblem, 100 + 130 * spread,
                {.width = 3, .color = faded(medal_colour(medal), 1 - spread), .glow = 10});
  }
  const auto fading = canvas.with_opacity(landed);
  draw_medal(canvas, medal, layout().emblem, 100 * (1.9 - 0.9 * landed), seconds);
  canvas.text(medal_name(medal), layout().emblem + Vec2{0, 170},
              {.size = 34,
               .color = medal_colour(medal),
               .bold = true,
               .align = Align::centre,
               .spacing = 8});
  const TextStyle note{.size = 22,
                       .color = canvas.palette().text_dim,
                       .align = Align::centre,
                       .max_width = layout().words_width - 60};
  canvas.paragraph(medal == Medal::gold ? "Sharp shooting."
                                        : "Miss less and take fewer hits for a better medal.",
                   layout().emblem + Vec2{0, 220}, note, 30);
}

void ResultsScreen::draw_defeat(Canvas& canvas) const {
  const double width = layout().words_width;
  const Palette& palette = canvas.palette();
  const Vec2 at = layout().emblem - Vec2{0, 56};
  canvas.dashed_ring(at, 92, {.width = 2, .color = faded(palette.danger, 0.5)}, 24,
                     input.screen_seconds * 0.15);
  draw_figure(canvas, defeat_.culprit, at, 48, input.screen_seconds);
  draw_fitted(canvas, defeat_.loss, at + Vec2{0, 136},
              {.size = 30,
               .color = palette.danger,
               .bold = true,
               .align = Align::centre,
               .spacing = 4,
               .max_width = width});
  draw_fitted(canvas, defeat_.cause, at + Vec2{0, 182},
              {.size = 26, .color = palette.text, .align = Align::centre, .max_width = width});
  canvas.paragraph(
      defeat_.advice, at + Vec2{0, 234},
      {.size = 22, .color = palette.text_dim, .align = Align::centre, .max_width = width - 30}, 30,
      4);
}

void ResultsScreen::draw_standing(Canvas& canvas) const {
  const RunKeeper& keeper = session_.keeper();
  TextStyle style = caption_style(canvas, Align::centre);
  std::string text = place_text(session_);
  if (!text.empty()) {
    style = {.size = 26,
             .color = canvas.palette().gold,
             .bold = true,
             .align = Align::centre,
             .spacing = 4};
  } else if (!keeper.is_ranked()) {
    text = "THIS RUN STAYS OUT OF THE HIGH SCORES";
  } else if (keeper.best_before() > 0) {
    text = "BEST " + points_text(keeper.best_before());
  }
  const auto fading = canvas.with_opacity(eased_in(tally_.finished_seconds(), 0, 0.4));
  canvas.text(text, {layout().plate.centre().x, 803}, style);
}

}  // namespace

std::unique_ptr<Screen> make_results_screen(Context& context, Session& session) {
  return std::make_unique<ResultsScreen>(context, session);
}

}  // namespace pd
