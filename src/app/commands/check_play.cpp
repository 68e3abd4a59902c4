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

std::string pilot_row(std::string_view name, const PilotRecord& record, const Assessment& all) {
  const std::string cleared = all.endless ? "-" : fmt::format("{:.0f}%", 100 * clear_share(record));
  const std::string note =
      record.unfinished == 0
          ? ""
          : fmt::format("  ({} stopped at {:.0f} s)", record.unfinished, all.limit_seconds);
  return fmt::format("  {:<10}{:>6}{:>13.0f} s{:>14}{}\n", name, cleared, record.median_seconds,
                     record.median_score, note);
}

}  // namespace

Assessment assess_level(const std::shared_ptr<const Level>& level, Difficulty difficulty, int seeds,
                        const std::function<void(int, int)>& progress) {
  Assessment assessment{.endless = level->endless, .limit_seconds = trial_limit_seconds(*level)};
  const int total = static_cast<int>(pilot_names.size()) * seeds;
  std::vector<Trial> trials(total);
  std::atomic<int> next = 0;
  std::atomic<int> done = 0;
  const auto work = [&](bool reports) {
    for (int game = next++; game < total; game = next++) {
      trials[game] = play_trial(level, static_cast<PilotKind>(game / seeds), game % seeds + 1,
                                difficulty, assessment.limit_seconds);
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
  for (std::size_t pilot = 0; pilot < pilot_names.size(); ++pilot) {
    assessment.records[pilot] = record_of(std::span(trials).subspan(pilot * seeds, seeds));
  }
  return assessment;
}

int difficulty_rating(const Assessment& assessment) {
  const PilotRecord& average = assessment.of(PilotKind::average);
  if (assessment.endless) return rating_by_survival(average.median_seconds);
  return rating_by_clears((clear_share(assessment.of(PilotKind::novice)) + clear_share(average) +
                           clear_share(assessment.of(PilotKind::expert))) /
                          3);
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
  if (assessment.of(PilotKind::expert).unfinished > 0) {
    return fmt::format(
        "nobody wins this level within {:.0f} s; look at clear_score and the "
        "waves' seconds",
        assessment.limit_seconds);
  }
  return fmt::format("nobody wins this level: even expert loses all {} games", idle.games);
}

std::string assessment_text(const Assessment& assessment) {
  std::string text = fmt::format("  {:<8}{:>8}{:>15}{:>14}\n", "pilot", "cleared", "median length",
                                 "median score");
  for (std::size_t pilot = 0; pilot < pilot_names.size(); ++pilot) {
    text += pilot_row(pilot_names[pilot], assessment.records[pilot], assessment);
  }
  const int rating = difficulty_rating(assessment);
  return text + fmt::format("  length: {}\n  difficulty rating: {} of 5, {}\n",
                            length_text(assessment), rating, rating_words[rating - 1]);
}

}  // namespace pd
