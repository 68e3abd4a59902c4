#include "sim/abilities/reactions.hpp"

#include <algorithm>

#include "sim/abilities/ground_abilities.hpp"
#include "sim/abilities/gun_abilities.hpp"
#include "sim/abilities/zones.hpp"
#include "sim/combat/blasts.hpp"
#include "sim/combat/target.hpp"
#include "sim/player/decoy.hpp"
#include "sim/player/planet.hpp"

namespace pd {
namespace {

constexpr double spray_speed = 900;
constexpr double spray_turn_per_tick = 0.37;  // radians, so that no two sprays are alike
constexpr double beam_length = 2200;
constexpr double flash_seconds = 0.3;  // for which a bolt or a beam is shown
constexpr double mine_reach = 34;
constexpr double surface_gap = 14;
constexpr double highest_orbiter = 400;
constexpr double lowest_orbiter = 70;  // this and the next are over the keep-out circle
constexpr double lowest_scrap = 12;
constexpr double scrap_lane_width = 16;
constexpr Id scrap_lanes = 3;
constexpr std::int32_t orbiter_hits = 3;

// One reaction as it responds. Each function says whether it had anything to do.
class Responder {
 public:
  Responder(World& world, Player player, std::size_t index, Vec2 there)
      : world_(world),
        rules_(loadout_of(world, player).reactions[index]),
        player_(player),
        cause_(cause_of_reaction(index)),
        there_(there),
        from_(rules_.from == ReactionSite::there       ? there
              : rules_.from == ReactionSite::satellite ? world.satellites[player].motion.to
                                                       : centre_under(*world.level, there)) {}

  bool respond() {
    if (!carry_out()) return false;
    emit(world_, {.type = rules_.grand ? EventType::fusion_fired : EventType::reaction_fired,
                  .position = from_,
                  .value = static_cast<std::int32_t>(rules_.does),
                  .player = player_,
                  .cause = cause_});
    return true;
  }

 private:
  bool carry_out() {
    switch (rules_.does) {
      case Response::ring:
        set_off_burst(world_, from_, rules_.size, player_, cause_);
        return true;
      case Response::splinters:
      case Response::seekers:
        return spray();
      case Response::bolts:
        return throw_bolts();
      case Response::beam:
        return fire_beams();
      case Response::shells:
        return lob_shells();
      case Response::mines:
        return scatter_mines();
      case Response::fire:
      case Response::frost:
      case Response::well:
        return leave(from_, from_, rules_.size, rules_.seconds) != nullptr;
      case Response::orbiters:
      case Response::scrap:
        return put_in_orbit();
      case Response::mend:
        return repair_shield(world_, rules_.count) > 0;
      case Response::decoy:
        charge_decoy(world_, world_.satellites[player_], rules_.count);
        return true;
    }
    return false;
  }

  // Null when there is no room.
  Zone* leave(Vec2 origin, Vec2 centre, double radius, double seconds) {
    std::vector<Zone>& zones = world_.abilities.zones;
    if (zones.size() >= max_zones) return nullptr;
    const std::int32_t ticks = std::max(1, to_ticks(seconds));
    return &zones.emplace_back(Zone{next_id(world_), rules_.does, still_at(centre), origin, radius,
                                    rules_.blast_radius, ticks, ticks, 1, player_, cause_,
                                    rules_.grand});
  }

  Vec2 spoke(std::int32_t number) const {
    return unit_at(wrapped(spray_turn_per_tick * static_cast<double>(world_.tick) +
                           full_turn * number / rules_.count));
  }

  // What starts at the planet leaves from its surface.
  Vec2 start_toward(Vec2 direction) const {
    if (rules_.from != ReactionSite::planet) return from_;
    const double shot_radius = loadout_of(world_, player_).gun.shot_radius;
    return from_ + direction * (world_.level->planet.radius + shot_radius + surface_gap);
  }

  bool spray() {
    for (std::int32_t i = 0; i < rules_.count; ++i) {
      Shot shot{.motion = still_at(start_toward(spoke(i))),
                .velocity = spoke(i),
                .owner = player_,
                .kind = ShotKind::splinter,
                .cause = cause_};
      if (rules_.does == Response::seekers) {
        launch_seeker_shot(world_, shot);
      } else {
        shot.velocity *= spray_speed;
        shot.ticks_left = std::max(1, to_ticks(rules_.size / spray_speed));
        add_extra_shot(world_, shot);
      }
    }
    return true;
  }

  std::optional<Target> nearest_to(Vec2 point, double reach, Id except = 0) const {
    return cheapest_target(world_, point, [&](const Target& target) {
      const double squared = length_squared(target.position() - point);
      return squared <= reach * reach && target.id != except ? squared : no_target;
    });
  }

  // Each leaps on from what the last one struck.
  bool throw_bolts() {
    Vec2 point = from_;
    Id last = 0;
    for (std::int32_t i = 0; i < rules_.count; ++i) {
      const std::optional<Target> target = nearest_to(point, rules_.size, last);
      if (!target) break;
      leave(point, target->position(), 0, flash_seconds);
      strike_target(world_, *target, point, player_, cause_);
      point = target->position();
      last = target->id;
    }
    return last != 0;
  }

  // The first goes through where it was set off, if it starts elsewhere. The rest find their own.
  bool fire_beams() {
    bool fired = false;
    for (std::int32_t i = 0; i < rules_.count; ++i) {
      Vec2 through = there_;
      if (i > 0 || there_ == from_) {
        const std::optional<Target> target = lowest_target(world_, from_, [&](const Target& other) {
          return is_in_sight(world_, player_, start_toward(direction_of(other.position() - from_)),
                             other.position());
        });
        if (!target) break;
        through = target->position();
      }
      const Vec2 direction = direction_of(through - from_);
      const Vec2 start = start_toward(direction);
      const Contact stop = against_bodies(world_, {start, start + direction * beam_length}, 0);
      const Motion beam{start, stop.motion.at(std::min(stop.fraction, 1.0))};
      leave(beam.from, beam.to, rules_.size / 2, flash_seconds);
      burn_along(world_, beam, rules_.size / 2, player_, cause_);
      fired = true;
    }
    return fired;
  }

  // Each is led onto the lowest thing that no other is on its way to.
  bool lob_shells() {
    const auto lead_of = [&](const Target& target) {
      return target.position() + target.velocity() * rules_.seconds;
    };
    const auto is_open = [&](const Target& target) {
      const auto covers = [&](const Zone& zone) {
        return zone.kind == Response::shells &&
               glm::distance(zone.motion.to, lead_of(target)) < zone.radius;
      };
      return target.thing != ObjectKind::missile && in_field(lead_of(target)) &&
             std::ranges::none_of(world_.abilities.zones, covers);
    };
    std::int32_t lobbed = 0;
    for (; lobbed < rules_.count; ++lobbed) {
      const std::optional<Target> target = lowest_target(world_, from_, is_open);
      Zone* shell = target ? leave(from_, lead_of(*target), rules_.size, rules_.seconds) : nullptr;
      if (shell == nullptr) break;
      shell->blast_radius = rules_.size;
    }
    return lobbed > 0;
  }

  bool scatter_mines() {
    for (std::int32_t i = 0; i < rules_.count; ++i) {
      const Vec2 point = from_ + spoke(i) * rules_.size;
      const double height = glm::length(above_planet(*world_.level, point));
      if (in_field(point) && height > world_.level->planet.keep_out)
        leave(from_, point, mine_reach, rules_.seconds);
    }
    return true;
  }

  // Round the middle of the field, so as to clear twins too.
  bool put_in_orbit() {
    const double floor = world_.level->arena.twin_distance + world_.level->planet.keep_out;
    const bool is_scrap = rules_.does == Response::scrap;
    for (std::int32_t i = 0; i < rules_.count; ++i) {
      const double height =
          is_scrap
              ? floor + lowest_scrap + scrap_lane_width * (world_.last_id % scrap_lanes)
              : std::max(std::min(glm::length(from_), highest_orbiter), floor + lowest_orbiter);
      const Vec2 bearing = rotated(direction_of(from_), unit_at(full_turn * i / rules_.count));
      Zone* zone = leave({0, 0}, bearing * height, rules_.size, rules_.seconds);
      if (zone == nullptr) return i > 0;
      if (!is_scrap) zone->hits_left = orbiter_hits;
    }
    return true;
  }

  World& world_;
  const ReactionRules& rules_;
  Player player_;
  Cause cause_;
  Vec2 there_;
  Vec2 from_;
};

// These could feed on each other, and hold the planet with nobody playing.
bool needs_power(Trigger what) {
  return what == Trigger::chain || what == Trigger::shield || what == Trigger::moonlet;
}

}  // namespace

void trigger(World& world, Trigger what, Vec2 position, Player player) {
  const std::vector<ReactionRules>& reactions = loadout_of(world, player).reactions;
  if (reactions.empty() || (needs_power(what) && !is_ground_powered(world))) return;
  for (std::size_t i = 0; i < reactions.size(); ++i) {
    if (reactions[i].when != what) continue;
    Reflex& reflex = world.satellites[player].kit.reflexes[i];
    if (reflex.wait_ticks == 0 && !reflex.triggered) reflex = {0, true, position};
  }
}

void work_reactions(World& world) {
  for (Satellite& satellite : world.satellites) {
    const std::vector<ReactionRules>& reactions = loadout_of(world, satellite.player).reactions;
    for (std::size_t i = 0; i < reactions.size(); ++i) {
      Reflex& reflex = satellite.kit.reflexes[i];
      count_down(reflex.wait_ticks);
      if (!reflex.triggered) continue;
      const bool responded = Responder(world, satellite.player, i, reflex.position).respond();
      reflex = {responded ? to_ticks(reactions[i].wait_seconds) : 0};
    }
  }
}

const ReactionRules* reaction_of(const World& world, Player player, Cause cause) {
  const std::vector<ReactionRules>& reactions = loadout_of(world, player).reactions;
  const std::size_t index = static_cast<std::size_t>(cause) - named_cause_count;
  return index < reactions.size() ? &reactions[index] : nullptr;
}

}  // namespace pd
