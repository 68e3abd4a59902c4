// Whatever is salvaged from any bytes as scores.toml, runs.toml or achievements.toml is written as
// a sound file that reads back the same.

#include "fuzz/fuzzing.hpp"
#include "profile/list_files.hpp"
#include "profile/score_boards.hpp"

using namespace pd;
using namespace pd::test;

namespace {

template <class Value>
Value read_and_rewrite(const ListFormat<Value>& format, std::string_view bytes) {
  Value value;
  require_plain(format.read(bytes, "fuzz.toml", value).problems);
  Value again;
  require(format.read(format.write(value), "again.toml", again).problems.empty(),
          "a written list has no problem");
  require(again == value, "a written list reads back");
  return value;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes = as_text(data, size);
  read_and_rewrite(achievements_format, bytes);
  Scores scores = read_and_rewrite(scores_format, bytes);
  RunLog log = read_and_rewrite(run_log_format, bytes);
  log.enter_owed_scores(scores);
  log.prune([](const std::string&) { return false; });
  require(score_boards(scores, {}).empty() == scores.tables.empty(), "scores have a board");
  return 0;
}
