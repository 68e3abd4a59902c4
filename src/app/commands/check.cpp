#include "app/commands/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "app/commands/check_play.hpp"
#include "io/disk.hpp"
#include "io/text.hpp"
#include "levels/campaign_file.hpp"
#include "levels/level_file.hpp"
#include "levels/module_file.hpp"
#include "profile/settings_keys.hpp"

namespace pd {
namespace {

constexpr int progress_columns = 30;

bool errors_go_to_a_terminal() {
#ifdef _WIN32
  return _isatty(_fileno(stderr)) != 0;
#else
  return isatty(STDERR_FILENO) != 0;
#endif
}

void show_progress(int done, int total) {
  const int filled = progress_columns * done / total;
  fmt::print(stderr, "\r  [{}{}] {} of {} games", std::string(filled, '#'),
             std::string(progress_columns - filled, '.'), done, total);
}

void warn_of(Problem problem) {
  problem.cause = "warning: " + problem.cause;
  fmt::print(stderr, "{}\n", describe(problem));
}

std::string counted(std::size_t count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

void play_level(const std::filesystem::path& path, const Level& level,
                const CheckOptions& options) {
  const bool terminal = errors_go_to_a_terminal();
  const std::chrono::duration<double> budget{options.budget_seconds};
  const auto deadline = std::chrono::steady_clock::now() + budget;
  const Assessment assessment = assess_level(
      std::make_shared<const Level>(level), options.difficulty, options.seeds,
      [&](int done, int total) {
        if (terminal) show_progress(done, total);
      },
      [&] { return std::chrono::steady_clock::now() >= deadline; });
  if (terminal) fmt::print(stderr, "\r{}\r", std::string(2 * progress_columns, ' '));
  fmt::print("  {} for each pilot on {}", counted(options.seeds, "game"),
             difficulty_words[static_cast<std::size_t>(options.difficulty)]);
  if (const int total = options.seeds * static_cast<int>(pilot_names.size());
      assessment.games() < total) {
    fmt::print("; stopped after {:g} s with {} of {} played (see --budget)", budget.count(),
               assessment.games(), total);
  }
  fmt::print("\n{}", assessment_text(assessment));
  std::fflush(stdout);
  for (const auto& warning : {balance_warning(assessment), hulk_warning(assessment)}) {
    if (warning) warn_of(file_problem(path, *warning));
  }
}

bool report_problems(const Problems& problems) {
  if (!problems.empty()) fmt::print(stderr, "{}\n", describe(problems));
  return problems.empty();
}

bool check_module(const std::filesystem::path& path) {
  const Loaded<Module> module = load_module(path);
  if (!module.value) return report_problems(module.problems);
  fmt::print("{}: ok: {}, {}\n", printable(to_utf8(path)), in_quotes(module.value->name),
             counted(module.value->changes.size() + module.value->reactions.size(), "change"));
  return true;
}

bool check_campaign(const std::filesystem::path& path) {
  const Loaded<RunPlan> plan =
      load_campaign(path.has_parent_path() ? path.parent_path() : ".", Twists::included);
  if (!plan.value) return report_problems(plan.problems);
  const Campaign& campaign = *plan.value->campaign;
  const auto fusions =
      static_cast<std::size_t>(std::ranges::count_if(campaign.modules, &Module::is_fusion));
  fmt::print("{}: ok: {}, {}, {}, {}, {}, {}\n", printable(to_utf8(path)),
             counted(campaign.acts.size(), "act"), counted(campaign.stages.size(), "stage"),
             counted(campaign.modules.size() - fusions, "module"),
             counted(campaign.ranks.size(), "rank"), counted(fusions, "fusion"),
             counted(campaign.satellites.size(), "satellite"));
  return true;
}

bool check_level(const std::filesystem::path& path, const CheckOptions& options) {
  Problems warnings;
  const Loaded<Level> level = load_level(path, &warnings);
  if (!level.value) return report_problems(level.problems);
  for (const Problem& warning : warnings) warn_of(warning);
  fmt::print("{}: ok: {}, {}, {}{}\n", printable(to_utf8(path)), in_quotes(level.value->name),
             counted(level.value->waves.size(), "wave"),
             counted(level.value->turrets.size(), "turret"),
             warnings.empty() ? "" : ", but see " + counted(warnings.size(), "warning"));
  std::fflush(stdout);
  if (options.play) play_level(path, *level.value, options);
  return true;
}

bool check_file(const std::filesystem::path& path, const CheckOptions& options) {
  switch (kind_of_rule_file(path)) {
    case RuleFileKind::module:
      return check_module(path);
    case RuleFileKind::campaign:
      return check_campaign(path);
    case RuleFileKind::level:
      break;
  }
  return check_level(path, options);
}

}  // namespace

int run_check(const CheckOptions& options) {
  bool all_good = true;
  for (const std::filesystem::path& path : options.files) {
    all_good = check_file(path, options) && all_good;
  }
  return all_good && std::ferror(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace pd
