// Any bytes are either refused with a printable cause, or a module that leaves a stage playable.

#include <array>
#include <set>

#include "fuzz/fuzzing.hpp"
#include "levels/level_file.hpp"
#include "levels/level_tables.hpp"
#include "levels/module_file.hpp"

using namespace pd;
using namespace pd::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Loaded<Module> loaded =
      parse_module(as_text(data, size), "fuzz.toml", static_cast<ModuleKind>(size % 3));
  require_value_or_cause(loaded);
  if (!loaded.value) return 0;

  Hasher changes;
  for (const KeyChange& change : loaded.value->changes) {
    changes.add(std::string_view(change.table), std::string_view(change.key), change.operation,
                change.value);
  }
  const std::int32_t top = loaded.value->top_level();
  changes.add(fingerprint_of(Level{Loadout{.reactions = reactions_of(*loaded.value, top)}}));
  static std::set<std::uint64_t> played;
  if (!played.insert(changes.value()).second) return 0;

  Random random{changes.value()};
  const std::vector<Stage>& stages = shipped_campaign().campaign->stages;
  Level level = *stages[random.bits() % stages.size()].level;
  apply_module(level, *loaded.value, top);
  require(parse_level(write_level(level), "").value.has_value(), "the changed level loads");
  RunPlan plan{.levels = {std::make_shared<const Level>(level)}};
  plan.first_wave = random.below(static_cast<std::int32_t>(level.waves.size()));
  play_briefly(plan, random);
  return 0;
}

// Blind changes seldom spell a key, so some inputs gain a line that changes one.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  Random random{seed};
  if (random.chance(0.9)) return LLVMFuzzerMutate(data, size, room);
  Level level = level_with_every_table();
  mutate_values(level, random);
  const std::vector<KeyTable> tables = tables_of(level);
  const KeyTable& table = tables[random.bits() % tables.size()];
  const Key& key = table.keys[random.bits() % table.keys.size()];
  constexpr std::array operations{"set", "add", "times"};
  constexpr std::array extremes{"0", "-1e9", "1e9"};
  const std::string_view old = as_text(data, size);
  std::string text(old.find('[') == std::string_view::npos ? old : "name = 'M'");
  text += std::string("\n") + operations[random.bits() % operations.size()] + '.';
  if (!table.name.empty()) text += std::string(table.name) + '.';
  text += std::string(key.name) + " = ";
  text += random.chance(0.5) ? value_text(key) : extremes[random.bits() % extremes.size()];
  return hand_back(text, data, room);
}
