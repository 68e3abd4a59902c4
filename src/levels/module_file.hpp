#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "io/problem.hpp"
#include "sim/rules/module.hpp"

namespace pd {

// A module, rank or twist, or every problem with it. Only load_module gives it an id.
Loaded<Module> parse_module(std::string_view bytes, const std::string& file);
Loaded<Module> load_module(const std::filesystem::path& path);

}  // namespace pd
