#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/controls.hpp"
#include "text/text.hpp"

namespace pd {

// Every action has room for two keys, a mouse button and two pad buttons.
inline constexpr std::array slot_devices{Device::keyboard, Device::keyboard, Device::mouse,
                                         Device::gamepad, Device::gamepad};
inline constexpr std::size_t slot_count = slot_devices.size();
using Slots = std::array<std::optional<Button>, slot_count>;

// Triggers count as pad buttons, numbered clear of SDL's own.
inline constexpr int left_trigger_code = 62;
inline constexpr int right_trigger_code = 63;

// A notch of the wheel, either way, counts as a tap of a mouse button.
inline constexpr int wheel_code = 32;

struct Bindings {
  std::array<Slots, action_count> slots;

  Slots& operator[](Action action) { return slots[static_cast<std::size_t>(action)]; }
  const Slots& operator[](Action action) const { return slots[static_cast<std::size_t>(action)]; }
  bool operator==(const Bindings&) const = default;
};

inline constexpr std::array<Action, action_count> all_actions = [] {
  std::array<Action, action_count> actions{};
  for (std::size_t i = 0; i < action_count; ++i) actions[i] = static_cast<Action>(i);
  return actions;
}();

Bindings default_bindings();

bool is_bound(const Bindings& bindings, Action action, Button button);

// Another action that `button` would work at the same time.
std::optional<Action> conflict(const Bindings& bindings, Action action, Button button);

// In a page, a key that the browser has its own use for.
bool is_kept_by_browser(Button button);

// As settings.toml has them: "fire" -> {"key Space", "mouse left", "pad a"}.
using BindingNames = std::map<std::string, std::vector<std::string>>;

BindingNames to_names(const Bindings& bindings);

// An action keeps its defaults if it is not listed, or its list has a problem or a key that the
// browser keeps. One that is newer than the first release takes only those that are free.
Bindings from_names(const BindingNames& names);

// The defaults that hold whatever else is stored: those of the first release's actions.
BindingNames fixed_default_names();

// Why one entry of BindingNames cannot be used; empty when it can.
std::string binding_problem(const std::string& action, const std::vector<std::string>& buttons);

// For the screen: "Aim left".
Text action_label(Action action);

// For the screen, in the present keyboard layout: the place of W reads "Z" on AZERTY.
Text button_label(Button button);

// What to press for `action` on `device`. Keyboard and mouse stand in for each other; empty when
// nothing is bound.
Text prompt_label(const Bindings& bindings, Action action, Device device);
Text confirm_label(Device device);
Text back_label(Device device);

}  // namespace pd
