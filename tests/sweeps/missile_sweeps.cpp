#include <algorithm>

#include "sweeps/arena.hpp"
#include "sweeps/flights.hpp"
#include "sweeps/sweeps.hpp"

namespace pd::sweep {
namespace {

constexpr int missiles_per_level = 10;
constexpr double trial_fuel_seconds = 15;

Vec2 on_the_edge(Random& random) {
  return edge_point(unit_at(random.between(0, full_turn)));
}

Level for_missiles(Level level, Guidance guidance, double fuel_seconds) {
  level.turrets.clear();
  level.missile.guidance = guidance;
  level.missile.fuel_seconds = fuel_seconds;
  return level;
}

struct Comparison {
  Flights unguarded;
  Flights tangent;
  Flights lead;

  // One salvo under each guidance.
  void add(const Level& level, double fuel_seconds, Random& random, double weave_seconds,
           const std::function<Vec2()>& launch_point) {
    Arena first(for_missiles(level, Guidance::tangent, fuel_seconds), random, weave_seconds);
    fly_salvo(first, missiles_per_level, launch_point, tangent, &unguarded);
    Arena second(for_missiles(level, Guidance::lead, fuel_seconds), random, weave_seconds);
    fly_salvo(second, missiles_per_level, launch_point, lead);
  }

  template <class Print>
  void print(const Print& row) const {
    row("unguarded", unguarded);
    row("tangent", tangent);
    row("lead", lead);
  }

  int guarded_total(int Flights::*figure) const { return tangent.*figure + lead.*figure; }
};

}  // namespace

void missiles_keep_out(int size, Report& report) {
  Report::table({"Levels", "Steering", "Flights", "Cuts", "Off speed or turn limit", "Shivers",
                 "Guard acted", "Launches refused"});
  for (const LevelSource& source : level_sources()) {
    if (!report.wants(source.name)) continue;
    Random random{5};
    // The game launches from the edge. Half of these start anywhere, close to the bodies too.
    const auto launch_point = [&] {
      const Vec2 edge = on_the_edge(random);
      return random.chance(0.5) ? edge : edge * random.unit();
    };
    Comparison all;
    while (all.guarded_total(&Flights::launched) < size) {
      const Level level = source.draw(random);
      const double fuel_seconds = std::min(level.missile.fuel_seconds, 2 * trial_fuel_seconds);
      all.add(level, fuel_seconds, random, random.between(0.2, 2), launch_point);
    }
    all.print([&](const char* name, const Flights& f) {
      Report::row({source.name, name, decimal(f.launched), decimal(f.cuts), decimal(f.off_limits),
                   decimal(f.shivers), decimal(f.guarded), decimal(f.refused)});
    });
    report.require(all.guarded_total(&Flights::cuts) == 0, "no missile enters a keep-out circle");
    report.require(all.guarded_total(&Flights::off_limits) == 0,
                   "speed is constant and the turn limit holds on every tick");
    report.require_of_sample(all.unguarded.cuts > 0,
                             "without the guard, the same sweep finds cuts");
  }
}

void compare_steering(int size, Report& report) {
  Report::table({"Orbit", "Satellite", "Steering", "Flights", "Cuts", "Hits", "Median time",
                 "Median time over ideal"});
  for (const NamedLevel& example : example_levels()) {
    for (const bool dodging : {false, true}) {
      Random random{6};
      Comparison all;
      while (all.tangent.launched < size / 10) {
        all.add(example.level, trial_fuel_seconds, random, dodging ? 0.7 : 0,
                [&] { return on_the_edge(random); });
      }
      all.print([&](const char* name, const Flights& f) {
        Report::row({example.name, dodging ? "dodging" : "cruising", name, decimal(f.launched),
                     decimal(f.cuts), percent(f.hits(), f.launched),
                     decimal(median(f.hit_seconds), 2) + " s",
                     dodging || example.level.moon ? "-" : decimal(median(f.hit_over_ideal), 3)});
      });
      report.require(all.guarded_total(&Flights::cuts) + all.guarded_total(&Flights::shivers) == 0,
                     "no missile cuts a keep-out circle or shivers");
      if (dodging) continue;
      report.require_of_sample(all.tangent.hits() >= 0.99 * all.tangent.launched &&
                                   all.lead.hits() >= 0.99 * all.lead.launched,
                               "both guidances hit a cruising satellite at least 99% of the time");
      if (example.level.moon) continue;
      report.require_of_sample(median(all.lead.hit_over_ideal) <= 1.1,
                               "lead arrives within 1.1 times the time of the shortest way");
    }
  }
}

}  // namespace pd::sweep
