#pragma once

// Every enemy but bombs, missiles and turrets. What is a kind's own is its EnemyBehaviour.

#include <cstdint>

#include "guidance/orbit.hpp"
#include "math/sweep.hpp"
#include "sim/combat/hit.hpp"
#include "sim/enemies/enemy_state.hpp"
#include "sim/event.hpp"

namespace pd {

struct Turret;
struct TurretRules;
struct World;

inline constexpr std::size_t max_enemies = 96;  // besides motes
inline constexpr std::size_t max_motes = 400;

// Of a hulk or a mote; see descent.hpp. It follows from where the enemy entered.
struct Descent {
  Vec2 centre{0, 0};  // of the planet that it sinks on
  double track = 0;   // the height of the satellites' track over that centre, on its way down
  // One that follows a moon round twins sinks on the middle, and so must veer onto a planet.
  Vec2 veer{0, 0};
  double veer_height = 1;  // at which it begins to
  Vec2 drag{0, 0};         // how far wells have drawn a mote off that course
};

struct Enemy {
  Id id = 0;
  EnemyKind kind{};
  Motion motion;
  Vec2 velocity{0, 0};  // over the last tick
  double radius = 0;
  double speed = 0;  // the wave's, times the kind's pace
  std::int32_t hits_left = 1;
  std::int32_t full_hits = 1;
  std::int32_t age_ticks = 0;

  // For the behaviour to use as it likes.
  Orbit orbit;
  Vec2 facing{1, 0};
  EnemyState state;
  Id parent = 0;
  Descent descent;

  Id last_blast = 0;  // so that no blast and no turret shot strikes it twice
  Id last_shot = 0;
  bool past_shield = false;
  bool harmless = false;  // to touch, for now; set by `move`, so that the cue foresees it
  bool gone = false;
};

// Only `move` is required.
struct EnemyBehaviour {
  void (*enter)(World&, Enemy&) = nullptr;
  // Where it is one tick on. The cue runs this ahead on a copy of a kind that pilots avoid, which
  // must therefore move by its own state alone.
  Vec2 (*move)(const World&, Enemy&) = nullptr;
  void (*act)(World&, Enemy&) = nullptr;  // after the collisions
  // Without it, usual_effect_of applies.
  HitEffect (*effect_of)(const World&, const Enemy&, const Hit&) = nullptr;
  void (*destroyed)(World&, const Enemy&) = nullptr;
  const TurretRules& (*gun)(const World&, const Turret&) = nullptr;  // if it mounts any

  // For one that sinks through the shield and past the moon: what its landing does.
  void (*land)(World&, const Enemy&) = nullptr;
  double (*blast_radius)(const World&) = nullptr;  // of one that explodes; else a bomb's
  // Where it enters `seconds` from now, given the bearing that its wave drew.
  double (*bearing)(const World&, double seconds, double drawn) = nullptr;
  double entry_share = 0.5;   // how far into its share of the wave's time it enters
  bool falls = false;         // is counted, lands and explodes as a bomb does
  bool explodes = false;      // leaves a blast, though it does not fall
  bool holds_wave = true;     // the wave goes on while it lives
  bool stops_fire = true;     // shots and missiles end on it
  bool moves_by_age = false;  // `move` needs nothing from the tick before
};

const EnemyBehaviour& behaviour_of(EnemyKind kind);

bool has_room_for(const World& world, EnemyKind kind);

// Null when there is no room. Within a step, references to the other enemies stay good.
Enemy* add_enemy(World& world, Id id, EnemyKind kind, Vec2 position, double wave_speed);

// Null if it is gone.
const Enemy* find_enemy(const World& world, Id id);

// A copy, as it will be if nothing disturbs it.
Enemy flown_ahead(const World& world, Enemy enemy, std::int32_t ticks);

// Phases of a tick.
void move_enemies(World& world);
void work_enemies(World& world);

HitEffect effect_of(const World& world, const Enemy& enemy, const Hit& hit);

// The player's shots and blasts damage, and the enemy's own fire destroys.
HitEffect usual_effect_of(const Hit& hit);

Event event_for(EventType type, const Enemy& enemy);

}  // namespace pd
