#include <algorithm>
#include <utility>

#include "platform/page.hpp"
#include "play/replay_player.hpp"
#include "screens/context.hpp"
#include "screens/replays/replay_controls.hpp"
#include "screens/screens.hpp"
#include "screens/sharing.hpp"
#include "screens/wording.hpp"
#include "ui/key_names.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double nudge_seconds = 5;
constexpr double jump_seconds = 10;
constexpr double backward_speed = 3;
constexpr double controls_idle_seconds = 3;  // then it fades, since it covers part of the field

// Hands out the buttons' places from left to right.
struct ButtonShelf {
  Rect panel;
  bool large = false;
  double x = 20;

  Rect take(double width, double gap = 8) {
    const double height = large ? large_target : 52;
    if (large) width = std::max(1.2 * width, large_target);
    const Rect rect{panel.x + x, panel.bottom() - 16 - height, width, height};
    x += width + gap;
    return rect;
  }
};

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
  struct IconButton {
    Rect rect;
    ControlIcon icon{};
    double glow = 0;
  };

  bool icon_button(Rect rect, ControlIcon icon, std::string_view does, Action shortcut);
  bool icon_button(Rect rect, ControlIcon icon, std::string_view does);
  void explain(std::string_view does, std::string key = {});
  void offer_timeline(Rect timeline);
  void offer_transport(ButtonShelf& shelf);
  void offer_the_rest(ButtonShelf& shelf);
  Rect panel_rect() const;
  void take_shortcuts();
  void take_over();
  bool can_take_over() const { return !is_over(player_.playback().run()); }
  void draw_controls(Canvas& canvas, Rect panel);
  void draw_ending(Canvas& canvas, Rect panel) const;

  ReplayPlayer player_;
  Menu menu_{input, feedback};
  std::vector<IconButton> icons_;
  Rect speed_rect_;
  Rect xray_rect_;
  std::string_view explained_;
  std::string explained_key_;
  double timeline_glow_ = 0;
  double controls_shown_ = 1;
  bool scrubbing_ = false;
  bool xray_ = false;
};

Rect ReplayViewer::panel_rect() const {
  const Rect usual = controls_rect(input.visible);
  Vec2 more{input.large ? 440 : 0, input.large ? 90 : 0};
  if (is_in_page()) more.x += input.large ? 205 : 172;
  return {usual.x - more.x / 2, usual.y - more.y, usual.width + more.x, usual.height + more.y};
}

void ReplayViewer::update() {
  player_.load_some();
  const Rect panel = panel_rect();
  ButtonShelf shelf{panel, input.large};
  icons_.clear();
  menu_.begin(!scrubbing_);
  offer_timeline(timeline_rect(panel));
  offer_transport(shelf);
  offer_the_rest(shelf);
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

void ReplayViewer::explain(std::string_view does, std::string key) {
  explained_ = does;
  explained_key_ = input.one_button ? "" : std::move(key);
}

bool ReplayViewer::icon_button(Rect rect, ControlIcon icon, std::string_view does) {
  const bool pressed = menu_.at(rect).area();
  if (menu_.has_focus()) explain(does);
  icons_.push_back({rect, icon, menu_.focus_glow()});
  return pressed;
}

bool ReplayViewer::icon_button(Rect rect, ControlIcon icon, std::string_view does,
                               Action shortcut) {
  const bool pressed = icon_button(rect, icon, does);
  if (menu_.has_focus()) explain(does, key_for(input, shortcut));
  return pressed;
}

void ReplayViewer::offer_timeline(Rect timeline) {
  const Controls& controls = input.controls;
  const bool pressed =
      menu_.at({timeline.x - 16, timeline.y, timeline.width + 32, timeline.height}).area();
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
    explain("Pause or play");
  } else if (controls.last_device == Device::touch) {
    explain("Tap or drag to seek");
  } else if (controls.last_device == Device::mouse) {
    explain("Click or drag to seek");
  } else {
    explain("Seek five seconds", "Left / Right");
  }
}

void ReplayViewer::offer_transport(ButtonShelf& shelf) {
  if (icon_button(shelf.take(60), ControlIcon::back, "Back ten seconds"))
    player_.skip(-jump_seconds);
  if (icon_button(shelf.take(60), ControlIcon::tick_back, "Back one tick")) player_.single_step(-1);
  const bool playing = player_.playing();
  if (icon_button(shelf.take(84), playing ? ControlIcon::pause : ControlIcon::play,
                  playing ? "Pause" : "Play", Action::freeze)) {
    player_.set_playing(!playing);
  }
  if (icon_button(shelf.take(60), ControlIcon::tick_on, "On one tick", Action::single_step)) {
    player_.single_step(1);
  }
  if (icon_button(shelf.take(60, 26), ControlIcon::on, "On ten seconds"))
    player_.skip(jump_seconds);
  if (icon_button(shelf.take(52, 0), ControlIcon::slower, "Slower")) player_.change_speed(-1);
  speed_rect_ = shelf.take(92, 0);
  if (icon_button(shelf.take(52, 26), ControlIcon::faster, "Faster")) player_.change_speed(1);
}

void ReplayViewer::offer_the_rest(ButtonShelf& shelf) {
  xray_rect_ = shelf.take(118);
  if (menu_.at(xray_rect_).button("X-ray")) xray_ = !xray_;
  if (menu_.has_focus()) explain("See how the enemy thinks", key_for(input, Action::xray));
  if (menu_.at(shelf.take(164)).enabled_if(can_take_over()).button("Take over")) take_over();
  if (menu_.has_focus()) {
    explain(can_take_over() ? "Play on from this moment" : "Go back a little to take over",
            key_for(input, Action::take_over));
  }
  if (is_in_page()) {
    if (menu_.at(shelf.take(164)).button("Download")) download_replay(player_.playback().replay());
    if (menu_.has_focus()) explain("Keep this replay as a file");
  }
  if (menu_.at(shelf.take(118)).button("Back") || menu_.back_pressed()) screens.close();
  if (menu_.has_focus()) explain("Leave the replay");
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
  const Rect panel = panel_rect();
  if (controls_shown_ > 0.01) {
    const auto fading = canvas.with_opacity(controls_shown_);
    draw_controls(canvas, panel);
  }
  // With the panel away, the timeline alone stays, at the window's edge.
  Rect timeline = timeline_rect(panel);
  timeline.y += (panel.bottom() - timeline.bottom() + 8) * (1 - controls_shown_);
  const auto faint = canvas.with_opacity(0.55 + 0.45 * controls_shown_);
  draw_timeline(canvas, player_.playback(), timeline, timeline_glow_ * controls_shown_);
  if (player_.at_end()) draw_ending(canvas, panel);
}

void ReplayViewer::draw_controls(Canvas& canvas, Rect panel) {
  const Palette& palette = canvas.palette();
  draw_plate(canvas, panel);
  draw_timeline_labels(canvas, player_.playback(), panel);
  Vec2 at{panel.x + 26, panel.y + 25};
  if (!explained_key_.empty()) at.x += draw_key_cap(canvas, explained_key_, at, 18) + 10;
  canvas.text(explained_, at, {.size = 20, .color = palette.text});
  for (const IconButton& button : icons_) {
    draw_plate(canvas, button.rect, button.glow);
    draw_control_icon(canvas, button.icon, button.rect.centre(),
                      mixed(mixed(palette.text_dim, palette.text, 0.6), white, button.glow));
  }
  canvas.text(player_.speed_label(), speed_rect_.centre(),
              {.size = 26,
               .color = player_.speed() == 1 ? palette.text : palette.gold,
               .bold = true,
               .align = Align::centre});
  menu_.draw_items(canvas);
  if (xray_) {
    const Vec2 left{xray_rect_.x + 26, xray_rect_.bottom() - 8};
    canvas.line(left, {xray_rect_.right() - 26, left.y},
                {.width = 3, .color = palette.accent, .glow = 6});
  }
}

void ReplayViewer::draw_ending(Canvas& canvas, Rect panel) const {
  const Palette& palette = canvas.palette();
  const Playback& playback = player_.playback();
  const std::optional<Difference>& difference = playback.difference();
  const std::string text =
      difference ? std::string(in_capitals(describe(*difference)))
                 : "END OF REPLAY · " + points_text(score_of(playback.run())) + " POINTS";
  const TextStyle style{.size = 24,
                        .color = difference ? palette.danger : palette.gold,
                        .bold = true,
                        .align = Align::centre,
                        .spacing = 2};
  const double width = canvas.text_width(text, style) + 64;
  const Rect plate{panel.centre().x - width / 2, panel.y - 66, width, 54};
  draw_plate(canvas, plate);
  canvas.text(text, plate.centre(), style);
}

}  // namespace

std::unique_ptr<Screen> make_replay_viewer(Context& context, Replay replay) {
  return std::make_unique<ReplayViewer>(context, std::move(replay));
}

}  // namespace pd
