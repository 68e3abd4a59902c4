#include "screens/context.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "io/calendar.hpp"
#include "levels/level_file.hpp"
#include "platform/bindings.hpp"
#include "platform/page.hpp"
#include "platform/stick_mapping.hpp"

namespace pd {
namespace {

std::vector<LevelEntry> load_arcade_levels(const std::filesystem::path& resource_dir) {
  std::vector<LevelEntry> levels = shipped_levels(resource_dir);
  for (const LevelEntry& entry : levels) {
    if (!entry.level) throw std::runtime_error(summarise(entry.problems));
  }
  return levels;
}

std::vector<RunPlan> installed_plans(const Launch& launch) {
  std::vector<RunPlan> plans(1);  // the first is Arcade's
  for (const LevelEntry& entry : list_levels(launch.resource_dir, launch.data_dir)) {
    if (!entry.level) continue;
    if (entry.source == LevelSource::shipped) plans.front().levels.push_back(entry.level);
    plans.push_back({.levels = {entry.level}});
  }
  return plans;
}

// The files are read when the first medal is won, so that launching need not wait for them.
IsBuiltIn built_in_check(const std::filesystem::path& resource_dir) {
  using Levels = std::vector<std::shared_ptr<const Level>>;
  return [resource_dir, levels = Levels()](const Level& level) mutable {
    if (levels.empty()) {
      for (const LevelEntry& entry : list_levels(resource_dir, std::nullopt)) {
        if (entry.level) levels.push_back(entry.level);
      }
      if (const auto plan = load_campaign(campaign_folder(resource_dir)).value) {
        for (const Stage& stage : plan->campaign->stages) levels.push_back(stage.level);
      }
    }
    return std::any_of(levels.begin(), levels.end(), [&](const auto& own) {
      return own->name == level.name && fingerprint_of(*own) == fingerprint_of(level);
    });
  };
}

RunStarter starter_for(const Launch& launch) {
  RunStarter starter{
      .arcade_levels = load_arcade_levels(launch.resource_dir),
      .fixed_seed = launch.seed,
      .seeds = Random{launch.once ? launch.entropy : launch.seed.value_or(launch.entropy)},
      .now = launch.now ? launch.now : unix_now,
      .campaign_dir = campaign_folder(launch.resource_dir),
      .modules = launch.modules,
      .satellites = launch.satellites,
      .party = players_of(launch.players)};
  if (launch.once) {
    starter.challenge = {std::exchange(starter.fixed_seed, std::nullopt), launch.difficulty,
                         std::exchange(starter.modules, {}),
                         std::exchange(starter.satellites, std::nullopt), launch.players > 1};
  }
  if (launch.score_to_beat)
    starter.challenge.rival = Rival{*launch.score_to_beat, launch.splits, launch.players};
  return starter;
}

ProfileSetup profile_setup(const Launch& launch) {
  return {.storage = launch.data_dir ? disk_storage(*launch.data_dir, page_write_back) : nullptr,
          .saves_in_background = launch.saves_in_background,
          .known_plans = [launch] { return installed_plans(launch); },
          .is_built_in = built_in_check(launch.resource_dir)};
}

}  // namespace

ImportTarget import_target(const Launch& launch, Settings settings) {
  const ProfileSetup setup = profile_setup(launch);
  return {setup.storage,
          launch.data_dir.value_or(""),
          std::move(settings),
          {to_names(default_bindings()), binding_problem, mapping_problem},
          setup.known_plans};
}

Context::Context(Launch how, Settings settings, Audio& audio)
    : launch(std::move(how)),
      language(launch),
      input{.bindings = from_names(settings.bindings),
            .seat_bindings = {from_names(settings.bindings), from_names(settings.bindings_2)},
            .one_button = settings.one_button,
            .ruler = Ruler(launch.fonts.value_or(launch.resource_dir / "fonts"))},
      feedback{.audio = audio},
      profile(std::move(settings), profile_setup(launch)),
      backups(launch.data_dir, launch.saves_in_background),
      starter(starter_for(launch)),
      backdrop(*starter.arcade_levels.front().level, starter.seeds.bits()) {
  language.follow(profile.settings.language, feedback.notices);
}

}  // namespace pd
