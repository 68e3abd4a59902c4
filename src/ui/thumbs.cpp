#include "ui/thumbs.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "math/trig.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

struct ThumbButton {
  Action action;
  Vec2 from_corner;  // inward and upward
  double radius;
};

// All keep to the corners that the guns and the bosses leave free.
constexpr std::array<ThumbButton, 3> thumb_buttons{{{Action::boost, {68, 198}, 64},
                                                    {Action::brake, {68, 68}, 64},
                                                    {Action::decoy, {196, 62}, 58}}};

constexpr Vec2 stick_rest{106, 106};
constexpr double stick_reach = 102;
constexpr Vec2 pause_from_top_corner{40, 245};
constexpr double touch_pause_radius = 33;
constexpr double touch_pause_reach = 70;

void draw_thumb_ring(Canvas& canvas, Vec2 at, double radius, Color color, bool lit) {
  canvas.disc(at, radius, faded(color, lit ? 0.25 : 0.05));
  canvas.ring(at, radius,
              {.width = 3, .color = faded(color, lit ? 1 : 0.4), .glow = lit ? 10.0 : 0});
}

// A word that is too long is left out, since the buttons have their signs too.
void draw_thumb_label(Canvas& canvas, std::string_view text, Vec2 at, Vec2 room, Color color) {
  const TextStyle style{.size = 26, .color = color, .bold = true, .align = Align::centre};
  const Text words = in_capitals(text);
  if (!fit_text(canvas.ruler(), words, room, style).whole) return;
  draw_text(canvas, words, {at.x - room.x / 2, at.y - room.y / 2, room.x, room.y}, style);
}

}  // namespace

Vec2 Thumbs::place(Vec2 from_corner, bool aiming_side) const {
  const bool left = aiming_side == setup_.left_handed;
  return {left ? window_.x + from_corner.x : window_.right() - from_corner.x,
          window_.bottom() - from_corner.y};
}

// Under the figures at the top, where a thumb must reach for it.
Vec2 Thumbs::pause_place() const {
  return {place(pause_from_top_corner, true).x, window_.y + pause_from_top_corner.y};
}

std::array<Thumbs::Control, 5> Thumbs::controls() const {
  const auto button = [this](const ThumbButton& one) {
    return Control{place(one.from_corner, false), one.radius};
  };
  const auto& [boost, brake, decoy] = thumb_buttons;
  return {button(boost), button(brake), button(decoy),
          Control{place(stick_rest, true), stick_reach},
          Control{pause_place(), touch_pause_radius}};
}

std::array<std::optional<Vec2>, most_fingers> Thumbs::places() const {
  std::array<std::optional<Vec2>, most_fingers> found;
  for (std::size_t i = 0; i < most_fingers; ++i) {
    if (thumbs_[i].job != Job::none) found[i] = thumbs_[i].at;
  }
  return found;
}

Thumbs::Job Thumbs::job_at(Vec2 at) const {
  if ((at.x < window_.centre().x) != setup_.left_handed) return Job::buttons;
  const bool taken = std::any_of(thumbs_.begin(), thumbs_.end(),
                                 [](const Thumb& thumb) { return thumb.job == Job::aim; });
  return taken ? Job::none : Job::aim;
}

// The decoy is spent for good, so a thumb must be close to it.
Action Thumbs::nearest_button(Vec2 at) const {
  const auto distance = [&](const ThumbButton& button) {
    return glm::distance(at, place(button.from_corner, false));
  };
  const auto& [boost, brake, decoy] = thumb_buttons;
  if (setup_.decoy && distance(decoy) < 1.2 * decoy.radius) return Action::decoy;
  return distance(boost) < distance(brake) ? Action::boost : Action::brake;
}

void Thumbs::steer(FrameInput& input, const Setup& setup) {
  setup_ = setup;
  window_ = input.visible;
  Controls& controls = input.controls;
  if (controls.last_device == Device::touch) {
    controls.pointer = {};
    controls.any_pressed = false;  // a tap counts as it lands, not as it lifts
  }
  for (std::size_t i = 0; i < most_fingers; ++i) {
    if (!controls.fingers[i].down || controls.fingers[i].landed) thumbs_[i] = {};
  }
  for (std::size_t i = 0; i < most_fingers; ++i) {
    const Fingertip& finger = controls.fingers[i];
    if (!finger.down) continue;
    Thumb& thumb = thumbs_[i];
    thumb.at = {window_.x + finger.x * window_.width, window_.y + finger.y * window_.height};
    if (finger.landed && glm::distance(thumb.at, pause_place()) < touch_pause_reach) {
      controls.pressed.set(Action::pause);
      continue;
    }
    if (finger.landed) controls.any_pressed = true;
    const bool begins = thumb.job == Job::none;
    if (begins) thumb.job = job_at(thumb.at);
    if (thumb.job == Job::aim) aim(thumb, begins, controls);
    if (thumb.job == Job::buttons) press(thumb, controls);
  }
}

void Thumbs::aim(Thumb& thumb, bool landed, Controls& controls) {
  if (landed) thumb.centre = thumb.at;
  // The stick follows a thumb that overshoots, so the way back is never long.
  const Vec2 push = thumb.at - thumb.centre;
  if (glm::length(push) > stick_reach) thumb.centre = thumb.at - direction_of(push) * stick_reach;
  const Vec2 lean = (thumb.at - thumb.centre) / stick_reach;
  controls.stick = {lean.x, -lean.y};
  controls.held.set(Action::fire);
  if (landed) controls.pressed.set(Action::fire);
}

void Thumbs::press(Thumb& thumb, Controls& controls) const {
  const Action action = nearest_button(thumb.at);
  controls.held.set(action);
  if (thumb.button != action) controls.pressed.set(action);
  thumb.button = action;
}

void Thumbs::draw(Canvas& canvas) const {
  for (const ThumbButton& button : thumb_buttons) {
    if (button.action == Action::decoy && !setup_.decoy) continue;
    draw_button(canvas, button.action, place(button.from_corner, false), button.radius);
  }
  draw_stick(canvas);
  const Vec2 pause = pause_place();
  const Color ink = canvas.palette().text_dim;
  draw_thumb_ring(canvas, pause, touch_pause_radius, ink, false);
  canvas.rectangle({pause.x - 13, pause.y - 15, 9, 30}, ink);
  canvas.rectangle({pause.x + 4, pause.y - 15, 9, 30}, ink);
}

void Thumbs::draw_button(Canvas& canvas, Action action, Vec2 at, double radius) const {
  const Palette& palette = canvas.palette();
  const bool lit = std::any_of(thumbs_.begin(), thumbs_.end(),
                               [action](const Thumb& thumb) { return thumb.button == action; });
  if (action == Action::decoy) {
    const double meter = setup_.decoy.value_or(0);
    const Color ink = meter >= 1 ? palette.gold : faded(palette.text_dim, 0.6);
    draw_thumb_ring(canvas, at, radius, ink, lit || meter >= 1);
    canvas.arc(at, radius, -pi / 2, full_turn * meter, {.width = 6, .color = palette.gold});
    canvas.dashed_ring(at - Vec2{0, 34}, 10, {.width = 3, .color = ink}, 6);
    draw_thumb_label(canvas, tr(setup_.decoy_label), at + Vec2{0, 4}, {2 * radius + 8, 50}, ink);
    return;
  }
  const Color ink = faded(palette.accent, lit ? 1 : 0.7);
  const double way = action == Action::boost ? -1 : 1;
  draw_thumb_ring(canvas, at, radius, palette.accent, lit);
  draw_chevron(canvas, at + Vec2{0, 32 * way}, {0, way}, 18, {.width = 6, .color = ink});
  draw_thumb_label(canvas, action == Action::boost ? tr("Boost") : tr(setup_.brake_label),
                   at - Vec2{0, 6 * way}, {2 * radius + 8, 50}, ink);
}

void Thumbs::draw_stick(Canvas& canvas) const {
  const Color ink = canvas.palette().accent;
  for (const Thumb& thumb : thumbs_) {
    if (thumb.job != Job::aim) continue;
    draw_thumb_ring(canvas, thumb.centre, stick_reach, ink, false);
    draw_thumb_ring(canvas, thumb.at, 44, ink, true);
    return;
  }
  const Vec2 rest = place(stick_rest, true);
  canvas.dashed_ring(rest, stick_reach, {.width = 3, .color = faded(ink, 0.4)}, 20);
  draw_thumb_label(canvas, tr(setup_.stick_label), rest, Vec2{1.9, 1.5} * stick_reach,
                   faded(ink, 0.7));
}

}  // namespace pd
