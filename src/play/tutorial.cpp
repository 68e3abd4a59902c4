#include "play/tutorial.hpp"

#include "audio/audio.hpp"
#include "sim/world.hpp"
#include "ui/key_names.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr std::array lessons{Lesson::aim, Lesson::fire, Lesson::boost, Lesson::brake};

// Someone who ignores a prompt for this long is left in peace.
constexpr double teaching_seconds = 50;
constexpr double aiming_practice_seconds = 0.5;
constexpr double throttle_practice_seconds = 0.3;
constexpr double praise_seconds = 1.1;

bool is_aiming(const Controls& controls) {
  return controls.pointer.moved || controls.stick.x != 0 || controls.stick.y != 0 ||
         controls.held[Action::aim_left] || controls.held[Action::aim_right];
}

PlayKeys keys_to_teach(const FrameInput& input, Lesson lesson) {
  if (lesson == Lesson::aim) return aim_keys(input);
  if (lesson == Lesson::fire) return play_keys(input, Action::fire);
  return play_keys(input, lesson == Lesson::boost ? Action::boost : Action::brake);
}

std::string_view words_to_teach(Lesson lesson) {
  constexpr std::array<std::string_view, lessons.size()> words{
      "Aim the gun", "Fire just ahead of a bomb", "Hold to boost: speed up to dodge",
      "Hold to brake: slow down to dodge"};
  return words[static_cast<std::size_t>(lesson)];
}

}  // namespace

bool Tutorial::learnt(Lesson lesson) const {
  return practice_[static_cast<std::size_t>(lesson)] >= 1;
}

void Tutorial::practise(const FrameInput& input, const World& world) {
  const auto add = [this](Lesson lesson, double share) {
    practice_[static_cast<std::size_t>(lesson)] += share;
  };
  if (is_aiming(input.controls)) add(Lesson::aim, input.seconds / aiming_practice_seconds);
  if (world.score.shots_hit > 0) {
    add(Lesson::aim, 1);
    add(Lesson::fire, 1);
  }
  if (const Throttle throttle = world.satellites[0].throttle; throttle != Throttle::cruise) {
    add(throttle == Throttle::boost ? Lesson::boost : Lesson::brake,
        input.seconds / throttle_practice_seconds);
  }
}

void Tutorial::update(const FrameInput& input, Audio& audio, const World& world) {
  if (!world.level->tutorial || world.setup.lap > 0 || world.outcome != Outcome::playing ||
      to_seconds(world.tick) > teaching_seconds) {
    showing_.reset();
    return;
  }
  practise(input, world);
  shown_seconds_ += input.seconds;
  if (showing_ && learnt(*showing_)) {
    if (obeyed_seconds_ == 0) audio.play(InterfaceSound::prompt);
    obeyed_seconds_ += input.seconds;
    if (obeyed_seconds_ > praise_seconds) showing_.reset();
  }
  if (showing_) return;
  shown_seconds_ = obeyed_seconds_ = 0;
  for (const Lesson lesson : lessons) {
    const bool automatic = input.one_button && lesson < Lesson::boost;
    if (!showing_ && !automatic && !learnt(lesson)) showing_ = lesson;
  }
}

void Tutorial::draw(Canvas& canvas, const FrameInput& input) const {
  if (!showing_) return;
  constexpr double size = 30;
  const Palette& palette = canvas.palette();
  const PlayKeys keys = keys_to_teach(input, *showing_);
  const std::initializer_list<Prompt> prompt{keys.to(words_to_teach(*showing_))};
  const double width = prompts_width(canvas, prompt, size) + 130;
  const double arrived = eased_in(shown_seconds_, 0, 0.35);
  const Rect plate{layout_rect.centre().x - width / 2, 900 + 24 * (1 - arrived), width, 80};
  const bool obeyed = obeyed_seconds_ > 0;

  const auto fading = canvas.with_opacity(arrived - eased_in(obeyed_seconds_, 0.7, 0.4));
  {
    const auto glass = canvas.with_opacity(0.6);  // a bomb beneath must still show
    draw_plate(canvas, plate);
  }
  const Color colour = obeyed ? palette.good : palette.accent;
  draw_plate_edge(canvas, plate, {.width = 2, .color = colour, .glow = 8});
  draw_prompts(canvas, prompt, {plate.x + 30, plate.centre().y}, Align::left, size);
  const Vec2 box{plate.right() - 46, plate.centre().y};
  canvas.ring(box, 18, {.width = 2, .color = faded(colour, obeyed ? 1 : 0.4)});
  if (obeyed) {
    canvas.polyline(std::array{box + Vec2{-9, 0}, box + Vec2{-3, 7}, box + Vec2{9, -7}},
                    {.width = 4, .color = colour, .glow = 6});
  }
}

}  // namespace pd
