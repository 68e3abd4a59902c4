#pragma once

// Every level key, defined once. The reader, the writer, the manual's table and the tests' random
// levels all walk these lists. A key points into the rules it was made from.

#include <functional>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "sim/rules/level.hpp"

namespace pd {

struct NumberKey {
  double* value;
  double min;
  double max;
  bool either_sign = false;  // the range then bounds the number's size
};

struct WholeKey {
  std::int32_t* value;
  std::int32_t min;
  std::int32_t max;
};

struct FlagKey {
  bool* value;
};

struct TextKey {
  std::string* value;
  std::size_t max_characters;
};

// [x, y] inside the field.
struct PointKey {
  Vec2* value;
};

struct WordKey {
  const void* value;
  std::vector<std::string_view> words;
  std::function<std::size_t()> get;
  std::function<void(std::size_t)> set;
};

struct Key {
  std::string_view name;
  std::variant<NumberKey, WholeKey, FlagKey, TextKey, PointKey, WordKey> slot;
  std::string_view unit;
  std::string_view meaning;
};

// `words` follows the order of the enumeration.
template <class Enum>
Key word_key(std::string_view name, Enum& value, std::vector<std::string_view> words,
             std::string_view meaning = {}) {
  return {name,
          WordKey{&value, std::move(words), [&value] { return static_cast<std::size_t>(value); },
                  [&value](std::size_t index) { value = static_cast<Enum>(index); }},
          "", meaning};
}

struct KeyTable {
  std::string_view name;  // empty for the keys at the top of the file
  std::vector<Key> keys;
};

// The top-level keys, then each table that every level has.
std::vector<KeyTable> fixed_tables(Level& level);

// The tables that a level has only if it lists them.
KeyTable table_of(MoonRules& moon);
KeyTable table_of(ReactionRules& reaction);
KeyTable table_of(TurretRules& turret);
KeyTable table_of(Wave& wave);

// Every table that this level has, in the order they are written: one for each reaction, turret
// and wave.
std::vector<KeyTable> tables_of(Level& level);

}  // namespace pd
