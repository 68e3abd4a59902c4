#include "app/commands/simulate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <exception>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <system_error>

#include "app/command_line.hpp"
#include "app/commands/camera.hpp"
#include "app/commands/pipe_pilot.hpp"
#include "app/commands/trace.hpp"
#include "io/disk.hpp"
#include "levels/campaign_file.hpp"
#include "levels/catalogue.hpp"
#include "pilot/trial.hpp"
#include "replay/recorder.hpp"

namespace pd {
namespace {

class TraceFile {
 public:
  explicit TraceFile(const std::filesystem::path& path)
      : path_(path), stream_(path == "-" ? std::cout : file_) {
    if (path != "-") file_.open(path, std::ios::binary);
    check();
  }

  void write(const Run& run) {
    stream_ << trace_line(run) << '\n';
    check();
  }

  void close() {
    stream_.flush();
    check();
  }

 private:
  void check() const {
    if (stream_) return;
    const std::string cause = "cannot write: " + std::generic_category().message(errno);
    throw std::runtime_error(describe(file_problem(path_, cause)));
  }

  std::filesystem::path path_;
  std::ofstream file_;
  std::ostream& stream_;
};

// A slip on the command line must not cost someone their level, or one output another.
void refuse_overwriting(const SimulateOptions& options, const std::filesystem::path& level) {
  std::vector<std::pair<std::string_view, std::filesystem::path>> taken{{"--level", level}};
  for (const auto& [flag, path] :
       {std::pair{"--trace", options.trace}, std::pair{"--record", options.record},
        std::pair{"--screenshot", options.screenshot}}) {
    if (!path || (*path == "-" && flag == std::string_view("--trace"))) continue;
    if (*path == "-") throw UsageError(fmt::format("{} takes a file's name, not \"-\"", flag));
    for (const auto& [owner, file] : taken) {
      if (!is_same_file(file, *path)) continue;
      throw UsageError(describe(
          file_problem(*path, fmt::format("{} would overwrite the file of {}", flag, owner))));
    }
    if (!is_missing(*path) && (is_level_file(*path) || open_level(*path).level)) {
      throw UsageError(describe(
          file_problem(*path, fmt::format("{} would overwrite a level or settings", flag))));
    }
    taken.emplace_back(flag, *path);
  }
}

RunPlan shipped_campaign(const SimulateOptions& options) {
  Loaded<RunPlan> plan = load_campaign(campaign_folder(options.resource_dir));
  if (!plan.value) throw std::runtime_error(summarise(plan.problems));
  return std::move(*plan.value);
}

RunPlan plan_to_simulate(const SimulateOptions& options) {
  RunPlan plan;
  if (options.campaign) {
    refuse_overwriting(options, campaign_folder(options.resource_dir));
    plan = shipped_campaign(options);
    plan.rank = options.rank;
    if (const auto fault = campaign_plan_fault(plan)) throw UsageError(*fault);
  } else {
    const LevelEntry entry = find_level(options.level, options.resource_dir, options.data_dir);
    if (!entry.level) throw std::runtime_error(summarise(entry.problems));
    refuse_overwriting(options, entry.path);
    plan.levels = {entry.level};
  }
  if (!options.modules.empty() || !options.satellites[0].empty()) {
    const auto campaign = plan.campaign ? plan.campaign : shipped_campaign(options).campaign;
    auto fault = build_fault(*campaign, options.modules, options.satellites);
    if (!fault) fault = fit_build(plan, *campaign, options.modules, options.satellites[0]);
    if (fault) throw UsageError(*fault);
    if (plan.campaign) plan.satellites = options.satellites;
  }
  plan.seed = options.seed;
  plan.difficulty = options.difficulty;
  plan.players = options.players;
  return plan;
}

void add_build(nlohmann::ordered_json& result, const Campaign& campaign, const Build& build) {
  for (const char* list : {"modules", "fusions"}) result[list] = nlohmann::ordered_json::array();
  result["module_levels"] = nlohmann::ordered_json::object();
  for (const Fitting& held : build) {
    const Module& module = campaign.modules[held.module];
    result["modules"].push_back(module.id);
    result["module_levels"][module.id] = held.level;
    if (module.is_fusion()) result["fusions"].push_back(module.id);
  }
}

void add_journey(nlohmann::ordered_json& result, const Journey& journey) {
  const Campaign& campaign = *journey.campaign;
  for (const char* list : {"route", "bosses"}) result[list] = nlohmann::ordered_json::array();
  for (std::size_t i = 0; i < journey.route.size(); ++i) {
    const Stage& stage = campaign.stages[journey.route[i]];
    if (!stage.boss) result["route"].push_back(stage.id);
    if (stage.boss && i < journey.stages_cleared) result["bosses"].push_back(stage.id);
  }
  add_build(result, campaign, journey.modules);
  result["won"] = is_won(journey);
  result["laps"] = journey.stages_cleared - std::min(journey.stages_cleared, stage_count(campaign));
  if (journey.satellites[0] != nullptr) result["satellite"] = journey.satellites[0]->id;
}

nlohmann::ordered_json kills_json(const Exploits& exploits) {
  nlohmann::ordered_json by{{"gun", 0}, {"enemy_fire", 0}};
  for (const auto& [giver, kills] : exploits.kills) by[giver] = kills;
  return by;
}

std::string result_json(const Run& run, const SimulateOptions& options) {
  constexpr std::array outcome_names{"timeout", "cleared", "lost"};
  const World& world = run.world;
  const Exploits exploits = exploits_of(run);
  const Outcome outcome = is_over(run) ? world.outcome : Outcome::playing;
  nlohmann::ordered_json result{
      {"outcome", outcome_names.at(static_cast<std::size_t>(outcome))},
      {"ticks", run.tick},
      {"score", score_of(run)},
      {"hash", fmt::format("{:016x}", hash_of(run))},
      {"level", world.level->name},
      {"pilot", options.pipe ? "pipe" : pilot_names.at(static_cast<std::size_t>(options.pilot))},
      {"players", world.satellites.size()},
      {"seed", options.seed},
      {"wave", world.waves.index + 1},
      {"health", world.planet.health},
      {"hull", world.satellites[0].hull},
      {"kills", world.score.kills},
      {"kills_by", kills_json(exploits)},
      {"best_burst", exploits.best_burst},
      {"accuracy", accuracy_of(world.score)}};
  if (run.journey) {
    result["rank"] = run.plan.rank;
    add_journey(result, *run.journey);
  } else if (!options.modules.empty()) {
    const auto campaign = shipped_campaign(options).campaign;
    add_build(result, *campaign, build_named(*campaign, options.modules));
  }
  return result.dump();
}

}  // namespace

int run_simulate(const SimulateOptions& options) {
  RunPlan plan = plan_to_simulate(options);
  if (options.pipe && options.trace == "-") {
    throw UsageError("--pilot pipe already writes the trace to standard output");
  }
  std::optional<TraceFile> trace;
  if (options.trace) trace.emplace(*options.trace);
  std::optional<RunCamera> camera;
  if (options.screenshot) camera.emplace();

  Recorder recorder(std::move(plan), RunMode::simulated);
  const Run& run = recorder.run();
  Pilots crew = make_pilots(options.pilot, options.seed);
  PipePilot pipe(std::cin, std::cout);
  const std::int64_t max_ticks = to_ticks(options.seconds);
  // What was played before a bot or the trace failed is still recorded and pictured.
  std::exception_ptr failure;
#ifdef SIGPIPE
  if (options.record || camera) std::signal(SIGPIPE, SIG_IGN);
#endif
  try {
    while ((!is_over(run) || (options.fly_on && can_fly_on(run))) && run.tick < max_ticks) {
      const std::optional<TickInput> input = is_over(run)   ? fly_on_input()
                                             : options.pipe ? pipe.fly(run)
                                                            : fly(crew, run, options.strategy);
      if (!input) break;
      recorder.step(*input);
      if (trace) trace->write(run);
      if (camera) camera->follow(run.world);
    }
    if (trace) trace->close();
  } catch (const std::runtime_error&) {
    failure = std::current_exception();
  }

  if (options.record) {
    if (const auto problem = save_replay(*options.record, recorder.replay())) {
      throw std::runtime_error(describe(*problem));
    }
  }
  if (camera) {
    SceneView view{.xray = options.xray};
    if (!options.pipe) view.reticle = crew[0].pointer;
    save_png(camera->picture(run, view, options.resource_dir / "fonts"), *options.screenshot);
  }
  if (failure) std::rethrow_exception(failure);
  fmt::print("{}\n", result_json(run, options));
  return 0;
}

}  // namespace pd
