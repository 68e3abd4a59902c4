#include "screens/context.hpp"

#include <stdexcept>
#include <utility>

#include "io/calendar.hpp"

namespace pd {
namespace {

std::vector<LevelEntry> load_arcade_levels(const std::filesystem::path& resource_dir) {
  std::vector<LevelEntry> levels = shipped_levels(resource_dir);
  for (const LevelEntry& entry : levels) {
    if (!entry.level) throw std::runtime_error(summarise(entry.problems));
  }
  return levels;
}

}  // namespace

Context::Context(Launch how, Settings settings, Audio& audio)
    : launch(std::move(how)),
      input{.bindings = from_names(settings.bindings), .one_button = settings.one_button},
      feedback{.audio = audio},
      profile(std::move(settings), launch.data_dir),
      starter{.arcade_levels = load_arcade_levels(launch.resource_dir),
              .fixed_seed = launch.seed,
              .seeds = Random{launch.seed.value_or(launch.entropy)},
              .now = launch.now ? launch.now : unix_now},
      backdrop(*starter.arcade_levels.front().level, starter.seeds.bits()) {
  feedback.notices.post(profile.reload_scores());
}

}  // namespace pd
