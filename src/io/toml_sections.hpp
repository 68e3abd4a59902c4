#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A TOML file cut into its tables, so that they can be added, moved and removed with their
// comments.
namespace pd {

// A table's own comments are those that touch it. Notes are parted from it by a blank line: they
// move with the table below them, but are never removed or copied.
struct TomlSection {
  std::string name;   // empty for the top of the file
  std::string gap;    // the line ends and blank lines after the section before
  std::string notes;  // with the blank lines after them
  std::string text;   // unended
};

struct TomlSections {
  std::vector<TomlSection> list;  // the top of the file comes first
  TomlSection closing;            // the notes that end the file, which stay there
  std::string line_end = "\n";    // the file's first
  bool in_braces = false;         // the sections are the items of one list
};

// `bytes` must parse. Joining the sections gives them back exactly.
TomlSections split_toml(std::string_view bytes);
std::string join_toml(const TomlSections& sections);

// Cuts at the items of `name = [{...}]` instead, after giving each a line of its own. A lone
// `name = {...}` becomes such a list. Nothing if the key is not written in braces.
std::optional<TomlSections> split_toml_list(std::string_view bytes, std::string_view name);

std::vector<std::size_t> places_of(const TomlSections& sections, std::string_view name);
void insert_section(TomlSections& sections, std::size_t place, std::string_view name,
                    std::string text);
void remove_section(TomlSections& sections, std::size_t place);

// Which of the tables of its name a table was made from, counting from 0.
struct TableOrigin {
  std::size_t nth = 0;
  bool is_copy = false;

  bool operator==(const TableOrigin&) const = default;
};

// Leaves one section of this name for each origin, in their order. One with no origin is an empty
// table. They fill the places that the old ones had, or start at `place_if_none`.
void rearrange_sections(TomlSections& sections, std::string_view name,
                        std::span<const std::optional<TableOrigin>> origins,
                        std::size_t place_if_none);

}  // namespace pd
