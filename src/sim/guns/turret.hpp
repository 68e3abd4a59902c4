#pragma once

#include <cstdint>
#include <optional>

#include "guidance/intercept.hpp"
#include "math/hash.hpp"
#include "math/sweep.hpp"
#include "sim/enemies/enemy_kind.hpp"
#include "sim/field.hpp"
#include "sim/guns/mark.hpp"
#include "sim/input.hpp"

namespace pd {

struct Enemy;
struct TurretRules;
struct World;

inline constexpr std::size_t max_guns = 48;  // turrets and mounted guns together

// Whether a turret has a shot, or why not.
enum class ShotVerdict : std::uint8_t { no_meeting, blocked, unfair, clear };

// What a turret worked out in the last tick.
struct Sighting {
  ShotVerdict verdict = ShotVerdict::no_meeting;  // fairness is judged only while the marker shows
  std::optional<Intercept> meeting;               // by the aim in force
  std::optional<Intercept> second_meeting;        // of a bracket
  std::optional<Intercept> line_lead;             // by the straight-line solver
  double blocked_seconds = 0;                     // when a blocked shot would be stopped
};

// An enemy gun: one of the level's turrets, or one that an enemy carries.
struct Turret {
  Id id = 0;
  EnemyKind kind = EnemyKind::turret;
  std::int32_t number = 0;  // in Level::turrets, or among its mount's guns
  Id mount = 0;
  Vec2 offset{0, 0};    // from its mount
  bool asleep = false;  // its mount is holding fire
  Vec2 position{0, 0};
  Player target = 0;
  Vec2 barrel{1, 0};
  std::int32_t hits_left = 0;
  std::int32_t silent_ticks = 0;
  std::int32_t reload_ticks = 0;    // until it may fire
  std::int32_t locked_ticks = 0;    // for which the marker has shown
  std::optional<Intercept> marker;  // the live solution, while it is about to fire
  std::optional<Throttle> open;     // what its bracket will leave, from the start of the warning
  Sighting sighting;
  std::optional<Countdown> countdown;  // to a shell, in place of `marker`
  std::int32_t yielded_ticks = 0;      // for which it has held a shell back for a bracket
};

struct TurretShot {
  Id id = 0;
  std::int32_t turret = 0;  // in World::turrets, when it fired
  EnemyKind kind = EnemyKind::turret;
  Player target = 0;
  Id mount = 0;  // which it cannot strike
  Vec2 origin{0, 0};
  Motion motion;
  Vec2 velocity{0, 0};
  double radius = 0;
  Vec2 marker{0, 0};              // frozen at firing
  std::int32_t marker_ticks = 0;  // until the shot reaches it; negative once past
  std::optional<Throttle> open;   // of a bracket, until the shot has crossed the orbit
  bool brushed = false;           // has come within grazing distance
  bool grazed = false;            // has been paid for
  bool gone = false;
};

const TurretRules& rules_of(const World& world, const Turret& turret);

// Fills World::turrets at the start of a level.
void place_turrets(World& world);

// Gives `enemy` a gun that goes where it goes, by its behaviour's `gun` rules, if there is room.
void mount_gun(World& world, const Enemy& enemy, std::int32_t number = 0, Vec2 offset = {0, 0});

// Moves the shots, and retires the open throttle of those that have passed.
void move_turret_shots(World& world);

// A late phase of a tick: each turret recovers, aims and fires. A new shot starts at the turret's
// centre and first moves in the next tick.
void work_turrets(World& world);

// While hulks remain, the guns that can break them stay at work: a turret turns the player's fire
// aside, and so does the last carried gun of a level that has no turret.
bool is_protected(const World& world, const Turret& gun);

// A player's shot has struck this turret.
void damage_turret(World& world, std::size_t index, Player player);

void hash_into(Hasher& hasher, const Turret& turret);
void hash_into(Hasher& hasher, const TurretShot& shot);

}  // namespace pd
