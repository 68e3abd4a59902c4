#include "screens/wording.hpp"

#include "profile/run_progress.hpp"
#include "text/content.hpp"
#include "ui/menu.hpp"

namespace pd {

bool choose_difficulty(Menu& menu, Difficulty& difficulty) {
  int index = static_cast<int>(difficulty);
  const bool changed = menu.choice(tr("Difficulty"), index, difficulty_labels);
  difficulty = static_cast<Difficulty>(index);
  return changed;
}

Phrase fire_label(const Loadout& own) {
  return own.decoy.is_thrown() ? phrase("Aim and throw") : phrase("Aim and fire");
}

Phrase brake_label(const Loadout& own) {
  return own.satellite.reverses ? in_context("fly the other way", "Swing") : phrase("Brake");
}

Phrase decoy_label(const Loadout& own) {
  return own.decoy.hops() ? phrase("Hop") : phrase("Decoy");
}

Text progress_text(const Run& run) {
  const World& world = run.world;
  const Level& level = *world.level;
  if (is_boss_fight(level)) return in_capitals(tr_name(level));
  const std::size_t wave = world.waves.round * level.waves.size() + world.waves.index + 1;
  const bool counted = !level.endless && wave <= level.waves.size();
  const Text place = tr(counted ? phrase("Wave {wave} of {waves}") : phrase("Wave {wave}"),
                        {{"wave", wave}, {"waves", level.waves.size()}});
  const std::int32_t lap = lap_reached(run);
  return facts_text({lap > 0 ? in_capitals(tr("Lap {lap}", {{"lap", lap}})) : Text(),
                     in_capitals(tr_name(level)), in_capitals(place)});
}

}  // namespace pd
