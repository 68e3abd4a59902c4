#include "scene/worlds.hpp"

#include <array>
#include <utility>
#include "campaign/build.hpp"
#include "gfx/pictures.hpp"
#include "levels/campaign_file.hpp"
#include "sim/enemies/bombs.hpp"
#include "support/paths.hpp"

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

const Campaign& shipped_rules() {
  static const RunPlan plan = load_campaign(source_dir() / "levels/campaign").value.value();
  return *plan.campaign;
}

Level fitted(Level level, const std::vector<std::string>& modules, std::string_view satellite) {
  const Campaign& campaign = shipped_rules();
  apply_build(level, campaign, build_named(campaign, modules), find_satellite(campaign, satellite));
  level.satellite.fittings = 0;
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

Zone grand_zone(Id id, Vec2 at) {
  constexpr std::array<std::pair<Response, double>, 9> kinds{{{Response::bolts, 0},
                                                              {Response::beam, 32},
                                                              {Response::shells, 110},
                                                              {Response::mines, 34},
                                                              {Response::fire, 190},
                                                              {Response::frost, 270},
                                                              {Response::well, 720},
                                                              {Response::orbiters, 24},
                                                              {Response::scrap, 15}}};
  const auto [kind, radius] = kinds[id % kinds.size()];
  return {.id = id,
          .kind = kind,
          .motion = still_at(at),
          .radius = radius,
          .blast_radius = 90,
          .ticks_left = 80,
          .full_ticks = 120,
          .grand = true};
}

void add_bomb(World& world, EnemyKind kind, Vec2 at) {
  world.bombs.push_back(make_bomb(*world.level, next_id(world), kind, at, 70));
}

}  // namespace pd::test
