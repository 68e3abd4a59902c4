#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/problem.hpp"

// What comes before and after the parser: evening out how editors save text, and naming the
// usual slips in plain words.
namespace pd {

// Past this many, the file is not TOML with slips in it but something else.
constexpr std::size_t max_syntax_problems = 50;

struct TomlSource {
  std::vector<std::string> lines;
  std::string skipped;  // as in TomlValue
};

// The lines of the text, with no byte-order mark or line ends.
Loaded<TomlSource> toml_source(std::string_view bytes, const std::string& file);

// Reports and skips the lines that the parser must not see; false if it should see none. Skipping
// any line can change where strings begin, so this comes before every parse.
bool make_safe_to_parse(TomlSource& source, const std::string& file, Problems& problems);

// Empties a line. A heading takes the keys below it along, which would else join the wrong table.
void skip_line(TomlSource& source, std::size_t index);

// A cause that is more use than the parser's, if the line shows a well-known slip.
std::optional<std::string> explain_toml_line(std::string_view line);

}  // namespace pd
