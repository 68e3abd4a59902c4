#include "profile/list_files.hpp"

namespace pd {
namespace {

Fields score_fields(ScoreTableId& table, ScoreEntry& entry) {
  return {{"table", &table, true},
          {"title", &entry.title},
          {"points", &entry.points, true},
          {"act", &entry.reached.act},
          {"lap", &entry.reached.lap},
          {"level", &entry.reached.level},
          {"wave", &entry.reached.wave},
          {"cleared", &entry.reached.cleared},
          {"won", &entry.reached.won},
          {"reached", &entry.reached.english},
          {"seed", &entry.report.seed},
          {"satellites", &entry.report.satellites},
          {"route", &entry.report.route},
          {"modules", &entry.report.modules},
          {"kills", &entry.report.kills},
          {"best_burst", &entry.report.best_burst},
          {"splits", &entry.splits},
          {"assisted", &entry.assisted},
          {"date", &entry.date},
          {"replay", &entry.replay},
          {"run", &entry.run},
          {"initials", &entry.initials, true}};
}

ListReading read_scores(std::string_view bytes, const std::string& file, Scores& scores) {
  ScoreTableId table;
  ScoreEntry entry;
  return read_entries(bytes, file, scores_format.layout, score_fields(table, entry), [&] {
    if (table.empty() || entry.points == 0) return "a score needs a table and points";
    const std::size_t before = scores.top(table).size();
    scores.enter(table, entry);
    return scores.top(table).size() > before ? "" : "a table has over ten scores, or one twice";
  });
}

std::string write_scores(const Scores& scores) {
  std::string text = list_header(scores_format.layout);
  for (auto [id, entries] : scores.tables) {
    ScoreTableId table = id;
    for (ScoreEntry& entry : entries)
      write_entry(text, scores_format.layout, score_fields(table, entry));
  }
  return text;
}

Fields run_fields(LoggedRun& run) {
  Fields fields = score_fields(run.table, run.score);
  fields.insert(fields.begin(), {{"unfinished", &run.unfinished, true},
                                 {"continued", &run.continued},
                                 {"unscored", &run.unscored},
                                 {"ticks", &run.ticks, true}});
  return fields;
}

ListReading read_run_log(std::string_view bytes, const std::string& file, RunLog& log) {
  LoggedRun run;
  return read_entries(bytes, file, run_log_format.layout, run_fields(run), [&] {
    if (!run.name().ends_with(replay_extension)) return "a run needs its replay";
    log.runs.push_back(run);
    return "";
  });
}

std::string write_run_log(const RunLog& log) {
  std::string text = list_header(run_log_format.layout);
  for (LoggedRun run : log.runs) write_entry(text, run_log_format.layout, run_fields(run));
  return text;
}

struct AchievementEntry {
  std::string kind;
  std::string name;
  std::int64_t best = 0;

  Fields fields() { return {{"kind", &kind, true}, {"best", &best, true}, {"name", &name, true}}; }
};

ListReading read_achievements(std::string_view bytes, const std::string& file,
                              Achievements& achievements) {
  AchievementEntry entry;
  return read_entries(bytes, file, achievements_format.layout, entry.fields(), [&] {
    achievements.raise(entry.kind, entry.name, entry.best);
    return "";
  });
}

std::string write_achievements(const Achievements& achievements) {
  std::string text = list_header(achievements_format.layout);
  for (const auto& [key, best] : achievements.bests) {
    write_entry(text, achievements_format.layout,
                AchievementEntry{key.first, key.second, best}.fields());
  }
  return text;
}

}  // namespace

const ListFormat<Scores> scores_format{"scores", {"score", 3}, read_scores, write_scores};
const ListFormat<RunLog> run_log_format{"runs", {"run", 2}, read_run_log, write_run_log};
const ListFormat<Achievements> achievements_format{
    "achievements", {"achievement", 2}, read_achievements, write_achievements};

}  // namespace pd
