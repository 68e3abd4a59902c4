#include "campaign/build.hpp"

#include <algorithm>

namespace pd {
namespace {

constexpr std::int32_t most_fittings = 99;

bool is_part_of(const Module& fusion, const Module& module) {
  return std::ranges::count(fusion.parts, module.id) > 0;
}

std::size_t part_of(const Campaign& campaign, const Module& fusion, std::size_t which) {
  return find_module(campaign, fusion.parts[which]).value_or(0);
}

void fit(Level& level, const Module& module, std::int32_t module_level, std::string_view giver) {
  apply_module(level, module, module_level, giver);
  level.satellite.fittings = std::min(level.satellite.fittings + module_level, most_fittings);
}

}  // namespace

std::optional<std::size_t> find_module(const Campaign& campaign, std::string_view id) {
  const auto found = std::ranges::find(campaign.modules, id, &Module::id);
  if (found == campaign.modules.end()) return std::nullopt;
  return static_cast<std::size_t>(found - campaign.modules.begin());
}

const Module* find_satellite(const Campaign& campaign, std::string_view id) {
  const auto found = std::ranges::find_if(campaign.satellites, [&](const Module& satellite) {
    return id.empty() || satellite.id == id;
  });
  return found == campaign.satellites.end() ? nullptr : &*found;
}

std::optional<Fitting> fitting_named(const Campaign& campaign, std::string_view name) {
  if (const auto module = find_module(campaign, name)) return Fitting{*module};
  const std::size_t colon = name.rfind(':');
  const auto module = find_module(campaign, name.substr(0, colon));
  if (!module || colon + 2 != name.size()) return std::nullopt;
  const std::int32_t level = name.back() - '0';
  if (level < 1 || level > campaign.modules[*module].top_level()) return std::nullopt;
  return Fitting{*module, level};
}

std::string name_of(const Campaign& campaign, const Fitting& fitting) {
  const std::string& id = campaign.modules[fitting.module].id;
  return fitting.level == 1 ? id : id + ':' + std::to_string(fitting.level);
}

Build build_named(const Campaign& campaign, std::span<const std::string> names) {
  Build named;
  for (const std::string& name : names) {
    if (const auto fitting = fitting_named(campaign, name)) named.push_back(*fitting);
  }
  Build build = named;
  std::erase_if(build, [&](const Fitting& held) { return is_fused(campaign, named, held.module); });
  return build;
}

std::vector<std::string> names_of(const Campaign& campaign, const Build& build) {
  std::vector<std::string> names;
  for (const Fitting& fitting : build) names.push_back(name_of(campaign, fitting));
  return names;
}

std::int32_t level_held(const Build& build, std::size_t module) {
  const auto found = std::ranges::find(build, module, &Fitting::module);
  return found == build.end() ? 0 : found->level;
}

std::optional<Pairing> pairing_of(const Campaign& campaign, std::size_t module) {
  for (std::size_t i = 0; i < campaign.modules.size(); ++i) {
    const Module& fusion = campaign.modules[i];
    if (!is_part_of(fusion, campaign.modules[module])) continue;
    return Pairing{i, part_of(campaign, fusion, fusion.parts[0] == campaign.modules[module].id)};
  }
  return std::nullopt;
}

bool is_fused(const Campaign& campaign, const Build& build, std::size_t module) {
  return std::ranges::any_of(build, [&](const Fitting& held) {
    return is_part_of(campaign.modules[held.module], campaign.modules[module]);
  });
}

bool can_use(const Campaign& campaign, const Module* satellite, std::size_t module) {
  if (satellite == nullptr || satellite->lacks == Gear::nothing) return true;
  const Module& wanted = campaign.modules[module];
  return std::ranges::none_of(campaign.modules, [&](const Module& other) {
    return other.needs == satellite->lacks && (&other == &wanted || is_part_of(wanted, other));
  });
}

void take_module(const Campaign& campaign, Build& build, std::size_t module) {
  const auto held = std::ranges::find(build, module, &Fitting::module);
  if (held == build.end()) return build.push_back({module});
  held->level = std::min(held->level + 1, campaign.modules[module].top_level());
}

std::vector<std::size_t> ready_fusions(const Campaign& campaign, const Build& build) {
  std::vector<std::size_t> ready;
  for (std::size_t i = 0; i < campaign.modules.size(); ++i) {
    const Module& fusion = campaign.modules[i];
    if (fusion.is_fusion() && level_held(build, part_of(campaign, fusion, 0)) >= fusing_level &&
        level_held(build, part_of(campaign, fusion, 1)) >= fusing_level)
      ready.push_back(i);
  }
  return ready;
}

void fuse(const Campaign& campaign, Build& build, std::size_t fusion) {
  const auto is_part = [&](const Fitting& held) {
    return is_part_of(campaign.modules[fusion], campaign.modules[held.module]);
  };
  build.insert(std::ranges::find_if(build, is_part), {fusion});
  std::erase_if(build, is_part);
}

void apply_build(Level& level, const Campaign& campaign, const Build& build,
                 const Module* satellite) {
  for (const Fitting& fitting : build) {
    const Module& module = campaign.modules[fitting.module];
    for (std::size_t i = 0; i < module.parts.size(); ++i) {
      const Module& part = campaign.modules[part_of(campaign, module, i)];
      fit(level, part, part.top_level(), module.id);
    }
    fit(level, module, fitting.level, module.id);
  }
  if (satellite != nullptr) apply_module(level, *satellite, 1, cause_names.front());
}

}  // namespace pd
