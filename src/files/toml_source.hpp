#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/problem.hpp"

// What comes before and after the parser: evening out how editors save text, and naming the
// usual slips in plain words.
namespace pd {

// Past this many, the file is not TOML with slips in it but something else.
constexpr std::size_t max_syntax_problems = 20;

// The lines of the text, with no byte-order mark or line ends. Outside strings and comments they
// are ASCII: a line that was not is reported and emptied.
Loaded<std::vector<std::string>> toml_lines(std::string_view bytes, const std::string& file);

// A cause that is more use than the parser's, if the line shows a well-known slip.
std::optional<std::string> explain_toml_line(std::string_view line);

}  // namespace pd
