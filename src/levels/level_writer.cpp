#include <fmt/format.h>

#include <algorithm>

#include "levels/level_file.hpp"
#include "levels/level_tables.hpp"
#include "math/hash.hpp"

namespace pd {
namespace {

// By value and not by text, so that no change in number formatting can part a level from its
// scores. Adding 0 turns -0 into 0.
struct ValueHash {
  std::uint64_t operator()(const NumberKey& key) const { return of(*key.value + 0.0); }
  std::uint64_t operator()(const WholeKey& key) const { return of(*key.value + 0.0); }
  std::uint64_t operator()(const FlagKey& key) const { return of(*key.value); }
  std::uint64_t operator()(const TextKey& key) const { return of(std::string_view(*key.value)); }
  std::uint64_t operator()(const PointKey& key) const { return of(*key.value + 0.0); }
  std::uint64_t operator()(const WordKey& key) const { return of(key.words[key.get()]); }

  template <class Value>
  static std::uint64_t of(const Value& value) {
    return Hasher().add(value).value();
  }
};

// Sums, so that the order in which keys and tables are defined plays no part.
std::uint64_t sum_of_changes(const KeyTable& table, const KeyTable& defaults, std::size_t number) {
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < table.keys.size(); ++i) {
    const std::uint64_t value = std::visit(ValueHash{}, table.keys[i].slot);
    if (value == std::visit(ValueHash{}, defaults.keys[i].slot)) continue;
    sum += Hasher().add(table.name, number, table.keys[i].name, value).value();
  }
  return sum;
}

}  // namespace

std::string write_level(const Level& level) {
  Level copy = level;
  std::string text = fmt::format("format = {}\n", level_format);
  Level blank;
  const std::vector<KeyTable> defaults = fixed_tables(blank);
  const std::vector<KeyTable> tables = tables_of(copy);
  for (std::size_t i = 0; i < tables.size(); ++i) {
    const KeyTable& table = tables[i];
    if (i > 0 && i < defaults.size() && sum_of_changes(table, defaults[i], 0) == 0) continue;
    if (!table.name.empty()) text += fmt::format("\n{}\n", header_of(table.name));
    for (const Key& key : table.keys) text += fmt::format("{} = {}\n", key.name, value_text(key));
  }
  return text;
}

std::uint64_t fingerprint_of(const Level& level) {
  Level copy = level;
  Level blank = level_with_every_table();
  const std::vector<KeyTable> tables = tables_of(copy);
  const std::vector<KeyTable> defaults = tables_of(blank);
  std::uint64_t sum = 0;
  for (auto table = tables.begin(); table != tables.end(); ++table) {
    const auto same_name = [&](const KeyTable& other) { return other.name == table->name; };
    const auto number = static_cast<std::size_t>(std::count_if(tables.begin(), table, same_name));
    sum +=
        sum_of_changes(*table, *std::find_if(defaults.begin(), defaults.end(), same_name), number);
  }
  if (!level.reactions.empty()) sum += Hasher().add(level.reactions.size()).value();
  return Hasher()
      .add(sum, level.moon.has_value(), level.turrets.size(), level.waves.size())
      .value();
}

}  // namespace pd
