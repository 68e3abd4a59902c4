#include <utility>

#include "play/session.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "text/tr.hpp"
#include "ui/key_names.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double try_out_linger_seconds = 2.5;

// A level played from the editor. Nothing of it is saved, and every way out leads back there.
class TryOutScreen final : public Screen {
 public:
  TryOutScreen(Context& shared, RunPlan plan)
      : Screen(shared),
        session_(input, feedback, profile, starter,
                 starter.begin(std::move(plan), RunMode::practice)) {
    feedback.audio.play(InterfaceSound::start);
  }

  std::string_view name() const override { return "try out"; }
  const World* world() const override { return &session_.world(); }
  bool is_in_play() const override { return true; }
  void on_show() override { session_.crew().take_hold(Device::mouse); }
  void update() override;
  void draw_behind(Canvas& canvas) override { session_.draw_in_play(canvas); }
  void draw(Canvas& canvas) override;

 private:
  bool wants_to_leave() const;

  Session session_;
  double ended_seconds_ = 0;
};

bool TryOutScreen::wants_to_leave() const {
  const Controls& controls = input.controls;
  const bool by_enter = !controls.keystrokes.empty() &&
                        controls.keystrokes[0].key == EditKey::enter && !controls.pressed.any();
  return by_enter || controls.pressed[Action::pause] || controls.focus_lost ||
         ended_seconds_ > try_out_linger_seconds || (controls.menu.back && !controls.pressed.any());
}

void TryOutScreen::update() {
  const Controls& controls = input.controls;
  feedback.requests.keyboard = KeyboardUse::shortcuts;
  if (wants_to_leave()) return screens.close();
  if (controls.pressed[Action::retry]) {
    return screens.replace(make_try_out_screen(context, session_.run().plan));
  }
  feedback.requests.hide_cursor = true;
  feedback.requests.confine_pointer = true;
  if (controls.pressed[Action::xray]) session_.toggle_xray();
  session_.crew().read();
  const bool ended = session_.world().outcome != Outcome::playing;
  ended_seconds_ = ended ? ended_seconds_ + input.seconds : 0;
  if (controls.held[Action::rewind]) {
    session_.rewind();
  } else if (ended) {
    session_.linger();
  } else {
    session_.play();
  }
}

void TryOutScreen::draw(Canvas& canvas) {
  const bool by_finger = input.controls.last_device == Device::touch;
  const auto faint = canvas.with_opacity(0.7);
  draw_prompts(canvas,
               {{by_finger ? Text() : confirm_label(Device::keyboard), tr("Back to the editor")},
                {key_for(input, Action::retry), tr("Again")},
                {key_for(input, Action::rewind), tr("Rewind")}},
               {layout_rect.centre().x, input.visible.bottom() - 44}, Align::centre, 20);
}

}  // namespace

std::unique_ptr<Screen> make_try_out_screen(Context& context, RunPlan plan) {
  return std::make_unique<TryOutScreen>(context, std::move(plan));
}

}  // namespace pd
