#include "screens/wording.hpp"

#include "sim/world.hpp"
#include "text/content.hpp"
#include "ui/menu.hpp"

namespace pd {

bool choose_difficulty(Menu& menu, Difficulty& difficulty) {
  int index = static_cast<int>(difficulty);
  const bool changed = menu.choice(tr("Difficulty"), index, difficulty_labels);
  difficulty = static_cast<Difficulty>(index);
  return changed;
}

Text progress_text(const World& world) {
  const Level& level = *world.level;
  if (is_boss_fight(level)) return in_capitals(tr_name(level));
  const std::size_t wave = world.waves.round * level.waves.size() + world.waves.index + 1;
  const bool counted = !level.endless && wave <= level.waves.size();
  const Text place = tr(counted ? phrase("Wave {wave} of {waves}") : phrase("Wave {wave}"),
                        {{"wave", wave}, {"waves", level.waves.size()}});
  return facts_text({in_capitals(tr_name(level)), in_capitals(place)});
}

}  // namespace pd
