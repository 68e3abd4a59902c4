#include "sim/rules/module.hpp"

#include <algorithm>
#include <cmath>

#include "sim/rules/level_keys.hpp"

namespace pd {
namespace {

struct ChangeKey {
  const KeyChange& change;

  double result_from(double value) const {
    if (change.operation == Operation::add) return value + change.value;
    return change.operation == Operation::times ? value * change.value : change.value;
  }

  void operator()(const NumberKey& key) const {
    const double result = result_from(*key.value);
    const double sign = key.either_sign && result < 0 ? -1 : 1;
    *key.value = sign * std::clamp(sign * result, key.min, key.max) + 0.0;
  }
  void operator()(const WholeKey& key) const {
    const double result = std::floor(result_from(*key.value) + 0.5);
    *key.value = static_cast<std::int32_t>(std::clamp<double>(result, key.min, key.max));
  }
  void operator()(const FlagKey& key) const { *key.value = change.value != 0; }
  void operator()(const WordKey& key) const { key.set(static_cast<std::size_t>(change.value)); }
  void operator()(const TextKey& /*key*/) const {}
  void operator()(const PointKey& /*key*/) const {}
};

}  // namespace

void apply_module(Level& level, const Module& module) {
  const std::vector<KeyTable> tables = tables_of(level);
  for (const KeyChange& change : module.changes) {
    for (const KeyTable& table : tables) {
      if (table.name != change.table) continue;
      for (const Key& key : table.keys) {
        if (key.name == change.key) std::visit(ChangeKey{change}, key.slot);
      }
    }
  }
}

bool gives(const Module& module, Cause ability) {
  return std::any_of(module.changes.begin(), module.changes.end(), [&](const KeyChange& change) {
    return change.table + '.' + change.key == cause_names[static_cast<std::size_t>(ability)];
  });
}

}  // namespace pd
