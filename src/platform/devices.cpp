#include "platform/devices.hpp"

#include <algorithm>
#include <cmath>

#include "platform/host.hpp"
#include "platform/typing.hpp"

namespace pd {
namespace {

constexpr double first_repeat_seconds = 0.4;
constexpr double repeat_seconds = 0.1;
constexpr double longest_repeat_step_seconds = 0.05;  // a stall must not turn a tap into a hold

// Past the dead zone. Two thresholds, so that a stick held near one does not chatter.
constexpr double stick_press = 0.5;
constexpr double stick_release = 0.3;

constexpr Button key(int code) {
  return {Device::keyboard, code};
}

constexpr Button pad(int code) {
  return {Device::gamepad, code};
}

constexpr Button wheel_button{Device::mouse, wheel_code};

struct Direction {
  bool MenuPresses::*flag;
  Button arrow;
  Button letter;
  Button cross;
  Stick way;
};

constexpr std::array<Direction, 4> directions{{
    {&MenuPresses::up, key(SDL_SCANCODE_UP), key(SDL_SCANCODE_W),
     pad(SDL_CONTROLLER_BUTTON_DPAD_UP), Stick{0, 1}},
    {&MenuPresses::down, key(SDL_SCANCODE_DOWN), key(SDL_SCANCODE_S),
     pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN), Stick{0, -1}},
    {&MenuPresses::left, key(SDL_SCANCODE_LEFT), key(SDL_SCANCODE_A),
     pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT), Stick{-1, 0}},
    {&MenuPresses::right, key(SDL_SCANCODE_RIGHT), key(SDL_SCANCODE_D),
     pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), Stick{1, 0}},
}};

struct MenuButton {
  bool MenuPresses::*flag;
  Button button;
};

constexpr MenuButton menu_buttons[] = {
    {&MenuPresses::confirm, key(SDL_SCANCODE_RETURN)},
    {&MenuPresses::confirm, key(SDL_SCANCODE_SPACE)},
    {&MenuPresses::confirm, pad(SDL_CONTROLLER_BUTTON_A)},
    {&MenuPresses::back, key(SDL_SCANCODE_ESCAPE)},
    {&MenuPresses::back, pad(SDL_CONTROLLER_BUTTON_B)},
    {&MenuPresses::erase, key(SDL_SCANCODE_BACKSPACE)},
    {&MenuPresses::erase, key(SDL_SCANCODE_DELETE)},
    {&MenuPresses::erase, pad(SDL_CONTROLLER_BUTTON_X)},
    {&MenuPresses::first, key(SDL_SCANCODE_HOME)},
    {&MenuPresses::last, key(SDL_SCANCODE_END)},
    {&MenuPresses::page_up, key(SDL_SCANCODE_PAGEUP)},
    {&MenuPresses::page_down, key(SDL_SCANCODE_PAGEDOWN)},
};

// Keys that speak to the desktop and not to the game.
constexpr std::array desktop_keys{key(SDL_SCANCODE_LALT),        key(SDL_SCANCODE_RALT),
                                  key(SDL_SCANCODE_LGUI),        key(SDL_SCANCODE_RGUI),
                                  key(SDL_SCANCODE_PRINTSCREEN), key(SDL_SCANCODE_VOLUMEUP),
                                  key(SDL_SCANCODE_VOLUMEDOWN),  key(SDL_SCANCODE_MUTE),
                                  key(SDL_SCANCODE_AUDIOMUTE),   key(SDL_SCANCODE_NUMLOCKCLEAR)};

void press_in_menus(Button button, MenuPresses& menu) {
  for (const MenuButton& entry : menu_buttons) {
    if (entry.button == button) menu.*entry.flag = true;
  }
  for (const Direction& direction : directions) {
    if (button == direction.arrow || button == direction.letter || button == direction.cross) {
      menu.*direction.flag = true;
    }
  }
}

bool leans(Stick stick, Stick way, double threshold) {
  const double along = stick.x * way.x + stick.y * way.y;
  const double across = stick.x * way.y - stick.y * way.x;
  return along > threshold && along > std::abs(across);
}

bool counts_as_any(const Bindings& bindings, Button button) {
  return button != wheel_button && !is_bound(bindings, Action::xray, button) &&
         !is_bound(bindings, Action::frame_graph, button) &&
         !is_bound(bindings, Action::fullscreen, button) &&
         std::find(desktop_keys.begin(), desktop_keys.end(), button) == desktop_keys.end();
}

// A thumb that rests on Alt must not cost the player the throttle.
bool is_flying(Action action) {
  return action <= Action::aim_right;
}

bool is_bound_at_all(const Bindings& bindings, Button button) {
  return std::any_of(all_actions.begin(), all_actions.end(),
                     [&](Action action) { return is_bound(bindings, action, button); });
}

// The modifiers that make a chord: not one that the player has given a job of its own.
int chord_modifiers(const Bindings& bindings) {
  int modifiers = 0;
  for (int code = SDL_SCANCODE_LCTRL; code <= SDL_SCANCODE_RGUI; ++code) {
    if (is_bound_at_all(bindings, key(code))) continue;
    modifiers |= chord_modifier_of(static_cast<SDL_Scancode>(code));
  }
  return modifiers;
}

void start_afresh(Controls& controls) {
  controls = {.last_device = controls.last_device, .last_pad = controls.last_pad};
}

}  // namespace

bool Devices::Repeater::fires(bool pressed, bool down, double seconds) {
  const bool begins = pressed || (down && !held);
  held = down;
  if (begins) {
    wait_seconds = first_repeat_seconds;
    return true;
  }
  if (!down) return false;
  wait_seconds -= std::min(seconds, longest_repeat_step_seconds);
  if (wait_seconds > 0) return false;
  wait_seconds += repeat_seconds;
  return true;
}

void Devices::set_keyboard_use(KeyboardUse use) {
  const bool types = use == KeyboardUse::text;
  if (types != (keyboard_use_ == KeyboardUse::text)) set_text_input(types);
  keyboard_use_ = use;
}

void Devices::set_seating(const PlayerDevices& seating) {
  if (seating == seating_) return;
  seating_ = seating;
  const std::array sources{seating.first, seating.second.value_or(Source{})};
  for (std::size_t seat = 0; seat < seat_count; ++seat) {
    seats_[seat].last_device = sources[seat].device;
    seats_[seat].last_pad = sources[seat].pad;
  }
}

void Devices::rumble(std::size_t seat, double strength, double seconds) {
  gamepads_.rumble(seats_[seat].last_pad, strength, seconds);
}

std::array<Controls*, 2> Devices::hearers(Source source) {
  return {&controls_, &seats_[seat_of(seating_, source)]};
}

const Controls& Devices::poll(double seconds, PixelDensity density) {
  begin_frame();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
  return end_frame(seconds, density);
}

const Controls& Devices::end_frame(double seconds, PixelDensity density) {
  read_sticks(seconds);
  // Some mice are listed as sticks too, and a pedal's axis may wander.
  const std::optional<RawPress>& raw = controls_.raw_press;
  if (raw && raw->control.kind == RawControl::Kind::button && !controls_.button_pressed) {
    controls_.last_device = Device::gamepad;
  }
  read_held();
  repeat_directions(controls_, repeaters_, std::nullopt, seconds);
  touchscreen_.end_frame(controls_, pointer_);
  controls_.pointer.swipe *= density.y;
  controls_.pointer.x = pointer_.x * density.x;
  controls_.pointer.y = pointer_.y * density.y;
  share_pointer();
  const std::array joined_with{seating_.first, seating_.second.value_or(Source{})};
  for (std::size_t seat = 0; seat < seat_count; ++seat) {
    repeat_directions(seats_[seat], seat_repeaters_[seat], seat, seconds);
    seats_[seat].pad_missing =
        joined_with[seat].device == Device::gamepad && !gamepads_.is_plugged(joined_with[seat].pad);
  }
  first_frame_ = false;
  return controls_;
}

void Devices::begin_frame() {
  start_afresh(controls_);
  for (Controls& seat : seats_) start_afresh(seat);
  textures_lost_ = false;
  touchscreen_.begin_frame();
}

void Devices::handle(const SDL_Event& event) {
  if (keyboard_use_ != KeyboardUse::game) keystroke_reader_.read(event, controls_.keystrokes);
  if (Touchscreen::wants(event)) {
    seats_[0].last_device = Device::touch;
    return touchscreen_.handle(event, controls_);
  }
  switch (event.type) {
    case SDL_QUIT:
      controls_.quit = true;
      break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      handle_key(event.key);
      break;
    case SDL_MOUSEMOTION:
      move_pointer(event.motion.x, event.motion.y);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      handle_click(event.button);
      break;
    case SDL_MOUSEWHEEL:
      turn_wheel(event.wheel.y);
      break;
    case SDL_DROPFILE:
      controls_.dropped_file = SdlText(event.drop.file).get();
      break;
    case SDL_DROPTEXT:
      SDL_free(event.drop.file);
      break;
    case SDL_TEXTEDITING_EXT:
      SDL_free(event.editExt.text);
      break;
    case SDL_WINDOWEVENT:
      handle_window(event.window);
      break;
    case SDL_RENDER_DEVICE_RESET:  // render targets are drawn afresh in each frame
      textures_lost_ = true;
      break;
    default:
      handle_pad(event);
  }
}

void Devices::handle_key(const SDL_KeyboardEvent& event) {
  const SDL_Scancode code = event.keysym.scancode;
  if (event.repeat != 0 || code <= SDL_SCANCODE_UNKNOWN || code >= SDL_NUM_SCANCODES) return;
  if (event.type == SDL_KEYUP) {
    keys_[code] = {};
    return;
  }
  const HeldKey held = key_held_by(event.keysym);
  const bool is_enter = held.in_menus == SDL_SCANCODE_RETURN;
  if ((event.keysym.mod & KMOD_ALT) != 0 && (is_enter || code == SDL_SCANCODE_TAB)) {
    if (is_enter) controls_.pressed.set(Action::fullscreen);
    return;
  }
  keys_[code] = held;
  press_actions({Device::keyboard}, key(held.in_play), held.in_chord);
  if (!held.in_chord) press_key(held, event.keysym);
}

Devices::HeldKey Devices::key_held_by(const SDL_Keysym& pressed) const {
  const Bindings& bindings = bindings_for({Device::keyboard});
  const SDL_Scancode place = pressed.scancode;
  const SDL_Scancode meant = key_meant_by(pressed);
  // With Num Lock the pad's arrows still steer, but its Home and Delete are only 7 and a point.
  const bool is_arrow = meant >= SDL_SCANCODE_RIGHT && meant <= SDL_SCANCODE_UP;
  const SDL_Scancode job = types_from_number_pad(pressed) && !is_arrow ? place : meant;
  return {.down = true,
          .in_chord = chord_modifier_of(place) == KMOD_NONE &&
                      (pressed.mod & chord_modifiers(bindings)) != 0,
          .types = !typed_by(pressed).empty(),
          .in_play = is_bound_at_all(bindings, key(place)) ? place : job,
          .in_menus = job};
}

void Devices::press_key(const HeldKey& held, const SDL_Keysym& pressed) {
  controls_.typed += typed_by(pressed);
  for (Controls* controls : hearers({Device::keyboard})) {
    MenuPresses& menu = controls->menu;
    controls->button_pressed = key(pressed.scancode);
    press_in_menus(key(held.in_menus), menu);
    if (held.in_menus == SDL_SCANCODE_TAB) {
      ((pressed.mod & KMOD_SHIFT) != 0 ? menu.previous : menu.next) = true;
    }
    if (held.types && (menu.up || menu.down || menu.left || menu.right)) menu.lettered = true;
  }
}

void Devices::handle_click(const SDL_MouseButtonEvent& click) {
  if (click.button >= mouse_buttons_.size()) return;
  const bool down = click.type == SDL_MOUSEBUTTONDOWN;
  mouse_buttons_[click.button] = down;
  if (!down) return;
  move_pointer(click.x, click.y);
  press({Device::mouse, click.button});
  if (click.button == SDL_BUTTON_LEFT) controls_.pointer.clicked = true;
}

void Devices::handle_window(const SDL_WindowEvent& window) {
  if (window.event == SDL_WINDOWEVENT_FOCUS_LOST || window.event == SDL_WINDOWEVENT_MINIMIZED ||
      window.event == SDL_WINDOWEVENT_HIDDEN) {
    // The window is hidden and shown again while its renderer is made.
    controls_.focus_lost = !first_frame_;
    release_all();
  }
}

void Devices::handle_pad(const SDL_Event& event) {
  const Gamepads::Change change = gamepads_.handle(event);
  if (change.pressed) press(pad(*change.pressed), change.pad);
  if (change.raw_press && !controls_.raw_press) controls_.raw_press = change.raw_press;
  if (change.unmapped_plugged) controls_.unmapped_stick_plugged = true;
  if (change.plugged)
    controls_.pad_plugged = std::max(change.pad, controls_.pad_plugged.value_or(0));
  if (change.unplugged) {
    controls_.pad_unplugged = true;
    if (controls_.last_device == Device::gamepad) fall_back_from(change.pad);
  }
}

// The prompts turn to a device that is still there: with two players, the other one's.
void Devices::fall_back_from(int pad) {
  const Source other = last_source(seats_[1 - seat_of(seating_, {Device::gamepad, pad})]);
  if (seating_.second && gamepads_.is_plugged(other.pad)) {
    controls_.last_pad = other.pad;
  } else {
    controls_.last_device = Device::keyboard;
  }
}

void Devices::turn_wheel(int notches) {
  controls_.pointer.wheel += notches;
  if (notches != 0) press(wheel_button);
}

void Devices::move_pointer(int x, int y) {
  pointer_ = {x, y};
  if (first_frame_) return;  // the window has opened under a pointer at rest
  controls_.pointer.moved = true;
  for (Controls* controls : hearers({Device::mouse})) controls->last_device = Device::mouse;
}

void Devices::press(Button button, int pad) {
  const Source source{button.device, pad};
  press_actions(source, button);
  for (Controls* controls : hearers(source)) {
    controls->button_pressed = button;
    press_in_menus(button, controls->menu);
  }
}

void Devices::press_actions(Source source, Button button, bool only_flying) {
  const Bindings& bindings = bindings_for(source);
  for (Controls* controls : hearers(source)) {
    controls->last_device = source.device;
    if (source.device == Device::gamepad) controls->last_pad = source.pad;
    controls->pressed_on = source;
    if (!only_flying && counts_as_any(bindings, button)) {
      controls->any_pressed = controls->any_held = true;
    }
    for (const Action action : all_actions) {
      if (!is_bound(bindings, action, button) || (only_flying && !is_flying(action))) continue;
      controls->pressed.set(action);
      controls->held.set(action);
    }
  }
}

// The releases will go to another window.
void Devices::release_all() {
  keys_.fill({});
  mouse_buttons_.reset();
  gamepads_.release_all();
  touchscreen_.release_all();
}

void Devices::read_sticks(double seconds) {
  for (int number = 0; number < gamepads_.count(); ++number) {
    const bool pushed = gamepads_.advance(number, seconds);
    const Stick stick = gamepads_.furthest_stick(number);
    for (Controls* controls : hearers({Device::gamepad, number})) {
      if (length(stick) > length(controls->stick)) controls->stick = stick;
      if (!pushed) continue;
      controls->last_pad = number;
      if (!controls->pointer.moved) controls->last_device = Device::gamepad;
    }
  }
}

void Devices::read_held() {
  menu_keys_.reset();
  typing_key_held_ = false;
  for (const HeldKey& held : keys_) {
    if (!held.down) continue;
    hold({Device::keyboard}, held.in_play, held.in_chord);
    if (held.in_chord) continue;
    menu_keys_.set(held.in_menus);
    typing_key_held_ = typing_key_held_ || held.types;
  }
  for (int code = 0; code <= SDL_BUTTON_X2; ++code) {
    if (mouse_buttons_[code]) hold({Device::mouse}, code);
  }
  for (int number = 0; number < gamepads_.count(); ++number) {
    for (int code = 0; code <= right_trigger_code; ++code) {
      if (gamepads_.is_down(number, code)) hold({Device::gamepad, number}, code);
    }
  }
  controls_.shift_held = keys_[SDL_SCANCODE_LSHIFT].down || keys_[SDL_SCANCODE_RSHIFT].down;
  controls_.pointer.held = controls_.pointer.clicked || mouse_buttons_[SDL_BUTTON_LEFT];
}

void Devices::hold(Source source, int code, bool only_flying) {
  const Bindings& bindings = bindings_for(source);
  const Button button{source.device, code};
  for (Controls* controls : hearers(source)) {
    if (!only_flying && counts_as_any(bindings, button)) controls->any_held = true;
    for (const Action action : all_actions) {
      if (only_flying && !is_flying(action)) continue;
      if (is_bound(bindings, action, button)) controls->held.set(action);
    }
  }
}

// The mouse and the touch screen work one pointer, and the touch screen is player one's.
void Devices::share_pointer() {
  const bool touched = controls_.last_device == Device::touch;
  seats_[touched ? 0 : seat_of(seating_, {Device::mouse})].pointer = controls_.pointer;
  seats_[0].fingers = controls_.fingers;
  for (const Fingertip& finger : controls_.fingers) {
    if (finger.down) seats_[0].any_held = true;
  }
}

void Devices::repeat_directions(Controls& controls, Repeaters& repeaters,
                                std::optional<std::size_t> seat, double seconds) const {
  const auto held = [&](Button button) { return is_down(button, seat); };
  for (std::size_t i = 0; i < directions.size(); ++i) {
    const Direction& direction = directions[i];
    const double threshold = repeaters[i].held ? stick_release : stick_press;
    const bool down = held(direction.arrow) || held(direction.letter) || held(direction.cross) ||
                      leans(controls.stick, direction.way, threshold);
    bool& flag = controls.menu.*direction.flag;
    flag = repeaters[i].fires(flag, down, seconds);
    if (flag && typing_key_held_) controls.menu.lettered = true;
  }
}

bool Devices::is_down(Button button, std::optional<std::size_t> seat) const {
  const auto is_heard = [&](Source source) { return !seat || seat_of(seating_, source) == *seat; };
  if (button.device == Device::keyboard)
    return menu_keys_[button.code] && is_heard({button.device});
  for (int number = 0; number < gamepads_.count(); ++number) {
    if (gamepads_.is_down(number, button.code) && is_heard({button.device, number})) return true;
  }
  return false;
}

}  // namespace pd
