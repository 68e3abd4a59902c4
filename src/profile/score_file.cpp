#include "profile/score_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/text.hpp"
#include "io/toml_salvage.hpp"

namespace pd {
namespace {

// Reads one [[score]]. An entry without its table, initials or points is no use and is left out.
class EntryReader {
 public:
  EntryReader(const std::string& file, ScoreFile& scores) : file_(file), scores_(scores) {}

  void read(const toml::node& written) {
    ScoreTableId table;
    ScoreEntry entry;
    const TextPlace place = place_of(written.source());
    if (const toml::table* keys = written.as_table()) {
      for (const auto& [key, value] : *keys) {
        if (read_key(key, value, table, entry)) continue;
        report(place_of(key.source()),
               fmt::format("{} is unknown or has a bad value", in_quotes(key)));
      }
    }
    if (table.empty() || !written.at_path("initials") || entry.points == 0) {
      return report(place, "a score needs its table, initials and points");
    }
    std::vector<ScoreEntry>& entries = scores_.tables[table];
    if (entries.size() == scores_per_table) report(place, "a table has over ten scores");
    insert_score(entries, entry);
  }

  void report(TextPlace place, std::string cause) {
    scores_.problems.push_back({file_, place, std::move(cause)});
  }

 private:
  static bool read_key(std::string_view key, const toml::node& value, ScoreTableId& table,
                       ScoreEntry& entry) {
    if (key == "table") return read_text(value, table);
    if (key == "title") return read_text(value, entry.title);
    if (key == "initials") return read_text(value, entry.initials);
    if (key == "date") return read_text(value, entry.date);
    if (key == "replay") return read_text(value, entry.replay);
    if (key == "points") {
      entry.points = std::max<std::int64_t>(whole_number_in(value).value_or(0), 0);
      return entry.points > 0;
    }
    if (key != "assisted" || !value.is_boolean()) return false;
    entry.assisted = value.value_or(false);
    return true;
  }

  static bool read_text(const toml::node& value, std::string& text) {
    text = value.value_or(std::string());
    return value.is_string();
  }

  const std::string& file_;
  ScoreFile& scores_;
};

}  // namespace

std::filesystem::path score_path(const std::filesystem::path& data_dir) {
  return data_dir / "scores.toml";
}

ScoreFile parse_scores(std::string_view bytes, const std::string& file) {
  const SalvagedToml document = salvage_toml(bytes, file);
  ScoreFile scores{.problems = document.problems};
  EntryReader reader(file, scores);
  const toml::node* format = document.root.get("format");
  const std::int64_t number = format != nullptr ? whole_number_in(*format).value_or(0) : 0;
  scores.newer = number > score_format;
  if (format != nullptr && scores.newer) {
    reader.report(place_of(format->source()),
                  fmt::format("format {} is newer than this version of the game reads ({})", number,
                              score_format));
  } else if (scores.problems.empty() && number != score_format) {
    reader.report({1, 1}, fmt::format("the line format = {} is missing", score_format));
  }
  for (const auto& [key, value] : document.root) {
    if (key == "score" && value.is_array()) {
      for (const toml::node& written : *value.as_array()) reader.read(written);
    } else if (key != "format") {
      reader.report(place_of(key.source()), fmt::format("unknown key {}", in_quotes(key)));
    }
  }
  return scores;
}

// The points come before the initials, so a file cut short cannot pass off half a number.
std::string write_scores(const ScoreTables& tables) {
  std::string text = fmt::format("format = {}\n", score_format);
  for (const auto& [table, entries] : tables) {
    for (const ScoreEntry& entry : entries) {
      text += fmt::format(
          "\n[[score]]\ntable = {}\ntitle = {}\npoints = {}\nassisted = {}\ndate = {}\n"
          "replay = {}\ninitials = {}\n",
          toml_string(table), toml_string(entry.title), entry.points, entry.assisted,
          toml_string(entry.date), toml_string(entry.replay), toml_string(entry.initials));
    }
  }
  return text;
}

void insert_score(std::vector<ScoreEntry>& table, const ScoreEntry& entry) {
  const auto beaten = [&](const ScoreEntry& other) { return other.points < entry.points; };
  table.insert(std::find_if(table.begin(), table.end(), beaten), entry);
  if (table.size() > scores_per_table) table.pop_back();
}

}  // namespace pd
