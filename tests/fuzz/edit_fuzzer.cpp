// An edit in place to any bytes changes what it was asked to and nothing else: one key of any file,
// as settings are saved, or a whole draft, as the editor saves a level.

#include <array>

#include "editor/edits.hpp"
#include "fuzz/fuzzing.hpp"
#include "io/bytes.hpp"
#include "io/toml_edit.hpp"
#include "io/toml_salvage.hpp"
#include "levels/level_file.hpp"

using namespace pd;
using namespace pd::test;

namespace {

void edit_key(std::string_view bytes, const TomlAddress& address) {
  const auto value_in = [&](std::string_view text) {
    const toml::table root = salvage_toml(text, "").root;
    auto table =
        address.table.empty() ? toml::node_view<const toml::node>(root) : root[address.table];
    if (table.is_array()) table = table[address.nth.value_or(0)];
    return table[address.key].value<std::string>();
  };
  const bool whole = parse_toml(bytes, "").value.has_value();
  const std::optional<std::string> with = with_toml_value(bytes, address, "'new'");
  require(with || !whole || address.nth || !address.table.empty(), "the top takes any key");
  if (!with) return;
  require(value_in(*with) == "new", "the key has its new value");
  require(!whole || parse_toml(*with, "").value, "a whole file stays whole");
  require(with_toml_value(*with, address, "'new'") == with, "the same edit again changes nothing");
  const std::optional<std::string> without = without_toml_key(*with, address);
  require(without || !whole, "what was put in a whole file can be taken out");
  require(!without || !value_in(*without), "the key has gone");
}

void edit_level(std::string_view bytes, Random& random) {
  Loaded<Draft> loaded = draft_from(std::string(bytes), "fuzz.toml");
  require_value_or_cause(loaded);
  if (!loaded.value) return;
  Draft& draft = *loaded.value;
  require(text_of(draft) == bytes, "an unchanged level keeps every byte");
  if (random.chance(0.5)) copy_wave(draft);
  if (random.chance(0.3)) move_wave(draft, 0);
  if (random.chance(0.3)) delete_wave(draft);
  if (random.chance(0.3)) add_turret(draft);
  if (random.chance(0.3) && !draft.level.turrets.empty()) delete_turret(draft, 0);
  if (random.chance(0.3)) draft.level.moon ? delete_moon(draft.level) : add_moon(draft.level);
  const std::vector<Module>& modules = shipped_campaign().campaign->modules;
  add_module(draft.level, modules[random.bits() % modules.size()]);
  draft.level.name = "Edited";
  const std::optional<std::string> text = text_of(draft);
  require(text.has_value(), "a level takes any edit");
  const Loaded<Level> again = parse_unfinished_level(*text, "edited.toml");
  require(again.value && write_level(*again.value) == write_level(draft.level),
          "an edited level reads back");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::array<TomlAddress, 6> addresses{{{"", "name"},
                                                  {"", "a b"},
                                                  {"sound", "music_volume"},
                                                  {"gun", "shot_speed"},
                                                  {"wave", "bombs", 0},
                                                  {"wave", "seconds", 1}}};
  const std::string_view bytes = as_text(data, size);
  Random random{checksum_of(bytes)};
  edit_key(bytes, addresses[random.bits() % addresses.size()]);
  edit_level(bytes, random);
  return 0;
}
