#include "profile/run_progress.hpp"

namespace pd {

std::int32_t lap_reached(const Run& run) {
  const std::int32_t lap = run.world.setup.lap;
  return run.journey || lap == 0 ? lap : lap + 1;
}

void note_progress(RunProgress& progress, const Run& run) {
  const World& world = run.world;
  const auto& journey = run.journey;
  const bool setting_out = journey && journey->route.empty();
  progress.english.clear();
  progress.act = journey ? 1 : 0;
  if (journey && !setting_out) {
    progress.act +=
        static_cast<std::int64_t>(act_step_of(*journey->campaign, journey->route.size() - 1).act);
  }
  progress.lap = lap_reached(run);
  progress.level.clear();
  if (!setting_out && (journey || run.plan.levels.size() > 1)) progress.level = world.level->name;
  const auto waves_done = world.waves.round * world.level->waves.size() + world.waves.index;
  progress.wave = setting_out ? 0 : static_cast<std::int64_t>(waves_done) + 1;
  progress.cleared = !setting_out && world.outcome == Outcome::cleared;
  progress.won = journey && is_won(*journey);
}

}  // namespace pd
