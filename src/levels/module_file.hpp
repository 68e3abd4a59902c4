#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "io/problem.hpp"
#include "sim/rules/module.hpp"

namespace pd {

// By Feat. achievements.toml stores these too.
inline constexpr std::array<std::string_view, 5> feat_words{"none", "burst", "grazes", "bosses",
                                                            "fusions"};

// Ranks and twists are read as modules.
enum class ModuleKind : std::uint8_t { module, fusion, satellite };

// One of these, or every problem with it. A fusion's parts must be among `known`, if that is given.
Loaded<Module> parse_module(std::string_view bytes, const std::string& file,
                            ModuleKind kind = ModuleKind::module,
                            const std::vector<Module>* known = nullptr);

// Gives it its id, and takes its kind from its folder's name or else from its keys.
Loaded<Module> load_module(const std::filesystem::path& path);

}  // namespace pd
