#pragma once

// Which level a medal belongs to. The game's own levels hold theirs by name, so that retuning one
// takes nothing away. Any other holds them by its rules, so that a namesake gains nothing and a
// new name loses nothing.

#include <span>
#include <string>
#include <vector>

#include "levels/catalogue.hpp"
#include "profile/achievements.hpp"

namespace pd {

struct MedalOwner {
  bool is_built_in = false;
  std::string id;  // its name if so, and else the fingerprint of its rules
};

MedalOwner medal_owner(const LevelEntry& entry);

Medal best_medal(const Achievements& achievements, const MedalOwner& owner, Difficulty difficulty);
Medal best_medal(const Achievements& achievements, const Level& built_in, Difficulty difficulty);

// Every name that holds a medal, also those of levels that the game no longer has.
std::vector<std::string> names_with_medals(const Achievements& achievements, Difficulty difficulty);

bool has_cleared_anything(const Achievements& achievements);

// A medal needs a level cleared from its first wave, with no head start.
Achievements medals_of(const Run& run, RunMode mode, const IsBuiltIn& is_built_in);

// Format 1 kept every medal by name. This gives each installed level those that it showed then.
Achievements medals_by_rules(const Achievements& by_name, std::span<const RunPlan> installed);

}  // namespace pd
