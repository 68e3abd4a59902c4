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

constexpr Rect setup_question{page_body.x, page_body.y, 860, page_body.height - 10};
constexpr double setup_row_pitch = page_body.height / stick_steps.size();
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
  void offer_ending();
  std::string advice() const;
  void draw_question(Canvas& canvas) const;
  void draw_control(Canvas& canvas, Vec2 at) const;
  void draw_row(Canvas& canvas, std::size_t step) const;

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
  if (is_done()) offer_ending();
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

void StickSetupScreen::offer_ending() {
  const Vec2 at{setup_question.centre().x, setup_question.bottom() - 130};
  if (menu_.at({at.x - 310, at.y, 300, 66}).button("Done")) screens.close();
  menu_.focus_by_default();
  if (menu_.at({at.x + 10, at.y, 300, 66}).button("Start again")) {
    screens.replace(make_stick_setup_screen(context));
  }
}

std::string StickSetupScreen::advice() const {
  if (is_done()) return "Prompts will call its buttons by the names on the right.";
  if (taken_by_)
    return "That one is already " + std::string(tr(stick_steps[*taken_by_].label)) + ".";
  if (step_ == 0) return "A gamepad that already works needs no set-up.";
  return step_ > stick_fire_step ? "No button to spare? Press Fire to skip this one." : "";
}

void StickSetupScreen::draw(Canvas& canvas) {
  draw_page_heading(canvas, "SET UP A STICK", answers_[0] ? answers_[0]->name.data() : "");
  draw_question(canvas);
  for (std::size_t step = 0; step < stick_steps.size(); ++step) draw_row(canvas, step);
  is_done() ? menu_.draw(canvas) : menu_.draw_items(canvas);
}

void StickSetupScreen::draw_question(Canvas& canvas) const {
  const Palette& palette = canvas.palette();
  const Vec2 top{setup_question.centre().x, setup_question.y};
  const char* request = step_ < stick_fire_step ? "Push the stick" : "Press the button for";
  draw_plate(canvas, setup_question);
  canvas.text(is_done() ? "Your stick is" : request, top + Vec2{0, 76},
              {.size = 32, .color = palette.text_dim, .align = Align::centre});
  canvas.text(is_done() ? tr("Ready") : tr(stick_steps[step_].label), top + Vec2{0, 152},
              {.size = 72, .color = palette.text, .bold = true, .align = Align::centre});
  draw_control(canvas, top + Vec2{0, 360});
  canvas.text(
      advice(), top + Vec2{0, 548},
      {.size = 26, .color = taken_by_ ? palette.danger : palette.text_dim, .align = Align::centre});
  if (is_done()) return;
  Rect bar{top.x - 210, setup_question.bottom() - 100, 420, 6};
  canvas.rectangle(bar, palette.track);
  bar.width *= std::max(1 - waited_seconds_ / setup_patience_seconds, 0.0);
  canvas.rectangle(bar, palette.accent);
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

void StickSetupScreen::draw_row(Canvas& canvas, std::size_t step) const {
  const Palette& palette = canvas.palette();
  const double left = setup_question.right() + 40;
  const Rect row{left, page_body.y + setup_row_pitch * static_cast<double>(step),
                 page_body.right() - left, setup_row_pitch - 10};
  const double y = row.centre().y;
  draw_plate(canvas, row, step == step_ ? 1 : 0);
  canvas.text(tr(stick_steps[step].label), {row.x + 30, y},
              {.size = 30, .color = step <= step_ ? palette.text : palette.text_dim});
  if (step >= step_) return;
  const std::optional<RawPress>& press = answers_[step];
  canvas.text(press ? raw_label(press->control) : "Skipped", {row.x + 450, y},
              {.size = 30, .color = press ? palette.accent : palette.text_dim});
  if (press && !stick_steps[step].shown_as.empty()) {
    draw_key_cap(canvas, tr(stick_steps[step].shown_as), {row.right() - 100, y});
  }
}

}  // namespace

std::unique_ptr<Screen> make_stick_setup_screen(Context& context) {
  return std::make_unique<StickSetupScreen>(context);
}

}  // namespace pd
