#include "pilot/pilot.hpp"

#include "pilot/assist.hpp"
#include "pilot/dodge.hpp"
#include "pilot/tactics.hpp"

namespace pd {
namespace {

constexpr std::uint64_t pilot_stream = 0x70696c6f74;  // "pilot": apart from the levels' streams
constexpr double spray_radians_per_second = 2.6;
constexpr double weave_least_seconds = 0.2;
constexpr double weave_most_seconds = 1.5;
constexpr double hop_notice_seconds = 0.6;  // a hop leaves the blow behind, so it may come early

// Counts down; true once the time is up.
bool elapsed(std::int32_t& ticks) {
  count_down(ticks);
  return ticks == 0;
}

bool steers(const Pilot& pilot) {
  return pilot.kind != PilotKind::pointer && pilot.kind != PilotKind::marksman;
}

void weave(Pilot& pilot) {
  if (!elapsed(pilot.look_ticks)) return;
  pilot.throttle = static_cast<Throttle>(pilot.random.below(3));
  pilot.look_ticks = to_ticks(pilot.random.between(weave_least_seconds, weave_most_seconds));
}

Outlook outlook_of(const Pilot& pilot, const World& world, double delay) {
  const bool steady = world.satellites[pilot.player].throttle == pilot.throttle;
  Outlook outlook{
      world,          pilot.player, delay,    satellite_path(world, pilot.throttle, pilot.player),
      pilot.throttle, steady,       pilot.eye};
  double seconds = 0;
  for (const Decision& decision : pilot.decisions) {
    if (decision.ticks_left == 0 || decision.throttle == outlook.throttle) continue;
    outlook.path =
        outlook.path_on(outlook.throttle).after(to_seconds(decision.ticks_left) - seconds);
    outlook.throttle = decision.throttle;
    outlook.steady = false;
    seconds = to_seconds(decision.ticks_left);
  }
  outlook.path = outlook.path_on(outlook.throttle).after(delay - seconds);
  return outlook;
}

// Without a tactic it cruises, and boosts to come round to what it cannot hit.
void look(Pilot& pilot, const World& world, const Limits& limits) {
  const std::int32_t delay_ticks = to_ticks(limits.reaction_seconds);
  const Outlook outlook = outlook_of(pilot, world, to_seconds(delay_ticks));
  const Tactic tactic =
      pilot.kind == PilotKind::pointer ? Tactic{} : choose_tactic(outlook, steers(pilot));
  const Throttle wanted = tactic.throttle.value_or(
      is_first_threat_hidden({world, pilot.player}) ? Throttle::boost : Throttle::cruise);
  const Dodge dodge = tactic.insist ? Dodge{wanted} : choose_dodge(outlook, wanted);
  const DecoyRules& rules = outlook.loadout().decoy;
  const double cover = rules.hops() ? hop_notice_seconds : rules.safe_seconds;
  const bool cornered =
      dodge.hit_seconds >= outlook.delay && dodge.hit_seconds < outlook.delay + cover;
  const bool decoy =
      (tactic.decoy || cornered) && !rules.is_thrown() && can_drop_decoy(world, pilot.player);
  pilot.decisions = {pilot.decisions[1], Decision{delay_ticks, dodge.throttle, decoy}};
  pilot.hand.favourite = tactic.target;
  pilot.spared = tactic.spare;
}

// Returns whether to drop the decoy.
bool work_throttle(Pilot& pilot, const World& world, const Limits& limits) {
  bool decoy = false;
  for (Decision& decision : pilot.decisions) {
    if (decision.ticks_left == 0 || !elapsed(decision.ticks_left)) continue;
    pilot.throttle = decision.throttle;
    decoy = decision.decoy;
  }
  if (elapsed(pilot.look_ticks)) {
    look(pilot, world, limits);
    pilot.look_ticks = ticks_per_second / limits.looks_per_second;
  }
  return decoy;
}

Input play_with_both_hands(Pilot& pilot, const World& world) {
  const Limits limits = limits_of(pilot.kind);
  const bool points = pilot.kind == PilotKind::pointer;
  const bool decoy = work_throttle(pilot, world, limits);
  const bool shoots =
      move_hand(pilot.hand, {world, pilot.player, !points, steers(pilot), pilot.spared}, limits,
                points ? Aiming::points : Aiming::leads, pilot.random);
  return {aim_at_angle(pilot.hand.aim), pilot.throttle, shoots || points, decoy};
}

Input play_with_one_switch(Pilot& pilot, const World& world) {
  work_throttle(pilot, world, limits_of(pilot.kind));
  Input input = automatic_gun(world, pilot.player);
  input.throttle = work_finger(pilot.finger, pilot.throttle);
  input.decoy = automatic_decoy(world, pilot.player);
  pilot.hand.aim = input.aim * aim_step_radians;
  return input;
}

Input play(Pilot& pilot, const World& world) {
  switch (pilot.kind) {
    case PilotKind::idle:
      return {};
    case PilotKind::weave:
      weave(pilot);
      return {.throttle = pilot.throttle};
    case PilotKind::spray:
      pilot.hand.aim = wrapped(pilot.hand.aim + spray_radians_per_second * tick_seconds);
      return {.aim = aim_at_angle(pilot.hand.aim), .fire = true};
    case PilotKind::one_button:
      return play_with_one_switch(pilot, world);
    default:
      return play_with_both_hands(pilot, world);
  }
}

}  // namespace

Pilot make_pilot(PilotKind kind, std::uint64_t seed, Player player) {
  const Random random = random_stream(seed, pilot_stream + player);
  return {.kind = kind,
          .player = player,
          .random = random,
          .eye = {random.state, to_radians(limits_of(kind).error_degrees)}};
}

Input fly(Pilot& pilot, const World& world) {
  const Satellite& satellite = world.satellites[pilot.player];
  if (satellite.wrecked) return {.aim = aim_at_angle(pilot.hand.aim)};
  const Input input = play(pilot, world);
  pilot.pointer = satellite.motion.to + unit_at(pilot.hand.aim) * pilot.hand.range;
  return input;
}

Pilots make_pilots(PilotKind kind, std::uint64_t seed) {
  return {make_pilot(kind, seed, 0), make_pilot(kind, seed, 1)};
}

TickInput fly(Pilots& pilots, const World& world) {
  const Input first = fly(pilots[0], world);
  return world.satellites.size() < 2 ? TickInput(first) : TickInput(first, fly(pilots[1], world));
}

}  // namespace pd
