#include "profile/score_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/text.hpp"
#include "io/toml.hpp"

namespace pd {
namespace {

// Reads one [[score]]. An entry without its table, initials or points is no use and is left out.
class EntryReader {
 public:
  EntryReader(const std::string& file, ScoreFile& scores) : file_(file), scores_(scores) {}

  void read(const TomlValue& written) {
    ScoreTableId table;
    ScoreEntry entry;
    for (const TomlValue& item : written.items) {
      if (!read_key(item, table, entry)) {
        report(item.key_button,
               fmt::format("{} is unknown or has a bad value", in_quotes(item.key)));
      }
    }
    if (table.empty() || written.find("initials") == nullptr || entry.points == 0) {
      return report(written.place, "a score needs its table, initials and points");
    }
    std::vector<ScoreEntry>& entries = scores_.tables[table];
    if (entries.size() == scores_per_table) report(written.place, "a table has over ten scores");
    insert_score(entries, entry);
  }

  void report(TextPlace place, std::string cause) {
    scores_.problems.push_back({file_, place, std::move(cause)});
  }

 private:
  static bool read_key(const TomlValue& item, ScoreTableId& table, ScoreEntry& entry) {
    if (item.key == "table") return read_text(item, table);
    if (item.key == "title") return read_text(item, entry.title);
    if (item.key == "initials") return read_text(item, entry.initials);
    if (item.key == "date") return read_text(item, entry.date);
    if (item.key == "replay") return read_text(item, entry.replay);
    if (item.key == "points" && item.integer && *item.integer > 0) {
      entry.points = *item.integer;
      return true;
    }
    if (item.key != "assisted" || item.kind != TomlValue::Kind::boolean) return false;
    entry.assisted = item.boolean;
    return true;
  }

  static bool read_text(const TomlValue& item, std::string& text) {
    text = item.text;
    return item.kind == TomlValue::Kind::text;
  }

  const std::string& file_;
  ScoreFile& scores_;
};

}  // namespace

std::filesystem::path score_path(const std::filesystem::path& data_dir) {
  return data_dir / "scores.toml";
}

ScoreFile parse_scores(std::string_view bytes, const std::string& file) {
  // A crash of the machine can leave a file's tail as zeros, with good scores before them.
  const std::string_view text = bytes.substr(0, bytes.find_last_not_of('\0') + 1);
  const Loaded<TomlValue> root = parse_toml(text, file);
  ScoreFile scores{.problems = root.problems};
  if (!root.value) return scores;
  EntryReader reader(file, scores);
  const TomlValue* format = root.value->find("format");
  scores.newer = format != nullptr && format->integer > score_format;
  if (scores.newer) {
    reader.report(format->place, fmt::format("format {} is newer than this version of the game "
                                             "reads ({})",
                                             *format->integer, score_format));
  } else if (scores.problems.empty() && (format == nullptr || format->integer != score_format)) {
    reader.report({1, 1}, fmt::format("the line format = {} is missing", score_format));
  }
  if (text.size() < bytes.size()) reader.report({}, "ends in zero bytes");
  for (const TomlValue& item : root.value->items) {
    if (item.key == "score" && item.kind == TomlValue::Kind::array) {
      for (const TomlValue& written : item.items) reader.read(written);
    } else if (item.key != "format") {
      reader.report(item.key_button, fmt::format("unknown key {}", in_quotes(item.key)));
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
