#include <algorithm>
#include <array>
#include <utility>

#include "art/medal.hpp"
#include "play/session.hpp"
#include "scene/player/cue.hpp"
#include "screens/campaign/held_modules.hpp"
#include "screens/campaign/report.hpp"
#include "screens/context.hpp"
#include "screens/run/defeat.hpp"
#include "screens/run/keep_level.hpp"
#include "screens/run/tally.hpp"
#include "screens/run/titles.hpp"
#include "screens/run/ways_out.hpp"
#include "screens/screens.hpp"
#include "screens/sharing.hpp"
#include "screens/wording.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/key_names.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

Text medal_name(Medal medal) {
  if (medal == Medal::none) return {};
  constexpr std::array names{phrase("Bronze"), phrase("Silver"), phrase("Gold")};
  return tr(names[static_cast<std::size_t>(medal) - 1]);
}

Text results_heading(const Run& run) {
  if (run.world.outcome != Outcome::cleared) return tr("Game over");
  if (!run.journey) return tr("Level cleared");
  const Stage& stage = run.journey->campaign->stages[run.journey->route.back()];
  return stage.boss ? tr("Boss destroyed") : tr("Sector cleared");
}

// On the rival's own terms, with no second tries.
bool has_beaten(const Recorder& recorder, const Rival& rival) {
  const Run& run = recorder.run();
  return score_of(run) > rival.score && !can_rewind(recorder.mode()) &&
         run.plan.first_wave == rival.first_wave && run.world.satellites.size() <= rival.players;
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
  struct Layout {
    Rect title;
    Rect caption;
    Rect plate;
    Rect tally;
    Rect verdict;  // the medal, or the cause of defeat
    Rect standing;
    Rect modules;
    Rect buttons;
  };

  Layout layout() const;
  bool offers_retry() const;
  bool takes_shortcut();
  Text challenge_text() const;
  void count_up();
  void offer_way_on();
  void offer_journey_on();
  void offer_ways_out();
  void draw_medal_won(Canvas& canvas, Rect area) const;
  void draw_defeat(Canvas& canvas, Rect area) const;
  void draw_standing(Canvas& canvas, Rect line) const;
  void draw_shortcuts(Canvas& canvas) const;

  Session& session_;
  Tally tally_;
  bool cleared_;
  Defeat defeat_;
  HeldModules held_{session_.run()};
  Menu menu_{input, feedback, MenuKind::guarded};
  bool announced_ = false;
  bool signed_ = false;
};

ResultsScreen::Layout ResultsScreen::layout() const {
  const bool has_modules = held_.slots() > 0;
  const double gap = input.space(16, 6);
  Layout parts;
  Rect rest = page_of(input).above_footer();
  if (!has_modules) rest = inset(rest, 0, input.space(38, 0));
  parts.title = cut_top(rest, input.space(100, 80));
  parts.caption = cut_top(rest, 42, gap);
  if (has_modules) parts.modules = cut_bottom(rest, input.target(84), gap);
  rest = middle_of(rest, input.space(1260, 1840), rest.height);
  parts.buttons = cut_bottom(rest, input.target(72));
  parts.standing = cut_bottom(rest, input.space(60, 46));
  parts.plate = rest;
  rest = inset(rest, input.space(56, 30), input.space(24, 12));
  parts.tally = cut_left(rest, input.space(700, 820), input.space(40, 30));
  parts.verdict = rest;
  return parts;
}

void ResultsScreen::update() {
  if (takes_shortcut()) {
    screens.close();
    return;
  }
  session_.linger();
  count_up();
  const Layout parts = layout();
  menu_.set_opacity(eased_in(tally_.finished_seconds(), 0.1, 0.4));
  menu_.begin(tally_.finished_seconds() >= 0);
  menu_.shelf(parts.buttons, {.item_width = 384});
  if (cleared_ && session_.run().journey) {
    offer_journey_on();
  } else if (is_over(session_.run())) {
    offer_ways_out();
  } else {
    offer_way_on();
  }
  held_.offer_strip(menu_, parts.modules, Align::centre);
  menu_.end();
}

// A campaign that is won goes on to its ending.
bool ResultsScreen::offers_retry() const {
  return is_over(session_.run()) && !input.one_button && !(cleared_ && session_.run().journey);
}

// The ways back into play that need not wait for the count.
bool ResultsScreen::takes_shortcut() {
  if (session_.reload() && session_.level_problems().empty()) return true;
  if (!offers_retry()) return false;
  if (input.controls.pressed[Action::retry]) {
    session_.retry();
    return true;
  }
  return input.controls.pressed[Action::rewind] && session_.can_rewind();
}

void ResultsScreen::count_up() {
  // Someone still hammering the fire button sees the count.
  if (input.controls.any_pressed && menu_.is_armed() && tally_.finished_seconds() < 0) {
    tally_.skip();
    menu_.restart();
  }
  tally_.advance(input.seconds, feedback.audio);
  if (tally_.finished_seconds() < 0 || std::exchange(announced_, true)) return;
  feedback.audio.play(cleared_ ? InterfaceSound::medal : InterfaceSound::total);
  if (session_.keeper().place() && !cleared_) feedback.audio.play(InterfaceSound::high_score);
}

void ResultsScreen::offer_way_on() {
  const Run& run = session_.run();
  const bool last = level_index(run) + 1 == run.plan.levels.size();
  if (menu_.button(last ? tr("Continue") : tr("Next level"))) {
    if (last) {
      screens.replace(make_victory_screen(context, session_));
    } else {
      screens.close();
      session_.next_level();
    }
  }
  offer_main_menu(context, menu_, session_);
  if (menu_.back_pressed()) menu_.take_focus();
}

void ResultsScreen::offer_journey_on() {
  if (!menu_.button(tr("Continue")) && !menu_.back_pressed()) return;
  screens.replace(is_over(session_.run()) ? make_ending_screen(context, session_)
                                          : make_offer_screen(context, session_));
}

void ResultsScreen::offer_ways_out() {
  // A campaign's report has the rest of them.
  const bool reports = session_.run().journey.has_value();
  if (reports && (menu_.button(tr("Report")) || menu_.back_pressed()))
    screens.replace(make_report_screen(context, session_));
  const bool signs = !reports && offer_initials(context, menu_, session_, signed_);
  const bool rewinds = session_.can_rewind() && !cleared_;
  const bool shows_end = !cleared_ && session_.run().tick <= max_replay_ticks;
  if (!signs && rewinds && menu_.button(tr("Rewind 5 seconds"))) {
    session_.jump_back(5);
    screens.close();
  }
  if (menu_.button(tr("Retry"))) {
    session_.retry();
    screens.close();
  }
  if (shows_end && menu_.button(tr("Last 5 seconds"))) {
    screens.open(make_last_moments_screen(context, session_.recorder().replay(), defeat_.cause));
  }
  if (reports) return;
  if (menu_.button(tr("Watch replay"))) {
    screens.open(make_replay_viewer(context, session_.recorder().replay()));
  }
  if (menu_.button(tr("Leave")) || menu_.back_pressed()) {
    screens.close();
    screens.close();
  }
  offer_link(context, menu_, session_.recorder());
  offer_to_keep(context, menu_, session_);
}

Text ResultsScreen::challenge_text() const {
  const std::optional<Rival>& rival = session_.challenge().rival;
  if (!rival) return {};
  return has_beaten(session_.recorder(), *rival)
             ? tr("You beat {score}", {{"score", rival->score}})
             : tr("Score to beat: {score}", {{"score", rival->score}});
}

void ResultsScreen::draw(Canvas& canvas) {
  const Palette& palette = canvas.palette();
  const Layout parts = layout();
  const Color colour = cleared_ ? palette.accent : palette.danger;
  draw_run_title(canvas, results_heading(session_.run()), parts.title, white, colour);
  draw_run_caption(canvas, facts_text({progress_text(session_.run()), challenge_text()}),
                   parts.caption, palette.text_dim);
  draw_plate(canvas, parts.plate);
  draw_plate_edge(canvas, parts.plate, {.width = 2, .color = faded(colour, 0.7), .glow = 8});
  tally_.draw(canvas, parts.tally);
  if (cleared_) {
    draw_medal_won(canvas, parts.verdict);
  } else {
    draw_defeat(canvas, parts.verdict);
  }
  draw_standing(canvas, parts.standing);
  if (!offers_retry() || !menu_.shown_hint().empty()) return menu_.draw(canvas);
  draw_shortcuts(canvas);
  menu_.draw_items(canvas);
}

void ResultsScreen::draw_shortcuts(Canvas& canvas) const {
  const Rect footer = menu_.free_footer();
  draw_prompts(
      canvas,
      {{key_for(input, Action::retry), tr("Retry")},
       {session_.can_rewind() ? key_for(input, Action::rewind) : Text(), tr("Hold to rewind")}},
      {footer.x, footer.centre().y}, Align::left);
}

void ResultsScreen::draw_medal_won(Canvas& canvas, Rect area) const {
  const Palette& palette = canvas.palette();
  const double seconds = tally_.finished_seconds();
  const double landed = eased_in(seconds, 0, 0.35);
  const Medal medal = session_.world().bonus.medal;
  const Rect note = cut_bottom(area, 0.2 * area.height);
  const Rect name = cut_bottom(area, 50);
  const Vec2 at = area.centre();
  const double radius = std::min(0.36 * area.height, 100.0);
  canvas.dashed_ring(at, radius, {.width = 2, .color = faded(palette.text_dim, 0.4 * (1 - landed))},
                     24, input.screen_seconds * 0.5);
  if (seconds < 0) return;
  const double spread = eased_in(seconds, 0.15, 0.9);
  if (spread > 0 && spread < 1) {
    canvas.ring(at, radius * (1 + 1.3 * spread),
                {.width = 3, .color = faded(medal_colour(medal), 1 - spread), .glow = 10});
  }
  const auto fading = canvas.with_opacity(landed);
  draw_medal(canvas, medal, at, radius * (1.9 - 0.9 * landed), seconds);
  draw_text(canvas, in_capitals(medal_name(medal)), name,
            {.size = 34,
             .color = medal_colour(medal),
             .bold = true,
             .align = Align::centre,
             .spacing = 8});
  draw_text(canvas,
            medal == Medal::gold ? tr("Sharp shooting.")
                                 : tr("Miss less and take fewer hits for a better medal."),
            inset(note, 20, 0), {.size = 22, .color = palette.text_dim, .align = Align::centre},
            Anchor::top);
}

// The words take what they need, and the culprit's picture what is left.
void ResultsScreen::draw_defeat(Canvas& canvas, Rect area) const {
  const Palette& palette = canvas.palette();
  const TextStyle advice{.size = 22, .color = palette.text_dim, .align = Align::centre};
  const double advice_height = std::clamp(canvas.ruler().height(defeat_.advice, advice, area.width),
                                          110.0, 0.5 * area.height);
  draw_text(canvas, defeat_.advice, cut_bottom(area, advice_height, 10), advice, Anchor::top);
  draw_text(canvas, defeat_.cause, cut_bottom(area, 44),
            {.size = 26, .color = palette.text, .align = Align::centre});
  draw_text(
      canvas, in_capitals(defeat_.loss), cut_bottom(area, 46),
      {.size = 30, .color = palette.danger, .bold = true, .align = Align::centre, .spacing = 4});
  const double radius = std::min(0.44 * area.height, 92.0);
  canvas.dashed_ring(area.centre(), radius, {.width = 2, .color = faded(palette.danger, 0.5)}, 24,
                     input.screen_seconds * 0.15);
  draw_figure(canvas, defeat_.culprit, area.centre(), 0.52 * radius, input.screen_seconds);
}

void ResultsScreen::draw_standing(Canvas& canvas, Rect line) const {
  const Palette& palette = canvas.palette();
  const RunKeeper& keeper = session_.keeper();
  const auto fading = canvas.with_opacity(eased_in(tally_.finished_seconds(), 0, 0.4));
  if (const Text place = place_text(session_); !place.empty()) {
    draw_text(
        canvas, in_capitals(place), line,
        {.size = 26, .color = palette.gold, .bold = true, .align = Align::centre, .spacing = 4});
  } else if (!keeper.is_ranked()) {
    draw_run_caption(canvas, tr("This run stays out of the high scores"), line, palette.text_dim);
  } else if (keeper.best_before().score > 0) {
    draw_run_caption(canvas, tr("Best {score}", {{"score", keeper.best_before().score}}), line,
                     palette.text_dim);
  }
}

}  // namespace

std::unique_ptr<Screen> make_results_screen(Context& context, Session& session) {
  return std::make_unique<ResultsScreen>(context, session);
}

}  // namespace pd
