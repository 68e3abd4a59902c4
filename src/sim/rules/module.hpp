#pragma once

// Changes to the keys of a level. The campaign's modules, ranks and twists are all of this form.

#include <cstdint>
#include <string>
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

struct Module {
  std::string id;  // its file's name, as --modules takes it
  std::string name;
  std::string description;
  std::string icon;
  bool repairs = true;  // false forbids them between stages
  std::vector<KeyChange> changes;
};

// Each result is brought back into its key's range, so any modules leave a level that loads.
void apply_module(Level& level, const Module& module);

// Whether it changes the key that switches this ability on.
bool gives(const Module& module, Cause ability);

}  // namespace pd
