#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace pd {

class Canvas;
struct Context;
struct World;

enum class Lesson : std::uint8_t { aim, fire, boost, brake };

// The prompts of a level marked `tutorial`. Each goes once obeyed, and a retry does not repeat it.
class Tutorial {
 public:
  // Once a frame of play.
  void update(Context& context, const World& world);
  void draw(Canvas& canvas, const Context& context) const;

  // The prompt that is waiting to be obeyed.
  std::optional<Lesson> lesson() const { return obeyed_seconds_ > 0 ? std::nullopt : showing_; }

 private:
  void practise(const Context& context, const World& world);
  bool learnt(Lesson lesson) const;

  std::array<double, 4> practice_{};  // for each lesson; 1 is enough
  std::optional<Lesson> showing_;
  double shown_seconds_ = 0;
  double obeyed_seconds_ = 0;
};

}  // namespace pd
