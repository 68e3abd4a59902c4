#include "levels/module_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "levels/key_reader.hpp"
#include "levels/level_file.hpp"
#include "levels/level_tables.hpp"
#include "levels/module_words.hpp"

namespace pd {
namespace {

// In the order of Operation, which is also the order they take effect in.
constexpr std::array<std::string_view, 3> operation_names{"set", "add", "times"};
constexpr double max_operand = 1e9;
constexpr std::array<std::string_view, 2> upgrade_names{"level2", "level3"};
constexpr std::array<std::string_view, 4> effect_names{"set", "add", "times", "reaction"};
constexpr std::array<std::string_view, 5> loadout_tables{"satellite", "gun", "engine", "tricks",
                                                         "decoy"};
constexpr std::size_t max_module_reactions = 8;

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

std::optional<std::string> why_not(const KeyTable& table, const Key& key, Operation operation,
                                   ModuleKind kind) {
  if (kind == ModuleKind::satellite && std::ranges::count(loadout_tables, table.name) == 0) {
    return fmt::format("{} is shared by both players, so a satellite cannot change it", key.name);
  }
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

KeyTable heading_of(Module& module, ModuleKind kind) {
  const std::vector<std::string_view> gear{"nothing", "gun", "decoy"};
  KeyTable heading{"",
                   {{"name", TextKey{&module.name, 40}},
                    {"description", TextKey{&module.description, 200}},
                    {"numbers", TextKey{&module.numbers, 200}},
                    {"icon", TextKey{&module.icon, 40}},
                    {"repairs", FlagKey{&module.repairs}}}};
  if (kind == ModuleKind::module) heading.keys.push_back(word_key("needs", module.needs, gear));
  if (kind != ModuleKind::satellite) return heading;
  heading.keys.insert(heading.keys.end(),
                      {word_key("lacks", module.lacks, gear),
                       {"one_button", FlagKey{&module.one_button}},
                       word_key("feat", module.feat, {feat_words.begin(), feat_words.end()}),
                       {"feat_count", WholeKey{&module.feat_count, 1, 9999}}});
  return heading;
}

class ModuleReader {
 public:
  ModuleReader(const std::string& file, ModuleKind kind)
      : kind_(kind), reader_(file, layout_of(kind)), key_reader_(file, tables_) {}

  Loaded<Module> read(const toml::table& root, const std::vector<Module>* known) {
    if (!reader_.knows_format(root, level_format)) return {std::nullopt, reader_.problems()};
    static constexpr std::array<std::string_view, 1> lists{"parts"};
    reader_.read(root, heading_of(module_, kind_),
                 std::span(lists).first(kind_ == ModuleKind::fusion ? 1 : 0));
    if (module_.name.empty() && !reader_.is_doubtful(&module_.name)) {
      reader_.report({1, 1}, "it needs a name, such as name = \"Lance\" at the top of the file");
    }
    read_effects(root, module_);
    if (kind_ == ModuleKind::module) read_upgrades(root);
    if (kind_ == ModuleKind::fusion) read_parts(root, known);

    Problems problems = reader_.problems();
    for (Problem& problem : key_reader_.problems()) problems.push_back(std::move(problem));
    sort_by_place(problems);
    if (!problems.empty()) return {std::nullopt, problems};
    return {std::move(module_), {}};
  }

 private:
  static std::vector<KeyTable> layout_of(ModuleKind kind) {
    std::vector<KeyTable> layout;
    layout.reserve(effect_names.size() + upgrade_names.size());
    for (const std::string_view name : effect_names) layout.push_back({name});
    if (kind != ModuleKind::module) return layout;
    for (const std::string_view name : upgrade_names) layout.push_back({name});
    return layout;
  }

  // A reaction is added whole, and never changed by its keys.
  static Level changeable_level() {
    Level level = level_with_every_table();
    level.reactions.clear();
    return level;
  }

  // `grade` is the module, or one of its upgrades.
  void read_effects(const toml::table& written, auto& grade) {
    for (std::size_t i = 0; i < operation_names.size(); ++i) {
      if (const toml::node* all = written.get(operation_names[i]))
        read_operation(*all, static_cast<Operation>(i), grade.changes);
    }
    for (const toml::node* reaction : reader_.list(written, "reaction", max_module_reactions)) {
      reader_.read(*reaction, table_of(grade.reactions.emplace_back(
                                  ReactionRules{.grand = kind_ == ModuleKind::fusion})));
    }
    const toml::node* numbers = written.get("numbers");
    if (const auto fault = numbers_fault(grade.numbers, grade.reactions);
        fault && numbers != nullptr)
      reader_.report(place_of(numbers->source()), *fault);
  }

  void read_operation(const toml::node& all, Operation operation, std::vector<KeyChange>& changes) {
    if (!all.is_table()) {
      return reader_.report(place_of(all.source()),
                            fmt::format("{0} must be a table under the heading [{0}]",
                                        operation_names[static_cast<std::size_t>(operation)]));
    }
    for (const KeyTable& table : tables_) {
      const toml::node* written = table.name.empty() ? &all : all.as_table()->get(table.name);
      if (written != nullptr) read_changes(*written, table, operation, changes);
    }
  }

  void read_changes(const toml::node& written, KeyTable table, Operation operation,
                    std::vector<KeyChange>& changes) {
    std::vector<double> operands;
    if (operation != Operation::set) free_from_ranges(table, operands);
    key_reader_.read(written, table);
    for (const Key& key : table.keys) {
      const toml::node* value = toml::node_view(written)[key.name].node();
      if (value == nullptr || value->is_table()) continue;
      if (const auto cause = why_not(table, key, operation, kind_)) {
        key_reader_.report(place_of(value->source()), *cause);
      } else {
        changes.push_back(
            {std::string(table.name), std::string(key.name), operation, value_as_number(key)});
      }
    }
  }

  void read_upgrades(const toml::table& root) {
    for (std::size_t i = 0; i < upgrade_names.size(); ++i) {
      const toml::node* written = root.get(upgrade_names[i]);
      if (written == nullptr) continue;
      if (module_.upgrades.size() < i)
        reader_.report(place_of(written->source()), "[level3] needs a [level2] before it");
      Upgrade& upgrade = module_.upgrades.emplace_back();
      reader_.read(*written,
                   {upgrade_names[i],
                    {{"description", TextKey{&upgrade.description, 200}},
                     {"numbers", TextKey{&upgrade.numbers, 200}}}},
                   effect_names);
      if (written->is_table()) read_effects(*written->as_table(), upgrade);
    }
  }

  void read_parts(const toml::table& root, const std::vector<Module>* known) {
    const toml::node* written = root.get("parts");
    const toml::array* ids = written != nullptr ? written->as_array() : nullptr;
    if (ids == nullptr || ids->size() != 2 || !ids->is_homogeneous<std::string>() ||
        ids->front().value_or(std::string()) == ids->back().value_or(std::string())) {
      return reader_.report(
          written != nullptr ? place_of(written->source()) : TextPlace{1, 1},
          R"(a fusion needs two different modules, such as parts = ["sling", "lance"])");
    }
    for (const toml::node& id : *ids) {
      module_.parts.push_back(id.value_or(std::string()));
      if (known == nullptr) continue;
      if (const auto fault = part_fault(module_.parts.back(), *known))
        reader_.report(place_of(id.source()), *fault);
    }
  }

  static std::optional<std::string> part_fault(const std::string& id,
                                               std::span<const Module> known) {
    std::vector<std::string_view> names;
    for (const Module& other : known) {
      if (!other.is_fusion()) names.emplace_back(other.id);
      if (std::ranges::count(other.parts, id) > 0)
        return fmt::format("{} is already part of the fusion {}", in_quotes(id),
                           in_quotes(other.id));
    }
    if (std::ranges::count(names, id) == 0) return no_such_name("module", id, names);
    const Module& part = *std::ranges::find(known, id, &Module::id);
    if (part.upgrades.empty() && !part.name.empty())
      return fmt::format("{} has no [level2], so it could never be fused", in_quotes(id));
    return std::nullopt;
  }

  ModuleKind kind_;
  Module module_;
  Level scratch_ = changeable_level();
  std::vector<KeyTable> tables_ = tables_of(scratch_);
  KeyReader reader_;
  KeyReader key_reader_;  // of a level's keys
};

ModuleKind kind_of_module(const std::filesystem::path& path, std::string_view bytes) {
  const toml::table root = parse_toml(bytes, "").value.value_or(toml::table{});
  const std::filesystem::path folder = path.parent_path().filename();
  if (folder == "fusions" || root.contains("parts")) return ModuleKind::fusion;
  const bool is_satellite = folder == "satellites" || root.contains("feat") ||
                            root.contains("lacks") || root.contains("one_button");
  return is_satellite ? ModuleKind::satellite : ModuleKind::module;
}

// Those in the folder beside a fusion's own, if it is in a campaign.
std::optional<std::vector<Module>> modules_beside(const std::filesystem::path& fusion) {
  std::vector<Module> modules;
  for (const auto& path : list_folder(fusion.parent_path() / ".." / "modules")) {
    const std::string bytes = read_file(path, max_level_bytes).value.value_or("");
    modules.push_back(parse_module(bytes, "").value.value_or(Module{}));
    modules.back().id = to_utf8(path.stem());
  }
  return modules.empty() ? std::nullopt : std::optional(modules);
}

}  // namespace

Loaded<Module> parse_module(std::string_view bytes, const std::string& file, ModuleKind kind,
                            const std::vector<Module>* known) {
  if (bytes.size() > max_level_bytes) {
    return {std::nullopt, {{file, {}, too_large(bytes.size(), max_level_bytes)}}};
  }
  const Loaded<toml::table> root = parse_toml(bytes, file);
  if (!root.value) return {std::nullopt, root.problems};
  return ModuleReader(file, kind).read(*root.value, known);
}

Loaded<Module> load_module(const std::filesystem::path& path) {
  const Loaded<std::string> bytes = read_file(path, max_level_bytes);
  if (!bytes.value) return {std::nullopt, bytes.problems};
  const ModuleKind kind = kind_of_module(path, *bytes.value);
  const auto known = kind == ModuleKind::fusion ? modules_beside(path) : std::nullopt;
  Loaded<Module> module =
      parse_module(*bytes.value, to_utf8(path), kind, known ? &*known : nullptr);
  if (module.value) module.value->id = to_utf8(path.stem());
  return module;
}

}  // namespace pd
