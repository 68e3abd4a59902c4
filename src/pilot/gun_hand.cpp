#include "pilot/gun_hand.hpp"

#include <algorithm>
#include <cmath>

namespace pd {
namespace {

constexpr std::int32_t search_ticks = 6;          // between searches while it has no target
constexpr double swing_seconds_per_radian = 0.8;  // prefers a target near the present aim
constexpr double pointer_ease = 0.08;             // share of the way to the target, each tick
constexpr std::size_t few_bombs = 4;
constexpr double comfortable_range = 440;  // units from the planet
constexpr double ample_seconds = 4;
constexpr double urgent_seconds = 2.5;

// While the sky is quiet and the wave has time to run, a closer shot is a surer one.
bool can_wait_for(const Threat& threat, const World& world) {
  return threat.falls && crowd_size(world) <= few_bombs && world.missiles.empty() &&
         world.tick < world.waves.end_tick && threat.seconds_to_harm > ample_seconds &&
         glm::length(threat.position - threat.centre) > comfortable_range;
}

bool can_hit(Shooter shooter, Id id) {
  const auto target = find_threat(shooter, id);
  return target && !is_doomed(shooter.world, *target) && clear_lead(shooter, *target);
}

// With an empty sky, a turret that has locked on is worth the shots.
Id choose_target(const GunHand& hand, Shooter shooter) {
  const World& world = shooter.world;
  const auto threat = most_pressing(shooter, unit_at(hand.aim), swing_seconds_per_radian);
  const bool urgent = threat && threat->seconds_to_harm < urgent_seconds;
  if (!urgent && can_hit(shooter, hand.favourite)) return hand.favourite;
  if (threat && (threat->id == hand.target || !can_wait_for(*threat, world))) return threat->id;
  if (const auto chore = nearest_chore(shooter)) {
    // It keeps to one mote, or each new choice would cost it a reaction.
    const auto present = find_threat(shooter, hand.target);
    const bool is_at_it =
        present && present->enemy != nullptr && present->enemy->kind == chore->enemy->kind;
    return is_at_it && clear_lead(shooter, *present) ? hand.target : chore->id;
  }
  if (!world.bombs.empty() || !world.missiles.empty() || !world.enemies.empty()) return 0;
  for (const Turret& turret : world.turrets) {
    if (turret.marker && can_be_shot(turret)) return turret.id;
  }
  return 0;
}

double drawn_error(const Limits& limits, Random& random) {
  return to_radians(limits.error_degrees) * random.bell();
}

// Between shots the pilot thinks again. A change of mind costs a reaction time.
void review_target(GunHand& hand, Shooter shooter, const Limits& limits, Random& random) {
  const Id choice = choose_target(hand, shooter);
  if (choice == hand.target) return;
  hand.target = choice;
  hand.noticing_ticks = choice == 0 ? 0 : to_ticks(limits.reaction_seconds);
  hand.error = drawn_error(limits, random);
}

// True once the aim is where the pilot believes that it should be.
bool swing_toward(GunHand& hand, Vec2 offset, const Limits& limits) {
  const double most = to_radians(limits.aim_degrees_per_second) * tick_seconds;
  const double turn = wrapped(angle_of(offset) + hand.error - hand.aim);
  hand.aim = wrapped(hand.aim + std::clamp(turn, -most, most));
  hand.range += (glm::length(offset) - hand.range) * pointer_ease;
  return std::abs(turn) <= most;
}

}  // namespace

bool move_hand(GunHand& hand, Shooter shooter, const Limits& limits, Aiming aiming,
               Random& random) {
  if (hand.watching_ticks > 0 && --hand.watching_ticks == 0)
    review_target(hand, shooter, limits, random);
  if (hand.noticing_ticks > 0 && --hand.noticing_ticks > 0) return false;

  const auto target = find_threat(shooter, hand.target == shooter.spared ? 0 : hand.target);
  const auto lead = target ? clear_lead(shooter, *target) : std::nullopt;
  if (!target || !lead) {
    if (hand.watching_ticks == 0 && shooter.world.tick % search_ticks == 0)
      review_target(hand, shooter, limits, random);
    return false;
  }
  const Vec2 point = aiming == Aiming::leads ? *lead : target->position;
  const bool on_aim = swing_toward(hand, point - shooter.muzzle(), limits);
  // With the trigger held, the gun never rests for a pilot that points.
  const bool loaded = aiming == Aiming::points || can_fire(shooter.world, shooter.player);
  if (!on_aim || hand.watching_ticks > 0 || !loaded) return false;
  hand.watching_ticks = to_ticks(limits.reaction_seconds);
  hand.error = drawn_error(limits, random);
  return true;
}

}  // namespace pd
