#include <algorithm>
#include <optional>
#include <utility>

#include "platform/page.hpp"
#include "play/replay_player.hpp"
#include "screens/context.hpp"
#include "screens/replays/replay_controls.hpp"
#include "screens/screens.hpp"
#include "screens/sharing.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/key_names.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double nudge_seconds = 5;
constexpr double jump_seconds = 10;
constexpr double backward_speed = 3;
constexpr double controls_idle_seconds = 3;  // then it fades, since it covers part of the field

// The controls, between the HUD's lower corners at the foot of the window.
struct ViewerPanel {
  Rect plate;
  Rect words;  // what the focused control does
  Rect track;  // the timeline between its two times
  Rect timeline;
  Rect seeking;  // what a press must hit to seek
  Rect icons;
  Rect buttons;
};

constexpr double icon_gap = 8;
constexpr std::size_t icon_places = 8;  // the speed stands between the last two

ViewerPanel lay_out_viewer(const FrameInput& input) {
  constexpr double padding = 16;
  const Ruler& ruler = input.ruler;
  const double icons_width = icon_places * (input.target(66) + icon_gap) + 2 * padding;
  double buttons_width = 0;
  for (const Text& label :
       {tr("X-ray"), tr("Take over"), is_in_page() ? tr("Download") : Text(), tr("Back")}) {
    if (!label.empty()) buttons_width += ruler.width(label, {.size = 26, .bold = true}) + 66;
  }
  const double words_height = 1.7 * ruler.readable(20);
  const double height = words_height + 58 + input.target(52) + 1.5 * padding;
  Rect window = inset(input.visible, padding, padding);
  ViewerPanel panel;
  panel.plate =
      middle_of(cut_bottom(window, height), icons_width + buttons_width + 2 * padding, height);
  Rect rest = inset(panel.plate, padding, padding / 2);
  cut_bottom(rest, padding / 2);
  panel.buttons = cut_bottom(rest, input.target(52));
  panel.icons = cut_left(panel.buttons, icons_width);
  const Rect upper = rest;
  panel.words = inset(cut_top(rest, words_height), 10, 0);
  panel.track = rest;
  panel.timeline = inset(rest, 4 * ruler.readable(24), 0);
  panel.seeking = input.least_target > rest.height ? upper : inset(panel.timeline, -16, 0);
  return panel;
}

class ReplayViewer final : public Screen {
 public:
  ReplayViewer(Context& shared, Replay replay)
      : Screen(shared), player_(std::move(replay), &feedback.audio) {}

  std::string_view name() const override { return "replay"; }
  const World* world() const override { return &player_.world(); }
  bool runs_unattended() const override { return player_.playing(); }
  void update() override;
  void draw_behind(Canvas& canvas) override;
  void draw(Canvas& canvas) override;

 private:
  bool icon_button(Rect rect, ControlIcon icon, const Text& does,
                   std::optional<Action> shortcut = {});
  void explain(const Text& does, std::string_view key = {});
  void offer_timeline();
  void offer_transport(Rect area);
  void offer_the_rest(Rect area);
  void offer_race();
  void take_shortcuts();
  void take_over();
  bool can_take_over() const {
    return !is_over(player_.playback().run()) || can_fly_on(player_.playback().run());
  }
  void draw_panel(Canvas& canvas) const;
  void draw_ending(Canvas& canvas, Rect panel) const;

  ReplayPlayer player_;
  Menu menu_{input, feedback};
  ViewerPanel panel_;
  Text explained_;
  Text explained_key_;
  double timeline_glow_ = 0;
  double controls_shown_ = 1;
  bool scrubbing_ = false;
  bool xray_ = false;
};

void ReplayViewer::update() {
  player_.load_some();
  panel_ = lay_out_viewer(input);
  // While the panel is away a press only brings it back, but the main key still pauses.
  menu_.set_opacity(controls_shown_);
  if (controls_shown_ < 0.5 && input.controls.menu.confirm) player_.set_playing(false);
  menu_.yield_tab_to_xray();
  menu_.begin();
  offer_timeline();
  offer_transport(panel_.icons);
  offer_the_rest(panel_.buttons);
  offer_race();
  menu_.end();

  const Controls& controls = input.controls;
  if (controls.pressed[Action::xray]) xray_ = !xray_;
  if (controls.focus_lost || controls.pad_unplugged) player_.set_playing(false);
  const bool switch_only = input.one_button;
  if (!switch_only) take_shortcuts();
  if (controls.held[Action::rewind] && !switch_only) {
    player_.skip(-backward_speed * input.seconds);
  } else if (!scrubbing_) {
    player_.advance(input.seconds);
  }

  const bool wanted =
      switch_only || !player_.playing() || input.idle_seconds < controls_idle_seconds;
  controls_shown_ += ((wanted ? 1 : 0) - controls_shown_) * approach_share(12, input.seconds);
  feedback.requests.hide_cursor |= !wanted;
  feedback.requests.keep_awake |= player_.playing();
}

void ReplayViewer::explain(const Text& does, std::string_view key) {
  explained_ = does;
  explained_key_ = Text(input.one_button ? "" : key);
}

bool ReplayViewer::icon_button(Rect rect, ControlIcon icon, const Text& does,
                               std::optional<Action> shortcut) {
  const bool pressed = menu_.at(rect).card(does, [icon](Canvas& canvas, const Widget& widget) {
    draw_control_icon(canvas, icon, widget.rect.centre(), widget_ink(canvas, widget));
  });
  if (menu_.has_focus()) explain(does, shortcut ? key_for(input, *shortcut) : Text());
  return pressed;
}

void ReplayViewer::offer_timeline() {
  const Controls& controls = input.controls;
  const Rect timeline = panel_.timeline;
  const bool pressed = menu_.at(panel_.seeking).area();
  timeline_glow_ = menu_.focus_glow();
  const bool clicked = pressed && controls.pointer.clicked && !input.one_button;
  scrubbing_ = menu_.is_dragged();
  if (scrubbing_) player_.seek(tick_under(player_.playback(), timeline, input.pointer.x));
  if (!menu_.has_focus()) return;
  if (pressed && !clicked) player_.set_playing(!player_.playing());
  if (controls.menu.left != controls.menu.right) {
    player_.skip(controls.menu.right ? nudge_seconds : -nudge_seconds);
  }
  if (input.one_button) {
    explain(tr("Pause or play"));
  } else if (controls.last_device == Device::touch) {
    explain(tr("Tap or drag to seek"));
  } else if (controls.last_device == Device::mouse) {
    explain(tr("Click or drag to seek"));
  } else {
    explain(tr("Seek five seconds"), tr("Left / Right"));
  }
}

void ReplayViewer::offer_transport(Rect area) {
  const auto next = [&](double gap = icon_gap) { return cut_left(area, input.target(66), gap); };
  if (icon_button(next(), ControlIcon::back, tr("Back ten seconds"))) player_.skip(-jump_seconds);
  if (icon_button(next(), ControlIcon::tick_back, tr("Back one tick"))) player_.single_step(-1);
  const bool playing = player_.playing();
  if (icon_button(next(), playing ? ControlIcon::pause : ControlIcon::play,
                  playing ? tr("Pause") : tr("Play"), Action::freeze)) {
    player_.set_playing(!playing);
  }
  if (icon_button(next(), ControlIcon::tick_on, tr("On one tick"), Action::single_step)) {
    player_.single_step(1);
  }
  if (icon_button(next(3 * icon_gap), ControlIcon::on, tr("On ten seconds")))
    player_.skip(jump_seconds);
  if (icon_button(next(0), ControlIcon::slower, tr("Slower"))) player_.change_speed(-1);
  menu_.at(cut_left(area, input.target(66) + 2 * icon_gap))
      .picture([this](Canvas& canvas, const Widget& widget) {
        const Palette& palette = canvas.palette();
        draw_text(canvas, player_.speed_label(), widget.rect,
                  {.size = 26,
                   .color = player_.speed() == 1 ? palette.text : palette.gold,
                   .bold = true,
                   .align = Align::centre});
      });
  if (icon_button(next(), ControlIcon::faster, tr("Faster"))) player_.change_speed(1);
}

void ReplayViewer::offer_the_rest(Rect area) {
  menu_.shelf(area, {.gap = icon_gap});
  if (menu_.button(tr("X-ray"))) xray_ = !xray_;
  menu_.mark(xray_);
  if (menu_.has_focus()) explain(tr("See how the enemy thinks"), key_for(input, Action::xray));
  if (menu_.enabled_if(can_take_over()).button(tr("Take over"))) take_over();
  if (menu_.has_focus()) {
    explain(can_take_over() ? tr("Play on from this moment") : tr("Go back a little to take over"),
            key_for(input, Action::take_over));
  }
  if (is_in_page()) {
    if (menu_.button(tr("Download"))) download_replay(player_.playback().replay());
    if (menu_.has_focus()) explain(tr("Keep this replay as a file"));
  }
  if (menu_.button(tr("Back")) || menu_.back_pressed()) screens.close();
  if (menu_.has_focus()) explain(tr("Leave the replay"));
}

// Above the panel, which a phone has no room to widen.
void ReplayViewer::offer_race() {
  const double width = input.ruler.width(tr("Race it"), {.size = 26, .bold = true}) + 66;
  const double height = input.target(52);
  const bool pressed =
      menu_.at({panel_.plate.right() - width, panel_.plate.y - height - 12, width, height})
          .button(tr("Race it"));
  if (menu_.has_focus()) explain(tr("Play the same waves"));
  if (!pressed) return;
  player_.set_playing(false);
  Loaded<std::unique_ptr<Screen>> race = make_race_screen(context, player_.playback().replay());
  feedback.notices.post(race.problems);
  if (race.value) screens.open(std::move(*race.value));
}

// A key that the menu has just used is no shortcut as well.
void ReplayViewer::take_shortcuts() {
  const Controls& controls = input.controls;
  const MenuPresses& menu = controls.menu;
  if (menu.up || menu.down || menu.left || menu.right || menu.confirm || menu.back ||
      controls.pointer.clicked) {
    return;
  }
  const ActionSet& pressed = controls.pressed;
  if (pressed[Action::pause] || pressed[Action::freeze]) player_.set_playing(!player_.playing());
  if (pressed[Action::single_step]) player_.single_step(1);
  if (pressed[Action::retry]) player_.seek(0);
  if (pressed[Action::previous_wave]) player_.skip_to_wave(-1);
  if (pressed[Action::next_wave]) player_.skip_to_wave(1);
  if (pressed[Action::take_over] && can_take_over()) take_over();
  player_.change_speed(controls.pointer.wheel);
  for (const char letter : controls.typed) {
    player_.change_speed(letter == '+' || letter == '=' ? 1 : letter == '-' ? -1 : 0);
  }
}

// The viewer stays underneath, paused, so that the same moment can be tried again.
void ReplayViewer::take_over() {
  player_.set_playing(false);
  screens.open(make_play_screen(context, player_.playback().take_over(starter.now())));
}

void ReplayViewer::draw_behind(Canvas& canvas) {
  player_.draw(canvas, xray_);
}

void ReplayViewer::draw(Canvas& canvas) {
  const Rect panel = panel_.plate;
  canvas.note({.kind = Drawn::Kind::layer});
  if (controls_shown_ > 0.01) {
    draw_panel(canvas);
    menu_.draw_items(canvas);
  }
  // With the panel away, the timeline alone stays, at the window's edge.
  Rect timeline = panel_.timeline;
  timeline.y += (panel.bottom() - timeline.bottom() + 8) * (1 - controls_shown_);
  const auto faint = canvas.with_opacity(0.55 + 0.45 * controls_shown_);
  draw_timeline(canvas, player_.playback(), timeline, timeline_glow_ * controls_shown_);
  if (player_.at_end()) draw_ending(canvas, panel);
}

void ReplayViewer::draw_panel(Canvas& canvas) const {
  const Palette& palette = canvas.palette();
  const Playback& playback = player_.playback();
  const auto fading = canvas.with_opacity(controls_shown_);
  draw_plate(canvas, panel_.plate);
  Rect words = panel_.words;
  if (!explained_key_.empty()) {
    cut_left(words, draw_key_cap(canvas, explained_key_, {words.x, words.centre().y}, 18), 10);
  }
  cut_left(words, draw_text(canvas, explained_, words, {.size = 20, .color = palette.text}).width);
  draw_timeline_legend(canvas, words);
  Rect track = panel_.track;
  cut_top(track, 8);
  const double time_width = panel_.timeline.x - track.x - 20;
  draw_text(canvas, duration_text(to_seconds(playback.run().tick)), cut_left(track, time_width),
            {.size = 24, .color = palette.text, .bold = true, .align = Align::right});
  draw_text(canvas, duration_text(to_seconds(playback.replay().ticks())),
            cut_right(track, time_width), {.size = 24, .color = palette.text_dim});
}

void ReplayViewer::draw_ending(Canvas& canvas, Rect panel) const {
  const Palette& palette = canvas.palette();
  const Playback& playback = player_.playback();
  const std::optional<Difference>& difference = playback.difference();
  const Text points = tr(plural("{n} point", "{n} points", score_of(playback.run())));
  const Text text =
      in_capitals(difference ? tr("The replay differs from its recording in second {second}",
                                  {{"second", difference->second}})
                             : facts_text({tr("End of replay"), points}));
  const TextStyle style{.size = 24,
                        .color = difference ? palette.danger : palette.gold,
                        .bold = true,
                        .align = Align::centre,
                        .spacing = 2};
  const double width = canvas.text_width(text, style) + 64;
  const Rect plate{panel.centre().x - width / 2, panel.y - 66, width, 54};
  draw_plate(canvas, plate);
  draw_text(canvas, text, plate, style);
}

}  // namespace

std::unique_ptr<Screen> make_replay_viewer(Context& context, Replay replay) {
  return std::make_unique<ReplayViewer>(context, std::move(replay));
}

}  // namespace pd
