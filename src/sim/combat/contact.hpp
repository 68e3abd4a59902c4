#pragma once

// What a moving circle touches first in this tick.

#include "sim/world.hpp"

namespace pd {

enum class ObjectKind : std::uint8_t {
  nothing,
  planet,
  moon,
  rock,
  shield,
  satellite,
  decoy,
  bomb,
  missile,
  turret,
  enemy
};

struct Contact {
  Motion motion;
  double radius = 0;
  ObjectKind thing = ObjectKind::nothing;
  std::size_t index = 0;  // in the thing's list
  double fraction = 2;

  void consider(ObjectKind other, const Motion& other_motion, double other_radius,
                std::size_t other_index = 0) {
    const auto when = first_contact(motion, other_motion, radius + other_radius);
    if (!when || *when >= fraction) return;
    thing = other;
    index = other_index;
    fraction = *when;
  }

  // Whether another circle is touched before the contact so far.
  bool passes(const Motion& other_motion, double other_radius) const {
    const auto when = first_contact(motion, other_motion, radius + other_radius);
    return when && *when < fraction;
  }

  bool is_on_body() const {
    return thing == ObjectKind::planet || thing == ObjectKind::moon || thing == ObjectKind::rock;
  }

  Vec2 point() const { return motion.at(fraction); }
};

Contact against_bodies(const World& world, const Motion& motion, double radius);

void consider_rocks(Contact& contact, const World& world);
void consider_satellites(Contact& contact, const World& world);
void consider_bombs(Contact& contact, const World& world, Id except = 0);
// Those that `hit` would not simply pass through.
void consider_enemies(Contact& contact, const World& world, const Hit& hit, Id except = 0);

// Whether the bomb is met before the contact so far, and before it lands.
bool meets(const World& world, const Contact& contact, const Bomb& bomb);

void for_each_bomb_met(const World& world, const Contact& contact, auto visit) {
  world.grid.for_each_near(contact.motion, contact.radius, [&](std::size_t index) {
    if (meets(world, contact, world.bombs[index])) visit(index);
  });
}

}  // namespace pd
