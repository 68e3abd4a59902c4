#include <algorithm>
#include <array>
#include <limits>
#include <memory>
#include <string>

#include "sweeps/arena.hpp"
#include "sweeps/promises.hpp"
#include "sweeps/sweeps.hpp"

namespace pd::sweep {
namespace {

// Every gun promises this and no more, or nothing.
Level with_fairness(Level level, std::optional<Fairness> fairness) {
  const auto set = [&](TurretRules& gun) {
    gun.fair = fairness.has_value();
    gun.fairness = fairness.value_or(Fairness::one_shot);
    gun.fair_seconds = 0.35;
    gun.bracket = false;
  };
  for (TurretRules& turret : level.turrets) set(turret);
  set(level.gunship.gun);
  return level;
}

// Plays on in a copy: the same throttle for 350 ms, then `next` until the shot is gone.
bool escapes(Arena arena, Id shot, Throttle next) {
  constexpr int reaction_ticks = 350 * ticks_per_second / 1000;
  silence_guns(arena.world);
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

struct Audit {
  int shots = 0;
  std::array<int, promise_count> made{};
  std::array<int, promise_count> broken{};

  void add(const World& world, const Volley& volley) {
    const Verdicts verdicts =
        judge_volley(world, volley, [&](const TurretShot& shot, oracle::Plan plan) {
          return oracle::escapes(world, shot, plan);
        });
    shots += static_cast<int>(volley.own.size());
    for (std::size_t i = 0; i < promise_count; ++i) {
      made[i] += verdicts[i] ? 1 : 0;
      broken[i] += verdicts[i].value_or(true) ? 0 : 1;
    }
  }

  void print(const std::string& name) const {
    const auto cell = [&](Promise promise) {
      const auto i = static_cast<std::size_t>(promise);
      return decimal(broken[i]) + " of " + decimal(made[i]);
    };
    Report::row({name, decimal(shots), cell(Promise::one_shot), cell(Promise::any_change),
                 cell(Promise::way_out), cell(Promise::open_throttle), cell(Promise::partner)});
  }
};

Extras any_extras(Random& random) {
  Extras extras;
  extras.partner = random.chance(0.4);
  extras.decoys = random.chance(0.25);
  extras.gunships = random.below(3);
  extras.batteries = random.chance(0.25) ? 1 : 0;
  return extras;
}

void watch_volleys(Arena arena, const std::function<void(const World&, const Volley&)>& visit) {
  for (int tick = 0; tick < ticks_per_level; ++tick) {
    const OpenThrottles open_before = open_throttles(arena.world);
    arena.tick();
    for_each_volley(arena.world, open_before,
                    [&](const Volley& volley) { visit(arena.world, volley); });
  }
}

// Guns that promise nothing, judged as if they had promised each thing in turn.
Audit audit_of_unfair_guns(int shots, Random& random) {
  Audit audit;
  while (audit.shots < shots) {
    const Level level =
        with_fairness(with_eager_guns(playable_level(random), random), std::nullopt);
    const Arena arena(level, random, 1, {.partner = true, .gunships = 1});
    watch_volleys(arena, [&](const World& world, Volley volley) {
      volley.gun.fair = true;
      volley.gun.fairness = audit.shots % 2 == 0 ? Fairness::one_shot : Fairness::any_change;
      volley.open[volley.target] = Throttle::boost;
      audit.add(world, volley);
    });
  }
  return audit;
}

struct Following {
  int brackets = 0;
  int hits = 0;  // while a throttle was shown as open
};

// A player who sets the open throttle once it has shown for `late_ticks`.
void follow_open_throttle(Arena arena, int late_ticks, Following& tally) {
  const World& world = arena.world;
  int shown_ticks = 0;
  for (int tick = 0; tick < 4 * ticks_per_level; ++tick) {
    const std::optional<Throttle> open = open_throttles(world)[0];
    if (open && shown_ticks >= late_ticks) arena.hold(*open);
    arena.tick();
    shown_ticks = open && open == open_throttles(world)[0] ? shown_ticks + 1 : 0;
    for (const Event& event : world.events) {
      tally.hits += open && event.type == EventType::turret_shot_hit ? 1 : 0;
    }
    for_each_volley(world, {},
                    [&](const Volley& volley) { tally.brackets += volley.own[0].open ? 1 : 0; });
  }
}

struct Dodges {
  int shots = 0;
  int hits = 0;
  double minutes = 0;
};

bool has_passed_orbit(const World& world, const TurretShot& shot) {
  const SatelliteRules& rules = world.level->satellite;
  const Vec2 centre = rules.orbits == Centre::moon ? moon_of(world)->motion.to : Vec2{0, 0};
  const Vec2 out = shot.motion.to - centre;
  return glm::dot(out, shot.velocity) > 0 &&
         glm::length(out) > rules.orbit_radius + rules.radius + shot.radius;
}

// Plays every wave once. The player cruises, presses `key` 0.15 to 0.45 s after a shot or a shell,
// and lets go when every one has passed.
void dodge_through(Level level, Throttle key, Random& random, Dodges& tally) {
  level.satellite.hull = level.planet.health = 9999;
  World world =
      start_world(std::make_shared<const Level>(std::move(level)), {.seed = random.bits()});
  constexpr std::int64_t no_press = std::numeric_limits<std::int64_t>::max();
  std::int64_t press_tick = no_press;
  while (world.waves.round == 0 && world.outcome == Outcome::playing) {
    step(world, Input{.throttle = world.tick >= press_tick ? key : Throttle::cruise});
    for (const Event& event : world.events) {
      if (event.type == EventType::turret_shot_hit || event.type == EventType::shell_hit)
        ++tally.hits;
      if (event.type != EventType::turret_fired && event.type != EventType::shell_fired) continue;
      ++tally.shots;
      if (press_tick == no_press) press_tick = world.tick + to_ticks(random.between(0.15, 0.45));
    }
    const auto has_passed = [&](const TurretShot& shot) { return has_passed_orbit(world, shot); };
    if (world.shells.empty() &&
        std::all_of(world.turret_shots.begin(), world.turret_shots.end(), has_passed))
      press_tick = no_press;
  }
  tally.minutes += to_seconds(world.tick) / 60;
}

}  // namespace

void fair_shots_can_be_dodged(int size, Report& report) {
  Report::table({"Levels", "Shots", "Cannot be dodged", "The same with fair = false"});
  const int shots = size / 10;
  Random random;
  int unfair_without_key = 0;
  const auto add_row = [&](const std::string& name, const auto& draw) {
    if (!report.wants(name)) return;
    random = {3};
    const int with =
        count_unfair([&] { return with_fairness(draw(), Fairness::one_shot); }, shots, random);
    const int without =
        count_unfair([&] { return with_fairness(draw(), std::nullopt); }, shots, random);
    Report::row({name, decimal(shots), decimal(with), decimal(without)});
    report.require(with == 0, "a throttle change 350 ms after a fair shot dodges it");
    unfair_without_key += without;
  };
  const std::vector<NamedLevel> shipped = shipped_levels();
  add_row("shipped", [&] { return shipped[random.below(static_cast<int>(shipped.size()))].level; });
  add_row("random, playable", [&] { return playable_level(random); });
  add_row("random arenas", [&] { return playable_arena(random); });
  report.require_of_sample(unfair_without_key > 0, "without the key, some shots cannot be dodged");
}

void guns_keep_their_promises(int size, Report& report) {
  Report::table({"Levels", "Shots", "No change escapes", "Boost or brake is hit", "No way out",
                 "The open throttle is hit", "No way out for the partner"});
  const auto is_some = [](int count) { return count > 0; };
  for (const LevelSource& source : level_sources()) {
    if (!report.wants(source.name)) continue;
    Random random{8};
    Audit audit;
    while (audit.shots < size / source.cost ||
           !std::all_of(audit.made.begin(), audit.made.end(), is_some)) {
      const Level level =
          with_any_fairness(with_eager_guns(source.draw(random), random), random, 1);
      const Extras extras = any_extras(random);
      watch_volleys(Arena(level, random, random.between(0.3, 3), extras),
                    [&](const World& world, const Volley& volley) { audit.add(world, volley); });
    }
    audit.print(source.name);
    report.require(std::none_of(audit.broken.begin(), audit.broken.end(), is_some),
                   "every gun keeps every promise, to both players, decoy or none");
  }
  Random random{8};
  const Audit unfair = audit_of_unfair_guns(report.at_least(size / 20, 1000), random);
  unfair.print("playable, guns not fair");
  report.require_of_sample(std::all_of(unfair.broken.begin(), unfair.broken.end(), is_some),
                           "the judge finds each promise broken by guns that did not make it");
}

void the_open_throttle_is_safe(int size, Report& report) {
  Report::table({"The open throttle is set", "Brackets", "Hits while it showed"});
  for (const bool in_time : {true, false}) {
    Random random{9};
    Following tally;
    while (tally.brackets < std::max(size / (in_time ? 20 : 50), 10)) {
      Level level = with_fairness(playable_level(random), Fairness::all_shots);
      level.gunship.gun.bracket = random.chance(0.5);
      follow_open_throttle(Arena(level, random, 0, {.gunships = 1, .batteries = 1}),
                           to_ticks(in_time ? 0.3 : 3), tally);
    }
    Report::row(
        {in_time ? "0.3 s late" : "3 s late", decimal(tally.brackets), decimal(tally.hits)});
    report.require((tally.hits == 0) == in_time,
                   in_time ? "nothing hits a player who follows the open throttle"
                           : "a player who is too late is hit");
  }
}

void plain_dodges_work(int size, Report& report) {
  Report::table({"Level", "Key", "Shots", "Hits", "Shots a minute", "Hits with fair = false"});
  int hits_without_key = 0;
  for (const NamedLevel& shipped : arcade_levels()) {
    for (const Throttle key : {Throttle::boost, Throttle::brake}) {
      Random random{10};
      const auto trial = [&](const Level& level, int shots) {
        Dodges tally;
        while (tally.shots < shots) dodge_through(level, key, random, tally);
        return tally;
      };
      const Dodges with = trial(shipped.level, report.at_least(size / 50, 100));
      const Dodges without =
          trial(with_fairness(shipped.level, std::nullopt), report.at_least(size / 200, 20));
      Report::row({shipped.name, key == Throttle::boost ? "boost" : "brake", decimal(with.shots),
                   decimal(with.hits), decimal(with.shots / with.minutes, 1),
                   percent(without.hits, without.shots)});
      report.require_of_sample(100 * with.hits <= with.shots,
                               "plain boost and plain brake are each hit by at most 1% of shots");
      report.require_of_sample(with.shots >= 10 * with.minutes,
                               "the turret fires at least 10 times a minute");
      hits_without_key += without.hits;
    }
  }
  report.require_of_sample(hits_without_key > 0, "without the key, the same dodges are hit");
}

}  // namespace pd::sweep
