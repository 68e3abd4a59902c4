#pragma once

// Each boss's trick, as a player who has read the hint would go about it.

#include "pilot/tactics.hpp"

namespace pd {

Tactic steer_cannon(const Outlook& outlook);
Tactic take_cover(const Outlook& outlook);
Tactic tow_swarm(const Outlook& outlook);
Tactic strike_core(const Outlook& outlook);

}  // namespace pd
