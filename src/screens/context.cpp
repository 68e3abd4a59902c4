#include "screens/context.hpp"

#include <stdexcept>
#include <utility>

#include "io/calendar.hpp"
#include "profile/run_words.hpp"
#include "text/language.hpp"
#include "platform/page.hpp"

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

ProfileSetup profile_setup(const Launch& launch) {
  return {.storage = launch.data_dir ? disk_storage(*launch.data_dir, page_write_back) : nullptr,
          .saves_in_background = launch.saves_in_background,
          .known_plans = [launch] { return installed_plans(launch); }};
}

}  // namespace

Context::Context(Launch how, Settings settings, Audio& audio)
    : launch(std::move(how)),
      input{.bindings = from_names(settings.bindings),
            .seat_bindings = {from_names(settings.bindings), from_names(settings.bindings_2)},
            .one_button = settings.one_button},
      feedback{.audio = audio},
      profile(std::move(settings), profile_setup(launch)),
      backups(launch.data_dir, launch.saves_in_background),
      starter{.arcade_levels = load_arcade_levels(launch.resource_dir),
              .fixed_seed = launch.seed,
              .seeds = Random{launch.seed.value_or(launch.entropy)},
              .now = launch.now ? launch.now : unix_now,
              .campaign_dir = campaign_folder(launch.resource_dir),
              .modules = launch.modules,
              .party = players_of(launch.players)},
      backdrop(*starter.arcade_levels.front().level, starter.seeds.bits()) {
  // English looks nothing up, so launching in it need not wait for every file to be read.
  if (&current_language() != &english()) mark_shipped_words(launch.resource_dir);
}

}  // namespace pd
