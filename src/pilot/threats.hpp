#pragma once

// What is worth shooting, judged from what the screen shows.

#include <optional>

#include "sim/world.hpp"

namespace pd {

struct Threat {
  Id id = 0;
  Vec2 position{0, 0};
  Vec2 velocity{0, 0};
  double radius = 0;
  std::int32_t hits_left = 1;
  double seconds_to_harm = 0;
  bool falls = false;
  const Enemy* enemy = nullptr;  // if it is one of World::enemies; good until the next step
  Vec2 centre{0, 0};             // of the planet that it circles or falls on

  // A guess: an enemy goes on circling the planet and sinking as it is now, and the rest fly
  // straight.
  Vec2 after(double seconds) const;
};

// The eye and the muzzle of one player.
struct Shooter {
  const World& world;
  Player player = 0;
  bool tows = true;     // knows to spare missiles that are in tow
  bool steers = false;  // leaves what is lit to the shell that is on its way
  Id spared = 0;        // a missile

  const Satellite& satellite() const { return world.satellites[player]; }
  const GunRules& gun() const { return loadout_of(world, player).gun; }
  Vec2 muzzle() const { return satellite().motion.to; }
};

Threat threat_of(Shooter shooter, const Bomb& bomb);
Threat threat_of(Shooter shooter, const Missile& missile);
Threat threat_of(Shooter shooter, const Enemy& enemy);
Threat threat_of(Shooter shooter, const Turret& turret);

// Whether it is one of the level's own, and not silent.
bool can_be_shot(const Turret& turret);

// Everything that the enemy table says to shoot.
void for_each_threat(Shooter shooter, auto visit) {
  const World& world = shooter.world;
  for (const Missile& missile : world.missiles) {
    if (missile.id == shooter.spared) continue;
    if (!shooter.tows || !is_in_tow(world, missile)) visit(threat_of(shooter, missile));
  }
  for (const Bomb& bomb : world.bombs) visit(threat_of(shooter, bomb));
  for (const Enemy& enemy : world.enemies) {
    if (info_of(enemy.kind).shoot) visit(threat_of(shooter, enemy));
  }
}

// A bomb, a missile, any enemy, or a turret that can be shot.
std::optional<Threat> find_threat(Shooter shooter, Id id);

// Where a shot fired now would meet it, if that is in the field, nothing is in the way, and the
// shot would do harm.
std::optional<Vec2> clear_lead(Shooter shooter, const Threat& target);

// Whether a shot would touch it, with nothing in the way.
bool is_on_course(Shooter shooter, Vec2 position, Vec2 velocity, const Threat& target);

// Whether the shots in flight are enough to destroy it.
bool is_doomed(const World& world, const Threat& target);

// The most pressing threat that can be hit now and is not doomed. Each radian away from `aim`
// counts as `seconds_per_radian` less pressing, and so does being nearer to a partner.
std::optional<Threat> most_pressing(Shooter shooter, Vec2 aim, double seconds_per_radian);

// For when there is nothing better: the nearest mote that can be hit, or else a hulk.
std::optional<Threat> nearest_chore(Shooter shooter);

// Bombs and enemies, with motes left out.
std::size_t crowd_size(const World& world);

// Whether the threat that will do harm first is out of this player's line of fire.
bool is_first_threat_hidden(Shooter shooter);

}  // namespace pd
