#include "sim/rules/module.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "sim/arena/layout.hpp"
#include "sim/enemies/enemy_table.hpp"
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

bool counts_a_boss(const KeyChange& change) {
  return change.table == "wave" && std::ranges::any_of(enemy_table(), [&](const EnemyInfo& info) {
           return info.is_boss() && info.count.key == change.key;
         });
}

void apply_changes(Level& level, const std::vector<KeyChange>& changes, std::string_view giver) {
  const std::vector<KeyTable> tables = tables_of(level);
  for (const KeyChange& change : changes) {
    if (!is_plain_arena(level) && counts_a_boss(change)) continue;  // no boss fits there
    for (const KeyTable& table : tables) {
      if (table.name != change.table) continue;
      for (const Key& key : table.keys) {
        if (key.name == change.key) std::visit(ChangeKey{change}, key.slot);
      }
    }
    const auto cause = std::ranges::find(cause_names, change.table + '.' + change.key);
    if (cause != cause_names.end())
      level.givers.try_emplace(static_cast<Cause>(cause - cause_names.begin()), giver);
  }
}

std::span<const Upgrade> upgrades_to(const Module& module, std::int32_t module_level) {
  return std::span(module.upgrades).first(std::clamp(module_level, 1, module.top_level()) - 1);
}

}  // namespace

std::vector<ReactionRules> reactions_of(const Module& module, std::int32_t module_level) {
  std::vector<ReactionRules> reactions = module.reactions;
  for (const Upgrade& upgrade : upgrades_to(module, module_level)) {
    for (const ReactionRules& added : upgrade.reactions) {
      std::erase_if(reactions, [&](const ReactionRules& earlier) {
        return earlier.when == added.when && earlier.does == added.does;
      });
      reactions.push_back(added);
    }
  }
  return reactions;
}

void apply_module(Level& level, const Module& module, std::int32_t module_level,
                  std::string_view giver) {
  if (giver.empty()) giver = module.id;
  apply_changes(level, module.changes, giver);
  for (const Upgrade& upgrade : upgrades_to(module, module_level))
    apply_changes(level, upgrade.changes, giver);
  for (const ReactionRules& reaction : reactions_of(module, module_level)) {
    if (level.reactions.size() == max_reactions) break;
    level.givers[cause_of_reaction(level.reactions.size())] = giver;
    level.reactions.push_back(reaction);
  }
}

}  // namespace pd
