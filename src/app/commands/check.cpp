#include "app/commands/check.hpp"

#include <fmt/format.h>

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
#include "levels/level_file.hpp"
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
  const Assessment assessment =
      assess_level(std::make_shared<const Level>(level), options.difficulty, options.seeds,
                   [&](int done, int total) {
                     if (terminal) show_progress(done, total);
                   });
  if (terminal) fmt::print(stderr, "\r{}\r", std::string(2 * progress_columns, ' '));
  fmt::print("  {} for each pilot on {}\n{}", counted(options.seeds, "game"),
             difficulty_words[static_cast<std::size_t>(options.difficulty)],
             assessment_text(assessment));
  std::fflush(stdout);
  if (const auto warning = balance_warning(assessment)) warn_of(file_problem(path, *warning));
}

bool check_file(const std::filesystem::path& path, const CheckOptions& options) {
  Problems warnings;
  const Loaded<Level> level = load_level(path, &warnings);
  if (!level.value) {
    fmt::print(stderr, "{}\n", describe(level.problems));
    return false;
  }
  for (const Problem& warning : warnings) warn_of(warning);
  fmt::print("{}: ok: {}, {}, {}{}\n", printable(to_utf8(path)), in_quotes(level.value->name),
             counted(level.value->waves.size(), "wave"),
             counted(level.value->turrets.size(), "turret"),
             warnings.empty() ? "" : ", but see " + counted(warnings.size(), "warning"));
  std::fflush(stdout);
  if (options.play) play_level(path, *level.value, options);
  return true;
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
