#include "scene/worlds.hpp"

namespace pd::test {

Level peaceful_level() {
  Level level;
  level.name = "Quiet";
  level.moon.emplace();
  level.turrets.emplace_back();
  level.waves = {{.seconds = 600, .bombs = 0}};
  return level;
}

World world_of(Level level) {
  return start_world(std::make_shared<const Level>(std::move(level)));
}

}  // namespace pd::test
