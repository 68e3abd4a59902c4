#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "levels/level_file.hpp"
#include "levels/level_flaws.hpp"
#include "levels/level_tables.hpp"
#include "levels/level_values.hpp"

namespace pd {
namespace {

using Kind = TomlValue::Kind;

constexpr std::size_t max_problems = 1000;  // bounds the work on a file that is not a level

const Key* find_key(const KeyTable& table, std::string_view name) {
  const auto named = [&](const Key& key) { return key.name == name; };
  const auto found = std::find_if(table.keys.begin(), table.keys.end(), named);
  return found == table.keys.end() ? nullptr : &*found;
}

const void* member_of(const Key& key) {
  return std::visit([](const auto& slot) -> const void* { return slot.value; }, key.slot);
}

std::string in_table(std::string_view table) {
  return table.empty() ? "at the top of the file, above every table" : "in " + header_of(table);
}

// Fills a level from a parsed file and goes on past each problem. A value that was written but
// could not be read is "doubtful": nothing more is said about the default left in its place.
class LevelReader {
 public:
  LevelReader(const TomlValue& root, const std::string& file, Problems syntax_problems)
      : root_(root), file_(file), problems_(std::move(syntax_problems)) {}

  Loaded<Level> read(Problems* warnings) {
    if (!format_is_known()) return {std::nullopt, {problems_.back()}};
    read_tables();
    require_name_and_wave();
    for (const Flaw& flaw : geometry_flaws(level_)) {
      const auto doubtful = [&](const void* value) { return doubtful_.contains(value); };
      if (std::none_of(flaw.values.begin(), flaw.values.end(), doubtful)) {
        report(place_of(flaw), flaw.cause);
      }
    }
    sort_by_place(problems_);
    if (full()) problems_.push_back(too_many_problems(file_));
    if (!problems_.empty()) return {std::nullopt, problems_};
    if (warnings != nullptr) {
      for (const Flaw& odd : oddities(level_))
        warnings->push_back({file_, place_of(odd), odd.cause});
    }
    return {level_, {}};
  }

 private:
  bool full() const { return problems_.size() >= max_problems; }

  void report(TextPlace place, std::string cause) {
    if (!full()) problems_.push_back({file_, place, std::move(cause)});
  }

  // A newer file's keys would all be called unknown, so its format is the one thing to say.
  bool format_is_known() {
    const TomlValue* format = root_.find("format");
    if (format == nullptr || format->integer == level_format) return true;
    if (format->integer > level_format) {
      report(format->place, fmt::format("format {} is newer than this version of the game reads "
                                        "({}); update the game",
                                        *format->integer, level_format));
      return false;
    }
    report(format->place, fmt::format("format must be the number {}", level_format));
    return true;
  }

  void read_tables() {
    const std::vector<KeyTable> fixed = fixed_tables(level_);
    for (const KeyTable& table : fixed) {
      if (table.name.empty()) {
        read_keys(root_, table);
      } else if (const TomlValue* written = root_.find(table.name)) {
        read_table(*written, table);
      } else if (was_attempted(table.name)) {
        doubt(table);
      }
    }
    if (const TomlValue* moon = root_.find("moon")) {
      read_table(*moon, table_of(level_.moon.emplace()));
    } else if (was_attempted("moon")) {
      doubtful_.insert(&level_.moon);
    }
    read_list("turret", level_.turrets, max_turrets);
    read_list("wave", level_.waves, max_waves);
  }

  template <class Rules>
  void read_list(std::string_view name, std::vector<Rules>& list, std::size_t limit) {
    const TomlValue* written = root_.find(name);
    if (written == nullptr) return;
    if (written->kind != Kind::array) return read_table(*written, table_of(list.emplace_back()));
    const std::vector<TomlValue>& items = written->items;
    if (items.size() > limit) {
      report(items[limit].place,
             fmt::format("too many {}s: {}, and the limit is {}", name, items.size(), limit));
    }
    list.resize(std::min(items.size(), limit));
    for (std::size_t i = 0; i < list.size(); ++i) read_table(items[i], table_of(list[i]));
  }

  void read_table(const TomlValue& written, const KeyTable& table) {
    if (written.kind == Kind::table) return read_keys(written, table);
    report(written.place, fmt::format("{} must be a table under the heading {}, not {}", table.name,
                                      header_of(table.name), kind_name(written.kind)));
    doubt(table);
  }

  void read_keys(const TomlValue& written, const KeyTable& table) {
    for (const TomlValue& item : written.items) {
      if (full()) return;
      if (const Key* key = find_key(table, item.key)) {
        places_[member_of(*key)] = item.place;
        if (const auto cause = assign(*key, item)) {
          report(item.place, *cause);
          doubtful_.insert(member_of(*key));
        }
      } else if (!table.name.empty() || (item.key != "format" && !is_table_name(item.key))) {
        report_unknown(item, table);
      }
    }
    for (const Key& key : table.keys) {
      if (written.find(key.name) != nullptr) continue;
      table_places_[member_of(key)] = written.place;
      if (is_on_skipped_line(key.name)) doubtful_.insert(member_of(key));
    }
  }

  void report_unknown(const TomlValue& item, const KeyTable& table) {
    const bool is_table =
        item.kind == Kind::table ||
        (item.kind == Kind::array && !item.items.empty() && item.items[0].kind == Kind::table);
    const std::string where = table.name.empty() ? "" : " " + in_table(table.name);
    report(item.key_button, fmt::format("unknown {} {}{}; {}", is_table ? "table" : "key",
                                        in_quotes(item.key), where, advice(item, table, is_table)));
  }

  std::string advice(const TomlValue& item, const KeyTable& table, bool is_table) {
    std::vector<std::string_view> names;
    if (is_table && table.name.empty()) {
      for (const KeyTable& other : all_tables_) {
        if (!other.name.empty()) names.push_back(other.name);
      }
    } else {
      for (const Key& key : table.keys) names.push_back(key.name);
      if (table.name.empty()) names.emplace_back("format");
    }
    const std::string homes = homes_of(item.key);
    const auto nearest = nearest_word(item.key, names);
    if (!nearest) return homes.empty() ? "it can be " + listed(names) : "it belongs " + homes;
    if (const Key* meant = find_key(table, *nearest)) doubtful_.insert(member_of(*meant));
    if (table.name.empty()) misspelt_.insert(*nearest);
    const std::string guess = fmt::format("did you mean {}?", in_quotes(*nearest));
    return homes.empty() ? guess : fmt::format("{} As written, it belongs {}", guess, homes);
  }

  std::string homes_of(std::string_view key) {
    if (key == "format") return in_table("");
    std::string homes;
    for (const KeyTable& table : all_tables_) {
      if (find_key(table, key) == nullptr) continue;
      homes += (homes.empty() ? "" : " or ") + in_table(table.name);
      if (table.name.empty() && key == "name") doubtful_.insert(&level_.name);
    }
    return homes;
  }

  static std::string listed(const std::vector<std::string_view>& names) {
    std::string list;
    for (const std::string_view name : names) (list += list.empty() ? "one of " : ", ") += name;
    return list;
  }

  void require_name_and_wave() {
    const TomlValue* name = root_.find("name");
    if (level_.name.find_first_not_of(' ') == std::string::npos &&
        !doubtful_.contains(&level_.name)) {
      report(name != nullptr ? name->place : TextPlace{1, 1},
             "the level needs a name, such as name = \"My level\" at the top of the file");
    }
    const TomlValue* waves = root_.find("wave");
    if (level_.waves.empty() && (waves != nullptr || !was_attempted("wave"))) {
      report({1, 1}, "the level needs at least one [[wave]]");
    }
  }

  bool is_table_name(std::string_view name) const {
    const auto named = [&](const KeyTable& table) { return table.name == name; };
    return !name.empty() && std::any_of(all_tables_.begin(), all_tables_.end(), named);
  }

  bool is_on_skipped_line(std::string_view name) const {
    return root_.skipped.find(name) != std::string::npos;
  }

  bool was_attempted(std::string_view table) const {
    return misspelt_.contains(table) || is_on_skipped_line(table);
  }

  void doubt(const KeyTable& table) {
    for (const Key& key : table.keys) doubtful_.insert(member_of(key));
  }

  // The first of its values that the file gives, or else the heading of a table that holds one.
  TextPlace place_of(const Flaw& flaw) const {
    for (const auto* places : {&places_, &table_places_}) {
      for (const void* value : flaw.values) {
        if (const auto found = places->find(value); found != places->end()) return found->second;
      }
    }
    return {1, 1};
  }

  const TomlValue& root_;
  const std::string& file_;
  Problems problems_;
  Level level_;
  Level defaults_ = level_with_every_table();
  std::vector<KeyTable> all_tables_ = tables_of(defaults_);
  std::map<const void*, TextPlace> places_;
  std::map<const void*, TextPlace> table_places_;
  std::set<const void*> doubtful_;
  std::set<std::string_view> misspelt_;
};

}  // namespace

Loaded<Level> parse_level(std::string_view bytes, const std::string& file, Problems* warnings) {
  if (bytes.size() > max_level_bytes) {
    return {std::nullopt, {{file, {}, too_large(bytes.size(), max_level_bytes)}}};
  }
  Loaded<TomlValue> root = parse_toml(bytes, file);
  if (!root.value) return {std::nullopt, root.problems};
  if (root.value->items.empty() && root.problems.empty()) {
    return {std::nullopt,
            {{file, {1, 1}, "the file is empty; a level needs a name and a [[wave]]"}}};
  }
  return LevelReader(*root.value, file, std::move(root.problems)).read(warnings);
}

Loaded<Level> load_level(const std::filesystem::path& path, Problems* warnings) {
  const Loaded<std::string> bytes = read_file(path, max_level_bytes);
  if (!bytes.value) return {std::nullopt, bytes.problems};
  return parse_level(*bytes.value, to_utf8(path), warnings);
}

}  // namespace pd
