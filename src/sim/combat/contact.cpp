#include "sim/combat/contact.hpp"

namespace pd {
namespace {

ObjectKind object_kind_of(const Body& body) {
  if (body.kind == BodyKind::planet) return ObjectKind::planet;
  return body.kind == BodyKind::moon ? ObjectKind::moon : ObjectKind::rock;
}

}  // namespace

// Flattened, as every bomb calls them every tick: where g++ does not inline `first_contact`,
// reading its result stalls the processor.
[[gnu::flatten]] Contact against_bodies(const World& world, const Motion& motion, double radius) {
  Contact contact{motion, radius};
  for (const Body& body : world.bodies) {
    if (body.whole) contact.consider(object_kind_of(body), body.motion, body.radius);
  }
  return contact;
}

void consider_rocks(Contact& contact, const World& world) {
  for (const Body& body : world.bodies) {
    if (body.kind == BodyKind::rock && body.whole)
      contact.consider(ObjectKind::rock, body.motion, body.radius);
  }
}

[[gnu::flatten]] void consider_satellites(Contact& contact, const World& world) {
  for (const Satellite& satellite : world.satellites) {
    if (satellite.wrecked) continue;
    contact.consider(ObjectKind::satellite, satellite.motion,
                     loadout_of(world, satellite.player).satellite.radius, satellite.player);
  }
}

[[gnu::flatten]] bool meets(const World& world, const Contact& contact, const Bomb& bomb) {
  if (bomb.gone) return false;
  const auto when = first_contact(contact.motion, bomb.motion, contact.radius + bomb.radius);
  return when && *when < contact.fraction &&
         *when <= against_bodies(world, bomb.motion, bomb.radius).fraction;
}

void consider_bombs(Contact& contact, const World& world, Id except) {
  for_each_bomb_met(world, contact, [&](std::size_t index) {
    if (except != 0 && world.bombs[index].id == except) return;
    contact.consider(ObjectKind::bomb, world.bombs[index].motion, world.bombs[index].radius, index);
  });
}

void consider_enemies(Contact& contact, const World& world, const Hit& hit, Id except) {
  for (std::size_t i = 0; i < world.enemies.size(); ++i) {
    const Enemy& enemy = world.enemies[i];
    if (enemy.id != except && contact.passes(enemy.motion, enemy.radius) &&
        behaviour_of(enemy.kind).stops_fire && effect_of(world, enemy, hit) != HitEffect::passes) {
      contact.consider(ObjectKind::enemy, enemy.motion, enemy.radius, i);
    }
  }
}

}  // namespace pd
