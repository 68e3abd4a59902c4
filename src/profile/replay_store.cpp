#include "profile/replay_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "io/calendar.hpp"
#include "io/disk.hpp"
#include "io/text.hpp"
#include "profile/score_file.hpp"

namespace pd {
namespace {

namespace fs = std::filesystem;

// Runs are ordered by number and not by date, since clocks get set back.
struct StoredRun {
  std::uint32_t number = 0;
  fs::path path;
};

fs::path replay_folder(const fs::path& data_dir) {
  return data_dir / "replays";
}

fs::path unfinished_path(const fs::path& data_dir) {
  return data_dir / fmt::format("continue{}", replay_extension);
}

std::string run_name(std::uint32_t number, std::int64_t unix_time) {
  std::string clock = utc_clock(unix_time);
  std::erase(clock, ':');
  return fmt::format("run-{:06}-{}-{}{}", number, utc_date(unix_time), clock, replay_extension);
}

// Only a name of exactly our own shape counts, so a run that the player renames or copies is safe.
std::optional<std::uint32_t> run_number(const fs::path& path) {
  const auto shape_of = [](std::string name) {
    std::replace_if(name.begin(), name.end(), is_digit, '0');
    return name;
  };
  constexpr std::string_view prefix = "run-";
  const std::string name = to_utf8(path.filename());
  if (!name.starts_with(prefix)) return std::nullopt;
  std::uint32_t number = 0;
  std::from_chars(name.data() + prefix.size(), name.data() + name.size(), number);
  if (shape_of(name) != shape_of(run_name(number, 0))) return std::nullopt;
  return number;
}

std::vector<StoredRun> newest_first(const std::vector<fs::path>& paths) {
  std::vector<StoredRun> runs;
  for (const fs::path& path : paths) {
    if (const auto number = run_number(path)) runs.push_back({*number, path});
  }
  std::stable_sort(runs.begin(), runs.end(),
                   [](const StoredRun& a, const StoredRun& b) { return a.number > b.number; });
  return runs;
}

// Score files kept aside count too, and as plain text, so that mending one finds its replays.
std::optional<std::string> all_score_text(const fs::path& data_dir) {
  std::string text;
  for (const fs::path& path : list_folder(data_dir)) {
    if (!to_utf8(path.filename()).starts_with("scores.")) continue;
    const Loaded<std::string> bytes = read_file(path, max_score_bytes);
    if (!bytes.value && path == score_path(data_dir)) return std::nullopt;
    text += bytes.value.value_or("");
  }
  std::erase(text, '\0');  // which is all that UTF-16 adds to a replay's name
  return text;
}

void remove_old_runs(const fs::path& data_dir) {
  const std::vector<StoredRun> runs = newest_first(list_folder(replay_folder(data_dir)));
  const auto scores = all_score_text(data_dir);
  std::error_code ignored;
  for (std::size_t i = kept_replays; scores && i < runs.size(); ++i) {
    const bool behind_a_score = scores->find(to_utf8(runs[i].path.filename())) != std::string::npos;
    if (!behind_a_score) fs::remove(runs[i].path, ignored);
  }
}

bool goes_on_from(const Replay& later, const Replay& earlier) {
  return later.plan.seed == earlier.plan.seed && later.unix_time == earlier.unix_time &&
         later.mode == earlier.mode;
}

}  // namespace

Loaded<std::string> store_replay(const fs::path& data_dir, const Replay& replay) {
  const FileLock lock(replay_folder(data_dir));
  if (lock.problem()) return {std::nullopt, {*lock.problem()}};
  const std::vector<StoredRun> runs = newest_first(list_folder(replay_folder(data_dir)));
  const std::string name = run_name(runs.empty() ? 1 : runs.front().number + 1, replay.unix_time);
  if (const auto problem = save_replay(stored_replay_path(data_dir, name), replay)) {
    return {std::nullopt, {*problem}};
  }
  remove_old_runs(data_dir);
  return {name, {}};
}

fs::path stored_replay_path(const fs::path& data_dir, const std::string& name) {
  return replay_folder(data_dir) / path_from_utf8(name).filename();
}

std::vector<fs::path> stored_replays(const fs::path& data_dir) {
  const std::vector<fs::path> all = list_folder(replay_folder(data_dir));
  std::vector<fs::path> paths;
  for (const StoredRun& run : newest_first(all)) paths.push_back(run.path);
  for (const fs::path& path : all) {
    if (!run_number(path) && is_replay_file(path)) paths.push_back(path);
  }
  return paths;
}

std::optional<Problem> save_unfinished_run(const fs::path& data_dir, const Replay& replay) {
  const fs::path path = unfinished_path(data_dir);
  const FileLock lock(path);
  if (lock.problem()) return lock.problem();
  if (!is_missing(path)) {
    const Loaded<Replay> earlier = load_replay(path);
    Problems problems;
    if (!earlier.value) {
      problems = keep_aside(path, "unreadable").problems;
    } else if (!goes_on_from(replay, *earlier.value)) {
      problems = store_replay(data_dir, *earlier.value).problems;
    }
    if (!problems.empty()) return problems.front();
  }
  return save_replay(path, replay);
}

bool has_unfinished_run(const fs::path& data_dir) {
  std::error_code ignored;
  return fs::is_regular_file(unfinished_path(data_dir), ignored);
}

Loaded<Replay> load_unfinished_run(const fs::path& data_dir) {
  if (!has_unfinished_run(data_dir)) return {};
  const fs::path path = unfinished_path(data_dir);
  const FileLock lock(path);
  Loaded<Replay> loaded = load_replay(path);
  if (loaded.value || lock.problem()) return loaded;
  if (const auto aside = keep_aside(path, "unreadable").value) {
    loaded.problems.front().cause += "; kept as " + to_utf8(aside->filename());
  }
  return loaded;
}

void forget_unfinished_run(const fs::path& data_dir, const Replay& finished) {
  if (!has_unfinished_run(data_dir)) return;
  const fs::path path = unfinished_path(data_dir);
  const FileLock lock(path);
  const Loaded<Replay> kept = load_replay(path);
  std::error_code ignored;
  if (kept.value && goes_on_from(finished, *kept.value)) fs::remove(path, ignored);
}

}  // namespace pd
