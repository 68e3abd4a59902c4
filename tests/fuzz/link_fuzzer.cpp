// The page turns a link's query into flags, so any NAME=VALUE&... is either a command line or
// refused with a printable cause. A level in a link is read as any other level.

#include <sstream>

#include "app/command_line.hpp"
#include "fuzz/fuzzing.hpp"

using namespace pd;
using namespace pd::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::istringstream query{std::string(as_text(data, size))};
  std::vector<std::string> arguments;
  for (std::string pair; std::getline(query, pair, '&');) arguments.push_back("--" + pair);
  try {
    const CommandLine call = parse_command_line(arguments, "0");
    require(call.rank.value_or(1) >= 1 && call.score_to_beat.value_or(0) >= 0 &&
                call.difficulty.value_or(Difficulty::easy) <= Difficulty::hard,
            "values are within their ranges");
  } catch (const UsageError& refusal) {
    require_plain(refusal.what());
  }
  return 0;
}
