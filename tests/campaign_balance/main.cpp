// Plays the campaign, prints the figures of docs/campaign.md, and fails if one is outside its
// target. Usage: campaign-balance [SEEDS[@FIRST] [ROW...]]

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <map>
#include <numeric>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "campaign/feats.hpp"
#include "campaign/practice.hpp"
#include "levels/campaign_file.hpp"
#include "levels/level_file.hpp"
#include "pilot/chances.hpp"
#include "pilot/trial.hpp"
#include "steering_tally.hpp"
#include "support/paths.hpp"

namespace pd {
namespace {

struct StageTally {
  int played = 0;
  int lost = 0;
  double hull = 0;
  double health = 0;
  double seconds = 0;
};

struct Tally {
  int runs = 0;
  int past_first_boss = 0;
  int lost_to_hull = 0;
  SteeringTally steering;
  std::vector<double> win_minutes;
  std::vector<double> win_scores;
  std::vector<double> minutes;  // of every run
  std::vector<double> fusions;
  std::map<std::string, StageTally> stages;
  std::map<std::int32_t, int> losses_by_number;

  double win_percent() const { return 100.0 * static_cast<double>(win_minutes.size()) / runs; }
};

struct Entry {
  PilotKind pilot = PilotKind::average;
  std::uint8_t rank = 1;
  Difficulty difficulty = Difficulty::normal;
  std::optional<PilotKind> partner;
  std::size_t modules = 0;  // drawn at random and fitted from the start
  Strategy strategy;
  std::string satellite;
  bool flies_on = false;
};

void count_events(StageTally& stage, const World& world) {
  stage.seconds += tick_seconds;
  if (world.tick == 1) ++stage.played;
  for (const Event& event : world.events) {
    if (event.type == EventType::satellite_hit) ++stage.hull;
    if (event.type == EventType::planet_hit) ++stage.health;
  }
}

void play_campaign(const RunPlan& plan, const Entry& entry, Tally& tally) {
  Pilots pilots{make_pilot(entry.pilot, plan.seed),
                make_pilot(entry.partner.value_or(PilotKind::idle), plan.seed, 1)};
  Run run = start_run(plan);
  StageTally* stage = nullptr;
  while ((!is_over(run) || (entry.flies_on && can_fly_on(run))) && run.tick < to_ticks(3600)) {
    const bool choosing = is_choosing(run) || is_over(run);
    step(run, is_over(run) ? fly_on_input() : fly(pilots, run, entry.strategy));
    if (choosing) stage = &tally.stages[run.world.level->name];
    if (choosing || stage == nullptr) continue;
    count_events(*stage, run.world);
    tally.steering.count(run);
  }
  ++tally.runs;
  if (run.stage > plan.campaign->acts.front().sectors) ++tally.past_first_boss;
  tally.minutes.push_back(to_seconds(run.tick) / 60);
  if (is_over(run) && run.world.outcome == Outcome::cleared) {
    tally.win_minutes.push_back(tally.minutes.back());
    tally.win_scores.push_back(static_cast<double>(score_of(run)));
    tally.fusions.push_back(progress_toward(run, Feat::fusions));
  } else if (stage != nullptr) {
    ++stage->lost;
    if (run.world.planet.health > 0) ++tally.lost_to_hull;
    ++tally.losses_by_number[run.stage + 1];
  }
}

class Report {
 public:
  Report(RunPlan plan, int seeds, int first)
      : plan_(std::move(plan)), seeds_(seeds), first_(first) {}

  // Rows whose games are long play only one seed in `thinning`.
  const Tally& tally(const std::string& name, const Entry& entry, int thinning = 1) {
    const auto [found, fresh] = tallies_.try_emplace(name);
    for (int i = 0; fresh && i * thinning < seeds_; ++i) {
      play_campaign(plan_for(entry, first_ + i), entry, found->second);
    }
    return found->second;
  }

  void row(const std::string& label, double value, double least, double most) {
    const bool holds = value >= least && value <= most;
    fmt::print("| {} | {:.3g} | {:.3g} to {:.3g} |{}\n", label, value, least, most,
               holds ? "" : " MISSED");
    std::fflush(stdout);
    all_hold_ = all_hold_ && holds;
  }

  void wins(const std::string& name, const Entry& entry, double least, double most) {
    row(name + " wins, %", tally(name, entry).win_percent(), least, most);
  }

  void print_stages() const {
    for (const auto& [name, tally] : tallies_) {
      fmt::print("\n{:<20} played  lost   hull health seconds\n", name);
      for (const auto& [number, losses] : tally.losses_by_number) {
        fmt::print("stage {:<21} {:5}\n", number, losses);
      }
      for (const Stage& listed : plan_.campaign->stages) {
        const auto found = tally.stages.find(listed.level->name);
        if (found == tally.stages.end() || found->second.played == 0) continue;
        const StageTally& s = found->second;
        fmt::print("{:<20} {:6} {:5} {:6.2f} {:6.2f} {:7.0f}\n", found->first, s.played, s.lost,
                   s.hull / s.played, s.health / s.played, s.seconds / s.played);
      }
    }
  }

  const Campaign& campaign() const { return *plan_.campaign; }
  int seeds() const { return seeds_; }
  std::uint64_t seed(int number) const { return static_cast<std::uint64_t>(first_) + number; }
  bool all_hold() const { return all_hold_; }

 private:
  RunPlan plan_for(const Entry& entry, int seed) const {
    RunPlan plan = plan_;
    plan.seed = static_cast<std::uint64_t>(seed);
    plan.rank = entry.rank;
    plan.difficulty = entry.difficulty;
    plan.players = entry.partner ? 2 : 1;
    plan.satellites = {entry.satellite, entry.satellite};
    Random random{plan.seed};
    auto wanted = static_cast<double>(entry.modules);
    auto left =
        static_cast<double>(std::ranges::count(plan.campaign->modules, false, &Module::is_fusion));
    for (const Module& module : plan.campaign->modules) {
      if (module.is_fusion() || !random.chance(wanted / left--)) continue;
      plan.modules.push_back(module.id);
      --wanted;
    }
    return plan;
  }

  RunPlan plan_;
  int seeds_;
  int first_;
  std::map<std::string, Tally> tallies_;
  bool all_hold_ = true;
};

double average_wins(Report& report) {
  return report.tally("average", {}).win_percent();
}

void length_rows(Report& report, const std::string& name) {
  const Tally& tally = report.tally(name, {});
  if (tally.win_minutes.empty()) return;
  const auto [least, most] =
      std::minmax_element(tally.win_minutes.begin(), tally.win_minutes.end());
  report.row(name + "'s shortest win, minutes", *least, 14, 22);
  report.row(name + "'s longest win, minutes", *most, 14, 22);
}

void novice_rows(Report& report) {
  report.wins("novice", {PilotKind::novice}, 0, 20);
  const Tally& tally = report.tally("novice", {});
  report.row("novice beats the first boss, %", 100.0 * tally.past_first_boss / tally.runs, 55, 100);
}

void average_rows(Report& report) {
  report.wins("average", {}, 35, 65);
  const Tally& tally = report.tally("average", {});
  int worst = 0;
  for (const Stage& stage : report.campaign().stages) {
    const auto found = tally.stages.find(stage.level->name);
    if (!stage.boss && found != tally.stages.end()) worst = std::max(worst, found->second.lost);
  }
  const double losses = tally.runs - static_cast<double>(tally.win_minutes.size());
  report.row("average's losses in the worst sector, %", 100 * worst / std::max(losses, 1.0), 0, 15);
  report.row("average's losses to hull, %", 100 * tally.lost_to_hull / std::max(losses, 1.0), 25,
             75);
  length_rows(report, "average");
}

void steering_rows(Report& report) {
  const SteeringTally& own = report.tally("average", {}).steering;
  report.row("average's kills that began with enemy fire, %", own.kills.percent(), 30, 100);
  report.row("the same without motes, %", own.kills_but_motes.percent(), 15, 100);
  report.row("hulks that average breaks with enemy fire, %", own.hulks.percent(), 70, 100);
  report.row("shells cancelled, %", own.cancelled.percent(), 0, 2);
  report.row("hostile things in act 1", own.hostile[0].mean(), 8, 999);
  report.row("the same without motes", own.hostile_but_motes[0].mean(), 5, 999);
  report.row("hostile things in act 3", own.hostile[2].mean(), 20, 999);
  report.row("the same without motes", own.hostile_but_motes[2].mean(), 10, 999);
}

void marksman_rows(Report& report) {
  const SteeringTally& own = report.tally("average", {}).steering;
  report.wins("marksman", {PilotKind::marksman}, 0, average_wins(report) / 2);
  report.row("average's share of hulks over marksman's",
             own.hulks.mean() / report.tally("marksman", {}).steering.hulks.mean(), 1.7, 99);
}

void chances_rows(Report& report) {
  std::int32_t least = 99;
  for (const Stage& stage : report.campaign().stages) {
    const Level level = *practice_plan(report.campaign(), stage).levels.front();
    for (int i = 0; 10 * i < report.seeds(); ++i) {
      for (const HulkChances& hulk :
           count_chances(level, report.seed(i), Difficulty::normal, [] { return false; }))
        least = std::min(least, hulk.chances);
    }
  }
  report.row("fewest chances that a hulk gives", least, fair_chances, 99);
}

void expert_rows(Report& report) {
  report.wins("expert", {PilotKind::expert}, 85, 100);
  length_rows(report, "expert");
}

void top_rank_rows(Report& report) {
  report.wins("expert at rank 5", {PilotKind::expert, 5}, 5, 35);
}

void pointer_rows(Report& report) {
  report.wins("pointer", {PilotKind::pointer}, 0, average_wins(report) / 2);
}

void idle_rows(Report& report) {
  report.wins("idle with 12 more modules", {.pilot = PilotKind::idle, .modules = 12}, 0, 0);
  report.wins("spray with 12 more modules", {.pilot = PilotKind::spray, .modules = 12}, 0, 0);
}

void one_button_rows(Report& report) {
  report.wins("one-button on easy", {PilotKind::one_button, 1, Difficulty::easy}, 50, 100);
}

void pair_rows(Report& report) {
  const double alone = average_wins(report);
  report.wins("average with average", {.partner = PilotKind::average}, alone - 15, alone + 15);
  report.wins("average with idle", {.partner = PilotKind::idle}, 0, alone - 1);
}

double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double standard_error(std::vector<double> values) {
  const double centre = mean(values);
  for (double& value : values) value = (value - centre) * (value - centre);
  return std::sqrt(mean(values) / static_cast<double>(values.size() - 1));
}

void picks_rows(Report& report) {
  report.wins("average with random picks", {.strategy = {.picks = PickRule::random}}, 0,
              average_wins(report) - 15);
  report.row("fusions in average's wins", mean(report.tally("average", {}).fusions), 1, 6);
}

void route_rows(Report& report) {
  const Tally& easier = report.tally("average, always easier", {.strategy = {RouteRule::easier}});
  report.row("average, always easier wins, %", easier.win_percent(), 0, 100);
  report.wins("average, always harder", {.strategy = {RouteRule::harder}},
              easier.win_percent() - 20, easier.win_percent() + 20);
  report.row("a harder win's score over an easier one's",
             mean(report.tally("average, always harder", {}).win_scores) / mean(easier.win_scores),
             1.3, 99);
}

void satellite_rows(Report& report) {
  const double first = average_wins(report);
  for (const Module& satellite : std::span(report.campaign().satellites).subspan(1))
    report.wins("average in " + satellite.id, {.satellite = satellite.id}, first - 20, first + 20);
}

void flying_on_rows(Report& report) {
  std::vector<double> minutes =
      report.tally("expert flying on", {.pilot = PilotKind::expert, .flies_on = true}, 5).minutes;
  std::ranges::sort(minutes);
  report.row("expert's median run, flying on, minutes", minutes[minutes.size() / 2], 0, 45);
}

// Of `average` on hard Endless, for each seed.
std::vector<double> seconds_survived(const Report& report,
                                     const std::vector<std::string>& modules) {
  Level level = load_level(test::source_dir() / "levels/extra/endless.toml").value.value();
  apply_build(level, report.campaign(), build_named(report.campaign(), modules));
  const auto fitted = std::make_shared<const Level>(level);
  std::vector<double> seconds;
  seconds.reserve(static_cast<std::size_t>(report.seeds()));
  for (int i = 0; i < report.seeds(); ++i) {
    seconds.push_back(to_seconds(
        play_trial(fitted, PilotKind::average, report.seed(i), Difficulty::hard, 3600).ticks));
  }
  return seconds;
}

void module_rows(Report& report) {
  const std::vector<double> plain = seconds_survived(report, {});
  report.row("seconds on hard Endless with no module", mean(plain), 0, 3600);
  for (const Module& module : report.campaign().modules) {
    if (module.is_fusion()) continue;
    std::vector<double> gains = seconds_survived(report, {module.id});
    for (std::size_t i = 0; i < gains.size(); ++i) gains[i] -= plain[i];
    report.row("seconds gained with " + module.id, mean(gains), 2 * standard_error(gains), 3600);
  }
}

void fusion_rows(Report& report) {
  const double plain = mean(seconds_survived(report, {}));
  for (const Module& fusion : report.campaign().modules) {
    if (!fusion.is_fusion()) continue;
    const std::vector<std::string> parts{fusion.parts[0] + ":3", fusion.parts[1] + ":3"};
    const double apart = mean(seconds_survived(report, parts)) - plain;
    const double fused = mean(seconds_survived(report, {fusion.id})) - plain;
    report.row(fmt::format("{}'s gain over its parts' {:.0f} s", fusion.id, apart), fused / apart,
               1.25, 99);
  }
}

// Of those who reach it.
double percent_lost_to(const Tally& tally, const Stage& boss) {
  const auto found = tally.stages.find(boss.level->name);
  return found == tally.stages.end() ? 0 : 100.0 * found->second.lost / found->second.played;
}

void boss_rows(Report& report) {
  const Campaign& campaign = report.campaign();
  const Tally& tally = report.tally("average", {});
  for (const Act& act : campaign.acts) {
    std::vector<double> lost;
    for (const std::size_t boss : act.bosses) {
      const Stage& stage = campaign.stages[boss];
      lost.push_back(percent_lost_to(tally, stage));
      if (&act == &campaign.acts.back())
        report.row("average's runs that end at " + stage.id + ", %", lost.back(), 10, 35);
    }
    const auto [least, most] = std::minmax_element(lost.begin(), lost.end());
    report.row("gap between the bosses of " + act.name + ", points", *most - *least, 0, 15);
  }
}

// A throttle that looks at nothing: `first` and `second` in turn, for `seconds` each.
struct BlindThrottle {
  std::string_view name;
  Throttle first;
  Throttle second;
  double seconds = 1;
};

constexpr std::array<BlindThrottle, 5> blind_throttles{
    {{"cruise", Throttle::cruise, Throttle::cruise},
     {"boost", Throttle::boost, Throttle::boost},
     {"brake", Throttle::brake, Throttle::brake},
     {"cruise and boost", Throttle::cruise, Throttle::boost},
     {"brake and boost", Throttle::brake, Throttle::boost, 0.7}}};

// With `average`'s aim, and the modules that the boss is practised with.
bool wins_blind(RunPlan plan, const BlindThrottle& blind) {
  Pilot pilot = make_pilot(PilotKind::average, plan.seed);
  Run run = start_run(std::move(plan));
  while (!is_over(run) && run.tick < to_ticks(600)) {
    Input input = fly(pilot, run.world);
    input.throttle = run.tick / to_ticks(blind.seconds) % 2 == 0 ? blind.first : blind.second;
    input.decoy = false;
    step(run, input);
  }
  return run.world.outcome == Outcome::cleared;
}

void blind_rows(Report& report) {
  for (const Stage& stage : report.campaign().stages) {
    if (!stage.boss) continue;
    RunPlan plan = practice_plan(report.campaign(), stage);
    for (const BlindThrottle& blind : blind_throttles) {
      int wins = 0;
      for (int i = 0; i < report.seeds(); ++i) {
        plan.seed = report.seed(i);
        if (wins_blind(plan, blind)) ++wins;
      }
      report.row(fmt::format("{} lost to blind {}, %", stage.id, blind.name),
                 100.0 * wins / report.seeds(), 0, 10);
    }
  }
}

bool measure_campaign(const std::vector<std::string>& arguments) {
  const Loaded<RunPlan> plan = load_campaign(campaign_folder(test::source_dir()));
  if (!plan.value) throw std::runtime_error(describe(plan.problems));
  const std::string seeds = arguments.empty() ? "200" : arguments[0];
  const std::size_t at = seeds.find('@');
  Report report(*plan.value, std::max(1, std::stoi(seeds)),
                at == std::string::npos ? 1 : std::stoi(seeds.substr(at + 1)));
  const std::map<std::string, void (*)(Report&)> rows{
      {"average", average_rows}, {"blind", blind_rows},          {"bosses", boss_rows},
      {"chances", chances_rows}, {"steering", steering_rows},    {"expert", expert_rows},
      {"idle", idle_rows},       {"novice", novice_rows},        {"one-button", one_button_rows},
      {"pair", pair_rows},       {"pointer", pointer_rows},      {"modules", module_rows},
      {"rank-5", top_rank_rows}, {"marksman", marksman_rows},    {"picks", picks_rows},
      {"routes", route_rows},    {"satellites", satellite_rows}, {"fly-on", flying_on_rows},
      {"fusions", fusion_rows}};
  for (const auto& [name, measure] : rows) {
    if (arguments.size() < 2 || std::count(arguments.begin(), arguments.end(), name) > 0) {
      measure(report);
    }
  }
  report.print_stages();
  return report.all_hold();
}

}  // namespace
}  // namespace pd

int main(int argc, char** argv) try {
  return pd::measure_campaign({argv + 1, argv + argc}) ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
