#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace pd {

class Audio;
class Canvas;
struct FrameInput;
struct World;

enum class Lesson : std::uint8_t { aim, fire, boost, brake };

// The prompts of a level marked `tutorial`. Each goes once obeyed, and a retry does not repeat it.
class Tutorial {
 public:
  // Once a frame of play.
  void update(const FrameInput& input, Audio& audio, const World& world);
  void draw(Canvas& canvas, const FrameInput& input) const;

  // The prompt that is waiting to be obeyed.
  std::optional<Lesson> lesson() const { return obeyed_seconds_ > 0 ? std::nullopt : showing_; }

 private:
  void practise(const FrameInput& input, const World& world);
  bool learnt(Lesson lesson) const;

  std::array<double, 4> practice_{};  // for each lesson; 1 is enough
  std::optional<Lesson> showing_;
  double shown_seconds_ = 0;
  double obeyed_seconds_ = 0;
};

}  // namespace pd
