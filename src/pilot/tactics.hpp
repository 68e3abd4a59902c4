#pragma once

// What a pilot has learnt about particular enemies and situations. `pointer` has learnt none of it.

#include <optional>

#include "pilot/outlook.hpp"

namespace pd {

// A wish, which is subject to the pilot's limits: it is formed only in a look, the throttle and the
// decoy follow a reaction later, and the target is turned to and aimed at like any other.
struct Tactic {
  std::optional<Throttle> throttle;  // given up for a dodge, unless `insist` is set
  bool insist = false;
  bool can_wait = false;  // a later tactic may have the throttle instead
  bool decoy = false;
  bool save_decoy = false;  // for this tactic's own use: no later one spends it
  Id target = 0;            // shot at whenever it can be hit and nothing is about to do harm
  Id spare = 0;             // a missile that is not to be shot
};

// Each part comes from the first tactic that asks for it.
Tactic choose_tactic(const Outlook& outlook, bool steers);

}  // namespace pd
