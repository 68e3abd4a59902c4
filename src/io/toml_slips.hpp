#pragma once

#include <string>
#include <string_view>

namespace pd {

// The cause of a syntax error: in plain words if the line shows a well-known slip, and else what
// the parser said.
std::string explain_slip(std::string_view line, std::string_view parser_said);

}  // namespace pd
