#include "platform/touchscreen.hpp"

#include <cmath>

namespace pd {
namespace {

constexpr double tap_slop_points = 12;
// So that lifting a thumb which was playing does not count as "any button".
constexpr Uint32 longest_tap_ms = 700;

bool is_finger_event(const SDL_Event& event) {
  return event.type == SDL_FINGERDOWN || event.type == SDL_FINGERUP ||
         event.type == SDL_FINGERMOTION;
}

}  // namespace

bool Touchscreen::wants(const SDL_Event& event) {
  if (event.type == SDL_MOUSEMOTION) return event.motion.which == SDL_TOUCH_MOUSEID;
  if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
    return event.button.which == SDL_TOUCH_MOUSEID;
  }
  // A laptop's trackpad has fingers too, but in no window.
  return is_finger_event(event) && event.tfinger.windowID != 0;
}

void Touchscreen::begin_frame() {
  pointed_.reset();
  for (Contact& contact : contacts_) {
    if (contact.lifted) contact = {};
    contact.finger.landed = false;
  }
}

void Touchscreen::handle(const SDL_Event& event, Controls& controls) {
  controls.last_device = Device::touch;
  if (!is_finger_event(event)) return;
  const SDL_TouchFingerEvent& finger = event.tfinger;
  follow_finger(finger);
  const SDL_Point at{static_cast<int>(std::lround(finger.x * static_cast<float>(window_size_.x))),
                     static_cast<int>(std::lround(finger.y * static_cast<float>(window_size_.y)))};
  if (event.type == SDL_FINGERDOWN) {
    pointing_ = finger.fingerId;
    follow_landing(at, finger.timestamp, controls);
  } else if (finger.fingerId == pointing_ && event.type == SDL_FINGERMOTION) {
    follow_motion(at, controls);
  } else if (finger.fingerId == pointing_) {
    follow_lifting(finger.timestamp, controls);
  }
}

void Touchscreen::follow_finger(const SDL_TouchFingerEvent& event) {
  const bool lands = event.type == SDL_FINGERDOWN;
  const auto is_its_place = [&](const Contact& contact) {
    if (lands) return !contact.finger.down;
    return contact.finger.down && !contact.lifted && contact.id == event.fingerId;
  };
  for (Contact& contact : contacts_) {
    if (!is_its_place(contact)) continue;
    contact = {event.fingerId, Fingertip{true, lands || contact.finger.landed, event.x, event.y},
               event.type == SDL_FINGERUP};
    return;
  }
}

void Touchscreen::follow_landing(SDL_Point at, Uint32 ms, Controls& controls) {
  gesture_ = Gesture::undecided;
  start_ = latest_ = at;
  start_ms_ = ms;
  controls.pointer.landed = true;
  pointed_ = start_;
}

void Touchscreen::follow_lifting(Uint32 ms, Controls& controls) {
  if (gesture_ == Gesture::undecided) {
    controls.pointer.clicked = true;
    if (ms - start_ms_ <= longest_tap_ms) controls.any_pressed = true;
    pointed_ = start_;
  }
  gesture_ = Gesture::none;
}

void Touchscreen::follow_motion(SDL_Point to, Controls& controls) {
  const int across = std::abs(to.x - start_.x);
  const int along = std::abs(to.y - start_.y);
  if (gesture_ == Gesture::undecided && std::hypot(across, along) > tap_slop_points) {
    gesture_ = across > 2 * along ? Gesture::slide : Gesture::swipe;
    controls.pointer.slid = gesture_ == Gesture::slide;
    pointed_ = start_;
  }
  if (gesture_ == Gesture::swipe) controls.pointer.swipe += to.y - latest_.y;
  latest_ = to;
}

void Touchscreen::end_frame(Controls& controls, SDL_Point& pointer) {
  // The grab belongs where the slide began, so the pointer catches up a frame later.
  if (gesture_ == Gesture::slide && !pointed_) pointed_ = latest_;
  if (pointed_) pointer = *pointed_;
  if (gesture_ == Gesture::slide) controls.pointer.held = true;
  for (std::size_t i = 0; i < most_fingers; ++i) {
    controls.fingers[i] = contacts_[i].finger;
    if (contacts_[i].finger.down) controls.any_held = true;
  }
}

}  // namespace pd
