// Each threat's pixels in a busy frame, with and without everything else that is on the screen.

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "gfx/pictures.hpp"
#include "scene/game_view.hpp"
#include "scene/worlds.hpp"

namespace pd::test {
namespace {

struct Menace {
  std::string_view name;
  Vec2 at;
  double radius;
};

std::vector<Menace> menaces_in(const World& world) {
  std::vector<Menace> all;
  for (const Bomb& bomb : world.bombs)
    all.push_back({info_of(bomb.kind).name, bomb.motion.to, bomb.radius});
  for (const Enemy& enemy : world.enemies) {
    if (enemy.kind != EnemyKind::mote)
      all.push_back({info_of(enemy.kind).name, enemy.motion.to, enemy.radius});
  }
  for (const Missile& missile : world.missiles) all.push_back({"missile", missile.motion.to, 14});
  for (const TurretShot& shot : world.turret_shots)
    all.push_back({"shot", shot.motion.to, shot.radius});
  for (const Shell& shell : world.shells) all.push_back({"shell's mark", shell.mark.point, 17});
  std::erase_if(all,
                [](const Menace& m) { return std::abs(m.at.x) > 900 || std::abs(m.at.y) > 480; });
  return all;
}

World without_motes_or_zones(World world) {
  world.abilities.zones.clear();
  std::erase_if(world.enemies, [](const Enemy& enemy) { return enemy.kind == EnemyKind::mote; });
  return world;
}

World without_threats(World world) {
  std::erase_if(world.enemies, [](const Enemy& enemy) { return enemy.kind != EnemyKind::mote; });
  std::erase_if(world.turrets, [](const Turret& gun) { return gun.mount != 0; });
  world.bombs.clear();
  world.missiles.clear();
  world.turret_shots.clear();
  world.shells.clear();
  return world;
}

// A mote, a fusion's zone, a great kill and its points on top of each, beside all that the fight
// itself has made.
void bury(const std::vector<Menace>& menaces, World& world, Scene& scene) {
  auto menace = menaces.begin();
  for (Enemy& mote : world.enemies) {
    if (mote.kind != EnemyKind::mote) continue;
    mote.motion = still_at(menace->at);
    if (++menace == menaces.end()) menace = menaces.begin();
  }
  for (const Menace& buried : menaces) {
    world.abilities.zones.push_back(grand_zone(next_id(world), buried.at));
    const EnemyKind kind = buried.radius < 18 ? EnemyKind::hulk : EnemyKind::bomb;
    announce(scene, world,
             {EventType::enemy_destroyed, 1, buried.at, 3, 900, kind, 0, Cause::enemy_fire});
  }
  scene.advance(0.07);
}

double gap_between(Color a, Color b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

struct Frames {
  Screenshot alone;    // the threats with no effects, motes or X-ray
  Screenshot empty;    // nor any threats
  Screenshot busy;     // everything
  Screenshot clutter;  // everything but the threats
};

// Of the pixels in which it stands out when alone, the share that are still its own: nearer to how
// it looks alone than to how the clutter would look without it, or hardly changed.
double share_seen(const Frames& frames, const Menace& menace) {
  const double scale = frames.busy.width / layout_rect.width;
  const Vec2 centre = field_to_layout(menace.at) * scale;
  const int reach = static_cast<int>(menace.radius * scale);
  int own = 0;
  int seen = 0;
  for (int y = static_cast<int>(centre.y) - reach; y <= centre.y + reach; ++y) {
    for (int x = static_cast<int>(centre.x) - reach; x <= centre.x + reach; ++x) {
      const Color alone = frames.alone.at(x, y);
      if (glm::distance(Vec2{x, y} + 0.5, centre) > reach ||
          gap_between(alone, frames.empty.at(x, y)) < 0.4)
        continue;
      const double changed = gap_between(frames.busy.at(x, y), alone);
      ++own;
      if (changed < 0.2 || changed < gap_between(frames.busy.at(x, y), frames.clutter.at(x, y)))
        ++seen;
    }
  }
  return own > 0 ? 1.0 * seen / own : 0;
}

TEST(Readable, NoEffectMoteOrLabelHidesAThreatInAnyPalette) {
  Offscreen screen(960, 540, fonts_dir());
  World world = world_of(busy_level());
  std::vector<World> moments;
  while (moments.size() < 2 && world.tick < to_ticks(40)) {
    step(world, {});
    const bool due = world.tick > to_ticks(moments.empty() ? 9 : 15);
    if (due && !world.shells.empty() && !world.turret_shots.empty()) moments.push_back(world);
  }
  ASSERT_EQ(moments.size(), 2U);
  for (const PictureOptions options :
       {PictureOptions{.shake = 0}, PictureOptions{.colour_blind = true, .shake = 0},
        PictureOptions{.high_contrast = true, .shake = 0}}) {
    screen.canvas().set_options(options);
    const auto picture = [&](GameView& view, const World& shown, bool xray) {
      return picture_of(screen, [&](Canvas& canvas) { view.draw(canvas, shown, {.xray = xray}); });
    };
    for (World moment : moments) {
      const std::vector<Menace> menaces = menaces_in(moment);
      ASSERT_GT(menaces.size(), 15U);
      GameView calm;
      GameView wild;
      calm.advance(0.07);
      bury(menaces, moment, wild.scene());
      const Frames frames{picture(calm, without_motes_or_zones(moment), false),
                          picture(calm, without_threats(without_motes_or_zones(moment)), false),
                          picture(wild, moment, true),
                          picture(wild, without_threats(moment), true)};
      ASSERT_GT(differing_pixels(frames.busy, frames.alone), 20'000);
      for (const Menace& menace : menaces) {
        EXPECT_GE(share_seen(frames, menace), 0.8) << menace.name << " at " << menace.at.x << ", "
                                                   << menace.at.y << " in tick " << moment.tick;
      }
    }
  }
}

}  // namespace
}  // namespace pd::test
