#include "levels/module_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "io/disk.hpp"
#include "levels/key_reader.hpp"
#include "levels/level_file.hpp"
#include "levels/level_tables.hpp"

namespace pd {
namespace {

// In the order of Operation, which is also the order they take effect in.
constexpr std::array<std::string_view, 3> operation_names{"set", "add", "times"};
constexpr double max_operand = 1e9;

// These decide whether things have room, which only a whole level can be checked for.
bool places_something(std::string_view table, std::string_view key) {
  if (table == "arena") return true;
  if (table == "belt")
    return key == "rocks" || key == "rock_radius" || key == "orbit_radius" || key == "width";
  if (table == "moon") return key != "degrees_per_second" && key != "start_degrees";
  if (table != "planet" && table != "satellite" && table != "turret") return false;
  return key == "radius" || key == "keep_out" || key == "orbit_radius" || key == "orbits" ||
         key == "position";
}

bool is_numeric(const Key& key) {
  return std::holds_alternative<NumberKey>(key.slot) || std::holds_alternative<WholeKey>(key.slot);
}

std::optional<std::string> why_not(const KeyTable& table, const Key& key, Operation operation) {
  if (places_something(table.name, key.name) || std::holds_alternative<PointKey>(key.slot)) {
    return fmt::format("{} decides where things stand, so only a level may set it", key.name);
  }
  if (std::holds_alternative<TextKey>(key.slot)) {
    return fmt::format("{} is a level's own text, so only a level may set it", key.name);
  }
  if (operation != Operation::set && !is_numeric(key)) {
    return fmt::format("{} is not a number, so it belongs under [set]", key.name);
  }
  return std::nullopt;
}

double value_as_number(const Key& key) {
  if (const auto* number = std::get_if<NumberKey>(&key.slot)) return *number->value;
  if (const auto* whole = std::get_if<WholeKey>(&key.slot)) return *whole->value;
  if (const auto* flag = std::get_if<FlagKey>(&key.slot)) return *flag->value ? 1 : 0;
  return static_cast<double>(std::get<WordKey>(key.slot).get());
}

// What is added or multiplied by need not lie in the key's own range.
void free_from_ranges(KeyTable& table, std::vector<double>& operands) {
  operands.resize(table.keys.size());
  for (std::size_t i = 0; i < operands.size(); ++i) {
    Key& key = table.keys[i];
    if (is_numeric(key)) key.slot = NumberKey{&operands[i], -max_operand, max_operand};
  }
}

void read_changes(KeyReader& reader, const toml::node& written, KeyTable table, Operation operation,
                  Module& module) {
  std::vector<double> operands;
  if (operation != Operation::set) free_from_ranges(table, operands);
  reader.read(written, table);
  for (const Key& key : table.keys) {
    const toml::node* value = toml::node_view(written)[key.name].node();
    if (value == nullptr || value->is_table()) continue;
    if (const auto cause = why_not(table, key, operation)) {
      reader.report(place_of(value->source()), *cause);
    } else {
      module.changes.push_back(
          {std::string(table.name), std::string(key.name), operation, value_as_number(key)});
    }
  }
}

Problems read_operations(const toml::table& root, const std::string& file, Module& module) {
  Level scratch = level_with_every_table();
  const std::vector<KeyTable> tables = tables_of(scratch);
  KeyReader reader(file, tables);
  for (std::size_t i = 0; i < operation_names.size(); ++i) {
    const toml::node* all = root.get(operation_names[i]);
    if (all == nullptr) continue;
    if (!all->is_table()) {
      reader.report(place_of(all->source()),
                    fmt::format("{0} must be a table under the heading [{0}]", operation_names[i]));
      continue;
    }
    for (const KeyTable& table : tables) {
      const toml::node* written = table.name.empty() ? all : all->as_table()->get(table.name);
      if (written == nullptr) continue;
      read_changes(reader, *written, table, static_cast<Operation>(i), module);
    }
  }
  return reader.problems();
}

KeyTable heading_of(Module& module) {
  return {"",
          {{"name", TextKey{&module.name, 40}},
           {"description", TextKey{&module.description, 200}},
           {"icon", TextKey{&module.icon, 40}},
           {"repairs", FlagKey{&module.repairs}}}};
}

}  // namespace

Loaded<Module> parse_module(std::string_view bytes, const std::string& file) {
  if (bytes.size() > max_level_bytes) {
    return {std::nullopt, {{file, {}, too_large(bytes.size(), max_level_bytes)}}};
  }
  const Loaded<toml::table> root = parse_toml(bytes, file);
  if (!root.value) return {std::nullopt, root.problems};
  KeyReader reader(file, {{operation_names[0]}, {operation_names[1]}, {operation_names[2]}});
  if (!reader.knows_format(*root.value, level_format)) return {std::nullopt, reader.problems()};

  Module module;
  reader.read(*root.value, heading_of(module));
  if (module.name.empty() && !reader.is_doubtful(&module.name)) {
    reader.report({1, 1}, "it needs a name, such as name = \"Lance\" at the top of the file");
  }
  Problems problems = reader.problems();
  for (Problem& problem : read_operations(*root.value, file, module)) {
    problems.push_back(std::move(problem));
  }
  sort_by_place(problems);
  if (!problems.empty()) return {std::nullopt, problems};
  return {std::move(module), {}};
}

Loaded<Module> load_module(const std::filesystem::path& path) {
  const Loaded<std::string> bytes = read_file(path, max_level_bytes);
  if (!bytes.value) return {std::nullopt, bytes.problems};
  Loaded<Module> module = parse_module(*bytes.value, to_utf8(path));
  if (module.value) module.value->id = to_utf8(path.stem());
  return module;
}

}  // namespace pd
