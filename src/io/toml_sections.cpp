#include "io/toml_sections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/text.hpp"
#include "io/toml.hpp"
#include "io/toml_tokens.hpp"

namespace pd {
namespace {

constexpr std::string_view item_indent = "  ";

// Outside quotes and comments, only unseen spaces are not ASCII.
bool is_space_token(std::string_view token) {
  return is_one_of(token[0], " \t") || !is_ascii(token.substr(0, 1));
}

// One line, or several if a list or a string runs over them.
struct Statement {
  std::string_view text;  // without its line end
  std::string_view end;
  char first = '\n';  // after any indentation
};

Statement take_statement(std::string_view& rest) {
  const std::string_view start = rest;
  Statement statement;
  for (int depth = 0; !rest.empty() && statement.end.empty();) {
    const std::string_view token = take_token(rest);
    const char c = token[0];
    depth += c == '[' ? 1 : c == ']' ? -1 : 0;
    if (is_line_end(c) && depth == 0) {
      statement.end = token;
    } else if (statement.first == '\n' && !is_space_token(token)) {
      statement.first = c;
    }
  }
  statement.text = start.substr(0, start.size() - rest.size() - statement.end.size());
  return statement;
}

std::string name_in_heading(std::string_view heading) {
  const toml::table parsed = parse_toml(heading, "").value.value_or(toml::table{});
  return parsed.empty() ? "" : std::string(parsed.begin()->first.str());
}

std::string first_line_end(std::string_view bytes) {
  const std::size_t at = bytes.find_first_of("\r\n");
  if (at == std::string_view::npos) return "\n";
  return std::string(bytes.substr(at, bytes.substr(at, 2) == "\r\n" ? 2 : 1));
}

// Shares out the lines from `after`, which follows one table's last, to the next table's first.
TomlSection section_after(std::string_view after) {
  TomlSection section;
  while (!after.empty()) {
    std::string_view rest = after;
    const Statement line = take_statement(rest);
    if (line.first == '#') break;
    section.gap += after.substr(0, after.size() - rest.size());
    after = rest;
  }
  section.notes = after;
  return section;
}

// A section starts at each line that begins with `opener`.
TomlSections split_at(char opener, std::string_view bytes) {
  TomlSections sections{
      .list = {{}}, .line_end = first_line_end(bytes), .in_braces = opener == '{'};
  const auto offset = [&](std::string_view part) {
    return static_cast<std::size_t>(part.data() - bytes.data());
  };
  std::string_view rest = without_file_marks(bytes);
  const std::size_t last = offset(rest) + rest.size();
  std::size_t start = 0;                // of the present section
  std::size_t end = offset(rest);       // of its last line so far
  std::size_t end_before = end;         // the same, before the comments
  std::optional<std::size_t> comments;  // where those right above this line begin
  bool touching = !sections.in_braces;  // a comment here would be the present section's
  while (!rest.empty()) {
    const Statement line = take_statement(rest);
    if (!comments) end_before = end;
    if (line.first == opener) {
      const std::size_t next = comments.value_or(offset(line.text));
      sections.list.back().text = bytes.substr(start, end_before - start);
      sections.list.push_back(section_after(bytes.substr(end_before, next - end_before)));
      if (!sections.in_braces) sections.list.back().name = name_in_heading(line.text);
      start = next;
    }
    const bool is_comment = line.first == '#';
    comments = is_comment ? std::optional(comments.value_or(offset(line.text))) : std::nullopt;
    if (is_comment ? touching : line.first != '\n') end = offset(line.text) + line.text.size();
    if (!is_comment) touching = line.first != '\n' && !sections.in_braces;
  }
  sections.list.back().text = bytes.substr(start, end - start);
  sections.closing = section_after(bytes.substr(end, last - end));
  sections.closing.text = bytes.substr(last);
  return sections;
}

bool ends_with_comment_line(std::string_view text) {
  Statement line;
  while (!text.empty()) line = take_statement(text);
  return line.first == '#';
}

int count_line_ends(std::string_view text) {
  int count = 0;
  while (!text.empty()) count += is_line_end(take_token(text)[0]) ? 1 : 0;
  return count;
}

// Takes the value that starts `rest`, a list or one table in braces, and gives the lines that go
// between its brackets, from the end of the first.
std::string take_list_as_lines(std::string_view& rest, const std::string& line_end) {
  const bool is_list = rest.starts_with('[');
  if (is_list) take_token(rest);
  std::string lines;
  std::string spaces;
  bool line_has_code = true;
  for (int depth = 0; !rest.empty();) {
    const std::string_view token = take_token(rest);
    const char c = token[0];
    if (depth == 0 && c == ']') break;
    if (depth == 0 && is_space_token(token)) {
      spaces += token;
    } else if (depth > 0 || c != ',') {
      if (depth == 0 && c == '{' && line_has_code) spaces = line_end + std::string(item_indent);
      lines += std::exchange(spaces, "");
      lines += token;
      line_has_code = !is_line_end(c) || depth > 0;
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      if (depth == 0 && c == '}') lines += ',';
      if (depth == 0 && !is_list) break;
    }
  }
  return lines + (line_has_code ? line_end : "");
}

// Turns the heading [name] into [[name]].
void make_repeated(TomlSection& section) {
  std::string_view rest = section.text;
  Statement heading;
  while (heading.first != '[' && !rest.empty()) heading = take_statement(rest);
  const auto line = static_cast<std::size_t>(heading.text.data() - section.text.data());
  const std::size_t open = section.text.find('[', line);
  if (open == std::string::npos || section.text[open + 1] == '[') return;
  section.text.insert(section.text.find(']', open), "]");
  section.text.insert(open, "[");
}

}  // namespace

TomlSections split_toml(std::string_view bytes) {
  return split_at('[', bytes);
}

std::optional<TomlSections> split_toml_list(std::string_view bytes, std::string_view name) {
  for (std::string_view rest = without_file_marks(bytes); !rest.empty();) {
    std::string_view value = rest;
    const Statement line = take_statement(rest);
    if (line.first == '[') break;
    const toml::table pair = parse_toml(line.text, "").value.value_or(toml::table{});
    const toml::table* table = pair[name].as_table();
    if (!pair[name].is_array() && (table == nullptr || !table->is_inline())) continue;
    while (!is_one_of(value[0], "[{")) take_token(value);
    const std::string before(bytes.data(), value.data());
    const std::string line_end = first_line_end(bytes);
    const std::string lines = take_list_as_lines(value, line_end);
    const std::size_t first_end = lines.find_first_of("\r\n");
    TomlSections items = split_at('{', std::string_view(lines).substr(first_end));
    for (std::size_t i = 1; i < items.list.size(); ++i) items.list[i].name = name;
    items.list[0].text = before + '[' + lines.substr(0, first_end);
    items.closing.text = ']' + std::string(value.data(), bytes.data() + bytes.size());
    return items;
  }
  return std::nullopt;
}

// A blank line is put in wherever a comment would otherwise pass to another owner.
std::string join_toml(const TomlSections& sections) {
  std::string bytes;
  for (std::size_t i = 0; i <= sections.list.size(); ++i) {
    const bool closes = i == sections.list.size();
    const TomlSection& section = closes ? sections.closing : sections.list[i];
    const bool needs_blank_line =
        i > 0 && !sections.in_braces && !sections.list[i - 1].text.empty() &&
        (!section.notes.empty() || (!closes && ends_with_comment_line(sections.list[i - 1].text)));
    for (int ends = count_line_ends(section.gap); needs_blank_line && ends < 2; ++ends) {
      bytes += sections.line_end;
    }
    bytes += section.gap + section.notes + section.text;
  }
  return bytes;
}

std::vector<std::size_t> places_of(const TomlSections& sections, std::string_view name) {
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < sections.list.size(); ++i) {
    if (sections.list[i].name == name) places.push_back(i);
  }
  return places;
}

void insert_section(TomlSections& sections, std::size_t place, std::string_view name,
                    std::string text) {
  const std::string gap = sections.line_end + (sections.in_braces ? "" : sections.line_end);
  sections.list.insert(sections.list.begin() + static_cast<std::ptrdiff_t>(place),
                       {std::string(name), gap, "", std::move(text)});
}

void remove_section(TomlSections& sections, std::size_t place) {
  const TomlSection gone = std::move(sections.list[place]);
  sections.list.erase(sections.list.begin() + static_cast<std::ptrdiff_t>(place));
  const bool was_last = place == sections.list.size();
  TomlSection& next = was_last ? sections.closing : sections.list[place];
  if (!was_last || !gone.notes.empty()) next.gap = gone.gap;
  next.notes.insert(0, gone.notes);
}

void rearrange_sections(TomlSections& sections, std::string_view name,
                        std::span<const std::optional<TableOrigin>> origins,
                        std::size_t place_if_none) {
  const std::vector<std::size_t> old_places = places_of(sections, name);
  std::vector<TomlSection> old(old_places.size());
  std::size_t removed = 0;
  for (std::size_t nth = 0; nth < old.size(); ++nth) {
    const std::size_t place = old_places[nth] - removed;
    old[nth] = sections.list[place];
    if (std::find(origins.begin(), origins.end(), TableOrigin{nth}) != origins.end()) continue;
    remove_section(sections, place);
    ++removed;
  }
  std::vector<std::size_t> places = places_of(sections, name);
  const std::size_t first = old_places.empty() ? place_if_none : old_places.front();
  while (places.size() < origins.size()) {
    places.push_back(places.empty() ? first : places.back() + 1);
    insert_section(sections, places.back(), name, "");
  }
  const std::string empty_table =
      sections.in_braces ? fmt::format("{}{{}},", item_indent) : fmt::format("[[{}]]", name);
  for (std::size_t i = 0; i < origins.size(); ++i) {
    const std::optional<TableOrigin>& origin = origins[i];
    TomlSection& section = sections.list[places[i]];
    section.text = origin ? old[origin->nth].text : empty_table;
    section.notes = origin && !origin->is_copy ? old[origin->nth].notes : "";
    if (!sections.in_braces && origins.size() > 1) make_repeated(section);
  }
}

}  // namespace pd
