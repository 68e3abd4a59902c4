// Plays the three levels with every pilot, prints the tables of docs/balance.md, and fails if a
// figure is outside its target.

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <future>

#include "levels/catalogue.hpp"
#include "pilot/pilot.hpp"
#include "pilot/targets.hpp"
#include "sim/run.hpp"
#include "support/paths.hpp"

namespace pd {
namespace {

constexpr int seeds = 100;
constexpr std::int64_t max_ticks = 600 * ticks_per_second;

using Handicap = Input (*)(Input, const World&);

Input unhindered(Input input, const World& /*world*/) {
  return input;
}

Input without_throttle(Input input, const World& /*world*/) {
  input.throttle = Throttle::cruise;
  return input;
}

// Keeps each wave's last bomb alive as long as is safe, and shoots the turret meanwhile.
Input stalling(Input input, const World& world) {
  const bool last = world.waves.hidden.empty() && world.waves.markers.empty() &&
                    world.missiles.empty() && world.bombs.size() == 1;
  if (!last || target_of({world}, world.bombs[0]).seconds_to_harm < 2.5) return input;
  const auto turret = find_target({world}, world.turrets[0].id);
  const auto lead = turret ? clear_lead({world}, *turret) : std::nullopt;
  input.fire = lead.has_value();
  if (lead) input.aim = aim_along(*lead - world.satellites[0].motion.to);
  return input;
}

struct Tally {
  int cleared = 0;
  double seconds = 0;  // mean over the cleared games
  double score = 0;    // likewise
};

using Row = std::array<Tally, 3>;

Tally play_seeds(const std::shared_ptr<const Level>& level, PilotKind kind, Difficulty difficulty,
                 Handicap handicap) {
  Tally tally;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    Run run = start_run({.levels = {level}, .seed = seed, .difficulty = difficulty});
    Pilot pilot = make_pilot(kind, seed);
    while (!is_over(run) && run.tick < max_ticks)
      step(run, handicap(fly(pilot, run.world), run.world));
    if (run.world.outcome != Outcome::cleared) continue;
    ++tally.cleared;
    tally.seconds += (to_seconds(run.tick) - tally.seconds) / tally.cleared;
    tally.score += (static_cast<double>(score_of(run)) - tally.score) / tally.cleared;
  }
  return tally;
}

class Report {
 public:
  explicit Report(std::vector<LevelEntry> levels) : levels_(std::move(levels)) {}

  Row row(std::string_view label, PilotKind kind, Difficulty difficulty = Difficulty::normal,
          Handicap handicap = unhindered) const {
    std::array<std::future<Tally>, 3> games;
    for (std::size_t i = 0; i < games.size(); ++i) {
      games[i] =
          std::async(std::launch::async, play_seeds, levels_[i].level, kind, difficulty, handicap);
    }
    const Row tallies{games[0].get(), games[1].get(), games[2].get()};
    fmt::print("| {} |", label);
    for (const Tally& tally : tallies) {
      fmt::print(" {}%", tally.cleared);
      if (tally.cleared > 0) fmt::print(", {:.0f} s, {:.0f}", tally.seconds, tally.score);
      fmt::print(" |");
    }
    fmt::print("\n");
    return tallies;
  }

  void expect(bool holds, std::string_view target) {
    if (holds) return;
    fmt::print(stderr, "missed: {}\n", target);
    ++misses_;
  }

  int misses() const { return misses_; }

 private:
  std::vector<LevelEntry> levels_;
  int misses_ = 0;
};

bool falls_level_by_level(const Row& row) {
  return row[0].cleared >= row[1].cleared && row[1].cleared >= row[2].cleared;
}

void measure(Report& report) {
  fmt::print("| Pilot | 1 Orbit | 2 Moon | 3 Seeker |\n|---|---|---|---|\n");
  const Row idle = report.row("idle", PilotKind::idle);
  const Row spray = report.row("spray", PilotKind::spray);
  const Row novice = report.row("novice", PilotKind::novice);
  const Row average = report.row("average", PilotKind::average);
  const Row expert = report.row("expert", PilotKind::expert);
  const Row easy = report.row("novice on easy", PilotKind::novice, Difficulty::easy);
  const Row hard = report.row("expert on hard", PilotKind::expert, Difficulty::hard);
  const Row coasting =
      report.row("average, no throttle", PilotKind::average, Difficulty::normal, without_throttle);
  const Row stalled =
      report.row("expert, stalling", PilotKind::expert, Difficulty::normal, stalling);

  report.expect(novice[0].cleared >= 70, "novice clears level 1 at least 70% of the time");
  report.expect(novice[2].cleared <= 35, "novice clears level 3 at most 35% of the time");
  report.expect(average[0].cleared >= 90, "average clears level 1 at least 90% of the time");
  report.expect(average[2].cleared >= 40 && average[2].cleared <= 80,
                "average clears level 3 40 to 80% of the time");
  report.expect(falls_level_by_level(novice) && falls_level_by_level(average),
                "level 2 lies between the others");
  report.expect(hard[2].cleared <= 70, "expert clears level 3 on hard at most 70% of the time");
  for (std::size_t i = 0; i < 3; ++i) {
    report.expect(idle[i].cleared == 0, "idle never clears");
    report.expect(spray[i].cleared <= 5, "spray clears at most 5% of the time");
    report.expect(expert[i].cleared >= (i < 2 ? 95 : 90),
                  "expert clears 95, 95 and 90% of the time");
    report.expect(easy[i].cleared >= 80, "novice clears on easy at least 80% of the time");
    report.expect(coasting[i].cleared < 50, "average loses most games without the throttle");
    report.expect(stalled[i].score < expert[i].score, "stalling scores less than clearing");
    for (const Row& row : {novice, average, expert}) {
      report.expect(row[i].cleared == 0 || (row[i].seconds >= 90 && row[i].seconds <= 180),
                    "a level takes 90 to 180 s");
    }
  }
}

}  // namespace
}  // namespace pd

int main() {
  const auto levels = pd::shipped_levels(pd::test::source_dir());
  for (const pd::LevelEntry& entry : levels) {
    if (entry.level) continue;
    std::puts(pd::describe(entry.problems).c_str());
    return 1;
  }
  pd::Report report(levels);
  pd::measure(report);
  return report.misses() == 0 ? 0 : 1;
}
