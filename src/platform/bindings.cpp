#include "platform/bindings.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>
#include <SDL_mouse.h>
#include <fmt/format.h>

#include <algorithm>

#include "io/text.hpp"

namespace pd {
namespace {

constexpr int unbound = -1;

struct ActionRow {
  const char* name;
  const char* label;
  std::array<int, slot_count> defaults;
};

// In the order of `Action`.
constexpr std::array<ActionRow, action_count> action_rows{{
    {"fire",
     "Fire",
     {SDL_SCANCODE_SPACE, unbound, SDL_BUTTON_LEFT, right_trigger_code, SDL_CONTROLLER_BUTTON_A}},
    {"boost",
     "Boost",
     {SDL_SCANCODE_W, SDL_SCANCODE_UP, SDL_BUTTON_RIGHT, left_trigger_code, unbound}},
    {"brake",
     "Brake",
     {SDL_SCANCODE_S, SDL_SCANCODE_DOWN, SDL_BUTTON_MIDDLE, SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
      unbound}},
    {"decoy",
     "Decoy",
     {SDL_SCANCODE_LSHIFT, unbound, wheel_code, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, unbound}},
    {"aim_left",
     "Aim left",
     {SDL_SCANCODE_LEFT, unbound, unbound, SDL_CONTROLLER_BUTTON_DPAD_LEFT, unbound}},
    {"aim_right",
     "Aim right",
     {SDL_SCANCODE_RIGHT, unbound, unbound, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, unbound}},
    {"pause",
     "Pause",
     {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P, unbound, SDL_CONTROLLER_BUTTON_START,
      SDL_CONTROLLER_BUTTON_B}},
    {"xray", "X-ray", {SDL_SCANCODE_TAB, unbound, SDL_BUTTON_X2, SDL_CONTROLLER_BUTTON_Y, unbound}},
    {"retry", "Retry", {SDL_SCANCODE_R, unbound, unbound, SDL_CONTROLLER_BUTTON_BACK, unbound}},
    {"rewind",
     "Rewind",
     {SDL_SCANCODE_Q, SDL_SCANCODE_BACKSPACE, SDL_BUTTON_X1, SDL_CONTROLLER_BUTTON_X, unbound}},
    {"take_over",
     "Take over",
     {SDL_SCANCODE_T, unbound, unbound, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, unbound}},
    {"previous_wave",
     "Previous wave",
     {SDL_SCANCODE_PAGEUP, unbound, unbound, SDL_CONTROLLER_BUTTON_DPAD_UP, unbound}},
    {"next_wave",
     "Next wave",
     {SDL_SCANCODE_PAGEDOWN, unbound, unbound, SDL_CONTROLLER_BUTTON_DPAD_DOWN, unbound}},
    {"freeze",
     "Freeze",
     {SDL_SCANCODE_F, unbound, unbound, SDL_CONTROLLER_BUTTON_LEFTSTICK, unbound}},
    {"single_step",
     "Single step",
     {SDL_SCANCODE_PERIOD, unbound, unbound, SDL_CONTROLLER_BUTTON_RIGHTSTICK, unbound}},
    {"frame_graph", "Frame graph", {SDL_SCANCODE_F3, unbound, unbound, unbound, unbound}},
    {"fullscreen", "Fullscreen", {SDL_SCANCODE_F11, unbound, unbound, unbound, unbound}},
}};

// A stored file may be older than these, and have given their buttons to something else.
constexpr std::array later_actions{Action::decoy};

struct ButtonRow {
  Button button;
  const char* name;
  const char* label;
};

constexpr ButtonRow button_rows[] = {
    {{Device::mouse, SDL_BUTTON_LEFT}, "mouse left", "Left click"},
    {{Device::mouse, SDL_BUTTON_MIDDLE}, "mouse middle", "Middle click"},
    {{Device::mouse, SDL_BUTTON_RIGHT}, "mouse right", "Right click"},
    {{Device::mouse, SDL_BUTTON_X1}, "mouse 4", "Mouse 4"},
    {{Device::mouse, SDL_BUTTON_X2}, "mouse 5", "Mouse 5"},
    {{Device::mouse, wheel_code}, "mouse wheel", "Wheel"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_A}, "pad a", "A"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_B}, "pad b", "B"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_X}, "pad x", "X"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_Y}, "pad y", "Y"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_BACK}, "pad select", "Select"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_GUIDE}, "pad guide", "Guide"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_START}, "pad start", "Start"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_LEFTSTICK}, "pad left stick", "L-stick"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_RIGHTSTICK}, "pad right stick", "R-stick"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}, "pad left shoulder", "LB"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}, "pad right shoulder", "RB"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_DPAD_UP}, "pad up", "D-pad up"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, "pad down", "D-pad down"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, "pad left", "D-pad left"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, "pad right", "D-pad right"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_MISC1}, "pad share", "Share"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_PADDLE1}, "pad paddle 1", "Paddle 1"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_PADDLE2}, "pad paddle 2", "Paddle 2"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_PADDLE3}, "pad paddle 3", "Paddle 3"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_PADDLE4}, "pad paddle 4", "Paddle 4"},
    {{Device::gamepad, SDL_CONTROLLER_BUTTON_TOUCHPAD}, "pad touchpad", "Touchpad"},
    {{Device::gamepad, left_trigger_code}, "pad left trigger", "LT"},
    {{Device::gamepad, right_trigger_code}, "pad right trigger", "RT"},
};

constexpr std::string_view key_prefix = "key ";
constexpr std::string_view numbered_key_prefix = "scancode ";
constexpr std::size_t longest_label = 15;  // what std::string holds without allocating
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

std::string key_label(SDL_Scancode code) {
  switch (code) {
    case SDL_SCANCODE_ESCAPE:
      return "Esc";
    case SDL_SCANCODE_RETURN:
      return "Enter";
    case SDL_SCANCODE_PAGEUP:
      return "Page Up";
    case SDL_SCANCODE_PAGEDOWN:
      return "Page Down";
    default:
      break;
  }
  // Keyboards for other scripts carry the Latin letters too, and the typeface may lack theirs.
  const SDL_Keycode printed = SDL_GetKeyFromScancode(code);
  const bool legible = printed < first_non_latin || (printed & SDLK_SCANCODE_MASK) != 0;
  std::string_view name = legible ? SDL_GetKeyName(printed) : "";
  if (name.empty()) name = SDL_GetScancodeName(code);
  if (name.empty()) return fmt::format("Key {}", static_cast<int>(code));
  return std::string(first_bytes(name, longest_label));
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

std::string_view action_label(Action action) {
  return row_of(action).label;
}

std::string button_label(Button button) {
  if (button.device == Device::keyboard) return key_label(static_cast<SDL_Scancode>(button.code));
  const ButtonRow* row = button_at(button);
  return row != nullptr ? row->label : "Button";
}

std::string prompt_label(const Bindings& bindings, Action action, Device device) {
  std::optional<Button> button = first_on(bindings[action], device);
  if (!button && device != Device::gamepad) {
    button = first_on(bindings[action], device == Device::mouse ? Device::keyboard : Device::mouse);
  }
  return button ? button_label(*button) : std::string();
}

std::string_view confirm_label(Device device) {
  if (device == Device::mouse) return "Click";
  if (device == Device::touch) return "Tap";
  return device == Device::gamepad ? "A" : "Enter";
}

std::string_view back_label(Device device) {
  if (device == Device::touch) return {};
  return device == Device::gamepad ? "B" : "Esc";
}

}  // namespace pd
