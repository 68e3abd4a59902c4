#include "app/program.hpp"

#include <cstdio>
#include <random>

#include "app/app.hpp"
#include "app/commands/benchmark.hpp"
#include "app/commands/check.hpp"
#include "app/commands/simulate.hpp"
#include "app/commands/transfer.hpp"
#include "app/commands/verify.hpp"
#include "io/disk.hpp"
#include "levels/campaign_file.hpp"
#include "platform/console.hpp"
#include "platform/locales.hpp"
#include "platform/page.hpp"
#include "platform/paths.hpp"

namespace pd {
namespace {

constexpr int status_success = 0;
constexpr int status_failure = 1;
constexpr int status_wrong_call = 2;

std::optional<std::filesystem::path> path_if_given(const std::optional<std::string>& text) {
  return text ? std::optional(path_from_utf8(*text)) : std::nullopt;
}

std::vector<std::filesystem::path> files_of(const CommandLine& call) {
  std::vector<std::filesystem::path> paths;
  paths.reserve(call.files.size());
  for (const std::string& file : call.files) paths.push_back(path_from_utf8(file));
  return paths;
}

std::optional<std::filesystem::path> data_dir_of(const CommandLine& call) {
  return call.data_dir ? path_if_given(call.data_dir) : default_data_dir();
}

Opening opening_of(const CommandLine& call) {
  if (call.command == Command::replay) return call.race ? Opening::race : Opening::replay;
  if (call.command == Command::edit) return Opening::editor;
  if (call.level) return Opening::level;
  if (call.campaign) return Opening::campaign;
  if (call.arcade) return Opening::arcade;
  if (call.level_select) return Opening::level_select;
  return call.attract ? Opening::attract : Opening::title;
}

std::vector<std::string> known_modules(const CommandLine& call) {
  if (!call.modules && !call.satellites) return {};
  const Loaded<RunPlan> plan = load_campaign(campaign_folder(resource_dir()));
  if (!plan.value) throw std::runtime_error(summarise(plan.problems));
  std::vector<std::string> modules = call.modules.value_or(std::vector<std::string>{});
  const auto fault =
      build_fault(*plan.value->campaign, modules, call.satellites.value_or(SatelliteIds{}));
  if (fault) throw UsageError(*fault);
  return modules;
}

SimulateOptions simulate_options(const CommandLine& call) {
  SimulateOptions options{.trace = path_if_given(call.trace),
                          .screenshot = path_if_given(call.screenshot),
                          .record = path_if_given(call.record),
                          .resource_dir = resource_dir(),
                          .data_dir = data_dir_of(call)};
  options.xray = call.xray;
  if (call.level) options.level = *call.level;
  options.pipe = call.pilot == pilot_names.size();
  if (call.pilot && !options.pipe) options.pilot = static_cast<PilotKind>(*call.pilot);
  if (call.players) options.players = static_cast<std::uint8_t>(*call.players);
  options.campaign = call.campaign;
  if (call.campaign) options.seconds = default_campaign_seconds;
  if (call.rank) options.rank = static_cast<std::uint8_t>(*call.rank);
  if (call.modules) options.modules = *call.modules;
  if (call.satellites) options.satellites = *call.satellites;
  if (call.route) options.strategy.route = *call.route;
  if (call.picks) options.strategy.picks = *call.picks;
  options.fly_on = call.fly_on;
  if (call.seed) options.seed = *call.seed;
  if (call.seconds) options.seconds = *call.seconds;
  if (call.difficulty) options.difficulty = *call.difficulty;
  return options;
}

CheckOptions check_options(const CommandLine& call) {
  CheckOptions options{.files = files_of(call), .play = call.play_pilots};
  if (call.seeds) options.seeds = *call.seeds;
  if (call.budget_seconds) options.budget_seconds = *call.budget_seconds;
  if (call.difficulty) options.difficulty = *call.difficulty;
  return options;
}

BenchmarkOptions benchmark_options(const CommandLine& call) {
  const std::string part = call.part.value_or("");
  if (!call.size) return {.part = part};
  return {call.size->width, call.size->height, part};
}

int run_call(const CommandLine& call) {
  switch (call.command) {
    case Command::print:
      std::fputs(call.text.c_str(), stdout);
      break;
    case Command::play:
    case Command::replay:
    case Command::edit:
      run_app(call, launch_for(call));
      break;
    case Command::simulate:
      return run_simulate(simulate_options(call));
    case Command::check:
      return run_check(check_options(call));
    case Command::verify:
      return run_verify({.files = files_of(call)});
    case Command::export_profile:
      return run_export(files_of(call).front(), launch_for(call));
    case Command::import_profile:
      return run_import(files_of(call).front(), launch_for(call));
    case Command::benchmark:
      return run_benchmark(benchmark_options(call));
  }
  return status_success;
}

}  // namespace

Launch launch_for(const CommandLine& call) {
  std::random_device entropy;
  return {.opening = opening_of(call),
          .subject = call.files.empty() ? call.level.value_or("") : call.files.front(),
          .seed = call.seed,
          .kiosk = call.kiosk,
          .rank = static_cast<std::uint8_t>(call.rank.value_or(1)),
          .players = static_cast<std::uint8_t>(call.players.value_or(1)),
          .modules = known_modules(call),
          .satellites = call.satellites,
          .score_to_beat = call.score_to_beat,
          .splits = call.splits.value_or(std::vector<Split>{}),
          .once = call.once,
          .difficulty = call.has_difficulty_for_one_run() ? call.difficulty : std::nullopt,
          .resource_dir = resource_dir(),
          .data_dir = data_dir_of(call),
          .saves_in_background = !is_in_page(),
          .locales = system_locales(),
          .in_page = is_in_page(),
          .saves_may_not_last = saves_may_not_last,
          .entropy = std::uniform_int_distribution<std::uint64_t>()(entropy)};
}

int run_program(const std::vector<std::string>& arguments, std::string_view version) {
  try {
    const int status = run_call(parse_command_line(arguments, version));
    if (output_was_lost()) throw std::runtime_error("cannot write to standard output");
    return status;
  } catch (const UsageError& wrong) {
    print_fatal_error(wrong.what());
    return status_wrong_call;
  } catch (const std::exception& failure) {
    print_fatal_error(failure.what());
    return status_failure;
  }
}

}  // namespace pd
