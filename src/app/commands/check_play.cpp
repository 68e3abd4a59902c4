#include "app/commands/check_play.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <span>
#include <thread>
#include <vector>

#include "pilot/rating.hpp"

namespace pd {
namespace {

constexpr int pilot_count = static_cast<int>(pilot_names.size());

constexpr int chance_seeds = 10;

// Games go seed by seed, and the pilots that the rating needs go first.
PilotKind pilot_of_game(int game) {
  return static_cast<PilotKind>((game + static_cast<int>(PilotKind::novice)) % pilot_count);
}

std::int64_t median_of(std::vector<std::int64_t> values) {
  std::sort(values.begin(), values.end());
  return values.empty() ? 0 : values[values.size() / 2];
}

PilotRecord record_of(std::span<const Trial> trials) {
  PilotRecord record{.games = static_cast<int>(trials.size())};
  std::vector<std::int64_t> ticks;
  std::vector<std::int64_t> clear_ticks;
  std::vector<std::int64_t> scores;
  for (const Trial& trial : trials) {
    ticks.push_back(trial.ticks);
    scores.push_back(trial.score);
    if (trial.outcome == Outcome::cleared) clear_ticks.push_back(trial.ticks);
    if (trial.outcome == Outcome::playing) ++record.unfinished;
  }
  record.cleared = static_cast<int>(clear_ticks.size());
  record.median_seconds = to_seconds(median_of(ticks));
  record.median_clear_seconds = to_seconds(median_of(clear_ticks));
  record.median_score = median_of(scores);
  return record;
}

double clear_share(const PilotRecord& record) {
  return static_cast<double>(record.cleared) / record.games;
}

std::string length_text(const Assessment& assessment) {
  if (assessment.endless) {
    const PilotRecord& average = assessment.of(PilotKind::average);
    if (average.games == 0) return "endless";
    const bool outlasts = average.median_seconds >= assessment.limit_seconds;
    return fmt::format("endless; average survives {}{:.0f} s", outlasts ? "over " : "",
                       average.median_seconds);
  }
  for (const PilotKind kind : {PilotKind::average, PilotKind::expert, PilotKind::novice}) {
    if (assessment.of(kind).cleared == 0) continue;
    return fmt::format("{:.0f} s when {} clears it", assessment.of(kind).median_clear_seconds,
                       pilot_names[static_cast<std::size_t>(kind)]);
  }
  return "unknown";
}

const HulkChances& least_fair(const std::vector<HulkChances>& hulks) {
  return *std::min_element(
      hulks.begin(), hulks.end(),
      [](const HulkChances& a, const HulkChances& b) { return a.chances < b.chances; });
}

std::string chances_text(const std::vector<HulkChances>& hulks) {
  if (hulks.empty()) return "";
  std::vector<std::int64_t> chances(hulks.size());
  std::transform(hulks.begin(), hulks.end(), chances.begin(),
                 [](const HulkChances& hulk) { return hulk.chances; });
  return fmt::format("  chances for each hulk: least {}, median {}, of {} followed\n",
                     least_fair(hulks).chances, median_of(chances), hulks.size());
}

std::string pilot_row(std::string_view name, const PilotRecord& record, const Assessment& all) {
  if (record.games == 0) return fmt::format("  {:<10}  not played\n", name);
  const std::string cleared = all.endless ? "-" : fmt::format("{:.0f}%", 100 * clear_share(record));
  const std::string note =
      record.unfinished == 0
          ? ""
          : fmt::format("  ({} stopped at {:.0f} s)", record.unfinished, all.limit_seconds);
  return fmt::format("  {:<10}{:>6}{:>13.0f} s{:>14}{}\n", name, cleared, record.median_seconds,
                     record.median_score, note);
}

// From 1, gentle, to 5, brutal, if the pilots that it goes by have played.
std::optional<int> difficulty_rating(const Assessment& assessment) {
  const PilotRecord& average = assessment.of(PilotKind::average);
  if (average.games == 0) return std::nullopt;
  if (assessment.endless) return rating_by_survival(average.median_seconds);
  if (assessment.of(PilotKind::novice).games == 0 || assessment.of(PilotKind::expert).games == 0)
    return std::nullopt;
  return rating_by_clears((clear_share(assessment.of(PilotKind::novice)) + clear_share(average) +
                           clear_share(assessment.of(PilotKind::expert))) /
                          3);
}

}  // namespace

int Assessment::games() const {
  int sum = 0;
  for (const PilotRecord& record : records) sum += record.games;
  return sum;
}

Assessment assess_level(const std::shared_ptr<const Level>& level, Difficulty difficulty, int seeds,
                        const std::function<void(int, int)>& progress,
                        const std::function<bool()>& out_of_time) {
  Assessment assessment{.endless = level->endless, .limit_seconds = trial_limit_seconds(*level)};
  for (int seed = 1; seed <= std::min(seeds, chance_seeds); ++seed) {
    const auto hulks =
        count_chances(*level, static_cast<std::uint64_t>(seed), difficulty, out_of_time);
    assessment.hulks.insert(assessment.hulks.end(), hulks.begin(), hulks.end());
  }
  const int total = pilot_count * seeds;
  std::vector<std::optional<Trial>> trials(total);
  std::atomic<int> next = 0;
  std::atomic<int> done = 0;
  const auto work = [&](bool reports) {
    for (int game = next++; game < total; game = next++) {
      const std::uint64_t seed = game / pilot_count + 1;
      trials[game] = play_trial_unless(out_of_time, level, pilot_of_game(game), seed, difficulty,
                                       assessment.limit_seconds);
      if (!trials[game]) return;
      ++done;
      if (reports) progress(done, total);
    }
  };
  std::vector<std::future<void>> workers;
  for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) {
    workers.push_back(std::async(std::launch::async, work, false));
  }
  work(true);
  for (std::future<void>& worker : workers) worker.get();
  for (int first = 0; first < pilot_count; ++first) {
    std::vector<Trial> played;
    for (int game = first; game < total; game += pilot_count) {
      if (const std::optional<Trial>& trial = trials[game]) played.push_back(*trial);
    }
    assessment.records[static_cast<std::size_t>(pilot_of_game(first))] = record_of(played);
  }
  return assessment;
}

std::optional<std::string> balance_warning(const Assessment& assessment) {
  const PilotRecord& idle = assessment.of(PilotKind::idle);
  if (assessment.endless) {
    if (idle.unfinished == 0) return std::nullopt;
    return fmt::format(
        "the level wins itself: idle, which does nothing, is alive after {:.0f} s "
        "in {} of {} games",
        assessment.limit_seconds, idle.unfinished, idle.games);
  }
  if (idle.cleared > 0) {
    return fmt::format("the level wins itself: idle, which does nothing, clears {} of {} games",
                       idle.cleared, idle.games);
  }
  const auto wins = [](const PilotRecord& record) { return record.cleared > 0; };
  if (std::any_of(assessment.records.begin(), assessment.records.end(), wins)) return std::nullopt;
  const PilotRecord& expert = assessment.of(PilotKind::expert);
  if (expert.games == 0) return std::nullopt;
  if (expert.unfinished > 0) {
    return fmt::format(
        "nobody wins this level within {:.0f} s; look at clear_score and the "
        "waves' seconds",
        assessment.limit_seconds);
  }
  return fmt::format("nobody wins this level: even expert loses all {} games", expert.games);
}

std::optional<std::string> hulk_warning(const Assessment& assessment) {
  const std::vector<HulkChances>& hulks = assessment.hulks;
  const auto unfair = std::count_if(hulks.begin(), hulks.end(), [](const HulkChances& hulk) {
    return hulk.chances < fair_chances;
  });
  if (unfair == 0) return std::nullopt;
  return fmt::format(
      "{} of {} hulks give fewer than {} chances to break them, the worst in wave {}; look at "
      "ammo, the shells' reload_seconds and the hulks' hang_seconds",
      unfair, hulks.size(), fair_chances, least_fair(hulks).wave + 1);
}

std::string assessment_text(const Assessment& assessment) {
  std::string text = fmt::format("  {:<8}{:>8}{:>15}{:>14}\n", "pilot", "cleared", "median length",
                                 "median score");
  for (std::size_t pilot = 0; pilot < pilot_names.size(); ++pilot) {
    text += pilot_row(pilot_names[pilot], assessment.records[pilot], assessment);
  }
  const std::optional<int> rating = difficulty_rating(assessment);
  return text + chances_text(assessment.hulks) +
         fmt::format(
             "  length: {}\n  difficulty rating: {}\n", length_text(assessment),
             rating ? fmt::format("{} of 5, {}", *rating, rating_words[*rating - 1]) : "unknown");
}

}  // namespace pd
