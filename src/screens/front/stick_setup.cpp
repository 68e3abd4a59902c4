#include <algorithm>
#include <cmath>

#include "platform/stick_mapping.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

// The stick may be all that the player has, and it cannot yet work the Back button.
constexpr double setup_patience_seconds = 20;
// The last answer must not also press Done.
constexpr double setup_settle_seconds = 0.4;

constexpr std::array<Vec2, stick_fire_step> lever_ways{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

// Asks for one direction or button after another, and makes a mapping of the answers.
class StickSetupScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "stick set-up"; }
  bool sets_up_a_stick() const override { return true; }
  void update() override;
  void draw(Canvas& canvas) override;

 private:
  bool is_done() const { return step_ == stick_steps.size(); }
  void answer(const RawPress& press);
  std::optional<std::size_t> step_answered_by(RawControl control) const;
  void offer_ending(Rect area);
  Text advice() const;
  void draw_question(Canvas& canvas, Rect plate) const;
  void draw_control(Canvas& canvas, Vec2 at) const;
  void draw_row(Canvas& canvas, Rect row, std::size_t step) const;

  Menu menu_{input, feedback};
  StickAnswers answers_;
  std::size_t step_ = 0;
  std::optional<std::size_t> taken_by_;  // the step that the last, refused press belongs to
  double waited_seconds_ = 0;
};

void StickSetupScreen::update() {
  waited_seconds_ += input.seconds;
  if (input.controls.raw_press && !is_done()) answer(*input.controls.raw_press);

  // A stick that is being set up again still sends its old buttons.
  const bool settled = is_done() && waited_seconds_ > setup_settle_seconds;
  menu_.begin(settled || input.controls.last_device != Device::gamepad);
  Rect rows = menu_.page(tr("Set up a stick"), answers_[0] ? answers_[0]->name.data() : "");
  Rect question = cut_left(rows, 0.48 * rows.width, 40);
  menu_.at(question).picture(
      [this](Canvas& canvas, const Widget& widget) { draw_question(canvas, widget.rect); });
  menu_.at(rows).picture([this](Canvas& canvas, const Widget& widget) {
    for (std::size_t step = 0; step < stick_steps.size(); ++step) {
      draw_row(canvas, row_of(widget.rect, step, stick_steps.size(), 10), step);
    }
  });
  question = question.grown(-30);
  if (is_done()) offer_ending(cut_bottom(question, input.target(66)));
  if (menu_.back() || (!is_done() && waited_seconds_ > setup_patience_seconds)) screens.close();
  menu_.end();
}

void StickSetupScreen::answer(const RawPress& press) {
  if (answers_[0] && answers_[0]->model != press.model) return;
  waited_seconds_ = 0;
  taken_by_ = step_answered_by(press.control);
  if (taken_by_ && taken_by_ != stick_fire_step) {
    feedback.audio.play(InterfaceSound::refuse);
    return;
  }
  if (!taken_by_) answers_[step_] = press;
  taken_by_.reset();
  ++step_;
  feedback.audio.play(InterfaceSound::adjust, static_cast<double>(step_) / stick_steps.size());
  if (!is_done()) return;
  profile.settings.sticks[press.model.data()] = mapping_from(answers_);
  menu_.restart();
}

std::optional<std::size_t> StickSetupScreen::step_answered_by(RawControl control) const {
  for (std::size_t step = 0; step < step_; ++step) {
    const std::optional<RawPress>& press = answers_[step];
    if (press && press->control == control) return step;
  }
  return std::nullopt;
}

void StickSetupScreen::offer_ending(Rect area) {
  menu_.shelf(area, {.item_width = 300});
  if (menu_.button(tr("Done"))) screens.close();
  menu_.focus_by_default();
  if (menu_.button(tr("Start again"))) screens.replace(make_stick_setup_screen(context));
}

Text StickSetupScreen::advice() const {
  if (is_done()) return tr("Prompts will call its buttons by the names on the right.");
  if (taken_by_)
    return tr("That one is already {use}.", {{"use", tr(stick_steps[*taken_by_].label)}});
  if (step_ == 0) return tr("A gamepad that already works needs no set-up.");
  return step_ > stick_fire_step ? tr("No button to spare? Press Fire to skip this one.") : Text();
}

void StickSetupScreen::draw(Canvas& canvas) {
  is_done() ? menu_.draw(canvas) : menu_.draw_items(canvas);
}

void StickSetupScreen::draw_question(Canvas& canvas, Rect plate) const {
  const Palette& palette = canvas.palette();
  draw_plate(canvas, plate);
  Rect rest = plate.grown(-30);
  const Text request = step_ < stick_fire_step ? tr("Push the stick") : tr("Press a button");
  draw_text(canvas, is_done() ? Text() : request, cut_top(rest, 70),
            {.size = 32, .color = palette.text_dim, .align = Align::centre});
  draw_text(canvas, is_done() ? tr("Ready") : tr(stick_steps[step_].label), cut_top(rest, 100),
            {.size = 72, .color = palette.text, .bold = true, .align = Align::centre});
  const Rect bar = middle_of(cut_bottom(rest, input.target(66), 10), 420, 6);
  draw_text(
      canvas, advice(), cut_bottom(rest, 120),
      {.size = 26, .color = taken_by_ ? palette.danger : palette.text_dim, .align = Align::centre});
  draw_control(canvas, rest.centre());
  if (is_done()) return;
  const double left = std::max(1 - waited_seconds_ / setup_patience_seconds, 0.0);
  draw_filled_bar(canvas, bar, left, palette.accent);
}

// A lever seen from above, which leans the way asked for, or a button that goes in and out.
void StickSetupScreen::draw_control(Canvas& canvas, Vec2 at) const {
  const Palette& palette = canvas.palette();
  const Stroke lit{.width = 5, .color = palette.accent, .glow = 10};
  const double beat = 0.5 - 0.5 * std::cos(input.screen_seconds * 5);
  canvas.ring(at, 90, {.width = 3, .color = palette.text_dim});
  if (step_ < stick_fire_step) {
    canvas.disc(at + lever_ways[step_] * (48 * beat), 36, palette.accent);
    draw_chevron(canvas, at + lever_ways[step_] * 122.0, lever_ways[step_], 16, lit);
  } else if (is_done()) {
    canvas.line(at + Vec2{-42, 2}, at + Vec2{-12, 32}, lit);
    canvas.line(at + Vec2{-12, 32}, at + Vec2{44, -30}, lit);
  } else {
    canvas.disc(at, 74 - 8 * beat, faded(palette.accent, 0.5 + 0.5 * beat));
  }
}

void StickSetupScreen::draw_row(Canvas& canvas, Rect row, std::size_t step) const {
  const Palette& palette = canvas.palette();
  draw_plate(canvas, row, step == step_ ? 1 : 0);
  Rect rest = inset(row, 30, 2);
  draw_text(canvas, tr(stick_steps[step].label), cut_left(rest, 0.56 * rest.width, 10),
            {.size = 30, .color = step <= step_ ? palette.text : palette.text_dim});
  if (step >= step_) return;
  const std::optional<RawPress>& press = answers_[step];
  const Rect cap = cut_right(rest, 2.8 * canvas.ruler().readable(22), 10);
  draw_text(canvas, press ? Text(raw_label(press->control)) : tr("Skipped"), rest,
            {.size = 30, .color = press ? palette.accent : palette.text_dim});
  if (press && !stick_steps[step].shown_as.empty()) {
    draw_key_cap(canvas, tr(stick_steps[step].shown_as), {cap.x, cap.centre().y});
  }
}

}  // namespace

std::unique_ptr<Screen> make_stick_setup_screen(Context& context) {
  return std::make_unique<StickSetupScreen>(context);
}

}  // namespace pd
