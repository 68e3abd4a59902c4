#include "platform/bindings.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>
#include <SDL_mouse.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "platform/host.hpp"
#include "platform/page.hpp"
#include "platform/typing.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr int unbound = -1;

struct ActionRow {
  const char* name;
  Phrase label;
  std::array<int, slot_count> defaults;
};

// In the order of `Action`.
constexpr std::array<ActionRow, action_count> action_rows{{
    {"fire",
     phrase("Fire"),
     {SDL_SCANCODE_SPACE, unbound, SDL_BUTTON_LEFT, right_trigger_code, SDL_CONTROLLER_BUTTON_A}},
    {"boost",
     phrase("Boost"),
     {SDL_SCANCODE_W, SDL_SCANCODE_UP, SDL_BUTTON_RIGHT, left_trigger_code, unbound}},
    {"brake",
     phrase("Brake"),
     {SDL_SCANCODE_S, SDL_SCANCODE_DOWN, SDL_BUTTON_MIDDLE, SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
      unbound}},
    {"decoy",
     phrase("Decoy"),
     {SDL_SCANCODE_LSHIFT, unbound, wheel_code, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, unbound}},
    {"aim_left",
     phrase("Aim left"),
     {SDL_SCANCODE_LEFT, unbound, unbound, SDL_CONTROLLER_BUTTON_DPAD_LEFT, unbound}},
    {"aim_right",
     phrase("Aim right"),
     {SDL_SCANCODE_RIGHT, unbound, unbound, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, unbound}},
    {"pause",
     phrase("Pause"),
     {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P, unbound, SDL_CONTROLLER_BUTTON_START,
      SDL_CONTROLLER_BUTTON_B}},
    {"xray",
     phrase("X-ray"),
     {SDL_SCANCODE_TAB, unbound, SDL_BUTTON_X2, SDL_CONTROLLER_BUTTON_Y, unbound}},
    {"retry",
     phrase("Retry"),
     {SDL_SCANCODE_R, unbound, unbound, SDL_CONTROLLER_BUTTON_BACK, unbound}},
    {"rewind",
     phrase("Rewind"),
     {SDL_SCANCODE_Q, SDL_SCANCODE_BACKSPACE, SDL_BUTTON_X1, SDL_CONTROLLER_BUTTON_X, unbound}},
    {"take_over",
     phrase("Take over"),
     {SDL_SCANCODE_T, unbound, unbound, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, unbound}},
    {"previous_wave",
     phrase("Previous wave"),
     {SDL_SCANCODE_PAGEUP, unbound, unbound, SDL_CONTROLLER_BUTTON_DPAD_UP, unbound}},
    {"next_wave",
     phrase("Next wave"),
     {SDL_SCANCODE_PAGEDOWN, unbound, unbound, SDL_CONTROLLER_BUTTON_DPAD_DOWN, unbound}},
    {"freeze",
     phrase("Freeze"),
     {SDL_SCANCODE_F, unbound, unbound, SDL_CONTROLLER_BUTTON_LEFTSTICK, unbound}},
    {"single_step",
     phrase("Single step"),
     {SDL_SCANCODE_PERIOD, unbound, unbound, SDL_CONTROLLER_BUTTON_RIGHTSTICK, unbound}},
    {"frame_graph", phrase("Frame graph"), {SDL_SCANCODE_F3, unbound, unbound, unbound, unbound}},
    {"fullscreen", phrase("Fullscreen"), {SDL_SCANCODE_F11, unbound, unbound, unbound, unbound}},
}};

// A stored file may be older than these, and have given their buttons to something else.
constexpr std::array later_actions{Action::decoy};

struct ButtonRow {
  Button button;
  const char* name;
  Phrase label;
};

constexpr ButtonRow button_rows[] = {
    {{Device::mouse, SDL_BUTTON_LEFT}, "mouse left", in_context("a button", "Left click")},
    {{Device::mouse, SDL_BUTTON_MIDDLE}, "mouse middle", in_context("a button", "Middle click")},
    {{Device::mouse, SDL_BUTTON_RIGHT}, "mouse right", in_context("a button", "Right click")},
    {{Device::mouse, SDL_BUTTON_X1}, "mouse 4", in_context("a button", "Mouse 4")},
    {{Device::mouse, SDL_BUTTON_X2}, "mouse 5", in_context("a button", "Mouse 5")},
    {{Device::mouse, wheel_code}, "mouse wheel", in_context("a button", "Wheel")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_A}, "pad a", in_context("a button", "A")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_B}, "pad b", in_context("a button", "B")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_X}, "pad x", in_context("a button", "X")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_Y}, "pad y", in_context("a button", "Y")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_BACK}, "pad select", in_context("a button", "Select")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_GUIDE}, "pad guide", in_context("a button", "Guide")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_START}, "pad start", in_context("a button", "Start")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_LEFTSTICK},
     "pad left stick",
     in_context("a button", "L-stick")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
     "pad right stick",
     in_context("a button", "R-stick")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
     "pad left shoulder",
     in_context("a button", "LB")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
     "pad right shoulder",
     in_context("a button", "RB")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_DPAD_UP},
     "pad up",
     in_context("a button", "D-pad up")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
     "pad down",
     in_context("a button", "D-pad down")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
     "pad left",
     in_context("a button", "D-pad left")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
     "pad right",
     in_context("a button", "D-pad right")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_MISC1}, "pad share", in_context("a button", "Share")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_PADDLE1},
     "pad paddle 1",
     in_context("a button", "Paddle 1")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_PADDLE2},
     "pad paddle 2",
     in_context("a button", "Paddle 2")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_PADDLE3},
     "pad paddle 3",
     in_context("a button", "Paddle 3")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_PADDLE4},
     "pad paddle 4",
     in_context("a button", "Paddle 4")},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_TOUCHPAD},
     "pad touchpad",
     in_context("a button", "Touchpad")},
    {{Device::gamepad, left_trigger_code}, "pad left trigger", in_context("a button", "LT")},
    {{Device::gamepad, right_trigger_code}, "pad right trigger", in_context("a button", "RT")},
};

constexpr std::string_view key_prefix = "key ";
constexpr std::string_view numbered_key_prefix = "scancode ";
constexpr SDL_Keycode first_non_latin = 0x370;

const ActionRow& row_of(Action action) {
  return action_rows[static_cast<std::size_t>(action)];
}

const ButtonRow* button_at(Button button) {
  for (const ButtonRow& row : button_rows) {
    if (row.button == button) return &row;
  }
  return nullptr;
}

std::optional<Action> action_named(const std::string& name) {
  for (const Action action : all_actions) {
    if (name == row_of(action).name) return action;
  }
  return std::nullopt;
}

// Some keys have no name in SDL, and a few share one.
std::string button_name(Button button) {
  if (const ButtonRow* row = button_at(button)) return row->name;
  const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(button.code));
  if (SDL_GetScancodeFromName(name) == button.code) return fmt::format("{}{}", key_prefix, name);
  return fmt::format("{}{}", numbered_key_prefix, button.code);
}

const char* after_prefix(const std::string& name, std::string_view prefix) {
  const bool found = SDL_strncasecmp(name.c_str(), prefix.data(), prefix.size()) == 0;
  return found ? name.c_str() + prefix.size() : nullptr;
}

std::optional<Button> button_named(const std::string& name) {
  for (const ButtonRow& row : button_rows) {
    if (SDL_strcasecmp(name.c_str(), row.name) == 0) return row.button;
  }
  long code = SDL_SCANCODE_UNKNOWN;
  if (const char* key = after_prefix(name, key_prefix)) code = SDL_GetScancodeFromName(key);
  if (const char* number = after_prefix(name, numbered_key_prefix)) {
    char* end = nullptr;
    code = SDL_strtol(number, &end, 10);
    if (*end != '\0') return std::nullopt;
  }
  if (code <= SDL_SCANCODE_UNKNOWN || code >= SDL_NUM_SCANCODES) return std::nullopt;
  return Button{Device::keyboard, static_cast<int>(code)};
}

bool fill_free_slot(Slots& slots, Button button) {
  for (std::size_t slot = 0; slot < slot_count; ++slot) {
    if (slots[slot] || slot_devices[slot] != button.device) continue;
    slots[slot] = button;
    return true;
  }
  return false;
}

// Returns the problem, if there is one.
std::string read_slots(const std::vector<std::string>& names, Slots& slots) {
  for (const std::string& name : names) {
    const std::optional<Button> button = button_named(name);
    if (!button) {
      return fmt::format(
          R"("{}" is not a key or button; names read "key W", "mouse left", "pad a")", name);
    }
    if (!fill_free_slot(slots, *button)) {
      return "an action takes at most two keys, one mouse button and two pad buttons";
    }
  }
  return {};
}

// As SDL names them, but shorter. Any other key shows what is printed on it.
constexpr std::pair<SDL_Scancode, Phrase> named_keys[] = {
    {SDL_SCANCODE_ESCAPE, in_context("a key", "Esc")},
    {SDL_SCANCODE_RETURN, in_context("a key", "Enter")},
    {SDL_SCANCODE_SPACE, in_context("a key", "Space")},
    {SDL_SCANCODE_TAB, in_context("a key", "Tab")},
    {SDL_SCANCODE_BACKSPACE, in_context("a key", "Backspace")},
    {SDL_SCANCODE_DELETE, in_context("a key", "Delete")},
    {SDL_SCANCODE_INSERT, in_context("a key", "Insert")},
    {SDL_SCANCODE_HOME, in_context("a key", "Home")},
    {SDL_SCANCODE_END, in_context("a key", "End")},
    {SDL_SCANCODE_PAGEUP, in_context("a key", "Page Up")},
    {SDL_SCANCODE_PAGEDOWN, in_context("a key", "Page Down")},
    {SDL_SCANCODE_UP, in_context("a key", "Up")},
    {SDL_SCANCODE_DOWN, in_context("a key", "Down")},
    {SDL_SCANCODE_LEFT, in_context("a key", "Left")},
    {SDL_SCANCODE_RIGHT, in_context("a key", "Right")},
    {SDL_SCANCODE_LSHIFT, in_context("a key", "Left Shift")},
    {SDL_SCANCODE_RSHIFT, in_context("a key", "Right Shift")},
    {SDL_SCANCODE_LCTRL, in_context("a key", "Left Ctrl")},
    {SDL_SCANCODE_RCTRL, in_context("a key", "Right Ctrl")},
    {SDL_SCANCODE_LALT, in_context("a key", "Left Alt")},
    {SDL_SCANCODE_RALT, in_context("a key", "Right Alt")},
};

Text key_label(SDL_Scancode code) {
  for (const auto& [key, label] : named_keys) {
    if (key == code) return tr(label);
  }
  // Keyboards for other scripts carry the Latin letters too, and the typeface may lack theirs.
  const SDL_Keycode printed = key_printed_at(code);
  const bool legible = printed < first_non_latin || (printed & SDLK_SCANCODE_MASK) != 0;
  std::string_view name = legible ? SDL_GetKeyName(printed) : "";
  if (name.empty()) name = SDL_GetScancodeName(code);
  if (name.empty()) return tr("Key {number}", {{"number", static_cast<int>(code)}});
  return Text(name);
}

std::optional<Button> first_on(const Slots& slots, Device device) {
  for (const std::optional<Button>& button : slots) {
    if (button && button->device == device) return button;
  }
  return std::nullopt;
}

// The decoy works only in play, and taking over only in a replay.
bool may_share(Action a, Action b) {
  return (a == Action::decoy && b == Action::take_over) ||
         (a == Action::take_over && b == Action::decoy);
}

void give_way(Bindings& bindings, Action action) {
  for (std::optional<Button>& button : bindings[action]) {
    if (button && conflict(bindings, action, *button)) button.reset();
  }
}

}  // namespace

Bindings default_bindings() {
  Bindings bindings;
  for (const Action action : all_actions) {
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
      const int code = row_of(action).defaults[slot];
      if (code != unbound) bindings[action][slot] = Button{slot_devices[slot], code};
    }
  }
  return bindings;
}

bool is_bound(const Bindings& bindings, Action action, Button button) {
  const Slots& slots = bindings[action];
  return std::find(slots.begin(), slots.end(), button) != slots.end();
}

std::optional<Action> conflict(const Bindings& bindings, Action action, Button button) {
  for (const Action other : all_actions) {
    if (other != action && !may_share(action, other) && is_bound(bindings, other, button))
      return other;
  }
  return std::nullopt;
}

// A page cannot stop Ctrl+W, so Ctrl is no key to hold in play. page/keyboard.js has the same list.
bool is_kept_by_browser(Button button) {
  if (!is_in_page() || button.device != Device::keyboard) return false;
  const auto code = static_cast<SDL_Scancode>(button.code);
  return chord_modifier_of(code) != KMOD_NONE || code == SDL_SCANCODE_F12 ||
         (code >= SDL_SCANCODE_F4 && code <= SDL_SCANCODE_F10);
}

BindingNames to_names(const Bindings& bindings) {
  BindingNames names;
  for (const Action action : all_actions) {
    std::vector<std::string>& list = names[row_of(action).name];
    for (const std::optional<Button>& button : bindings[action]) {
      if (button) list.push_back(button_name(*button));
    }
  }
  return names;
}

Bindings from_names(const BindingNames& names) {
  Bindings bindings = default_bindings();
  ActionSet stored;
  for (const auto& [name, buttons] : names) {
    const std::optional<Action> action = action_named(name);
    Slots slots;
    if (!action || !read_slots(buttons, slots).empty()) continue;
    const auto is_kept = [](const auto& button) { return button && is_kept_by_browser(*button); };
    if (std::ranges::any_of(slots, is_kept)) continue;
    bindings[*action] = slots;
    stored.set(*action);
  }
  for (const Action action : later_actions) {
    if (!stored[action]) give_way(bindings, action);
  }
  return bindings;
}

BindingNames fixed_default_names() {
  BindingNames names = to_names(default_bindings());
  for (const Action action : later_actions) names.erase(row_of(action).name);
  return names;
}

std::string binding_problem(const std::string& action, const std::vector<std::string>& buttons) {
  if (!action_named(action)) return "there is no such action";
  Slots slots;
  return read_slots(buttons, slots);
}

Text action_label(Action action) {
  return tr(row_of(action).label);
}

Text button_label(Button button) {
  if (button.device == Device::keyboard) return key_label(static_cast<SDL_Scancode>(button.code));
  const ButtonRow* row = button_at(button);
  return row != nullptr ? tr(row->label) : tr("Button");
}

Text prompt_label(const Bindings& bindings, Action action, Device device) {
  std::optional<Button> button = first_on(bindings[action], device);
  if (!button && device != Device::gamepad) {
    button = first_on(bindings[action], device == Device::mouse ? Device::keyboard : Device::mouse);
  }
  return button ? button_label(*button) : Text();
}

Text confirm_label(Device device) {
  if (device == Device::mouse) return tr("Click");
  if (device == Device::touch) return tr("Tap");
  return device == Device::gamepad ? tr(in_context("a button", "A"))
                                   : tr(in_context("a key", "Enter"));
}

Text back_label(Device device) {
  if (device == Device::touch) return {};
  return device == Device::gamepad ? tr(in_context("a button", "B"))
                                   : tr(in_context("a key", "Esc"));
}

}  // namespace pd
