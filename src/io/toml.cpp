#include "io/toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include <toml++/toml.h>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "io/toml_source.hpp"

namespace pd {
namespace {

using Kind = TomlValue::Kind;

constexpr double largest_exact_integer = 9007199254740992.0;  // 2^53
// Each syntax problem costs another parse, so a huge file gets fewer of them reported.
constexpr std::size_t max_bytes_parsed = max_toml_bytes / 2;

TextPlace place_of(const toml::source_region& region) {
  return {static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

void copy_scalar(const toml::node& node, TomlValue& value) {
  if (const auto* text = node.as_string()) {
    value.kind = Kind::text;
    value.text = text->get();
  } else if (const auto* boolean = node.as_boolean()) {
    value.kind = Kind::boolean;
    value.boolean = boolean->get();
  } else if (const auto* integer = node.as_integer()) {
    value.kind = Kind::number;
    value.integer = integer->get();
    value.number = static_cast<double>(integer->get());
  } else if (const auto* real = node.as_floating_point()) {
    value.kind = Kind::number;
    value.number = real->get();
    if (std::abs(value.number) <= largest_exact_integer &&
        value.number == std::floor(value.number)) {
      value.integer = static_cast<std::int64_t>(value.number);
    }
  }
}

TomlValue copy_tree(const toml::node& node) {
  TomlValue value;
  value.place = value.key_button = place_of(node.source());
  if (const auto* table = node.as_table()) {
    for (const auto& [key, child] : *table) {
      TomlValue& item = value.items.emplace_back(copy_tree(child));
      item.key = key.str();
      item.key_button = place_of(key.source());
    }
    std::sort(value.items.begin(), value.items.end(), [](const TomlValue& a, const TomlValue& b) {
      return std::tie(a.key_button.line, a.key_button.column) <
             std::tie(b.key_button.line, b.key_button.column);
    });
  } else if (const auto* array = node.as_array()) {
    value.kind = Kind::array;
    for (const toml::node& child : *array) value.items.push_back(copy_tree(child));
  } else {
    copy_scalar(node, value);
  }
  return value;
}

std::string joined(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) (text += line) += '\n';
  return text;
}

// A list left open is only noticed at the next key, or at the end of the file.
std::size_t line_to_blame(const TomlSource& source, TextPlace place) {
  const auto count = static_cast<int>(source.lines.size());
  const auto noticed = static_cast<std::size_t>(std::clamp(place.line, 1, count) - 1);
  const std::string& line = source.lines[noticed];
  const std::size_t start = line.find_first_not_of(" \t");
  if (start != std::string::npos && place.column > static_cast<int>(start) + 1) return noticed;
  for (std::size_t i = noticed; i-- > 0;) {
    const std::string code = source.lines[i].substr(0, source.lines[i].find('#'));
    if (code.find_first_not_of(" \t") == std::string::npos) continue;
    const bool open = code.find('[') != std::string::npos && code.find(']') == std::string::npos &&
                      code.find_first_of("\"'") == std::string::npos;
    return open ? i : noticed;
  }
  return noticed;
}

std::string cause_of(const toml::parse_error& error, std::string_view line, bool noticed_here) {
  if (!noticed_here) return "this list has no closing ]";
  std::string_view said = error.description();
  if (said.find("cannot redefine") != std::string_view::npos) {
    const std::size_t equals = line.find('=');
    if (equals != std::string_view::npos) return "this key is given twice in one table";
    return "this table is given twice; one that repeats needs double brackets each time, as in "
           "[[wave]]";
  }
  if (const auto plain = explain_toml_line(line)) return *plain;
  constexpr std::string_view preamble = "Error while parsing ";
  if (said.starts_with(preamble)) said.remove_prefix(preamble.size());
  constexpr std::string_view outside = "root table: ";
  if (said.starts_with(outside)) return std::string(said.substr(outside.size()));
  return "bad " + std::string(said);
}

}  // namespace

const TomlValue* TomlValue::find(std::string_view name) const {
  if (kind != Kind::table) return nullptr;
  const auto named = [&](const TomlValue& item) { return item.key == name; };
  const auto found = std::find_if(items.begin(), items.end(), named);
  return found == items.end() ? nullptr : &*found;
}

std::string_view kind_name(Kind kind) {
  switch (kind) {
    case Kind::table:
      return "a table";
    case Kind::array:
      return "a list";
    case Kind::text:
      return "text in quotes";
    case Kind::number:
      return "a number";
    case Kind::boolean:
      break;
  }
  return "true or false";
}

Loaded<TomlValue> parse_toml(std::string_view bytes, const std::string& file) {
  auto [source, problems] = toml_source(bytes, file);
  std::optional<TomlValue> root;
  std::size_t parsed = 0;
  while (source && !root && parsed <= max_bytes_parsed &&
         make_safe_to_parse(*source, file, problems)) {
    parsed += bytes.size();
    try {
      root = copy_tree(toml::parse(joined(source->lines)));
      root->skipped = source->skipped;
    } catch (const toml::parse_error& error) {
      const TextPlace place = place_of(error.source());
      const std::size_t index = line_to_blame(*source, place);
      const int line = static_cast<int>(index) + 1;
      problems.push_back({file, line == place.line ? place : TextPlace{line, 1},
                          cause_of(error, source->lines[index], line == place.line)});
      if (source->lines[index].empty()) break;
      skip_line(*source, index);
    }
  }
  sort_by_place(problems);
  if (!root && (problems.size() >= max_syntax_problems || parsed > max_bytes_parsed)) {
    problems.push_back(too_many_problems(file));
  }
  return {std::move(root), std::move(problems)};
}

Loaded<TomlValue> load_toml(const std::filesystem::path& path, std::size_t max_bytes) {
  const Loaded<std::string> bytes = read_file(path, max_bytes);
  if (!bytes.value) return {std::nullopt, bytes.problems};
  return parse_toml(*bytes.value, to_utf8(path));
}

std::string toml_string(std::string_view text) {
  std::string source = "\"";
  while (!text.empty()) {
    const auto character = first_character(text);
    if (!character) {
      source += "\\uFFFD";
    } else if (is_control(character->code)) {
      source += fmt::format("\\u{:04X}", static_cast<std::uint32_t>(character->code));
    } else {
      if (text[0] == '"' || text[0] == '\\') source += '\\';
      source += text.substr(0, character->bytes);
    }
    text.remove_prefix(character ? character->bytes : 1);
  }
  return source + '"';
}

std::string toml_number(double number) {
  return fmt::format("{}", number);
}

}  // namespace pd
