#pragma once

// The hive's intakes are hoops that it dips across the orbit. A satellite slips through one, and a
// missile that follows is sucked in.

#include "sim/world.hpp"

namespace pd {

// From 0, raised, to 1, across the orbit. Missiles harm it only above `intake_biting_depth`.
double intake_depth(const Enemy& intake, double seconds_ahead = 0);
inline constexpr double intake_biting_depth = 0.6;

Vec2 intake_position(const World& world, const Enemy& intake, double seconds_ahead = 0);

// With a leash, only a swarm that is close behind its target follows it blindly into an intake.
bool is_swarm_wary(const World& world);
// From 0 to 1 as a swarm is left behind. At 1 it gives up the chase, and cuts its target off.
double swarm_impatience(const World& world);
bool swarm_cuts_off(const World& world);

// Where a swarm's missiles leave, from the body's centre with +x ahead.
Vec2 hive_mouth(std::int32_t number);
std::int32_t swarm_size(const World& world);

}  // namespace pd
