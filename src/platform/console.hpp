#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pd {

// Readies the standard streams for UTF-8 and gives the arguments after the program's name, also
// in UTF-8. Call it first.
std::vector<std::string> start_console(int argc, char** argv);

// Flushes standard output; true if some of it could not be written, as on a full disk.
bool output_was_lost();

// One line on standard error, after the program's name.
void print_error(std::string_view message);

// The same, and in a message box on Windows when there is nowhere to print.
void print_fatal_error(std::string_view message);

}  // namespace pd
