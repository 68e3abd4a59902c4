#include "profile/entry_list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "io/text.hpp"
#include "io/toml_salvage.hpp"

namespace pd {
namespace {

// Sets a field from its node, or to blank. False if the node is not of the field's kind.
struct FieldReader {
  toml::node_view<const toml::node> node;

  bool operator()(std::string* text) const {
    *text = node.value_or(std::string());
    return node.is_string();
  }

  bool operator()(std::int64_t* number) const {
    const std::int64_t written = node ? whole_number_in(*node.node()).value_or(-1) : -1;
    *number = std::max<std::int64_t>(written, 0);
    return written >= 0;
  }

  bool operator()(bool* flag) const {
    *flag = node.is_boolean() && node.value_or(false);
    return node.is_boolean();
  }
  bool operator()(std::vector<std::string>* texts) const {
    texts->clear();
    const toml::array* items = node.as_array();
    if (items == nullptr) return false;
    for (const toml::node& item : *items) {
      if (const auto* text = item.as_string()) texts->push_back(text->get());
    }
    return texts->size() == items->size();
  }
  bool operator()(std::map<std::string, std::int64_t>* counts) const {
    counts->clear();
    const toml::table* items = node.as_table();
    if (items == nullptr) return false;
    for (const auto& [name, item] : *items) {
      const std::int64_t count = whole_number_in(item).value_or(-1);
      if (count >= 0) counts->emplace(name.str(), count);
    }
    return counts->size() == items->size();
  }
};

struct FieldText {
  std::string operator()(const std::string* text) const { return toml_string(*text); }
  std::string operator()(const std::int64_t* number) const { return std::to_string(*number); }
  std::string operator()(const bool* flag) const { return *flag ? "true" : "false"; }
  std::string operator()(const std::vector<std::string>* texts) const {
    std::vector<std::string> items = *texts;
    for (std::string& item : items) item = toml_string(item);
    return fmt::format("[{}]", fmt::join(items, ", "));
  }
  std::string operator()(const std::map<std::string, std::int64_t>* counts) const {
    std::vector<std::string> items;
    for (const auto& [name, count] : *counts)
      items.push_back(fmt::format("{} = {}", toml_string(name), count));
    return fmt::format("{{ {} }}", fmt::join(items, ", "));
  }
};

using ReportAt = std::function<void(const toml::source_region&, std::string)>;

// False if the entry is of no use.
bool read_fields(const toml::node& entry, const Fields& fields, const ReportAt& report) {
  const toml::table* keys = entry.as_table();
  if (keys == nullptr) {
    report(entry.source(), "this is not an entry");
    return false;
  }
  for (const auto& [key, value] : *keys) {
    const auto has_key = [name = key.str()](const Field& field) { return field.key == name; };
    if (std::none_of(fields.begin(), fields.end(), has_key)) {
      report(key.source(), "unknown key " + in_quotes(key));
    }
  }
  bool usable = true;
  for (const Field& field : fields) {
    const auto node = (*keys)[field.key];
    if (std::visit(FieldReader{node}, field.value)) continue;
    if (node) {
      report(node.node()->source(), in_quotes(field.key) + " has a bad value");
    } else if (field.required) {
      report(entry.source(), "this entry has no " + in_quotes(field.key));
    }
    usable = usable && !field.required;
  }
  return usable;
}

}  // namespace

ListReading read_entries(std::string_view bytes, const std::string& file, ListLayout layout,
                         const Fields& fields, const std::function<std::string_view()>& take) {
  const SalvagedToml document = salvage_toml(bytes, file);
  ListReading reading{.problems = document.problems};
  const ReportAt report = [&](const toml::source_region& where, std::string cause) {
    reading.problems.push_back({file, place_of(where), std::move(cause)});
  };
  FieldReader{document.root["format"]}(&reading.format);
  if (reading.format > layout.format) {
    reading.problems.push_back(
        {file,
         {},
         fmt::format("format {} is newer than this version of the game reads ({})", reading.format,
                     layout.format)});
  } else if (reading.format == 0 && reading.problems.empty()) {
    reading.problems.push_back(
        {file, {1, 1}, fmt::format("the line format = {} is missing", layout.format)});
  }
  for (const auto& [key, value] : document.root) {
    if (key == "format") continue;
    if (key != layout.heading || !value.is_array()) {
      report(key.source(), "unknown key " + in_quotes(key));
      continue;
    }
    for (const toml::node& entry : *value.as_array()) {
      if (!read_fields(entry, fields, report)) continue;
      const std::string_view problem = take();
      if (!problem.empty()) report(entry.source(), std::string(problem));
    }
  }
  return reading;
}

std::string list_header(ListLayout layout) {
  return fmt::format("format = {}\n", layout.format);
}

void write_entry(std::string& text, ListLayout layout, const Fields& fields) {
  const auto is_blank = []<class Value>(const Value* value) { return *value == Value{}; };
  text += fmt::format("\n[[{}]]\n", layout.heading);
  for (const Field& field : fields) {
    if (!field.required && std::visit(is_blank, field.value)) continue;
    text += fmt::format("{} = {}\n", field.key, std::visit(FieldText{}, field.value));
  }
}

}  // namespace pd
