#pragma once

// Changes to the keys of a level. The campaign's modules, fusions, satellites, ranks and twists are
// all of this form.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/combat/cause.hpp"
#include "sim/rules/level.hpp"

namespace pd {

enum class Operation : std::uint8_t { set, add, times };

struct KeyChange {
  std::string table;  // empty for the top of the file; "turret" and "wave" mean every one
  std::string key;
  Operation operation = Operation::set;
  double value = 0;  // a flag is 0 or 1, and a word its place in the key's list
};

// A module's second or third level, which adds to those before.
struct Upgrade {
  std::string description;
  std::string numbers;
  std::vector<KeyChange> changes;
  std::vector<ReactionRules> reactions;  // each replaces an earlier one with its `when` and `does`
};

// What a module needs, or a satellite lacks.
enum class Gear : std::uint8_t { nothing, gun, decoy };

// What one run must reach, to open a satellite.
enum class Feat : std::uint8_t { none, burst, grazes, bosses, fusions };

struct Module {
  std::string id;  // its file's name, as --modules takes it
  std::string name;
  std::string description;
  std::string numbers;  // a line for its card, with keys in braces
  std::string icon;
  bool repairs = true;  // false forbids them between stages
  std::vector<KeyChange> changes;
  std::vector<ReactionRules> reactions;

  // A module's.
  std::vector<Upgrade> upgrades;
  Gear needs = Gear::nothing;

  // A fusion's: the ids of its two modules.
  std::vector<std::string> parts;

  // A satellite's.
  Gear lacks = Gear::nothing;
  bool one_button = true;
  Feat feat = Feat::none;
  std::int32_t feat_count = 1;

  bool is_fusion() const { return !parts.empty(); }
  std::int32_t top_level() const { return 1 + static_cast<std::int32_t>(upgrades.size()); }
};

// The reactions that it has at this level of its own.
std::vector<ReactionRules> reactions_of(const Module& module, std::int32_t module_level);

// Each result is brought back into its key's range, so any modules leave a level that loads. The
// kills of what it gives are counted under `giver`, or else its id.
void apply_module(Level& level, const Module& module, std::int32_t module_level = 1,
                  std::string_view giver = {});

}  // namespace pd
