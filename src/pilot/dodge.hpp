#pragma once

#include "pilot/outlook.hpp"

namespace pd {

struct Dodge {
  Throttle throttle = Throttle::cruise;
  double hit_seconds = never_seconds;  // from now, if even this throttle seems to be hit
};

// `wanted`, unless the eye or the cue says that it will be hit or nearly. Then the throttle that
// seems to miss by most.
Dodge choose_dodge(const Outlook& outlook, Throttle wanted);

}  // namespace pd
