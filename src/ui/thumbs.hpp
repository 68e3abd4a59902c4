#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "text/phrase.hpp"
#include "ui/frame_input.hpp"

namespace pd {

class Canvas;

// Playing by touch. One thumb is a stick that starts wherever it lands on its half of the screen,
// and fires while it is down. The other half belongs to the nearest of three buttons in its corner,
// so that thumb can rock from one to the next without looking.
class Thumbs {
 public:
  struct Setup {
    bool left_handed = false;     // the left thumb aims
    std::optional<double> decoy;  // how full its meter is, if the level has one
    // What this satellite does with each.
    Phrase stick_label = phrase("Aim and fire");
    Phrase brake_label = phrase("Brake");
    Phrase decoy_label = phrase("Decoy");
  };

  // Turns the frame's fingers into its stick and actions.
  void steer(FrameInput& input, const Setup& setup);
  void draw(Canvas& canvas) const;

  // In layout space, as of the last `steer`.
  struct Control {
    Vec2 at{0, 0};
    double radius = 0;
  };
  std::array<Control, 5> controls() const;                       // with the stick at rest
  std::array<std::optional<Vec2>, most_fingers> places() const;  // of the thumbs that are down

 private:
  enum class Job : std::uint8_t { none, aim, buttons };

  struct Thumb {
    Job job = Job::none;
    Vec2 at{0, 0};
    Vec2 centre{0, 0};             // of the stick
    std::optional<Action> button;  // the one that it is on
  };

  Vec2 place(Vec2 from_corner, bool aiming_side) const;
  Vec2 pause_place() const;
  Job job_at(Vec2 at) const;
  Action nearest_button(Vec2 at) const;
  static void aim(Thumb& thumb, bool landed, Controls& controls);
  void press(Thumb& thumb, Controls& controls) const;
  void draw_button(Canvas& canvas, Action action, Vec2 at, double radius) const;
  void draw_stick(Canvas& canvas) const;

  Setup setup_;
  Rect window_ = layout_rect;
  std::array<Thumb, most_fingers> thumbs_;
};

}  // namespace pd
