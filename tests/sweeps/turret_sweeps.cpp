#include <algorithm>
#include <vector>

#include "sweeps/arena.hpp"
#include "sweeps/oracle.hpp"
#include "sweeps/sweeps.hpp"

namespace pd::sweep {
namespace {

// Each level is played this long, so that a sweep sees many levels.
constexpr int ticks_per_level = 6 * ticks_per_second;

// Up to three turrets that start at once and reload quickly. Where and how they shoot is kept.
Level with_eager_turrets(Level level, Random& random) {
  level.turrets.resize(std::min<std::size_t>(level.turrets.size(), 3));
  for (TurretRules& turret : level.turrets) {
    turret.start_seconds = random.between(0, 0.5);
    turret.reload_seconds = random.between(0.1, 0.6);
    turret.warning_seconds = 0;
  }
  return level;
}

Level with_aim(Level level, WaveAim aim) {
  for (Wave& wave : level.waves) wave.aim = aim;
  return level;
}

Level with_fairness(Level level, bool fair) {
  for (TurretRules& turret : level.turrets) turret.fair = fair;
  return level;
}

bool is_in_flight(const World& world, Id id) {
  return std::any_of(world.turret_shots.begin(), world.turret_shots.end(),
                     [&](const TurretShot& shot) { return shot.id == id; });
}

struct Hits {
  int levels = 0;
  int shots = 0;  // whose whole flight saw no change of throttle
  int hits = 0;
  int in_a_ramp = 0;
  int while_hidden = 0;
};

struct FollowedShot {
  Id id;
  bool in_a_ramp;
  bool while_hidden;
};

bool has_hit(const World& world, Id shot) {
  return std::any_of(world.events.begin(), world.events.end(), [&](const Event& event) {
    return event.type == EventType::turret_shot_hit && event.id == shot;
  });
}

// `on_fired` may alter a new shot, and says whether to follow it. Every followed shot is seen to
// its end, unless the throttle changes first.
template <class OnFired>
void follow_shots(Arena& arena, Hits& tally, const OnFired& on_fired) {
  World& world = arena.world;
  std::vector<FollowedShot> followed;
  for (int tick = 0; tick < ticks_per_level || !followed.empty(); ++tick) {
    if (tick == ticks_per_level) arena.hold(world.satellites[0].throttle);
    if (arena.tick()) followed.clear();
    std::erase_if(followed, [&](const FollowedShot& shot) {
      if (is_in_flight(world, shot.id)) return false;
      ++tally.shots;
      tally.hits += has_hit(world, shot.id) ? 1 : 0;
      tally.in_a_ramp += shot.in_a_ramp ? 1 : 0;
      tally.while_hidden += shot.while_hidden ? 1 : 0;
      return true;
    });
    for (TurretShot& shot : world.turret_shots) {
      const bool is_new = shot.motion.from == shot.motion.to;
      if (!is_new || tick >= ticks_per_level || !on_fired(shot)) continue;
      followed.push_back({shot.id,
                          world.satellites[0].orbit.rate != world.satellites[0].orbit.target_rate,
                          oracle::is_hidden(world, world.level->turrets[shot.turret])});
    }
  }
  ++tally.levels;
}

struct Holds {
  int checked = 0;
  int wrong = 0;
  int in_sight = 0;  // the satellite could be seen, but the flight was not clear
};

// The turret rounds toward safety by about the chord error, and so does not owe closer shots.
bool has_a_shot(const World& world, const TurretRules& turret, Holds& tally) {
  constexpr double margin = 0.25;
  const auto meeting = oracle::earliest_meeting(world, turret);
  if (!meeting || meeting->seconds > turret.max_flight_seconds - 0.01) return false;
  if (!oracle::flight_is_clear(world, turret, meeting->point, margin)) {
    tally.in_sight += oracle::is_hidden(world, turret) ? 0 : 1;
    return false;
  }
  return !turret.fair || oracle::is_dodgeable(world, turret, meeting->point, margin);
}

void check_holds(Arena& arena, Random& random, Holds& tally) {
  const World& world = arena.world;
  const std::vector<TurretRules>& turrets = world.level->turrets;
  std::vector<double> loaded_at(turrets.size(), 0.5);
  for (int tick = 0; tick < ticks_per_level; ++tick) {
    arena.tick();
    const double now = to_seconds(world.tick);
    for (const Event& event : world.events) {
      if (event.type != EventType::turret_fired) continue;
      loaded_at[event.value] = now + turrets[event.value].reload_seconds;
    }
    for (std::size_t i = 0; i < turrets.size(); ++i) {
      if (now < loaded_at[i] + tick_seconds || !random.chance(0.05)) continue;
      ++tally.checked;
      tally.wrong += has_a_shot(world, turrets[i], tally) ? 1 : 0;
    }
  }
}

// Plays on in a copy: the same throttle for 350 ms, then `next` until the shot is gone.
bool escapes(Arena arena, Id shot, Throttle next) {
  constexpr int reaction_ticks = 350 * ticks_per_second / 1000;
  for (Turret& turret : arena.world.turrets) turret.silent_ticks = 1'000'000;
  arena.hold(arena.world.satellites[0].throttle);
  for (int tick = 0; is_in_flight(arena.world, shot); ++tick) {
    if (tick == reaction_ticks) arena.hold(next);
    arena.tick();
    if (has_hit(arena.world, shot)) return false;
  }
  return true;
}

bool some_change_escapes(const Arena& arena, Id shot) {
  for (const Throttle next : {Throttle::boost, Throttle::brake, Throttle::cruise}) {
    if (next != arena.world.satellites[0].throttle && escapes(arena, shot, next)) return true;
  }
  return false;
}

// How many of `shots` shots cannot be dodged.
template <class Draw>
int count_unfair(const Draw& draw_level, int shots, Random& random) {
  int unfair = 0;
  while (shots > 0) {
    Level level = draw_level();
    for (TurretRules& turret : level.turrets) turret.start_seconds = random.between(0, 2);
    Arena arena(level, random, random.between(0.3, 2));
    for (int tick = 0; tick < ticks_per_level; ++tick) {
      arena.tick();
      for (const Event& event : arena.world.events) {
        if (event.type != EventType::turret_fired || shots-- <= 0) continue;
        unfair += some_change_escapes(arena, event.id) ? 0 : 1;
      }
    }
  }
  return unfair;
}

// Turns the shot to where the satellite is now, if it can fly there.
bool aim_with_no_lead(const World& world, TurretShot& shot) {
  const TurretRules& turret = world.level->turrets[shot.turret];
  const Vec2 target = world.satellites[0].motion.to;
  shot.velocity = glm::normalize(target - turret.position) * turret.shot_speed;
  return oracle::flight_is_clear(world, turret, target, 0);
}

}  // namespace

void every_shot_hits(int size, Report& report) {
  Report::table({"Levels", "Count", "Shots", "Hits", "Fired in a ramp", "Fired while hidden"});
  for (const LevelSource& source : level_sources()) {
    Random random{1};
    Hits tally;
    while (tally.shots < size) {
      const Level level = with_aim(with_eager_turrets(source.draw(random), random), WaveAim::orbit);
      Arena arena(level, random, random.between(0.5, 6));
      follow_shots(arena, tally, [](const TurretShot&) { return true; });
    }
    Report::row({source.name, decimal(tally.levels), decimal(tally.shots), decimal(tally.hits),
                 decimal(tally.in_a_ramp), decimal(tally.while_hidden)});
    report.require(tally.hits == tally.shots,
                   "every shot hits a satellite that holds its throttle");
    report.require(tally.in_a_ramp > 0 && tally.while_hidden > 0,
                   "turrets fire during ramps, and at a satellite that is hidden now");
  }
}

void turrets_take_every_shot(int size, Report& report) {
  Report::table({"Levels", "Ticks of held fire checked", "Target in sight", "Had a shot"});
  for (const LevelSource& source : level_sources()) {
    Random random{2};
    Holds tally;
    while (tally.checked < size) {
      const Level level = with_aim(with_eager_turrets(source.draw(random), random), WaveAim::orbit);
      Arena arena(with_fairness(level, random.chance(0.3)), random, 1);
      check_holds(arena, random, tally);
    }
    Report::row(
        {source.name, decimal(tally.checked), decimal(tally.in_sight), decimal(tally.wrong)});
    report.require(tally.wrong == 0, "a loaded turret holds fire only when it has no shot");
    report.require(tally.in_sight > 0,
                   "it holds fire at a target in sight if the flight is blocked");
  }
}

void fair_shots_can_be_dodged(int size, Report& report) {
  Report::table({"Level", "Shots", "Cannot be dodged", "The same with fair = false"});
  const int shots = size / 10;
  Random random{3};
  int unfair = 0;
  int unfair_without_key = 0;
  const auto add_row = [&](const std::string& name, const auto& draw) {
    const int with = count_unfair(draw, shots, random);
    const int without = count_unfair([&] { return with_fairness(draw(), false); }, shots, random);
    Report::row({name, decimal(shots), decimal(with), decimal(without)});
    unfair += with;
    unfair_without_key += without;
  };
  for (const NamedLevel& shipped : shipped_levels()) {
    add_row(shipped.name, [&] { return shipped.level; });
  }
  add_row("random, playable", [&] { return with_fairness(playable_level(random), true); });
  report.require(unfair == 0, "a throttle change 350 ms after a fair shot dodges it");
  report.require(unfair_without_key > 0, "without the key, some shots cannot be dodged");
}

void compare_aims(int size, Report& report) {
  Report::table({"Orbit", "No lead", "line", "orbit"});
  for (const NamedLevel& example : example_levels()) {
    Random random{4};
    const auto trial = [&](WaveAim aim, bool lead) {
      Hits tally;
      while (tally.shots < size / 5) {
        Arena arena(with_aim(with_eager_turrets(example.level, random), aim), random, 0);
        follow_shots(arena, tally,
                     [&](TurretShot& shot) { return lead || aim_with_no_lead(arena.world, shot); });
      }
      return tally;
    };
    const Hits none = trial(WaveAim::line, false);
    const Hits line = trial(WaveAim::line, true);
    const Hits orbit = trial(WaveAim::orbit, true);
    Report::row({example.name, percent(none.hits, none.shots), percent(line.hits, line.shots),
                 percent(orbit.hits, orbit.shots)});
    report.require(2 * line.hits < line.shots && orbit.hits == orbit.shots,
                   "line aim mostly misses, and orbit aim never does");
  }
}

}  // namespace pd::sweep
