#include <algorithm>
#include <string>
#include <utility>

#include "play/replay_player.hpp"
#include "screens/context.hpp"
#include "screens/run/titles.hpp"
#include "screens/screens.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr std::int64_t last_moments_ticks = 5 * ticks_per_second;
constexpr std::int64_t slowest_ticks = ticks_per_second;  // at the very end
constexpr double aftermath_seconds = 1.5;

// The end of a lost run again, in slow motion with the X-ray on.
class LastMomentsScreen final : public Screen {
 public:
  LastMomentsScreen(Context& shared, Replay replay, std::string cause)
      : Screen(shared), player_(std::move(replay), &feedback.audio), cause_(std::move(cause)) {}

  std::string_view name() const override { return "last moments"; }
  const World* world() const override { return started_ ? &player_.world() : nullptr; }
  bool runs_unattended() const override { return true; }
  void update() override;
  void draw_behind(Canvas& canvas) override;
  void draw(Canvas& canvas) override;

 private:
  std::int64_t ticks_left() const {
    return player_.playback().reach() - player_.playback().run().tick;
  }
  void wind_back();

  ReplayPlayer player_;
  std::string cause_;
  bool started_ = false;
  double ended_seconds_ = 0;
};

// A replay is only inputs, so a long run must be played through to reach its end.
void LastMomentsScreen::wind_back() {
  player_.load_some();
  if (!player_.playback().loaded()) return;
  player_.seek(player_.playback().reach() - last_moments_ticks);
  player_.change_speed(-1);
  started_ = true;
}

void LastMomentsScreen::update() {
  feedback.requests.hide_cursor = true;
  if (input.controls.any_pressed || ended_seconds_ > aftermath_seconds) return screens.close();
  if (!started_) return wind_back();
  if (ticks_left() < slowest_ticks) player_.change_speed(-1);
  player_.advance(input.seconds);
  if (player_.at_end()) ended_seconds_ += input.seconds;
}

void LastMomentsScreen::draw_behind(Canvas& canvas) {
  if (started_) player_.draw(canvas, /*xray=*/true, /*banners=*/false);
}

void LastMomentsScreen::draw(Canvas& canvas) {
  const Palette& palette = canvas.palette();
  if (!started_) return draw_run_caption(canvas, tr("Winding back"), layout_rect, palette.text_dim);
  const TextStyle style{.size = 30, .color = palette.text, .bold = true, .align = Align::centre};
  const Text caption = tr("The last five seconds");
  const double width =
      std::max({canvas.text_width(cause_, style),
                canvas.text_width(in_capitals(caption), caption_style(canvas)), 560.0});
  Rect window = input.visible.grown(-16);
  const Rect plate = middle_of(cut_top(window, 130), width + 80, 130);
  canvas.note({.kind = Drawn::Kind::layer});
  draw_plate(canvas, plate);
  Rect rest = inset(plate, 20, 10);
  draw_run_caption(canvas, caption, cut_top(rest, 40), palette.text_dim);
  draw_text(canvas, cause_, cut_top(rest, 48), style);
  const double done = 1 - to_seconds(ticks_left()) / to_seconds(last_moments_ticks);
  draw_filled_bar(canvas, middle_of(rest, 420, 5), done, palette.danger);
  const Text press = input.controls.last_device == Device::touch ? tr("Tap") : tr("Any button");
  draw_prompts(canvas, {{input.one_button ? tr("Switch") : press, tr("Back")}},
               cut_bottom(window, 56).centre(), Align::centre, 20);
}

}  // namespace

std::unique_ptr<Screen> make_last_moments_screen(Context& context, Replay replay,
                                                 std::string cause) {
  return std::make_unique<LastMomentsScreen>(context, std::move(replay), std::move(cause));
}

}  // namespace pd
