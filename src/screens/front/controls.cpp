#include <fmt/format.h>

#include <algorithm>

#include "platform/bindings.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

// Any button may be the one wanted, so for some players waiting is the only way to cancel.
constexpr double capture_seconds = 5;

constexpr Rect bindings_table{page_body.x, page_body.y + 44, page_body.width,
                              page_body.height - 44};
constexpr double action_column_width = 330;
constexpr double slot_pitch = (bindings_table.width - action_column_width) / slot_count;
constexpr std::array<std::string_view, slot_count> slot_headings{"KEY", "SECOND KEY", "MOUSE",
                                                                 "GAMEPAD", "SECOND BUTTON"};

constexpr Rect reset_button{page_body.x + page_body.width - 260, 84, 260, 56};
constexpr Rect capture_panel{560, 370, 800, 340};
constexpr Rect capture_clear{capture_panel.x + 190, capture_panel.y + 248, 200, 56};
constexpr Rect capture_cancel{capture_clear.x + 220, capture_clear.y, 200, 56};

Rect slot_rect(Rect row, std::size_t slot) {
  const double left = row.x + action_column_width + slot_pitch * static_cast<double>(slot);
  return {left + 10, row.y, slot_pitch - 10, row.height};
}

std::string_view capture_request(Device device) {
  if (device == Device::keyboard) return "Press a key for";
  return device == Device::mouse ? "Click or turn the wheel for" : "Press a gamepad button for";
}

class ControlsScreen : public Screen {
 public:
  ControlsScreen(Context& shared, Player player) : Screen(shared), player_(player) {}

  std::string_view name() const override { return "controls"; }

  void update() override {
    // The press that ends a capture must not also work the table.
    const bool capturing = capture_.has_value();
    if (capturing) follow_capture(*capture_);

    menu_.begin(!capturing);
    offer_reset();
    menu_.column(bindings_table, 56, 8);
    for (const Action action : all_actions) offer_row(action, !capturing);
    if (menu_.back()) screens.close();
    // A scan through the whole table would take one switch minutes to leave.
    if (input.one_button) menu_.focus_by_default();
    menu_.end();
  }

  void draw(Canvas& canvas) override {
    {
      const auto dimmed = canvas.with_opacity(capture_ ? 0.2 : 1);
      const bool says_whose = player_ > 0 || starter.party.has_two_people();
      draw_page_heading(canvas, "CONTROLS",
                        says_whose ? fmt::format("Player {}", player_ + 1) : "");
      for (std::size_t slot = 0; slot < slot_count; ++slot) {
        const Vec2 at{slot_rect(bindings_table, slot).centre().x, page_body.y + 14};
        canvas.text(slot_headings[slot], at, caption_style(canvas, Align::centre));
      }
      menu_.draw(canvas);
      draw_conflicts(canvas);
    }
    if (capture_) draw_capture(canvas, *capture_);
  }

 private:
  struct Capture {
    Action action;
    std::size_t slot;
    double seconds_left = capture_seconds;
  };

  Rect to_fit(Rect button) const { return input.large ? large_enough(button) : button; }

  void offer_reset() {
    menu_.at(reset_button).enabled_if(bindings_ != default_bindings());
    if (menu_.button(reset_armed_ ? "Really reset?" : "Reset all")) {
      if (reset_armed_) store(default_bindings());
      reset_armed_ = !reset_armed_;
    }
    menu_.hint("Puts every key and button back as it came.");
    if (!menu_.has_focus()) reset_armed_ = false;
  }

  void offer_row(Action action, bool listening) {
    const Rect row = menu_.row();
    menu_.cell({row.x, row.y, action_column_width, row.height}).label(action_label(action));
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
      menu_.hint(fmt::format("Conflict: this also works {}.", action_label(*conflicting).view()));
    } else if (input.controls.last_device == Device::mouse) {
      menu_.hint("Click a box to change or clear it.");
    } else if (input.controls.last_device == Device::gamepad) {
      menu_.hint("A changes a box and X clears it.");
    } else {
      menu_.hint("Enter changes a box and Delete clears it.");
    }
  }

  void follow_capture(Capture& capture) {
    const Controls& controls = input.controls;
    const std::optional<Button> button = controls.button_pressed;
    const auto clicked = [&](Rect area) {
      return controls.pointer.clicked && to_fit(area).contains(input.pointer);
    };
    const bool fits = button && button->device == slot_devices[capture.slot];
    // Esc cancels, but for the one action that it suits.
    const bool wanted = fits && (!controls.menu.back || button->device == Device::gamepad ||
                                 capture.action == Action::pause);
    capture.seconds_left -= input.seconds;

    if (clicked(capture_clear)) {
      bind(capture.action, capture.slot, std::nullopt);
    } else if (wanted && !clicked(capture_cancel)) {
      bind(capture.action, capture.slot, button);
    } else if (clicked(capture_cancel) || controls.menu.back || controls.focus_lost ||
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
  void draw_conflicts(Canvas& canvas) const {
    for (const Action action : all_actions) {
      for (const std::optional<Button>& button : bindings_[action]) {
        const auto other = button ? conflict(bindings_, action, *button) : std::nullopt;
        if (!button || !other) continue;
        canvas.text(fmt::format("{} works both {} and {}", button_label(*button),
                                action_label(action).view(), action_label(*other).view()),
                    {reset_button.x - 30, reset_button.centre().y},
                    {.size = 26, .color = canvas.palette().danger, .align = Align::right});
        return;
      }
    }
  }

  void draw_capture(Canvas& canvas, const Capture& capture) const {
    const Palette& palette = canvas.palette();
    const double middle = capture_panel.centre().x;
    canvas.panel(capture_panel.grown(-8), 16, black);
    draw_plate(canvas, capture_panel);
    draw_plate_edge(canvas, capture_panel, {.width = 2, .color = palette.accent, .glow = 8});
    canvas.text(capture_request(slot_devices[capture.slot]), {middle, capture_panel.y + 62},
                {.size = 30, .color = palette.text_dim, .align = Align::centre});
    canvas.text(action_label(capture.action), {middle, capture_panel.y + 132},
                {.size = 64, .color = palette.text, .bold = true, .align = Align::centre});

    Rect bar{capture_clear.x, capture_panel.y + 202, capture_cancel.right() - capture_clear.x, 6};
    canvas.rectangle(bar, palette.track);
    bar.width *= capture.seconds_left / capture_seconds;
    canvas.rectangle(bar, palette.accent);

    const auto draw_button = [&](Rect rect, const char* label) {
      const double focus = rect.contains(input.pointer) ? 1 : 0;
      draw_widget(canvas, {.rect = to_fit(rect), .label = label, .focus = focus});
    };
    draw_button(capture_clear, "Clear");
    draw_button(capture_cancel, "Cancel");
  }

  Player player_;
  Menu menu_{input, feedback};
  Bindings bindings_ = from_names(stored());
  std::optional<Capture> capture_;
  bool reset_armed_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_controls_screen(Context& context, Player player) {
  return std::make_unique<ControlsScreen>(context, player);
}

}  // namespace pd
