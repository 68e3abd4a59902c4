#pragma once

// The rules of one level. Each value here is a key's default, and stored levels rely on it: never
// change one. level_keys.cpp gives each key its name, unit, range and meaning.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "guidance/intercept.hpp"
#include "guidance/track.hpp"
#include "math/vec.hpp"
#include "sim/combat/cause.hpp"
#include "sim/rules/music.hpp"
#include "sim/rules/reaction.hpp"

namespace pd {

enum class Difficulty : std::uint8_t { easy, normal, hard };
enum class Centre : std::uint8_t { planet, moon };
enum class Aim : std::uint8_t { line, orbit };
enum class Ammo : std::uint8_t { shot, shell };
enum class Fairness : std::uint8_t { one_shot, all_shots, any_change };
enum class Guidance : std::uint8_t { tangent, lead };
enum class Pattern : std::uint8_t { scatter, stream, fan, pincer, spiral };
enum class WaveAim : std::uint8_t { own, line, orbit };
enum class WaveAmmo : std::uint8_t { own, shot, shell };
enum class WaveGuidance : std::uint8_t { own, tangent, lead };
enum class WorldKind : std::uint8_t { terra, desert, ice, lava, jungle, gas };
enum class SatelliteShape : std::uint8_t { sentinel, matador, javelin, pendulum, cricket };

struct PlanetRules {
  double radius = 110;
  double keep_out = 150;
  std::int32_t health = 10;
  std::int32_t low_health = 3;
  std::int32_t shield_segments = 24;
  double shield_height = 0.7;
  std::int32_t shield_repair = 4;

  double shield_radius() const { return radius + (keep_out - radius) * shield_height; }
};

struct ArenaRules {
  TrackShape track = TrackShape::circle;
  double eccentricity = 0.4;
  double lobe_width = 0.38;
  double twin_distance = 0;
  double tilt_degrees = 0;
};

struct BeltRules {
  std::int32_t rocks = 0;
  double rock_radius = 26;
  double orbit_radius = 330;
  double width = 60;
  std::int32_t clumps = 1;
  double fill = 1;
  double degrees_per_second = -9;
  double start_degrees = 0;
  double blast_radius = 110;
  double reform_seconds = 20;
};

struct MoonRules {
  double radius = 34;
  double keep_out = 56;
  double orbit_radius = 350;
  double degrees_per_second = 14;
  double start_degrees = -30;
};

struct SatelliteRules {
  Centre orbits = Centre::planet;
  double orbit_radius = 215;
  double degrees_per_second = 46;
  double start_degrees = 90;
  double radius = 15;
  std::int32_t hull = 3;
  double boost = 2;
  double brake = 0.3;
  double ramp_seconds = 0.25;
  double invulnerable_seconds = 1.5;
  bool cue = true;
  bool reverses = false;
  SatelliteShape shape = SatelliteShape::sentinel;
  std::int32_t fittings = 0;

  // Negative if braking turns it back.
  double brake_rate() const { return reverses ? -brake : brake; }
};

struct GunRules {
  double shot_speed = 1000;
  double shot_radius = 6;
  std::int32_t shots_in_flight = 3;
  double reload_seconds = 0.16;
  std::int32_t pierce = 0;
  std::int32_t splinters = 0;
  double fuse_distance = 0;
  std::int32_t ricochets = 0;
  double ricochet_range = 300;
  double curve_degrees = 0;
  double charge_seconds = 0;
  std::int32_t power = 1;
};

struct EngineRules {
  double wake_seconds = 0;
  std::int32_t bomblets = 0;
  bool ram = false;
  std::int32_t arcs = 0;
  double arc_range = 320;
  double shock_radius = 0;
  double shock_boost_seconds = 0.6;
  double recharge_seconds = 3;
};

struct TrickRules {
  std::int32_t reflect_hits = 0;
  double jam_seconds = 0;
  double bait_reach = 0;
  std::int32_t turncoat_hits = 0;
  std::int32_t drone_hits = 0;
};

struct GroundRules {
  std::int32_t gun_hits = 0;
  std::int32_t mend_links = 0;
  std::int32_t salvage_links = 0;
  double thorns_radius = 0;
  double moonlet_seconds = 0;
};

struct DecoyRules {
  std::int32_t meter = 0;
  double start = 1;
  std::int32_t graze = 1;
  std::int32_t bait = 1;
  double spring = 90;
  double seconds = 4;
  double safe_seconds = 0.5;
  double blast_radius = 0;
  std::int32_t rounds = 0;
  double recharge_seconds = 0;
  double throw_radius = 0;
  double hop = 0;

  bool is_thrown() const { return throw_radius > 0; }
  bool hops() const { return hop > 0 && !is_thrown(); }
};

struct BombRules {
  double warning_seconds = 1.2;
  double radius = 21;
  double dart_radius = 17;
  double dart_speed = 1.8;
  double armoured_radius = 28;
  double armoured_speed = 0.75;
  std::int32_t armoured_hits = 3;
  double cluster_radius = 27;
  double cluster_speed = 0.85;
  std::int32_t cluster_pieces = 3;
  double piece_radius = 15;
  double piece_spread = 62;
  double blast_radius = 70;
  double blast_seconds = 0.35;
  double blast_pull = 0;
};

struct TurretRules {
  Vec2 position{-740, -190};
  double shot_speed = 520;
  double reload_seconds = 2.5;
  Ammo ammo = Ammo::shot;
  Aim aim = Aim::orbit;
  Root root = Root::earliest;
  bool fair = false;
  double fair_seconds = 0.35;
  Fairness fairness = Fairness::one_shot;
  bool bracket = false;
  double start_seconds = 2;
  double warning_seconds = 0.8;
  double max_flight_seconds = 20;
  double radius = 36;
  double shot_radius = 6;
  std::int32_t hits = 5;
  double silence_seconds = 7;
};

struct ShellRules {
  double speed = 900;
  double lob_seconds = 0.9;
  double warning_seconds = 2.6;
  double reload_seconds = 4.2;
  double radius = 12;
  double burst_radius = 100;
};

struct MissileRules {
  double speed = 300;
  double turn_degrees_per_second = 140;
  double fuel_seconds = 12;
  double knockout_seconds = 4;
  double grace_seconds = 2;
  Guidance guidance = Guidance::tangent;
  double radius = 12;
  double warning_seconds = 1.5;
  double closing_distance = 320;
  bool costs_hull = false;
  double fuse_distance = 0;
  double burst_radius = 120;
};

struct SkimmerRules {
  double radius = 19;
  double speed = 2.6;
  double sink = 0.3;
  std::int32_t points = 300;
};

struct HulkRules {
  double radius = 31;
  double hang_seconds = 5;
  std::int32_t chances = 2;
  std::int32_t hits = 40;
  std::int32_t damage = 3;
  double blast_radius = 190;
  std::int32_t points = 600;
  std::int32_t baits = 4;
};

struct MoteRules {
  std::int32_t flock = 24;
  double flock_radius = 62;
  double radius = 7;
  double speed = 22;
  double wheel_degrees_per_second = 11;
  std::int32_t per_health = 10;
  std::int32_t per_bait = 8;
  std::int32_t points = 15;
};

// An enemy that flies an ellipse round the planet.
struct WarshipRules {
  double radius = 0;
  std::int32_t hits = 0;
  std::int32_t points = 0;
  double speed = 0;
  double orbit_x = 0;
  double orbit_y = 0;
};

struct GunshipRules {
  WarshipRules warship{
      .radius = 27, .hits = 5, .points = 900, .speed = 200, .orbit_x = 700, .orbit_y = 485};
  TurretRules gun{.shot_speed = 460,
                  .reload_seconds = 2.8,
                  .fair = true,
                  .fairness = Fairness::any_change,
                  .start_seconds = 1,
                  .radius = 22};
};

struct BatteryRules {
  WarshipRules warship{
      .radius = 38, .hits = 6, .points = 1200, .speed = 190, .orbit_x = 780, .orbit_y = 480};
  TurretRules gun{.shot_speed = 420,
                  .reload_seconds = 4.5,
                  .fair = true,
                  .fair_seconds = 0.45,
                  .bracket = true,
                  .start_seconds = 1,
                  .warning_seconds = 1.2};
  double open_seconds = 2.4;
  bool anchors_high = false;
};

struct MinelayerRules {
  WarshipRules warship{
      .radius = 29, .hits = 4, .points = 800, .speed = 165, .orbit_x = 620, .orbit_y = 485};
  std::int32_t mines = 6;
  double reload_seconds = 2.6;
  double throw_seconds = 1.2;
  double lead_seconds = 1.6;
  double mine_seconds = 4;
  double mine_radius = 14;
  std::int32_t mine_points = 75;
  bool fair = true;
};

struct WardenRules {
  double radius = 46;
  double speed = 0.75;
  std::int32_t hits = 1;
  std::int32_t points = 700;
  std::int32_t bombs = 3;
  double shield_degrees = 200;
  double turn_degrees_per_second = 70;
};

struct BossRules {
  std::int32_t core_hits = 0;
  double open_seconds = 0;
  std::int32_t points = 3000;
  double hint_seconds = 9;
  TurretRules gun{.shot_speed = 480,
                  .reload_seconds = 3,
                  .fair = true,
                  .fairness = Fairness::any_change,
                  .radius = 30};
};

struct FortressRules : BossRules {
  FortressRules() : BossRules{.core_hits = 12, .open_seconds = 9} { gun.reload_seconds = 7; }

  TurretRules cannon{.shot_speed = 500,
                     .reload_seconds = 3.6,
                     .fair = true,
                     .fairness = Fairness::any_change,
                     .warning_seconds = 2,
                     .radius = 105,
                     .shot_radius = 9};
  double generator_radius = 28;
};

struct CarrierRules : BossRules {
  CarrierRules() : BossRules{.core_hits = 6, .open_seconds = 6} {}

  double charge_seconds = 2.2;
  double beam_seconds = 1.4;
  double rest_seconds = 1.5;
};

struct HiveRules : BossRules {
  HiveRules() : BossRules{.core_hits = 12, .open_seconds = 9} {}

  std::int32_t swarm = 3;
  double swarm_warning_seconds = 1;
  double rest_seconds = 1.5;
  double intake_radius = 50;
  std::int32_t intake_hits = 2;
  double more_speed = 0;
  bool one_hit = false;
  double leash = 0;
  double patience_seconds = 1;
};

struct DuellistRules : BossRules {
  DuellistRules() : BossRules{.core_hits = 4, .open_seconds = 7} { gun.shot_speed = 400; }

  TurretRules rapier{.shot_speed = 440,
                     .reload_seconds = 2.8,
                     .fair = true,
                     .fairness = Fairness::any_change,
                     .warning_seconds = 1.7,
                     .radius = 8,
                     .shot_radius = 8};
  double buckler_radius = 78;
};

struct SerpentRules : BossRules {
  SerpentRules() : BossRules{.core_hits = 12, .open_seconds = 10} { gun.shot_speed = 340; }

  std::int32_t segments = 14;
  std::int32_t more_segments = 4;
  double segment_radius = 30;
  std::int32_t segment_points = 60;
  double degrees_per_second = 17;
};

struct OracleRules : BossRules {
  OracleRules() : BossRules{.core_hits = 12, .open_seconds = 10, .hint_seconds = 12} {}

  double eye_radius = 34;
};

struct ScoreRules {
  std::int32_t bomb = 100;
  std::int32_t dart = 150;
  std::int32_t armoured = 250;
  std::int32_t cluster = 150;
  std::int32_t piece = 50;
  std::int32_t missile = 300;
  std::int32_t turret = 300;
  std::int32_t boss_part = 200;
  std::int32_t boss_core = 500;
  std::int32_t chain = 50;
  std::int32_t graze = 75;
  double graze_distance = 36;
  std::int32_t bait = 200;
  double steered = 1;
  std::int32_t kills_per_multiplier = 4;
  std::int32_t hits_per_multiplier = 0;
  std::int32_t risk_hits = 2;
  std::int32_t misses_per_drop = 0;
  double decay_seconds = 0;
  std::int32_t max_multiplier = 8;
  std::int32_t time_bonus = 200;
  double par_seconds = 12;
  std::int32_t health_bonus = 5000;
  std::int32_t hull_bonus = 3000;
  std::int32_t accuracy_bonus = 8000;
  double silver = 0.6;
  double gold = 0.85;
};

struct RepeatRules {
  double more_bombs = 0.25;
  double faster_bombs = 0.1;
  double lap_speed = 0.15;
  double lap_bombs = 0;
};

// Changes to the level as written. The values here change nothing, as on normal.
struct DifficultyRules {
  double bombs = 1;
  double bomb_speed = 1;
  double missiles = 1;
  double turret_reload = 1;
  double knockout = 1;
  double clear_score = 1;
  std::int32_t extra_hull = 0;
  std::int32_t extra_health = 0;
  bool any_change = true;
};

struct PairRules {
  double bombs = 1.7;
  double bomb_speed = 1.1;
  double missiles = 1.7;
  double turret_reload = 0.6;
  double revive_distance = 60;
  double revive_seconds = 1;
};

// Decoration: the simulation never reads it.
struct LevelLook {
  WorldKind world = WorldKind::terra;
  std::int32_t seed = 1;
  Music music{};
};

struct Wave {
  double seconds = 20;
  double rest_seconds = 2;
  std::int32_t bombs = 10;
  std::int32_t darts = 0;
  std::int32_t armoured = 0;
  std::int32_t clusters = 0;
  std::int32_t missiles = 0;
  std::int32_t skimmers = 0;
  std::int32_t gunships = 0;
  std::int32_t batteries = 0;
  std::int32_t minelayers = 0;
  std::int32_t wardens = 0;
  std::int32_t hulks = 0;
  std::int32_t flocks = 0;
  std::int32_t fortress = 0;
  std::int32_t carrier = 0;
  std::int32_t hive = 0;
  std::int32_t duellists = 0;
  std::int32_t serpent = 0;
  std::int32_t oracle = 0;
  double bomb_speed = 70;
  Pattern pattern = Pattern::scatter;
  std::int32_t group = 4;
  double spread_degrees = 60;
  double gap_seconds = 0.9;
  double from_degrees = 0;
  double arc_degrees = 360;
  WaveAmmo ammo = WaveAmmo::own;
  WaveAim aim = WaveAim::own;
  WaveGuidance guidance = WaveGuidance::own;
  double turret_reload = 1;
  std::string banner;
};

// What is a satellite's own. Play reads it only through loadout_of, since each player may have one.
struct Loadout {
  SatelliteRules satellite;
  GunRules gun;
  EngineRules engine;
  TrickRules tricks;
  DecoyRules decoy;
  std::vector<ReactionRules> reactions;

  // Which module gave each ability. No key holds this: it is only for reporting kills.
  std::map<Cause, std::string> givers;
};

struct Level : Loadout {
  std::string name;
  std::string description;
  std::int32_t rating = 0;
  std::int32_t clear_score = 0;
  bool endless = false;
  bool tutorial = false;

  PlanetRules planet;
  ArenaRules arena;
  BeltRules belt;
  std::optional<MoonRules> moon;
  GroundRules ground;
  BombRules bomb;
  std::vector<TurretRules> turrets;
  ShellRules shell;
  MissileRules missile;
  SkimmerRules skimmer;
  GunshipRules gunship;
  BatteryRules battery;
  MinelayerRules minelayer;
  WardenRules warden;
  HulkRules hulk;
  MoteRules mote;
  FortressRules fortress;
  CarrierRules carrier;
  HiveRules hive;
  DuellistRules duellists;
  SerpentRules serpent;
  OracleRules oracle;
  ScoreRules score;
  RepeatRules repeat;
  DifficultyRules easy{.bombs = 0.7,
                       .bomb_speed = 0.75,
                       .missiles = 0.6,
                       .turret_reload = 1.5,
                       .knockout = 0.6,
                       .clear_score = 0.4,
                       .extra_hull = 2,
                       .extra_health = 4};
  DifficultyRules hard{.bombs = 1.4, .bomb_speed = 1.3, .missiles = 1.4, .turret_reload = 0.75};
  PairRules two_players;
  LevelLook look;
  std::vector<Wave> waves;
};

inline constexpr std::size_t max_waves = 200;
inline constexpr std::size_t max_turrets = 16;

}  // namespace pd
