// Any bytes from a bot are either inputs that play, or refused with a printable cause and a line.

#include <sstream>
#include <stdexcept>

#include "app/commands/pipe_pilot.hpp"
#include "fuzz/fuzzing.hpp"
#include "support/example_campaign.hpp"
#include "support/random_level.hpp"

using namespace pd;
using namespace pd::test;

namespace {

void feed(std::string_view bytes, Run run) {
  std::istringstream in{std::string(bytes)};
  std::ostringstream out;
  PipePilot pilot(in, out);
  try {
    while (const std::optional<TickInput> input = pilot.fly(run)) {
      step(run, *input);
      require(all_finite(run.world), "every position is finite");
    }
  } catch (const std::runtime_error& refusal) {
    require_plain(refusal.what());
    require(std::string_view(refusal.what()).starts_with("standard input, line "),
            "it names a line");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const RunPlan campaign = example_campaign(1);
  const std::string_view bytes = as_text(data, size);
  // Only two players answer with a list, and only a campaign starts with a choice.
  const std::uint8_t players = bytes.starts_with('[') ? 2 : 1;
  feed(bytes, start_run({.levels = campaign.levels, .players = players}));
  feed(bytes, start_run(campaign));
  return 0;
}
