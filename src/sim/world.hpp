#pragma once

// The whole state of one level in play: plain values that can be copied. Each Motion holds the last
// tick's move, which serves both swept collisions and interpolated drawing.

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "guidance/orbit.hpp"
#include "math/random.hpp"
#include "math/sweep.hpp"
#include "sim/abilities/abilities.hpp"
#include "sim/arena/bodies.hpp"
#include "sim/bosses/boss.hpp"
#include "sim/combat/bomb_grid.hpp"
#include "sim/combat/cause.hpp"
#include "sim/enemies/enemy.hpp"
#include "sim/enemies/enemy_table.hpp"
#include "sim/enemies/missile.hpp"
#include "sim/event.hpp"
#include "sim/guns/shell.hpp"
#include "sim/guns/turret.hpp"
#include "sim/input.hpp"
#include "sim/rules/level.hpp"

namespace pd {

// Raised when a correction changes how an existing level plays. A stored run keeps the version it
// began with, and the corrected code asks Setup::rules_version which way to go.
inline constexpr std::uint16_t newest_rules_version = 2;
// From this one on, a bracket's open throttle is safe from collisions too.
inline constexpr std::uint16_t safe_gate_rules_version = 2;

// Limits on live objects, which bound the work in a tick. Further enemies wait for room.
inline constexpr std::size_t max_bombs = 4000;  // with their blasts
inline constexpr std::size_t max_missiles = 64;
inline constexpr std::size_t max_turret_shots = 512;

enum class Outcome : std::uint8_t { playing, cleared, lost };
enum class Medal : std::uint8_t { none, bronze, silver, gold };

// Where a bomb has landed.
struct Impact {
  Vec2 direction{1, 0};
  std::size_t planet = 0;
};

// Twins share all of it.
struct Planet {
  std::int32_t health = 0;
  std::int32_t full_health = 0;
  std::vector<std::uint8_t> shield;  // 1 where whole; counter-clockwise from +x, planet by planet
  std::vector<Impact> scars;
  std::int32_t motes_landed = 0;  // since they last cost health
};

// A ghost that the enemy takes for the satellite.
struct Decoy {
  Orbit orbit;
  Motion motion;
  std::int32_t ticks_left = 0;
  bool thrown = false;  // it stands still, and its orbit is about the middle of the field
};

// What one player did in a level, for the results.
struct Deeds {
  std::int32_t kills = 0;
  std::int32_t shots_fired = 0;
  std::int32_t shots_hit = 0;
  std::int32_t grazes = 0;
  std::int32_t baits = 0;
  std::int32_t decoys = 0;
  std::int32_t revivals = 0;
};

struct Satellite {
  Player player = 0;
  Orbit orbit;  // round its own centre, the planet or the moon
  Motion motion;
  Vec2 aim{1, 0};
  Throttle throttle = Throttle::cruise;
  std::int32_t hull = 0;
  std::int32_t full_hull = 0;
  std::int32_t invulnerable_ticks = 0;
  std::int32_t reload_ticks = 0;
  std::int32_t gun_out_ticks = 0;
  std::int32_t gun_grace_ticks = 0;
  bool trigger_held = false;
  bool shot_queued = false;  // a press during the reload fires when it ends
  std::int32_t decoy_charge = 0;
  std::optional<Decoy> decoy;
  bool wrecked = false;           // drifts, and nothing touches it
  bool revived = false;           // which it can be once in a level
  std::int32_t revive_ticks = 0;  // for which its partner has stayed near
  Kit kit;
  Deeds deeds;
};

struct Shot {
  Id id = 0;
  Motion motion;
  Vec2 velocity{0, 0};
  Player owner = 0;
  bool excused = false;    // has flown through a chain, which may have taken its target
  bool took_mote = false;  // it takes only one, and flies on
  bool gone = false;

  // What abilities add.
  ShotKind kind = ShotKind::gun;
  Cause cause = Cause::gun;
  double width = 1;  // times the gun's shot_radius
  std::int32_t pierce = 0;
  std::int32_t ricochets = 0;
  std::int32_t ticks_left = 0;  // 0 if it flies until it leaves the field
  Id target = 0;
  Id spared = 0;  // which it passes through
  bool seeks = false;
  bool has_hit = false;

  // Only such a shot counts as a hit, as a miss, or as one of the gun's shots in flight.
  bool is_aimed() const { return kind == ShotKind::gun && !has_hit; }
};

struct Bomb {
  Id id = 0;
  EnemyKind kind = EnemyKind::bomb;
  Motion motion;
  Vec2 velocity{0, 0};
  double speed = 0;  // of its fall
  double radius = 0;
  std::int32_t hits_left = 1;
  std::int32_t thrown_ticks = 0;  // a piece flies outward for these, then falls
  Id last_blast = 0;              // only newer blasts harm it, so none does twice
  bool past_shield = false;
  bool gone = false;
  bool chilled = false;
  bool tamed = false;  // a reaction has changed its course, so it passes through satellites
};

struct Blast {
  Id id = 0;
  Vec2 centre{0, 0};
  double radius = 0;
  std::int32_t age_ticks = 0;
  std::int32_t links = 0;  // kills in the chain so far
  Player owner = 0;
  Cause cause = Cause::gun;  // of the chain
  bool spoilt = false;       // as a Hit is

  double reach = 0;  // 0 for a bomb's own
  std::int32_t power = 1;
};

// An enemy that has yet to enter.
struct Arrival {
  Id id = 0;
  std::int64_t tick = 0;  // when it is announced; from then on, when it enters
  Vec2 position{0, 0};    // on the field's edge
  EnemyKind kind = EnemyKind::bomb;
  double speed = 0;
};

struct Waves {
  std::int32_t index = 0;       // in Level::waves
  std::int32_t round = 0;       // times the list has been played through
  std::int64_t start_tick = 0;  // when its rest began
  std::int64_t end_tick = 0;    // when its `seconds` are up
  std::vector<Arrival> hidden;  // not announced yet; the next is last
  std::vector<Arrival> markers;
};

struct Score {
  std::int64_t points = 0;  // includes the bonuses once the level is cleared
  std::int32_t multiplier = 1;
  std::int32_t toward_next = 0;  // kills, or hits in a row
  std::int32_t misses_in_a_row = 0;
  std::int32_t idle_ticks = 0;  // toward the multiplier's decay
  std::int32_t kills = 0;
  std::int32_t shots_fired = 0;
  std::int32_t shots_hit = 0;
  std::int32_t longest_chain = 0;
  std::int32_t motes_baited = 0;  // toward the next bait
  KillsByCause kills_by{};
  std::int32_t best_burst = 0;  // the most that one of the enemy's shells or missiles took
};

// What clearing the level paid.
struct Bonus {
  std::int64_t time = 0;
  std::int64_t health = 0;
  std::int64_t hull = 0;
  std::int64_t accuracy = 0;
  Medal medal = Medal::none;

  std::int64_t total() const { return time + health + hull + accuracy; }
};

enum class HarmWay : std::uint8_t { none, shot, rammed, landed, burnt, shelled };

// The last thing that cost hull or health. Only shown.
struct Harm {
  HarmWay way = HarmWay::none;
  EnemyKind kind{};
  bool gun_was_out = false;
};

// How a level is to be played.
struct Setup {
  std::uint64_t seed = 0;
  Difficulty difficulty = Difficulty::normal;
  std::int32_t first_wave = 0;
  std::int32_t lap = 0;  // of Arcade
  std::uint16_t rules_version = newest_rules_version;
  std::uint8_t players = 1;
  // Damage that is carried over from the stage before. At least 1 of each remains.
  std::array<std::int32_t, max_players> hull_lost{};
  std::int32_t health_lost = 0;
  // Null for a player who flies the level's own. All keep to the level's orbit.
  std::array<std::shared_ptr<const Loadout>, max_players> loadouts;
};

struct World {
  std::shared_ptr<const Level> level;
  Setup setup;
  DifficultyRules difficulty;

  std::int64_t tick = 0;
  Outcome outcome = Outcome::playing;
  Random random;
  Id last_id = 0;

  Planet planet;
  std::vector<Body> bodies;
  std::vector<Satellite> satellites;  // by Player
  std::vector<Shot> shots;
  std::vector<Bomb> bombs;
  std::vector<Blast> blasts;
  std::vector<Turret> turrets;
  std::vector<TurretShot> turret_shots;
  std::vector<Shell> shells;
  std::vector<Missile> missiles;
  std::vector<Enemy> enemies;
  std::optional<Boss> boss;    // while its body is among them
  Player missiles_target = 0;  // whom the last one was sent after
  Abilities abilities;
  Waves waves;
  Score score;
  Bonus bonus;
  Harm last_harm;

  std::vector<Event> events;  // of the last tick
  BombGrid grid;              // rebuilt each tick
};

// Room for far more than a shipped level needs, so that play does not allocate. A copy of a world
// has none to spare until its next step.
void reserve_room(World& world);

// `level` must be one that the loader accepts.
World start_world(std::shared_ptr<const Level> level, const Setup& setup = {});

// Advances one tick. A world whose level has ended stays as it is, with no events.
void step(World& world, const TickInput& input);

// Covers everything that decides what happens next, and nothing that is only shown.
std::uint64_t hash_of(const World& world);

inline const Loadout& loadout_of(const World& world, Player player) {
  const auto& own = world.setup.loadouts[player];
  return own ? *own : *world.level;
}

inline Id next_id(World& world) {
  return ++world.last_id;
}

inline void emit(World& world, const Event& event) {
  world.events.push_back(event);
}

// For something that happens at a satellite.
inline void emit(World& world, const Satellite& satellite, Event event) {
  event.position = satellite.motion.to;
  event.player = satellite.player;
  emit(world, event);
}

// The rules in force, after the wave's overrides and the difficulty.
const Wave& current_wave(const World& world);
Ammo ammo_of(const World& world, const Turret& gun);
Aim aim_of(const World& world, const TurretRules& turret);
Guidance guidance_of(const World& world);
std::int32_t reload_ticks_of(const World& world, double reload_seconds);
std::int32_t knockout_ticks_of(const World& world);
std::int64_t clear_score_of(const World& world);
double lap_pace(const World& world);

// What the satellite will fly from now on if the throttle stays as it is, or is set now.
OrbitPath satellite_path(const World& world, Player player = 0);
OrbitPath satellite_path(const World& world, Throttle throttle, Player player = 0);
double orbit_rate(const SatelliteRules& rules, Throttle throttle);

// That player's `path`, with the throttle set at its start.
OrbitPath with_throttle(const World& world, Player player, OrbitPath path, Throttle throttle);

// The level's own orbit, at the first player's place on it. A satellite may have hopped off it.
OrbitPath level_path(const World& world);

// The ghost that the enemy takes for that player, or null.
const Decoy* lure_of(const World& world, Player player);

// What the enemy takes for that player's path: the lure's, while there is one.
OrbitPath target_path(const World& world, Player player);

// Whether pressing fire would shoot, or throw a ghost, at once.
bool can_fire(const World& world, Player player = 0);

// How many more shots that player's gun may put in flight.
std::int32_t shots_in_hand(const World& world, Player player = 0);

// Whether pressing decoy would drop one.
bool can_drop_decoy(const World& world, Player player = 0);

// How far the multiplier is toward its next step, from 0 to 1.
double multiplier_progress(const World& world);

// The share of shots that hit something; 0 before the first.
double accuracy_of(const Score& score);

}  // namespace pd
