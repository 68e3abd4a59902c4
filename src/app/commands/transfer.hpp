#pragma once

#include <filesystem>

#include "screens/launch.hpp"

namespace pd {

// The profile is the launch's. Each prints a line of JSON and gives the exit status.
int run_export(const std::filesystem::path& file, const Launch& launch);
int run_import(const std::filesystem::path& file, const Launch& launch);

}  // namespace pd
