#include "sim/enemies/mote.hpp"

#include <algorithm>
#include <cmath>

#include "sim/combat/damage.hpp"
#include "sim/enemies/descent.hpp"
#include "sim/player/planet.hpp"

namespace pd {
namespace {

constexpr double golden_angle = 2.399963229728653;  // seats them evenly, as a sunflower's seeds
constexpr double swirl_speed = 34;                  // units a second, so inner motes turn faster
constexpr double swirl_softening = 20;              // units
constexpr double highest_flock = 470;               // so that it stays in the field as it wheels

double flock_bearing(const World& world, double seconds, double drawn) {
  return descent_bearing(world, seconds, drawn, world.level->mote.radius);
}

Vec2 move_mote(const World& world, Enemy& mote) {
  const Vec2 seat = state_of<MoteState>(mote).seat;
  const double turn =
      to_seconds(mote.age_ticks) * swirl_speed / (glm::length(seat) + swirl_softening);
  const double reach = mote.descent.track + world.level->shell.burst_radius;
  const double top = std::min(reach, highest_flock) + mote.speed * approach_seconds;
  return descent_position(mote, top, top - mote.speed * to_seconds(mote.age_ticks)) +
         rotated(seat, unit_at(wrapped(turn))) + mote.descent.drag;
}

// The wave sends one, which brings the rest.
void enter_flock(World& world, Enemy& first) {
  const MoteRules& rules = world.level->mote;
  const double rate = to_radians(rules.wheel_degrees_per_second) * world.random.sign();
  begin_descent(world, first, rules.flock_radius, rate);
  first.speed = rules.speed * descent_pace(world);
  first.parent = first.id;
  for (std::int32_t i = 1; i < rules.flock; ++i) {
    Enemy& mote = world.enemies.emplace_back(first);
    const double distance = rules.flock_radius * std::sqrt(static_cast<double>(i) / rules.flock);
    mote.id = next_id(world);
    mote.state = MoteState{unit_at(wrapped(golden_angle * i)) * distance};
    mote.motion = still_at(move_mote(world, mote));
  }
}

void land_mote(World& world, const Enemy& mote) {
  std::int32_t& landed = world.planet.motes_landed;
  landed = (landed + 1) % world.level->mote.per_health;
  emit(world, {EventType::mote_landed, mote.id, mote.motion.to, landed, 0, mote.kind});
  if (landed == 0) scar_planet(world, mote.id, mote.kind, mote.motion.to, 1);
}

}  // namespace

extern const EnemyBehaviour mote_behaviour{.enter = enter_flock,
                                           .move = move_mote,
                                           .land = land_mote,
                                           .bearing = flock_bearing,
                                           .entry_share = 0.15,
                                           .stops_fire = false,
                                           .moves_by_age = true};

std::size_t count_motes(const World& world) {
  const auto is_mote = [](const Enemy& enemy) { return enemy.kind == EnemyKind::mote; };
  return static_cast<std::size_t>(
      std::count_if(world.enemies.begin(), world.enemies.end(), is_mote));
}

void clip_mote(World& world, Shot& shot, const Contact& contact, const Hit& hit) {
  for (std::size_t i = 0; !shot.took_mote && i < world.enemies.size(); ++i) {
    const Enemy& mote = world.enemies[i];
    if (mote.kind != EnemyKind::mote || mote.gone || !contact.passes(mote.motion, mote.radius))
      continue;
    shot.took_mote = true;
    strike(world, ObjectKind::enemy, i, hit);
  }
}

}  // namespace pd
