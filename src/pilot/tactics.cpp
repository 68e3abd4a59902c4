#include "pilot/tactics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "pilot/boss_tactics.hpp"
#include "pilot/steering.hpp"
#include "pilot/threats.hpp"

namespace pd {
namespace {

constexpr double missile_panic_seconds = 0.35;  // past the delay
constexpr std::size_t crowded_sky = 9;

// Closes on the wreck by the shorter way, then keeps pace with it.
Tactic revive_partner(const Outlook& outlook) {
  const World& world = outlook.world;
  if (world.satellites.size() < 2) return {};
  const Satellite& wreck = world.satellites[1 - outlook.player];
  if (!wreck.wrecked || wreck.revived) return {};
  const Orbit& own = outlook.path.rider;
  const double ahead =
      wrapped(wreck.orbit.after(outlook.delay).angle - own.angle) * std::copysign(1.0, own.rate);
  if (std::abs(ahead) * own.units_per_radian() < 0.7 * world.level->two_players.revive_distance) {
    return {.throttle = Throttle::cruise};
  }
  return {.throttle = ahead > 0 ? Throttle::boost : Throttle::brake};
}

Tactic shake_off_missile(const Outlook& outlook) {
  const World& world = outlook.world;
  const Satellite& satellite = outlook.satellite();
  if (satellite.gun_out_ticks > 0 || satellite.gun_grace_ticks > 0) return {};
  const double range = world.level->missile.speed * (outlook.delay + missile_panic_seconds);
  return {.decoy = std::any_of(world.missiles.begin(), world.missiles.end(), [&](const Missile& m) {
            return m.target == outlook.player &&
                   glm::distance(m.motion.to, satellite.motion.to) < range * m.pace;
          })};
}

// With hull to spare, the decoy buys time to shoot, and sends the guns' fire through the crowd.
Tactic draw_fire(const Outlook& outlook) {
  const World& world = outlook.world;
  if (outlook.loadout().decoy.hops() || outlook.satellite().hull < 2 ||
      crowd_size(world) < crowded_sky)
    return {};
  return {.decoy = std::any_of(world.turrets.begin(), world.turrets.end(), [&](const Turret& gun) {
            return gun.marker && gun.target == outlook.player;
          })};
}

// Hulks hang over the level's own orbit, and a boss's trick is played on it.
Tactic hop_home(const Outlook& outlook) {
  const World& world = outlook.world;
  const double off = outlook.satellite().orbit.radius - world.level->satellite.orbit_radius;
  return {.decoy = off > 0 || (off < 0 && world.boss)};
}

struct KnownTactic {
  Tactic (*wish)(const Outlook&);
  bool steers = false;
};

// The most important first. A tactic may use only what the screen shows.
constexpr std::array<KnownTactic, 9> tactics{{{hop_home},
                                              {play_boss_trick},
                                              {revive_partner},
                                              {steer_shell, true},
                                              {tow_missile, true},
                                              {throw_at_hulk, true},
                                              {strike_core},
                                              {shake_off_missile},
                                              {draw_fire}}};

}  // namespace

Tactic choose_tactic(const Outlook& outlook, bool steers) {
  Tactic all;
  for (const KnownTactic& tactic : tactics) {
    if (tactic.steers && !steers) continue;
    const Tactic wish = tactic.wish(outlook);
    if (!all.throttle || (all.can_wait && wish.throttle)) {
      all.throttle = wish.throttle;
      all.can_wait = wish.can_wait;
      all.insist = wish.insist;
    }
    all.decoy = all.decoy || (wish.decoy && !all.save_decoy);
    all.save_decoy = all.save_decoy || wish.save_decoy;
    if (all.target == 0) all.target = wish.target;
    if (all.spare == 0) all.spare = wish.spare;
  }
  return all;
}

}  // namespace pd
