// Any bytes are either refused with a printable cause, or a level that plays.

#include <set>

#include "fuzz/fuzzing.hpp"
#include "io/text.hpp"
#include "levels/level_file.hpp"
#include "pilot/pilot.hpp"

using namespace pd;
using namespace pd::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Loaded<Level> loaded = parse_level(as_text(data, size), "fuzz.toml");
  require(loaded.value.has_value() == loaded.problems.empty(), "a level or a problem, not both");
  const std::string said = summarise(loaded.problems);
  require(is_utf8(said) && !has_control(said), "messages are plain text");
  static std::set<std::uint64_t> played;  // most changes to a text leave its level as it was
  if (!loaded.value || !played.insert(fingerprint_of(*loaded.value)).second) return 0;

  const std::string written = write_level(*loaded.value);
  const Loaded<Level> again = parse_level(written, "written.toml");
  require(again.value && write_level(*again.value) == written, "a written level reads back");

  Random random{fingerprint_of(*loaded.value)};
  RunPlan plan{.levels = {std::make_shared<const Level>(*loaded.value)}, .arcade = true};
  plan.seed = random.bits();
  plan.difficulty = static_cast<Difficulty>(random.below(3));
  plan.first_wave = random.below(static_cast<std::int32_t>(loaded.value->waves.size()));
  Pilot pilot = make_pilot(static_cast<PilotKind>(random.below(pilot_names.size())), plan.seed);
  Run run = start_run(plan);
  play_briefly(run, [&] { return fly(pilot, run.world); });
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  Random random{seed};
  if (random.chance(0.95)) return LLVMFuzzerMutate(data, size, room);
  Level level = parse_level(as_text(data, size), "").value.value_or(Level{});
  mutate_values(level, random);
  return hand_back(write_level(level), data, room);
}
