#include "levels/level_tables.hpp"

#include <fmt/format.h>

#include "io/toml.hpp"
#include "sim/field.hpp"

namespace pd {
namespace {

struct ValueText {
  std::string operator()(const NumberKey& key) const { return toml_number(*key.value); }
  std::string operator()(const WholeKey& key) const { return std::to_string(*key.value); }
  std::string operator()(const FlagKey& key) const { return *key.value ? "true" : "false"; }
  std::string operator()(const TextKey& key) const { return toml_string(*key.value); }
  std::string operator()(const WordKey& key) const { return toml_string(key.words[key.get()]); }
  std::string operator()(const PointKey& key) const {
    return fmt::format("[{}, {}]", toml_number(key.value->x), toml_number(key.value->y));
  }
};

struct RangeText {
  std::string operator()(const NumberKey& key) const {
    const std::string range = fmt::format("{} to {}", key.min, key.max);
    return key.either_sign ? fmt::format("{}, or {} to {}", range, -key.max, -key.min) : range;
  }
  std::string operator()(const WholeKey& key) const {
    return fmt::format("{} to {}, whole", key.min, key.max);
  }
  std::string operator()(const FlagKey& /*key*/) const { return "true or false"; }
  std::string operator()(const TextKey& key) const {
    return fmt::format("text of up to {} characters", key.max_characters);
  }
  std::string operator()(const PointKey& /*key*/) const {
    return fmt::format("[x, y] with x from -{0} to {0} and y from -{1} to {1}", field_half_width,
                       field_half_height);
  }
  std::string operator()(const WordKey& key) const {
    std::string list;
    for (std::size_t i = 0; i < key.words.size(); ++i) {
      if (i > 0) list += i + 1 == key.words.size() ? " or " : ", ";
      list += toml_string(key.words[i]);
    }
    return list;
  }
};

}  // namespace

Level level_with_every_table() {
  Level level;
  level.moon.emplace();
  level.reactions.emplace_back();
  level.turrets.emplace_back();
  level.waves.emplace_back();
  return level;
}

bool is_repeated_table(std::string_view name) {
  return name == "reaction" || name == "turret" || name == "wave";
}

std::string header_of(std::string_view table) {
  if (table.empty()) return {};
  return is_repeated_table(table) ? fmt::format("[[{}]]", table) : fmt::format("[{}]", table);
}

std::string value_text(const Key& key) {
  return std::visit(ValueText{}, key.slot);
}

std::string range_text(const Key& key) {
  return std::visit(RangeText{}, key.slot);
}

}  // namespace pd
