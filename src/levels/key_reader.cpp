#include "levels/key_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "io/text.hpp"
#include "levels/key_values.hpp"
#include "levels/level_tables.hpp"

namespace pd {
namespace {

constexpr std::size_t max_problems = 1000;  // bounds the work on a file of another kind

const Key* key_named(const KeyTable& table, std::string_view name) {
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

}  // namespace

std::string no_such_name(std::string_view thing, std::string_view name,
                         const std::vector<std::string_view>& known) {
  std::string cause = fmt::format("no {} is called {}", thing, in_quotes(name));
  if (const auto nearest = nearest_word(name, known))
    return fmt::format("{}; did you mean {}?", cause, in_quotes(*nearest));
  if (known.empty()) return cause;
  return fmt::format("{}; it can be one of {}", cause, fmt::join(known, ", "));
}

KeyReader::KeyReader(std::string file, std::vector<KeyTable> layout)
    : file_(std::move(file)), layout_(std::move(layout)) {}

bool KeyReader::knows_format(const toml::table& root, std::int64_t newest) {
  const toml::node* written = root.get("format");
  if (written == nullptr) return true;
  const std::int64_t format = whole_number_in(*written).value_or(0);
  const TextPlace place = pd::place_of(written->source());
  if (format < 1) report(place, fmt::format("format must be the number {}", newest));
  if (format > newest) {
    report(place, fmt::format("format {} is newer than this version of the game reads ({}); update "
                              "the game",
                              format, newest));
  }
  return format <= newest;
}

void KeyReader::read(const toml::node& written, const KeyTable& table,
                     std::span<const std::string_view> others) {
  const TextPlace place = pd::place_of(written.source());
  if (!written.is_table()) {
    report(place, fmt::format("{} must be a table under the heading {}, not {}", table.name,
                              header_of(table.name), kind_name(written)));
    return doubt(table);
  }
  std::vector<std::string_view> left_alone(others.begin(), others.end());
  if (table.name.empty()) {
    left_alone.emplace_back("format");
    for (const KeyTable& other : layout_) {
      if (!other.name.empty()) left_alone.push_back(other.name);
    }
  }
  for (const Key& key : table.keys) table_places_[member_of(key)] = place;
  for (const auto& [name, value] : *written.as_table()) {
    if (problems_.size() >= max_problems) return;
    if (const Key* key = key_named(table, name)) {
      read_value(*key, value);
    } else if (std::find(left_alone.begin(), left_alone.end(), name.str()) == left_alone.end()) {
      report_unknown(name, value, table, left_alone);
    }
  }
}

std::vector<const toml::node*> KeyReader::list(const toml::table& parent, std::string_view name,
                                               std::size_t limit) {
  const toml::node* written = parent.get(name);
  if (written == nullptr) return {};
  if (!written->is_array()) return {written};
  const toml::array& items = *written->as_array();
  if (items.size() > limit) {
    report(pd::place_of(items[limit].source()),
           fmt::format("too many {}s: {}, and the limit is {}", name, items.size(), limit));
  }
  std::vector<const toml::node*> tables(std::min(items.size(), limit));
  for (std::size_t i = 0; i < tables.size(); ++i) tables[i] = items.get(i);
  return tables;
}

void KeyReader::report(TextPlace place, std::string cause) {
  if (problems_.size() < max_problems) problems_.push_back({file_, place, std::move(cause)});
}

TextPlace KeyReader::place_of(std::span<const void* const> members) const {
  for (const auto* places : {&places_, &table_places_}) {
    for (const void* member : members) {
      if (const auto found = places->find(member); found != places->end()) return found->second;
    }
  }
  return {1, 1};
}

void KeyReader::doubt(const KeyTable& table) {
  for (const Key& key : table.keys) doubtful_.insert(member_of(key));
}

Problems KeyReader::problems() const {
  Problems sorted = problems_;
  sort_by_place(sorted);
  if (sorted.size() >= max_problems) sorted.push_back(too_many_problems(file_));
  return sorted;
}

void KeyReader::read_value(const Key& key, const toml::node& value) {
  const TextPlace place = pd::place_of(value.source());
  places_[member_of(key)] = place;
  const std::optional<std::string> hint = thousands_hint(key, value);
  if (const auto cause = assign(key, value)) {
    report(place, hint ? fmt::format("{} ({})", *cause, *hint) : *cause);
    doubtful_.insert(member_of(key));
  } else if (hint) {
    warnings_.push_back({file_, place, fmt::format("{} = {}", key.name, *hint)});
  }
}

void KeyReader::report_unknown(const toml::key& name, const toml::node& value,
                               const KeyTable& table, std::span<const std::string_view> others) {
  const bool is_table = value.is_table() || value.is_array_of_tables();
  std::vector<std::string_view> names;
  if (!is_table || others.empty()) {
    for (const Key& key : table.keys) names.push_back(key.name);
  }
  for (const std::string_view other : others) {
    const auto named = [&](const KeyTable& known) { return known.name == other; };
    const bool fits =
        is_table ? other != "format" : std::none_of(layout_.begin(), layout_.end(), named);
    if (fits) names.push_back(other);
  }
  const std::string homes = homes_of(name);
  std::string advice = homes.empty() ? fmt::format("it can be one of {}", fmt::join(names, ", "))
                                     : "it belongs " + homes;
  if (const auto nearest = nearest_word(name, names)) {
    if (const Key* meant = key_named(table, *nearest)) doubtful_.insert(member_of(*meant));
    if (table.name.empty()) misspelt_.emplace(*nearest);
    advice = fmt::format("did you mean {}?{}", in_quotes(*nearest),
                         homes.empty() ? "" : " As written, " + advice);
  }
  report(pd::place_of(name.source()),
         fmt::format("unknown {} {}{}; {}", is_table ? "table" : "key", in_quotes(name),
                     table.name.empty() ? "" : " " + in_table(table.name), advice));
}

std::string KeyReader::homes_of(std::string_view key) {
  if (key == "format") return in_table("");
  std::string homes;
  for (const KeyTable& table : layout_) {
    if (key_named(table, key) == nullptr) continue;
    homes += (homes.empty() ? "" : " or ") + in_table(table.name);
    if (table.name.empty()) misspelt_.emplace(key);
  }
  return homes;
}

}  // namespace pd
