#pragma once

// The modules and fusions that a run holds, and what they do to a level.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/campaign.hpp"

namespace pd {

// At which two modules may be fused.
inline constexpr std::int32_t fusing_level = 2;

struct Fitting {
  std::size_t module = 0;  // in Campaign::modules
  std::int32_t level = 1;

  bool operator==(const Fitting&) const = default;
};

// In the order that they were taken.
using Build = std::vector<Fitting>;

std::optional<std::size_t> find_module(const Campaign& campaign, std::string_view id);

// Null if the campaign has none of that id. No id is the first.
const Module* find_satellite(const Campaign& campaign, std::string_view id);

// A fitting is written "lance" or "lance:3". Nothing if the campaign has no such module or level.
std::optional<Fitting> fitting_named(const Campaign& campaign, std::string_view name);
std::string name_of(const Campaign& campaign, const Fitting& fitting);

// Leaves out names that are unknown, and modules whose fusion is named too.
Build build_named(const Campaign& campaign, std::span<const std::string> names);
std::vector<std::string> names_of(const Campaign& campaign, const Build& build);

// 0 if it is not held.
std::int32_t level_held(const Build& build, std::size_t module);

// The fusion that a module is part of, and its other part.
struct Pairing {
  std::size_t fusion = 0;
  std::size_t partner = 0;
};
std::optional<Pairing> pairing_of(const Campaign& campaign, std::size_t module);

// Whether it is in the build as part of a fusion.
bool is_fused(const Campaign& campaign, const Build& build, std::size_t module);

// A fusion can be used if both its parts can. A null satellite can use anything.
bool can_use(const Campaign& campaign, const Module* satellite, std::size_t module);

// Adds the module, or raises it by a level.
void take_module(const Campaign& campaign, Build& build, std::size_t module);

std::vector<std::size_t> ready_fusions(const Campaign& campaign, const Build& build);

// The fusion takes the place of the first of its parts.
void fuse(const Campaign& campaign, Build& build, std::size_t fusion);

// A fusion does all that its parts do at their top level, and then its own. The satellite comes
// last, so that it can temper a module.
void apply_build(Level& level, const Campaign& campaign, const Build& build,
                 const Module* satellite = nullptr);

}  // namespace pd
