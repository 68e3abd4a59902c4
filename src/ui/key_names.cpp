#include "ui/key_names.hpp"

#include "text/tr.hpp"

namespace pd {

Text key_for(const FrameInput& input, Action action) {
  if (input.controls.last_device == Device::touch) return {};  // what has no button is in a menu
  // With a hand on each, keyboard and mouse take turns at being the last used.
  const bool pad = input.controls.last_device == Device::gamepad;
  return prompt_label(input.bindings, action, pad ? Device::gamepad : Device::keyboard);
}

PlayKeys aim_keys(const FrameInput& input) {
  if (input.controls.last_device == Device::touch) return {tr("Drag"), {}};
  if (input.controls.last_device == Device::gamepad) return {tr("Stick"), {}};
  return {tr("{left} / {right}", {{"left", key_for(input, Action::aim_left)},
                                  {"right", key_for(input, Action::aim_right)}}),
          tr("Mouse")};
}

PlayKeys play_keys(const FrameInput& input, Action action) {
  if (input.one_button) return {action == Action::boost ? tr("Switch") : tr("Tap, then hold"), {}};
  if (input.controls.last_device == Device::touch)
    return {action == Action::decoy ? tr("Tap") : tr("Hold"), {}};
  PlayKeys keys{key_for(input, action), prompt_label(input.bindings, action, Device::mouse)};
  if (input.controls.last_device == Device::gamepad || keys.mouse == keys.key) keys.mouse = {};
  return keys;
}

}  // namespace pd
