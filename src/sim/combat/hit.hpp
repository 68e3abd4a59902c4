#pragma once

#include <cstdint>

#include "sim/combat/cause.hpp"
#include "sim/field.hpp"

namespace pd {

// What touches the victim. Shields and armour go by this.
enum class HitSource : std::uint8_t { shot, blast, turret_shot, missile, shell };

struct Hit {
  HitSource source{};
  Id id = 0;
  Vec2 from{0, 0};         // where the thing that strikes is
  Player player = 0;       // who is paid
  std::int32_t links = 0;  // kills that led to it
  Cause cause = Cause::gun;
  bool spoilt = false;     // it began with a burst on a satellite, and pays nothing
  std::int32_t power = 1;  // hits that it counts as

  // The enemy's own fire, and not a blast that it led to.
  bool is_own_fire() const { return source != HitSource::shot && source != HitSource::blast; }
};

// What a hit does. One that `passes` flies on as if the enemy were not there.
enum class HitEffect : std::uint8_t { passes, deflected, damages, destroys };

}  // namespace pd
