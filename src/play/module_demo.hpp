#pragma once

#include <cstdint>
#include <optional>

#include "campaign/build.hpp"
#include "pilot/pilot.hpp"
#include "play/fixed_step.hpp"
#include "scene/scene.hpp"

namespace pd {

// A few seconds of a small, crowded sky, in which a satellite does whatever sets off one module.
// It plays by the real rules, starts just before the effect, and goes round again.
class ModuleDemo {
 public:
  // With no fitting it shows off the satellite, which may otherwise be null.
  ModuleDemo(const Campaign& campaign, std::optional<Fitting> fitting, const Module* satellite);

  const World& world() const { return now_.world; }
  void advance(double seconds);
  void draw(Canvas& canvas, Rect rect, double dim = 0);

  // What the satellite must do, and what must come at it.
  struct Script {
    bool boosts = false;
    bool brakes = false;
    bool drops_decoys = false;
    bool sends_hulks = false;
    double seconds_between_shots = 0;
    double aim_error = 0;  // radians
    double bomb_gap = 0;
  };

 private:
  struct Moment {
    World world;
    Pilot pilot;
    Random random;
    std::int64_t next_shot_tick = 0;
    Throttle marked = Throttle::cruise;  // as the shell in the air was fired
  };

  void send_enemies();
  Throttle throttle();
  void tick();

  Script script_;
  Moment start_;
  Moment now_;
  Scene scene_;
  FixedStep clock_;
  double seconds_ = 0;  // of this time round
};

}  // namespace pd
