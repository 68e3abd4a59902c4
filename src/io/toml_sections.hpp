#pragma once

#include <string>
#include <string_view>
#include <vector>

// A TOML file cut at its headings, so that whole tables can be added, moved and removed.
namespace pd {

struct TomlSection {
  std::string name;  // empty for the top of the file
  std::string gap;   // the line ends and blank lines before it
  std::string text;  // the comments right above its heading, and on to its last line, unended
};

struct TomlSections {
  std::vector<TomlSection> list;  // the top of the file comes first
  std::string tail;
  std::string line_end = "\n";  // the file's first
};

// `bytes` must parse. Joining the sections gives them back exactly.
TomlSections split_toml(std::string_view bytes);
std::string join_toml(const TomlSections& sections);

// Turns the heading [name] into [[name]].
void make_repeated(TomlSection& section);

}  // namespace pd
