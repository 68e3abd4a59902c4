#pragma once

// The folder levels/campaign: campaign.toml, and sectors, bosses, modules, ranks and twists in
// folders of those names.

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

// Why this plan's rank or modules are not its campaign's, if they are not.
std::optional<std::string> campaign_plan_fault(const RunPlan& plan);

// Starts any plan with these of `known`, named by their ids. Gives the cause if one is unknown.
std::optional<std::string> fit_modules(RunPlan& plan, std::span<const std::string> ids,
                                       std::span<const Module> known);

// One of the campaign's own stages by itself, at the first rank, with a practice module for each
// stage that a run has cleared by then. A sector counts as the middle one of its act.
RunPlan practice_plan(const Campaign& campaign, const Stage& stage);

}  // namespace pd
