#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "play/session.hpp"
#include "profile/open_satellites.hpp"
#include "replay/verify.hpp"
#include "screens/campaign/satellites.hpp"
#include "screens/context.hpp"
#include "screens/front/continue.hpp"
#include "screens/front/players.hpp"
#include "screens/run/keep_level.hpp"
#include "screens/run/ways_out.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/hold.hpp"
#include "ui/key_names.hpp"
#include "ui/question.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double countdown_beat_seconds = 0.55;
constexpr double countdown_seconds = 3 * countdown_beat_seconds;

// Time to watch the last blast, or the planet break up, before the results.
constexpr double cleared_linger_seconds = 1.5;
constexpr double lost_linger_seconds = 2.5;

// In a corner, where one seldom aims.
Rect pause_button_rect(Rect visible) {
  return {visible.right() - 104, visible.bottom() - 160, 56, 56};
}

class PlayScreen final : public Screen {
 public:
  PlayScreen(Context& shared, Recorder recorder, SeenRun continues = {})
      : Screen(shared),
        session_(input, feedback, profile, starter, std::move(recorder), std::move(continues)) {
    feedback.audio.play(InterfaceSound::start);
  }

  Session& session() { return session_; }

  std::string_view name() const override { return "play"; }
  const World* world() const override { return &session_.world(); }
  bool is_in_play() const override { return true; }
  bool runs_unattended() const override { return input.one_button; }
  void on_show() override;
  void on_close() override;
  void update() override;
  void draw_behind(Canvas& canvas) override;
  void draw(Canvas& canvas) override;

 private:
  bool has_tools() const;
  bool wants_pause() const;
  bool wants_retry();
  void take_keys();
  void use_tools();
  void pass_time();
  void end_level();
  void teach();
  void remember_lessons();
  void draw_pause_button(Canvas& canvas) const;
  void draw_countdown(Canvas& canvas) const;
  void draw_status(Canvas& canvas) const;
  void draw_keys(Canvas& canvas) const;

  Session session_;
  Hold retry_hold_;
  double countdown_left_seconds_ = 0;
  double ended_seconds_ = 0;
  bool frozen_ = false;
  bool rewinding_ = false;
};

void PlayScreen::on_show() {
  retry_hold_.cancel();
  context.tutorial.interrupt();
  if (!context.launch.kiosk) context.tutorial.recall(profile.achievements());
  session_.crew().take_hold();
  if (session_.take_countdown()) countdown_left_seconds_ = countdown_seconds;
}

void PlayScreen::update() {
  session_.reload();
  if (is_choosing(session_.run()) && session_.world().outcome == Outcome::playing) {
    return screens.open(make_offer_screen(context, session_));  // before the first stage
  }
  if (wants_pause()) {
    feedback.audio.play(InterfaceSound::pause);
    session_.save();
    remember_lessons();
    screens.open(make_pause_screen(context, session_));
    return;
  }
  if (session_.world().outcome == Outcome::playing && ask_for_partner(context, session_)) return;
  feedback.requests.hide_cursor = true;
  feedback.requests.confine_pointer = true;
  feedback.requests.keep_awake = true;
  take_keys();
  session_.crew().read();
  pass_time();
  session_.keep_up();
  teach();
}

// The daily run is a contest, and no place for lessons.
void PlayScreen::teach() {
  if (session_.recorder().mode() == RunMode::daily) return;
  context.tutorial.update(own_input(input, starter.party, 0), feedback.audio, session_.world(),
                          profile.settings.cue);
}

// Only between fights, since saving allocates. In a kiosk the next player is someone else.
void PlayScreen::remember_lessons() {
  if (context.launch.kiosk) return;
  Achievements merged = profile.achievements();
  merged.merge(context.tutorial.progress());
  if (merged != profile.achievements()) profile.change(std::move(merged));
}

void PlayScreen::on_close() {
  session_.leave();
  remember_lessons();
  if (session_.challenge().brings_partner) starter.party = {};
}

void PlayScreen::draw_behind(Canvas& canvas) {
  session_.draw_in_play(canvas, [this, &canvas] {
    context.tutorial.draw(canvas, own_input(input, starter.party, 0));
    if (session_.world().outcome == Outcome::playing) draw_pause_button(canvas);
    draw_status(canvas);
    draw_keys(canvas);
  });
}

bool PlayScreen::has_tools() const {
  return session_.is_watching() || session_.recorder().mode() == RunMode::practice;
}

bool PlayScreen::wants_pause() const {
  if (session_.world().outcome != Outcome::playing) return false;  // the results will wait anyway
  const Controls& controls = input.controls;
  if (controls.focus_lost || controls.pad_unplugged || controls.pressed[Action::pause]) return true;
  if (input.one_button) {
    return session_.crew().switch_held_seconds() > PlayerInput::pausing_hold_seconds;
  }
  return controls.pointer.clicked && pause_button_rect(input.visible).contains(input.pointer);
}

bool PlayScreen::wants_retry() {
  const Controls& controls = input.controls;
  if (is_costly_to_end(session_.run())) {
    return retry_hold_.update(controls.pressed[Action::retry], controls.held[Action::retry],
                              input.seconds);
  }
  retry_hold_.cancel();
  return controls.pressed[Action::retry];
}

void PlayScreen::take_keys() {
  const ActionSet& pressed = input.controls.pressed;
  if (pressed[Action::xray]) session_.toggle_xray();
  if (input.one_button) return;  // every other key is the switch
  if (wants_retry()) {
    session_.retry();
    context.tutorial.interrupt();
    countdown_left_seconds_ = 0;
    frozen_ = false;
  }
  if (has_tools()) use_tools();
}

void PlayScreen::use_tools() {
  const ActionSet& pressed = input.controls.pressed;
  const bool wanted = pressed[Action::next_wave] || pressed[Action::previous_wave] ||
                      pressed[Action::freeze] || pressed[Action::single_step];
  if (wanted && session_.keeper().is_ranked() && is_costly_to_end(session_.run())) {
    return ask(
        context,
        {tr("Practise from here?"),
         tr("That key is for practice. This run's score would count as it stands, and no further."),
         {{tr("Yes, practise"), [this] { session_.become_practice(); }}, {tr("No, play on"), {}}}});
  }
  if (pressed[Action::next_wave] != pressed[Action::previous_wave]) {
    session_.start_wave(session_.world().waves.index + (pressed[Action::next_wave] ? 1 : -1));
  }
  if (pressed[Action::freeze] || pressed[Action::single_step]) {
    session_.become_practice();
    frozen_ = pressed[Action::single_step] || !frozen_;
  }
  if (pressed[Action::single_step]) session_.single_step();
}

void PlayScreen::pass_time() {
  // At the limit the world waits, so that letting go is what resumes it.
  rewinding_ = input.controls.held[Action::rewind] && !input.one_button &&
               (rewinding_ || session_.can_rewind());
  const bool ended = session_.world().outcome != Outcome::playing;
  if (!ended) ended_seconds_ = 0;
  if (rewinding_) {
    session_.rewind();
  } else if (ended) {
    end_level();
  } else if (countdown_left_seconds_ > 0) {
    const double beats = std::ceil(countdown_left_seconds_ / countdown_beat_seconds);
    countdown_left_seconds_ -= input.seconds;
    if (std::ceil(countdown_left_seconds_ / countdown_beat_seconds) < beats) {
      feedback.audio.play(InterfaceSound::adjust, 1 / beats);
    }
    session_.linger();
  } else if (frozen_) {
    session_.hold_still();
  } else {
    session_.play();
  }
}

void PlayScreen::end_level() {
  countdown_left_seconds_ = 0;
  session_.linger();
  ended_seconds_ += input.seconds;
  const bool lost = session_.world().outcome == Outcome::lost;
  if (ended_seconds_ < (lost ? lost_linger_seconds : cleared_linger_seconds)) return;
  remember_lessons();
  screens.open(make_results_screen(context, session_));
}

void PlayScreen::draw(Canvas& canvas) {
  if (countdown_left_seconds_ > 0) draw_countdown(canvas);
  retry_hold_.draw(canvas,
                   tr("Keep holding {key} to end this run and start again",
                      {{"key", key_for(input, Action::retry)}}),
                   {layout_rect.centre().x, 830});
}

void PlayScreen::draw_pause_button(Canvas& canvas) const {
  if (own_controls(input, starter.party, 0).last_device == Device::touch)
    return;  // the thumbs have their own
  const Palette& palette = canvas.palette();
  const Rect button = pause_button_rect(input.visible);
  const Vec2 middle = button.centre();
  const Color ink = button.contains(input.pointer) ? palette.accent : faded(palette.text_dim, 0.7);
  canvas.ring(middle, 25, {.width = 1.5, .color = ink});
  canvas.note({.kind = Drawn::Kind::gauge, .rect = button});
  canvas.rectangle({middle.x - 8, middle.y - 9, 5, 18}, ink);
  canvas.rectangle({middle.x + 3, middle.y - 9, 5, 18}, ink);
  if (const double held = session_.crew().switch_held_seconds(); held > 1) {
    canvas.arc(middle, 25, -pi / 2, full_turn * held / PlayerInput::pausing_hold_seconds,
               {.width = 5, .color = palette.accent, .glow = 8});
  }
}

void PlayScreen::draw_countdown(Canvas& canvas) const {
  const double beats = countdown_left_seconds_ / countdown_beat_seconds;
  const double left = 1 - (std::ceil(beats) - beats);
  const Vec2 at = layout_rect.centre();
  canvas.disc(at, 76, faded(black, 0.6));
  canvas.arc(at, 76, -pi / 2, full_turn * left,
             {.width = 5, .color = canvas.palette().accent, .glow = 10});
  canvas.text(number_text(std::min(static_cast<int>(std::ceil(beats)), 3)), at,
              {.size = 96, .bold = true, .align = Align::centre, .zoom = 0.85 + 0.15 * left});
}

void PlayScreen::draw_status(Canvas& canvas) const {
  if (!rewinding_ && !frozen_) return;
  const Palette& palette = canvas.palette();
  const Vec2 at{layout_rect.centre().x, 830};
  canvas.text(
      in_capitals(rewinding_ ? tr(in_context("going on now", "Rewind")) : tr("Frozen")), at,
      {.size = 34, .color = palette.accent, .bold = true, .align = Align::centre, .spacing = 8});
  if (!rewinding_) {
    canvas.text(in_capitals(tr("Tick {tick}", {{"tick", session_.world().tick}})), at + Vec2{0, 40},
                caption_style(canvas, Align::centre));
    return;
  }
  const double left =
      to_seconds(session_.recorder().rewindable_ticks()) / to_seconds(max_rewind_ticks);
  draw_filled_bar(canvas, {at.x - 150, at.y + 32, 300, 6}, left, palette.accent);
}

void PlayScreen::draw_keys(Canvas& canvas) const {
  // Large prompts lean away from the scores in the right corner.
  const Vec2 at{layout_rect.centre().x - input.space(0, 110), input.visible.bottom() - 44};
  const auto faint = canvas.with_opacity(0.7);
  if (input.one_button) {
    draw_prompts(canvas,
                 {{tr("Hold"), tr("Boost")},
                  {tr("Tap, hold"), tr(brake_label(loadout_of(session_.world(), 0)))},
                  {tr("Hold 4 s"), tr("Pause")}},
                 at, Align::centre, 20);
    return;
  }
  const auto key = [this](Action action, bool offered) {
    return offered ? key_for(input, action) : Text();
  };
  draw_prompts(canvas,
               {{key(Action::rewind, !session_.keeper().is_ranked()), tr("Rewind")},
                {key(Action::previous_wave, has_tools()), tr("Previous wave")},
                {key(Action::next_wave, has_tools()), tr("Next wave")},
                {key(Action::freeze, has_tools()), tr("Freeze")},
                {key(Action::single_step, has_tools()), tr("One tick")}},
               at, Align::centre, 20);
}

// Player two's is there even for one alone, in case someone joins. False if one is not yet open.
bool give_satellites(Context& context, const Challenge& challenge, RunPlan& plan) {
  bool all_open = true;
  for (Player player = 0; plan.campaign && player < max_players; ++player) {
    const Module* satellite = challenge.satellites
                                  ? find_satellite(*plan.campaign, (*challenge.satellites)[player])
                                  : satellite_of(context, *plan.campaign, player);
    if (satellite == nullptr) break;
    plan.satellites[player] = satellite->id;
    if (is_open(context.profile.achievements(), *satellite) || !std::exchange(all_open, false))
      continue;
    context.feedback.notices.post(
        tr("You have not opened {satellite} yet, so this run is practice.",
           {{"satellite", tr_name(*satellite)}}));
  }
  return all_open;
}

// The challenge is taken at once, so that it cannot fall to another run if this one is cancelled.
std::unique_ptr<Screen> new_run_screen(Context& context, RunPlan plan, RunMode mode,
                                       bool keepable = false,
                                       const std::filesystem::path& watched = {}) {
  const Challenge challenge = std::exchange(context.starter.challenge, {});
  plan = context.starter.under(challenge, std::move(plan));
  const bool ranked = give_satellites(context, challenge, plan);
  const auto start = [&context, plan, mode, ranked, challenge, keepable,
                      watched]() -> std::unique_ptr<Screen> {
    auto screen = std::make_unique<PlayScreen>(
        context, context.starter.begin(plan, mode, ranked, challenge.seed));
    screen->session().accept(challenge);
    screen->session().set_keepable(keepable);
    if (!watched.empty()) screen->session().watch(watched);
    return screen;
  };
  return ranked ? after_making_way(context, plan, mode, start) : start();
}

// Other rules than today's, or another day's twist, must not win ranks or feats.
RunMode mode_of_race(const Context& context, const RunPlan& plan) {
  if (plan.rules_version != newest_rules_version || plan.first_wave != 0) return RunMode::practice;
  if (!plan.campaign) return plan.arcade ? RunMode::arcade : RunMode::level;
  const std::optional<RunPlan> own = context.starter.campaign_plan(plan.difficulty).value;
  return own && rules_fingerprint(*own) == rules_fingerprint(plan) ? RunMode::campaign
                                                                   : RunMode::practice;
}

}  // namespace

std::unique_ptr<Screen> make_play_screen(Context& context, Recorder recorder) {
  return std::make_unique<PlayScreen>(context, std::move(recorder));
}

std::unique_ptr<Screen> make_play_screen(Context& context, ResumedRun run) {
  auto screen = std::make_unique<PlayScreen>(context, std::move(run.recorder), std::move(run.from));
  screen->session().set_keepable(has_unlisted_level(context, screen->session().run().plan));
  return screen;
}

std::unique_ptr<Screen> make_play_screen(Context& context, const RunPlan& plan, RunMode mode) {
  return new_run_screen(context, plan, mode);
}

std::unique_ptr<Screen> make_play_screen(Context& context, const LevelEntry& entry) {
  const RunPlan plan = level_plan(entry.level, context.profile.settings.difficulty);
  if (entry.source != LevelSource::file) return new_run_screen(context, plan, RunMode::level);
  return new_run_screen(context, plan, RunMode::level, has_unlisted_level(context, plan),
                        entry.path);
}

Loaded<std::unique_ptr<Screen>> make_race_screen(Context& context, const Replay& replay) {
  const Verification played = verify_replay(replay);
  if (played.difference) {
    return {std::nullopt,
            {{.cause = tr(
                  "This replay cannot be raced: it differs from its recording in second {second}.",
                  {{"second", played.difference->second}})}}};
  }
  const RunPlan& plan = replay.plan;
  context.starter.challenge = {
      .seed = plan.seed, .satellites = plan.satellites, .rival = rival_of(played.run)};
  return {
      new_run_screen(context, plan, mode_of_race(context, plan), has_unlisted_level(context, plan)),
      {}};
}

}  // namespace pd
