#pragma once

#include <string>
#include <string_view>

namespace pd {

// Removes the next piece of TOML source from `rest`: a string, a comment, a line end, a bare word
// (a key with its dots, a number or a flag), or else one character.
std::string_view take_token(std::string_view& rest);

// The file without the marks that editors put before and after it.
std::string_view without_file_marks(std::string_view bytes);

// Respells, token for token, what people write and TOML forbids: True and FALSE, the unseen spaces
// of text pasted from a web page, and any system's line ends.
std::string as_standard_toml(std::string_view bytes);

}  // namespace pd
