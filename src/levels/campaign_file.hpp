#pragma once

// The folder levels/campaign: campaign.toml, and sectors, bosses, modules, fusions, satellites,
// ranks and twists in folders of those names.

#include <filesystem>
#include <span>
#include <string>

#include "campaign/run.hpp"
#include "io/problem.hpp"
#include "levels/catalogue.hpp"

namespace pd {

inline constexpr std::size_t max_rule_files = 255;
// A replay carries them all, and needs the rest of its room for a day of play.
inline constexpr std::size_t max_campaign_bytes = std::size_t{16} * 1024 * 1024;

enum class Twists : bool { left_out, included };

// `folder` begins the file names in problems.
Loaded<Campaign> parse_campaign(const RuleFiles& files, const std::string& folder);

// A plan at rank 1, with no seed yet. The daily run is the one with twists.
Loaded<RunPlan> load_campaign(const std::filesystem::path& folder,
                              Twists twists = Twists::left_out);

// A file with waves is a level. Any other is told by its name, its folder's, or its tables.
enum class RuleFileKind : std::uint8_t { level, module, campaign };
RuleFileKind kind_of_rule_file(const std::filesystem::path& path);

std::filesystem::path campaign_folder(const std::filesystem::path& resource_dir);

// Act by act, each boss after its sectors.
std::vector<const Stage*> stages_in_order(const Campaign& campaign);

// A stage as a level by itself.
LevelEntry stage_entry(const std::filesystem::path& folder, const Stage& stage);

// Why this plan's rank, modules or satellites are not its campaign's, if they are not.
std::optional<std::string> campaign_plan_fault(const RunPlan& plan);
std::optional<std::string> build_fault(const Campaign& campaign,
                                       std::span<const std::string> modules,
                                       const SatelliteIds& satellites = {});

// Starts any plan with these modules of `campaign`, and both players with this satellite if one is
// named. Gives the cause if one is unknown.
std::optional<std::string> fit_build(RunPlan& plan, const Campaign& campaign,
                                     std::span<const std::string> modules,
                                     const std::string& satellite = {});

}  // namespace pd
