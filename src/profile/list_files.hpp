#pragma once

// The text of scores.toml, runs.toml and achievements.toml. docs/formats.md gives the layouts.

#include <string>
#include <string_view>

#include "profile/entry_list.hpp"
#include "profile/holdings.hpp"

namespace pd {

template <class Value>
struct ListFormat {
  std::string_view stem;  // of the file's name
  ListLayout layout;
  ListReading (*read)(std::string_view bytes, const std::string& file, Value& into);
  std::string (*write)(const Value& value);
};

extern const ListFormat<Scores> scores_format;
extern const ListFormat<RunLog> run_log_format;
extern const ListFormat<Achievements> achievements_format;

}  // namespace pd
