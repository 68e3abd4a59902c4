#pragma once

// Each boss's trick, as a player who has read the hint would go about it.

#include "pilot/tactics.hpp"

namespace pd {

Tactic play_boss_trick(const Outlook& outlook);
Tactic strike_core(const Outlook& outlook);

}  // namespace pd
