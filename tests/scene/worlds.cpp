#include "scene/worlds.hpp"

#include "gfx/pictures.hpp"
#include "sim/enemies/bombs.hpp"

namespace pd::test {

Level peaceful_level() {
  Level level;
  level.name = "Quiet";
  level.moon.emplace();
  level.turrets.emplace_back();
  level.waves = {{.seconds = 600, .bombs = 0}};
  return level;
}

Level busy_level() {
  Level level;
  level.name = "Busy";
  level.planet.health = level.satellite.hull = 9999;
  level.turrets = {{.ammo = Ammo::shell}, {.position = {740, 190}, .aim = Aim::line}};
  level.waves = {{.seconds = 20,
                  .rest_seconds = 0,
                  .bombs = 40,
                  .darts = 8,
                  .armoured = 5,
                  .clusters = 4,
                  .missiles = 6,
                  .skimmers = 5,
                  .gunships = 1,
                  .minelayers = 1,
                  .wardens = 2,
                  .hulks = 4,
                  .flocks = 6}};
  return level;
}

World world_of(Level level) {
  return start_world(std::make_shared<const Level>(std::move(level)));
}

Screenshot show(Scene& scene, const World& world, const PictureOptions& options,
                const SceneView& view) {
  return picture_of(small_screen(), [&](Canvas& canvas) {
    canvas.set_options(options);
    scene.draw(canvas, world, view);
  });
}

Screenshot show(const World& world, const PictureOptions& options) {
  Scene scene;
  return show(scene, world, options);
}

Rect pixels_round(Vec2 place, double radius) {
  const Vec2 pixel = field_to_layout(place) / 4.0;
  return Rect{std::round(pixel.x), std::round(pixel.y)}.grown(std::round(radius / 4));
}

void announce(Scene& scene, World& world, const Event& event) {
  world.events = {event};
  scene.observe(world);
  world.events.clear();
}

void add_bomb(World& world, EnemyKind kind, Vec2 at) {
  world.bombs.push_back(make_bomb(*world.level, next_id(world), kind, at, 70));
}

}  // namespace pd::test
