// Any bytes are either refused with a printable cause, or a level that plays.

#include <set>

#include "fuzz/fuzzing.hpp"
#include "levels/level_file.hpp"

using namespace pd;
using namespace pd::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Loaded<Level> loaded = parse_level(as_text(data, size), "fuzz.toml");
  require_value_or_cause(loaded);
  static std::set<std::uint64_t> played;  // most changes to a text leave its level as it was
  if (!loaded.value || !played.insert(fingerprint_of(*loaded.value)).second) return 0;

  const std::string written = write_level(*loaded.value);
  const Loaded<Level> again = parse_level(written, "written.toml");
  require(again.value && write_level(*again.value) == written, "a written level reads back");

  Random random{fingerprint_of(*loaded.value)};
  RunPlan plan{.levels = {std::make_shared<const Level>(*loaded.value)}, .arcade = true};
  plan.first_wave = random.below(static_cast<std::int32_t>(loaded.value->waves.size()));
  play_briefly(plan, random);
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
