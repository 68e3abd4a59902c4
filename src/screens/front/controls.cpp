#include <algorithm>

#include "platform/bindings.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"
#include "ui/question.hpp"

namespace pd {
namespace {

// Any button may be the one wanted, so for some players waiting is the only way to cancel.
constexpr double capture_seconds = 5;

constexpr std::array<Phrase, slot_count> slot_headings{phrase("Key"), phrase("Second key"),
                                                       phrase("Mouse"), phrase("Gamepad"),
                                                       phrase("Second button")};

// The action's name is the first of a row's columns.
Rect slot_rect(Rect row, std::size_t slot) {
  return column_of(row, slot + 1, slot_count + 1, 10);
}

void draw_slot_headings(Canvas& canvas, const Widget& widget) {
  for (std::size_t slot = 0; slot < slot_count; ++slot) {
    draw_text(canvas, in_capitals(tr(slot_headings[slot])), slot_rect(widget.rect, slot),
              caption_style(canvas, Align::centre));
  }
}

Text capture_request(Device device) {
  if (device == Device::keyboard) return tr("Press a key");
  return device == Device::mouse ? tr("Click or turn the wheel") : tr("Press a gamepad button");
}

// Not a menu, since every key and button that would work one may be the answer.
struct CapturePanel {
  explicit CapturePanel(const FrameInput& input)
      : plate(middle_of(layout_rect, 860, 290 + input.target(56))), words(plate.grown(-32)) {
    const Rect buttons = inset(cut_bottom(words, input.target(56), 36), 140, 0);
    clear = column_of(buttons, 0, 2, 20);
    cancel = column_of(buttons, 1, 2, 20);
    bar = inset(cut_bottom(words, 6, 24), 140, 0);
  }

  Rect plate;
  Rect words;
  Rect bar;
  Rect clear;
  Rect cancel;
};

class ControlsScreen : public Screen {
 public:
  ControlsScreen(Context& shared, Player player) : Screen(shared), player_(player) {}

  std::string_view name() const override { return "controls"; }

  void update() override {
    // The press that ends a capture must not also work the table.
    const bool capturing = capture_.has_value();
    if (capturing) follow_capture(*capture_);

    menu_.begin(!capturing);
    const bool says_whose = player_ > 0 || starter.party.has_two_people();
    Rect body = menu_.page(tr("Controls"),
                           says_whose ? tr("Player {number}", {{"number", player_ + 1}}) : Text());
    menu_.at(beside_title(input, 0.5)).picture([this](Canvas& canvas, const Widget& widget) {
      draw_text(canvas, first_conflict(), widget.rect,
                {.size = 26, .color = canvas.palette().danger, .align = Align::right});
    });
    menu_.at(cut_top(body, input.space(30, 80), 12)).picture(draw_slot_headings);
    menu_.list(body, {56, 8});
    for (const Action action : all_actions) offer_row(action, !capturing);
    if (menu_.back()) screens.close();
    // A scan through the whole table would take one switch minutes to leave.
    if (input.one_button) menu_.focus_by_default();
    offer_reset();
    menu_.end();
  }

  void draw(Canvas& canvas) override {
    {
      const auto dimmed = canvas.with_opacity(capture_ ? 0.2 : 1);
      menu_.draw(canvas);
    }
    if (capture_) draw_capture(canvas, *capture_);
  }

 private:
  struct Capture {
    Action action;
    std::size_t slot;
    double seconds_left = capture_seconds;
  };

  void offer_reset() {
    if (menu_.in_footer().enabled_if(bindings_ != default_bindings()).button(tr("Reset all"))) {
      ask(context,
          {tr("Reset all controls?"),
           tr("Every key and button goes back as it came."),
           {{tr("Reset them"), [this] { store(default_bindings()); }}, {tr("Keep mine"), {}}}});
    }
    menu_.hint(tr("Puts every key and button back as it came."));
  }

  void offer_row(Action action, bool listening) {
    const Rect row = menu_.row();
    menu_.cell(column_of(row, 0, slot_count + 1)).label(action_label(action));
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
      const std::optional<Button> button = bindings_[action][slot];
      if (menu_.cell(slot_rect(row, slot)).button(button ? button_label(*button) : Text("-"))) {
        capture_ = Capture{action, slot};
      }
      if (action == Action::fire && slot == 0 && !input.one_button) {
        menu_.focus_by_default();
      }
      const std::optional<Action> other =
          button ? conflict(bindings_, action, *button) : std::nullopt;
      menu_.warn(other.has_value());
      if (!menu_.has_focus()) continue;
      explain(other);
      if (listening && button && input.controls.menu.erase) bind(action, slot, std::nullopt);
    }
  }

  void explain(std::optional<Action> conflicting) {
    if (conflicting) {
      menu_.hint(
          tr("Conflict: this also works {action}.", {{"action", action_label(*conflicting)}}));
    } else if (input.controls.last_device == Device::mouse) {
      menu_.hint(tr("Click a box to change or clear it."));
    } else if (input.controls.last_device == Device::touch) {
      menu_.hint(tr("Tap a box to change or clear it."));
    } else if (input.controls.last_device == Device::gamepad) {
      menu_.hint(tr("A changes a box and X clears it."));
    } else {
      menu_.hint(tr("Enter changes a box and Delete clears it."));
    }
  }

  void follow_capture(Capture& capture) {
    const Controls& controls = input.controls;
    const std::optional<Button> button = controls.button_pressed;
    const CapturePanel panel(input);
    const auto clicked = [&](Rect area) {
      return controls.pointer.clicked && area.contains(input.pointer);
    };
    const bool fits = button && button->device == slot_devices[capture.slot];
    // Esc cancels, but for the one action that it suits.
    const bool wanted = fits && (!controls.menu.back || button->device == Device::gamepad ||
                                 capture.action == Action::pause);
    capture.seconds_left -= input.seconds;

    if (clicked(panel.clear)) {
      bind(capture.action, capture.slot, std::nullopt);
    } else if (wanted && is_kept_by_browser(*button)) {
      feedback.notices.post(tr("The browser keeps {key} for itself. Choose another key.",
                               {{"key", button_label(*button)}}));
      feedback.audio.play(InterfaceSound::refuse);
    } else if (wanted && !clicked(panel.cancel)) {
      bind(capture.action, capture.slot, button);
    } else if (clicked(panel.cancel) || controls.menu.back || controls.focus_lost ||
               capture.seconds_left <= 0) {
      feedback.audio.play(InterfaceSound::back);
    } else {
      return;
    }
    capture_.reset();
  }

  void bind(Action action, std::size_t slot, std::optional<Button> button) {
    Bindings changed = bindings_;
    Slots& slots = changed[action];
    // Choosing what the action's other box holds swaps the two.
    if (button) std::replace(slots.begin(), slots.end(), button, bindings_[action][slot]);
    slots[slot] = button;
    store(changed);
    const bool clashes = button && conflict(changed, action, *button);
    feedback.audio.play(clashes ? InterfaceSound::refuse : InterfaceSound::adjust, 0.5);
  }

  BindingNames& stored() {
    return player_ == 0 ? profile.settings.bindings : profile.settings.bindings_2;
  }

  void store(const Bindings& bindings) {
    bindings_ = bindings;
    stored() = to_names(bindings);
  }

  // In words as well as colour, and wherever the table is scrolled to.
  Text first_conflict() const {
    for (const Action action : all_actions) {
      for (const std::optional<Button>& button : bindings_[action]) {
        const auto other = button ? conflict(bindings_, action, *button) : std::nullopt;
        if (!button || !other) continue;
        return tr("{button} works both {action} and {other}", {{"button", button_label(*button)},
                                                               {"action", action_label(action)},
                                                               {"other", action_label(*other)}});
      }
    }
    return {};
  }

  void draw_capture(Canvas& canvas, const Capture& capture) const {
    const Palette& palette = canvas.palette();
    CapturePanel panel(input);
    canvas.note({.kind = Drawn::Kind::layer});
    canvas.panel(panel.plate.grown(-8), 16, black);
    draw_plate(canvas, panel.plate);
    draw_plate_edge(canvas, panel.plate, {.width = 2, .color = palette.accent, .glow = 8});
    draw_text(canvas, capture_request(slot_devices[capture.slot]), cut_bottom(panel.words, 56),
              {.size = 30, .color = palette.text_dim, .align = Align::centre});
    draw_text(canvas, action_label(capture.action), panel.words,
              {.size = 64, .color = palette.text, .bold = true, .align = Align::centre});
    draw_filled_bar(canvas, panel.bar, capture.seconds_left / capture_seconds, palette.accent);
    const auto draw_button = [&](Rect rect, const Text& label) {
      draw_widget(
          canvas,
          {.rect = rect, .label = label, .focus = rect.contains(input.pointer) ? 1.0 : 0.0});
    };
    draw_button(panel.clear, tr(in_context("a key's box", "Clear")));
    draw_button(panel.cancel, tr("Cancel"));
  }

  Player player_;
  Menu menu_{input, feedback};
  Bindings bindings_ = from_names(stored());
  std::optional<Capture> capture_;
};

}  // namespace

std::unique_ptr<Screen> make_controls_screen(Context& context, Player player) {
  return std::make_unique<ControlsScreen>(context, player);
}

}  // namespace pd
