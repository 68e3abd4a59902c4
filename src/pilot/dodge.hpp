#pragma once

#include "pilot/outlook.hpp"

namespace pd {

// How wrongly a pilot sees. It misjudges each shot's direction by its own angle, for all its
// flight.
struct Eye {
  std::uint64_t seed = 0;
  double error_radians = 0;  // standard deviation

  Vec2 seen_velocity(const TurretShot& shot) const;
};

struct Dodge {
  Throttle throttle = Throttle::cruise;
  double hit_seconds = never_seconds;  // from now, if even this throttle seems to be hit
};

// `wanted`, unless the eye or the cue says that it will be hit or nearly. Then the throttle that
// seems to miss by most.
Dodge choose_dodge(const Outlook& outlook, const Eye& eye, Throttle wanted);

}  // namespace pd
