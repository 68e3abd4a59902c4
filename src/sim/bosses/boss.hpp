#pragma once

// What the bosses share. Each keeps its core shut until the player has turned its own attack
// against it, and only the core can be shot. Its body and its parts are in World::enemies.

#include <array>
#include <cstdint>
#include <optional>

#include "math/hash.hpp"
#include "sim/enemies/enemy.hpp"
#include "sim/input.hpp"
#include "text/phrase.hpp"

namespace pd {

struct BossRules;
struct Level;
struct Missile;

inline constexpr std::int32_t boss_phases = 3;

// How long the stances that end by themselves last.
inline constexpr double boss_arriving_seconds = 3.5;
inline constexpr double boss_reeling_seconds = 3.5;
inline constexpr double boss_dying_seconds = 3.5;

// A part flies out to its post for this long, and nothing touches it meanwhile.
inline constexpr double part_deploy_seconds = 1.5;

enum class Stance : std::uint8_t { arriving, guarded, open, reeling, dying };

// An attack of its own. Guns keep their own time.
struct BossAttack {
  std::int64_t warned = 0;  // ticks; all are in the past between attacks
  std::int64_t begins = 0;
  std::int64_t ends = 0;
  Player target = 0;
};

struct Boss {
  Id id = 0;
  EnemyKind kind{};
  std::int32_t phase = 0;
  Stance stance = Stance::arriving;
  std::int64_t phase_tick = 0;  // when each began
  std::int64_t stance_tick = 0;
  std::int64_t progress_tick = 0;  // when the player last got anywhere
  std::int32_t cores_left = 0;     // in this phase
  std::int32_t core_hits = 0;      // that the present one can still take
  std::int32_t part_hits = 0;      // that its parts could take as the phase began
  double home = 0;                 // the bearing of its first station
  double swing = 0;                // how far from its station the stance found it
  BossAttack attack;
  BossState state;
  std::int64_t bounty = 0;  // for what was still to come when it began to die

  std::int32_t cores_broken = 0;  // in the whole fight
  std::int64_t break_tick = 0;    // when and where the last one was
  Vec2 break_position{0, 0};
  Vec2 rest_position{0, 0};  // where its body lies as it dies
};

// What is a boss's own. The functions that may be null say so.
struct BossScript {
  const BossRules& (*rules)(const Level&) = nullptr;
  std::array<Phrase, boss_phases> phase_titles;
  std::array<Phrase, boss_phases> hints;
  std::array<std::int32_t, boss_phases> cores{1, 1, 1};
  double core_radius = 0;
  Vec2 track{0, 0};  // the half axes of the ellipse that it keeps to

  // Its station on that ellipse, `seconds` from now.
  double (*bearing)(const World&, double seconds) = nullptr;
  // As it closes, at the start of a phase or after an opening. Optional.
  void (*close)(World&, const Enemy& body, bool new_phase) = nullptr;
  // Each tick while it is shut. True once it must open.
  bool (*guard)(World&, const Enemy& body) = nullptr;
  // Where a gun is, from the body's centre.
  Vec2 (*gun_post)(const World&, const Enemy& body, std::int32_t number) = nullptr;
  bool (*gun_is_awake)(const World&, std::int32_t number) = nullptr;
  std::int32_t guns = 0;
  bool keeps_state = false;  // when its stance changes

  // The rest are optional. When, between `from` and `until` seconds on, its own attack will first
  // hurt a player who sets this throttle now; else never_seconds.
  double (*foresee)(const World&, Player, Throttle, double from, double until) = nullptr;
  // Whether a missile is worth more alive, as a weapon against it.
  bool (*is_in_tow)(const World&, const Missile&) = nullptr;
  // Whether a missile that is at `position`, `seconds` from now, is sure to end there.
  bool (*swallows_missile)(const World&, Vec2 position, double seconds) = nullptr;
  // Whether it has its missiles cut their target off, whatever their level's guidance.
  bool (*leads_missiles)(const World&) = nullptr;
  // For one that keeps to no ellipse, and for one whose core is not at its centre.
  Vec2 (*position)(const World&, double seconds) = nullptr;
  Vec2 (*core_position)(const World&) = nullptr;
  // The throttle that this gun's shell expects its target to dodge with.
  std::optional<Throttle> (*guess)(const World&, const Turret&) = nullptr;
};

// Whether the level is one wave, which brings a boss.
bool is_boss_fight(const Level& level);

const BossScript& script_of(const Boss& boss);
const BossRules& rules_of(const World& world, const Boss& boss);

// A missile that guns which aim themselves leave alone.
bool is_in_tow(const World& world, const Missile& missile);

// One of the parts that keep the present boss shut.
bool is_boss_part(const World& world, const Enemy& enemy);

// Whether a boss has its missiles cut their target off.
bool boss_leads_missiles(const World& world);

// The dodge that this gun aims at, if it is a boss's and does not aim at the course being held.
std::optional<Throttle> guess_of(const World& world, const Turret& gun);

// The rest need World::boss.

const Enemy& boss_body(const World& world);
Vec2 boss_position(const World& world, double seconds_ahead = 0);
double seconds_in_stance(const World& world);
double seconds_in_phase(const World& world);

// What is left of this phase, from 1 to 0.
double phase_left(const World& world);

// The player has got nowhere for so long that the trick should be shown.
bool needs_hint(const World& world);

// The wave's time is up with its boss alive: nothing pays, and bombs come ever faster.
bool in_overtime(const World& world);

// For the scripts.

void enter_boss(World& world, Enemy& body);
Vec2 move_boss(const World& world, Enemy& body);
void work_boss(World& world, Enemy& body);
HitEffect effect_on_boss(const World& world, const Enemy& body, const Hit& hit);
const TurretRules& boss_gun(const World& world, const Turret& turret);

// A gun that fires shells, by the level's rules for them.
extern const TurretRules boss_mortar;

// How much of the way to its station it has yet to go.
double way_to_go(const World& world, double seconds_ahead = 0);

// From 0 to 1, level at both ends.
double eased(double share);

// Null when there is no room.
Enemy* add_part(World& world, EnemyKind kind, std::size_t post);
// On its way from the body to `post`, round the planet.
Vec2 deploying(const World& world, Vec2 post, double age_seconds);
bool is_deployed(const Enemy& part);
// The hits that its parts can still take.
std::int32_t part_hits_left(const World& world);

// Warns of an attack on the next player in turn.
void announce_attack(World& world, double warning_seconds, double seconds);
Player next_victim(const World& world);

void hash_into(Hasher& hasher, const Boss& boss);

}  // namespace pd
