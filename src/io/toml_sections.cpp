#include "io/toml_sections.hpp"

#include <optional>

#include "io/text.hpp"
#include "io/toml.hpp"
#include "io/toml_tokens.hpp"

namespace pd {
namespace {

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
    // Outside quotes and comments, only unseen spaces are not ASCII.
    const bool is_space = is_one_of(c, " \t") || !is_ascii(token.substr(0, 1));
    if (is_line_end(c) && depth == 0) {
      statement.end = token;
    } else if (statement.first == '\n' && !is_space) {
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

}  // namespace

TomlSections split_toml(std::string_view bytes) {
  TomlSections sections{.list = {{}}};
  std::string_view rest = without_file_marks(bytes);
  const auto offset = [&](std::string_view part) {
    return static_cast<std::size_t>(part.data() - bytes.data());
  };
  if (const std::size_t at = bytes.find_first_of("\r\n"); at != std::string_view::npos) {
    sections.line_end = bytes.substr(at, bytes.substr(at, 2) == "\r\n" ? 2 : 1);
  }
  std::size_t start = 0;                // of the present section
  std::size_t end = 0;                  // of the last line that is not blank
  std::size_t end_before = 0;           // the same, before the comments
  std::optional<std::size_t> comments;  // where those right above this line begin
  while (!rest.empty()) {
    const Statement line = take_statement(rest);
    if (!comments) end_before = end;
    if (line.first == '[') {
      const std::size_t next = comments.value_or(offset(line.text));
      sections.list.back().text = bytes.substr(start, end_before - start);
      sections.list.push_back(
          {name_in_heading(line.text), std::string(bytes.substr(end_before, next - end_before))});
      start = next;
    }
    comments =
        line.first == '#' ? std::optional(comments.value_or(offset(line.text))) : std::nullopt;
    if (line.first != '\n') end = offset(line.text) + line.text.size();
  }
  sections.list.back().text = bytes.substr(start, end - start);
  sections.tail = bytes.substr(end);
  return sections;
}

std::string join_toml(const TomlSections& sections) {
  std::string bytes;
  for (const TomlSection& section : sections.list) bytes += section.gap + section.text;
  return bytes + sections.tail;
}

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

}  // namespace pd
