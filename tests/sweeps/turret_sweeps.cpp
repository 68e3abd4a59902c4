#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "sweeps/arena.hpp"
#include "sweeps/promises.hpp"
#include "sweeps/sweeps.hpp"

namespace pd::sweep {
namespace {

Level with_aim(Level level, WaveAim aim) {
  for (Wave& wave : level.waves) wave.aim = aim;
  return level;
}

// Turrets alone, or with gunships, whose guns move.
struct Trial {
  const char* guns;
  Extras extras;
  int cost = 1;
};

constexpr std::array gun_trials{Trial{"turrets", {}}, Trial{"gunships", {.gunships = 3}, 5}};

Level level_for(const Trial& trial, const LevelSource& source, Random& random) {
  Level level = with_aim(with_eager_guns(source.draw(random), random), WaveAim::orbit);
  if (trial.extras.gunships > 0) level.turrets.clear();
  return level;
}

struct Hits {
  int levels = 0;
  int shots = 0;  // whose whole flight saw no change of throttle
  int hits = 0;
  int in_a_ramp = 0;
  int while_hidden = 0;
  int brackets = 0;
  int closed = 0;  // brackets that hit both throttles that they cover
};

struct FollowedShot {
  Id id;
  bool in_a_ramp;
  bool while_hidden;
};

void judge_bracket(const World& world, const Volley& volley, Hits& tally) {
  const auto open = volley.own[0].open;
  if (!open) return;
  const auto is_closed = [&](Throttle throttle) {
    return throttle == *open ||
           std::any_of(volley.own.begin(), volley.own.end(), [&](const TurretShot& shot) {
             return !oracle::escapes(world, shot, {0, throttle, volley.gun.fair_seconds});
           });
  };
  ++tally.brackets;
  tally.closed += std::all_of(all_throttles.begin(), all_throttles.end(), is_closed) ? 1 : 0;
}

// `on_fired` may alter a new shot, and says whether to follow it. Every followed shot is seen to
// its end, unless the throttle changes first.
template <class OnFired>
void follow_shots(Arena& arena, Hits& tally, const OnFired& on_fired) {
  World& world = arena.world;
  std::vector<FollowedShot> followed;
  for (int tick = 0; tick < ticks_per_level || !followed.empty(); ++tick) {
    if (tick == ticks_per_level) {
      arena.hold(world.satellites[0].throttle);
      silence_guns(world);
    }
    if (arena.tick()) followed.clear();
    std::erase_if(followed, [&](const FollowedShot& shot) {
      if (is_in_flight(world, shot.id)) return false;
      ++tally.shots;
      tally.hits += has_hit(world, shot.id) ? 1 : 0;
      tally.in_a_ramp += shot.in_a_ramp ? 1 : 0;
      tally.while_hidden += shot.while_hidden ? 1 : 0;
      return true;
    });
    if (tick >= ticks_per_level) continue;
    for_each_volley(world, {}, [&](const Volley& volley) { judge_bracket(world, volley, tally); });
    for (TurretShot& shot : world.turret_shots) {
      const bool is_new = shot.motion.from == shot.motion.to;
      if (!is_new || shot.open || !on_fired(shot)) continue;
      followed.push_back(
          {shot.id, world.satellites[0].orbit.rate != world.satellites[0].orbit.target_rate,
           oracle::is_hidden(world, rules_in_place(world, world.turrets[shot.turret]))});
    }
  }
  ++tally.levels;
}

struct Holds {
  int checked = 0;
  int wrong = 0;
  int in_sight = 0;      // the satellite could be seen, but the flight was not clear
  int for_fairness = 0;  // the flight was clear, but a promise forbade it
};

// A gun rounds toward safety by about the chord error, and so does not owe closer shots.
constexpr double owed_margin = 0.25;

std::optional<TurretShot> shot_to_meet(const World& world, const TurretRules& gun,
                                       oracle::Plan plan) {
  const auto meeting = oracle::earliest_meeting(world, gun, plan);
  if (!meeting || meeting->seconds > gun.max_flight_seconds - 0.01) return std::nullopt;
  return TurretShot{.motion = still_at(gun.position),
                    .velocity = glm::normalize(meeting->point - gun.position) * gun.shot_speed,
                    .radius = gun.shot_radius,
                    .marker = meeting->point};
}

bool would_be_fair(const World& world, const TurretRules& gun, std::span<const TurretShot> own,
                   std::optional<Throttle> open, Holds& tally) {
  const auto clears = [&](const TurretShot& shot, oracle::Plan plan) {
    return oracle::clears(world, shot, plan, owed_margin);
  };
  const Verdicts verdicts =
      judge_volley(world, {gun, 0, own, world.turret_shots, {open}}, clears, 1);
  const bool fair = std::find(verdicts.begin(), verdicts.end(), false) == verdicts.end();
  tally.for_fairness += fair ? 0 : 1;
  return fair;
}

bool has_a_shot(const World& world, const TurretRules& gun, Holds& tally) {
  const auto shot = shot_to_meet(world, gun, {0, world.satellites[0].throttle, 0});
  if (!shot) return false;
  if (!oracle::flight_is_clear(world, gun, shot->marker, owed_margin)) {
    tally.in_sight += oracle::is_hidden(world, gun) ? 0 : 1;
    return false;
  }
  return would_be_fair(world, gun, {&*shot, 1}, open_throttles(world)[0], tally);
}

// A gun is held to the throttle that it has shown, and waits while another gun shows one.
bool has_a_bracket(const World& world, const Turret& turret, const TurretRules& gun, Holds& tally) {
  if (!turret.open && open_throttles(world)[0]) return false;
  return std::any_of(all_throttles.begin(), all_throttles.end(), [&](Throttle open) {
    if (turret.open && open != *turret.open) return false;
    std::vector<TurretShot> own;
    for (const Throttle closed : all_throttles) {
      if (closed == open) continue;
      const auto shot = shot_to_meet(world, gun, {0, closed, gun.fair_seconds});
      if (!shot || oracle::stop_on_the_way(world, gun, shot->marker, owed_margin)) return false;
      own.push_back(*shot);
    }
    return would_be_fair(world, gun, own, open, tally);
  });
}

void check_holds(Arena& arena, Random& random, Holds& tally) {
  const World& world = arena.world;
  std::map<Id, double> loaded_at;
  for (const Turret& turret : world.turrets) loaded_at[turret.id] = 0.5;
  for (int tick = 0; tick < ticks_per_level; ++tick) {
    const OpenThrottles open_before = open_throttles(world);
    arena.tick();
    const double now = to_seconds(world.tick);
    for (const Event& event : world.events) {
      if (event.type != EventType::turret_fired) continue;
      const Turret& turret = world.turrets[event.value];
      loaded_at[turret.id] = now + rules_of(world, turret).reload_seconds;
    }
    // Guns act in turn, so some may have seen the other throttle.
    if (open_throttles(world) != open_before) continue;
    for (const Turret& turret : world.turrets) {
      if (turret.asleep || now < loaded_at[turret.id] + tick_seconds || !random.chance(0.05))
        continue;
      const TurretRules gun = rules_in_place(world, turret);
      const bool owed =
          gun.bracket ? has_a_bracket(world, turret, gun, tally) : has_a_shot(world, gun, tally);
      ++tally.checked;
      tally.wrong += owed ? 1 : 0;
    }
  }
}

// Follows each shot that is fired at a ghost until it touches it, or plainly has not. One that
// outlives the ghost, or runs into the real satellite, is not counted.
void follow_shots_at_decoy(Arena& arena, Hits& tally) {
  const World& world = arena.world;
  const std::optional<Decoy>& decoy = world.satellites[0].decoy;
  std::vector<TurretShot> followed;
  for (int tick = 0; tick < ticks_per_level; ++tick) {
    arena.tick();
    if (!decoy) followed.clear();
    std::erase_if(followed, [&](TurretShot& shot) {
      if (has_hit(world, shot.id)) return true;
      shot.motion.move_to(shot.motion.to + shot.velocity * tick_seconds);
      const bool touches = oracle::least_distance(shot.motion.from - decoy->motion.from,
                                                  shot.motion.to - decoy->motion.to) <=
                           world.level->satellite.radius + shot.radius;
      if (!touches && --shot.marker_ticks > -2 && is_in_flight(world, shot.id)) return false;
      ++tally.shots;
      tally.hits += touches ? 1 : 0;
      return true;
    });
    for (const TurretShot& shot : world.turret_shots) {
      const bool in_time = decoy && shot.marker_ticks + 2 < decoy->ticks_left;
      if (in_time && shot.motion.to == shot.origin) followed.push_back(shot);
    }
  }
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
  Report::table({"Levels", "Guns", "Count", "Shots", "Hits", "Fired in a ramp",
                 "Fired while hidden", "Brackets", "Hit both covered throttles"});
  int brackets = 0;
  for (const Trial& trial : gun_trials) {
    for (const LevelSource& source : level_sources()) {
      if (!report.wants(source.name)) continue;
      Random random{1};
      Hits tally;
      while (tally.shots < report.at_least(size / trial.cost / source.cost, 150)) {
        const Level level = level_for(trial, source, random);
        Arena arena(level, random, random.between(0.5, 6), trial.extras);
        follow_shots(arena, tally, [](const TurretShot&) { return true; });
      }
      Report::row({source.name, trial.guns, decimal(tally.levels), decimal(tally.shots),
                   decimal(tally.hits), decimal(tally.in_a_ramp), decimal(tally.while_hidden),
                   decimal(tally.brackets), decimal(tally.closed)});
      report.require(tally.hits == tally.shots,
                     "every shot hits a satellite that holds its throttle");
      report.require_of_sample(tally.in_a_ramp > 0 && tally.while_hidden > 0,
                               "guns fire during ramps, and at a satellite that is hidden now");
      report.require(tally.closed == tally.brackets,
                     "a bracket hits both throttles that it covers");
      brackets += tally.brackets;
    }
  }
  report.require_of_sample(brackets > 0, "a bracket hits both throttles that it covers");
}

void turrets_take_every_shot(int size, Report& report) {
  Report::table({"Levels", "Guns", "Ticks of held fire checked", "Target in sight",
                 "Held for fairness", "Had a shot"});
  for (const Trial& trial : gun_trials) {
    for (const LevelSource& source : level_sources()) {
      if (!report.wants(source.name)) continue;
      Random random{2};
      Holds tally;
      while (tally.checked < report.at_least(size / trial.cost / source.cost, 500)) {
        Arena arena(with_any_fairness(level_for(trial, source, random), random, 0.4), random, 1,
                    trial.extras);
        check_holds(arena, random, tally);
      }
      Report::row({source.name, trial.guns, decimal(tally.checked), decimal(tally.in_sight),
                   decimal(tally.for_fairness), decimal(tally.wrong)});
      report.require(tally.wrong == 0, "a loaded gun holds fire only when it has no shot");
      report.require_of_sample(tally.in_sight > 0,
                               "it holds fire at a target in sight if the flight is blocked");
      report.require_of_sample(tally.for_fairness > 0,
                               "the judge finds shots that only fairness held back");
    }
  }
}

void shots_meet_the_decoy(int size, Report& report) {
  Report::table({"Levels", "Aim", "Shots at a decoy", "Met it"});
  for (const LevelSource& source : level_sources()) {
    if (!report.wants(source.name)) continue;
    for (const WaveAim aim : {WaveAim::orbit, WaveAim::line}) {
      Random random{7};
      Hits tally;
      const bool exact = aim == WaveAim::orbit;
      while (tally.shots < report.at_least(size / source.cost / (exact ? 5 : 20), 50)) {
        Arena arena(with_aim(with_eager_guns(source.draw(random), random), aim), random, 1,
                    {.decoys = true, .gunships = 1});
        follow_shots_at_decoy(arena, tally);
      }
      Report::row(
          {source.name, exact ? "orbit" : "line", decimal(tally.shots), decimal(tally.hits)});
      if (exact) {
        report.require(tally.hits == tally.shots,
                       "every shot at a decoy meets it, whatever the satellite does");
      } else {
        report.require_of_sample(tally.hits < tally.shots,
                                 "with line aim, the same judge finds misses");
      }
    }
  }
}

void compare_aims(int size, Report& report) {
  Report::table({"Orbit", "No lead", "line", "orbit"});
  for (const NamedLevel& example : example_levels()) {
    Random random{4};
    const auto trial = [&](WaveAim aim, bool lead) {
      Hits tally;
      while (tally.shots < size / 5) {
        Arena arena(with_aim(with_eager_guns(example.level, random), aim), random, 0);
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
