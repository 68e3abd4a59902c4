#pragma once

#include "pilot/tactics.hpp"

namespace pd {

// Turning the enemy's fire on its own side. `marksman` has learnt none of it.

// It sets the throttle that puts a counting gun's ring on the most.
Tactic steer_shell(const Outlook& outlook);

// With a ghost to throw, it throws it at a hulk or a flock just before a gun fires.
Tactic throw_at_hulk(const Outlook& outlook);

// It holds fire on a missile that some throttle tows into a hulk or a flock, and sets that one.
Tactic tow_missile(const Outlook& outlook);

}  // namespace pd
