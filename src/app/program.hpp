#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/command_line.hpp"

namespace pd {

struct Launch;

// How a call that opens a window starts the game.
Launch launch_for(const CommandLine& call);

// Does what the arguments ask and returns the exit status. Any failure becomes one line on
// standard error.
int run_program(const std::vector<std::string>& arguments, std::string_view version);

}  // namespace pd
