#include "play/tutorial.hpp"

#include <algorithm>
#include <string>

#include "audio/audio.hpp"
#include "sim/world.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr std::int64_t most_showings = 3;
constexpr double showing_seconds = 7;
constexpr double reading_seconds = 3.5;  // a lesson with no keys stays for these, even if obeyed
constexpr double praise_seconds = 1.1;
constexpr double seconds_between_showings = 10;
constexpr const char* lesson_achievement = "lesson";

void draw_tick_box(Canvas& canvas, Vec2 at, Color color, bool ticked) {
  canvas.ring(at, 16, {.width = 2, .color = faded(color, ticked ? 1 : 0.4)});
  if (!ticked) return;
  canvas.polyline(std::array{at + Vec2{-8, 0}, at + Vec2{-3, 6}, at + Vec2{8, -6}},
                  {.width = 4, .color = color, .glow = 6});
}

}  // namespace

void Tutorial::recall(const Achievements& achievements) {
  for (std::size_t i = 0; i < lesson_count; ++i) {
    const std::string name{info_of(static_cast<Lesson>(i)).name};
    progress_[i].showings =
        std::max(progress_[i].showings, achievements.best(lesson_achievement, name));
  }
}

Achievements Tutorial::progress() const {
  Achievements achievements;
  for (std::size_t i = 0; i < lesson_count; ++i) {
    if (progress_[i].showings == 0) continue;
    achievements.raise(lesson_achievement, std::string{info_of(static_cast<Lesson>(i)).name},
                       progress_[i].showings);
  }
  return achievements;
}

void Tutorial::update(const FrameInput& input, Audio& audio, const World& world, bool wants_cue) {
  if (world.outcome != Outcome::playing) return interrupt();
  if (!showing_ && !has_more_to_teach(world)) return;
  const LessonFrame frame{input, world, last_, situation_in(input, world, wants_cue)};
  last_ = frame.now;
  seconds_ += input.seconds;
  practise(frame);
  if (showing_) go_on_showing(input.seconds, audio);
  if (!showing_) choose(frame);
}

bool Tutorial::has_more_to_teach(const World& world) const {
  for (std::size_t i = 0; i < lesson_count; ++i) {
    if (progress_[i].showings < most_showings && suits_the_satellite(static_cast<Lesson>(i), world))
      return true;
  }
  return false;
}

void Tutorial::practise(const LessonFrame& frame) {
  for (std::size_t i = 0; i < lesson_count; ++i) {
    const auto lesson = static_cast<Lesson>(i);
    const LessonInfo& info = info_of(lesson);
    if (!suits_the_satellite(lesson, frame.world)) continue;
    if (info.keys == nullptr && showing_ != lesson) continue;
    progress_[i].practice += info.practice(frame);
    if (progress_[i].practice >= 1) progress_[i].showings = most_showings;
  }
}

void Tutorial::go_on_showing(double seconds, Audio& audio) {
  const Lesson lesson = showing_.value();
  Progress& progress = progress_in(lesson);
  shown_seconds_ += seconds;
  if (!obeyed_ && progress.practice >= 1) {
    obeyed_ = true;
    leaves_at_ = std::max(shown_seconds_ + praise_seconds,
                          info_of(lesson).keys == nullptr ? reading_seconds : 0);
    audio.play(InterfaceSound::prompt);
  }
  if (shown_seconds_ < leaves_at_) return;
  if (!obeyed_) ++progress.showings;
  progress.due_again_at = seconds_ + seconds_between_showings;
  showing_.reset();
}

void Tutorial::choose(const LessonFrame& frame) {
  for (std::size_t i = 0; i < lesson_count; ++i) {
    const auto lesson = static_cast<Lesson>(i);
    if (progress_[i].showings >= most_showings || seconds_ < progress_[i].due_again_at) continue;
    if (!suits_the_satellite(lesson, frame.world) || !info_of(lesson).is_due(frame)) continue;
    showing_ = lesson;
    shown_seconds_ = 0;
    leaves_at_ = showing_seconds;
    obeyed_ = false;
    return;
  }
}

void Tutorial::draw(Canvas& canvas, const FrameInput& input) const {
  if (!showing_) return;
  constexpr double size = 27;
  constexpr double picture_width = 84;
  const Palette& palette = canvas.palette();
  const LessonInfo& info = info_of(*showing_);
  const Text words = tr(info.words);
  const PlayKeys keys = info.keys != nullptr ? info.keys(input) : PlayKeys{};
  const double keys_width = prompts_width(canvas, {keys.to("")}, size);
  const double indent = info.picture != nullptr ? picture_width : keys_width;
  const TextStyle style{.size = size, .color = palette.text};
  // By touch it keeps between the thumbs' controls, and grows upward.
  const bool thumbs = input.controls.last_device == Device::touch;
  const double room = input.visible.width - (thumbs ? 960 : 200) - indent - 112;
  const Vec2 set = fit_text(canvas.ruler(), words, {room, 200}, style).size + 1.0;
  const Vec2 whole{indent + set.x + 112, std::max(set.y + 20, 72.0)};
  const double arrived = eased_in(shown_seconds_, 0, 0.35);
  const Rect plate{layout_rect.centre().x - whole.x / 2, 1000 - whole.y + 24 * (1 - arrived),
                   whole.x, whole.y};
  const Vec2 left{plate.x + 26, plate.centre().y};

  const auto fading =
      canvas.with_opacity(arrived - eased_in(shown_seconds_, leaves_at_ - 0.4, 0.4));
  const Color color = obeyed_ ? palette.good : palette.accent;
  draw_plate(canvas, plate);
  draw_plate_edge(canvas, plate, {.width = 2, .color = color, .glow = 6});
  draw_prompts(canvas, {keys.to("")}, left, Align::left, size);
  if (info.picture != nullptr) info.picture(canvas, left + Vec2{32, 0}, shown_seconds_);
  draw_text(canvas, words, {left.x + indent, left.y - set.y / 2, set.x, set.y}, style);
  draw_tick_box(canvas, {plate.right() - 40, left.y}, color, obeyed_);
}

}  // namespace pd
