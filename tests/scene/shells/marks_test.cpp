#include "scene/shells/marks.hpp"

#include <gtest/gtest.h>

#include "gfx/pictures.hpp"
#include "scene/effects/pop_ups.hpp"
#include "scene/game_view.hpp"
#include "scene/worlds.hpp"
#include "sim/arena.hpp"
#include "sim/enemies/descent.hpp"
#include "sim/foresight/catches.hpp"
#include "support/heap.hpp"

namespace pd::test {
namespace {

constexpr PictureOptions plainest{.shake = 0, .flashes = 0, .quality = EffectQuality::low};
constexpr std::array every_palette{plainest, PictureOptions{.colour_blind = true},
                                   PictureOptions{.high_contrast = true}};

// One turret, which has just begun to count down.
Arena shelled_arena() {
  Level level = peaceful_level();
  level.moon.reset();
  level.turrets[0].ammo = Ammo::shell;
  level.shell.reload_seconds = 30;
  Arena arena(level);
  EXPECT_TRUE(arena.play_until(EventType::shell_locked));
  return arena;
}

Mark mark_in(const World& world) {
  return world.turrets[0].countdown.value().mark;
}

// It comes straight down on this bearing, and has got as far as `at`, or to where a hulk hangs.
void park(World& world, EnemyKind kind, Vec2 at) {
  const Id id = next_id(world);
  add_enemy(world, id, kind, direction_of(at) * 600.0, 0);
  for (Enemy& enemy : world.enemies) {
    if (enemy.id < id) continue;
    enemy.orbit.rate = 0;
    enemy.age_ticks =
        enemy.id == id ? to_ticks(approach_seconds) : find_enemy(world, id)->age_ticks;
    const auto place = [&] { return behaviour_of(kind).move(world, enemy); };
    while (kind == EnemyKind::mote && enemy.id == id && glm::length(place()) > glm::length(at))
      ++enemy.age_ticks;
    enemy.motion = still_at(place());
  }
}

Vec2 beyond(const Mark& mark, double distance) {
  return mark.point + direction_of(mark.point) * distance;
}

double light_at(const Screenshot& picture, Vec2 at, double radius) {
  return light_in(picture, pixels_round(at, radius));
}

Screenshot marks_alone(const World& world, const PictureOptions& options = plainest) {
  const Effects effects;
  return picture_of(small_screen(), [&](Canvas& canvas) {
    canvas.set_options(options);
    const auto field = canvas.in_field();
    const Frame frame{canvas, world, effects, 1};
    draw_marks(frame, draw_catches(frame));
    draw_mark_pips(frame, 0, false);
  });
}

TEST(Marks, TheRingClosesJustAsTheGunFires) {
  Arena arena = shelled_arena();
  const Mark mark = mark_in(arena.world);
  // The bright head of the countdown is this far round from the top of the ring.
  const auto head_is_at = [&](double angle) {
    const Screenshot picture = marks_alone(arena.world);
    const auto light = [&](double from_top) {
      return light_at(picture, mark.point + unit_at(pi / 2 - from_top) * mark.radius, 12);
    };
    return light(angle + 0.2) > 2 * light(angle - 0.3);
  };
  const double warning = arena.world.level->shell.warning_seconds;
  arena.play(warning / 4);
  EXPECT_TRUE(head_is_at(0.75 * pi));
  EXPECT_FALSE(head_is_at(0.25 * pi));
  arena.play(warning / 2);
  EXPECT_TRUE(head_is_at(0.25 * pi));
  EXPECT_FALSE(head_is_at(0.75 * pi));
  arena.play(warning / 4);
  EXPECT_EQ(arena.count(EventType::shell_fired), 1);

  arena.play(to_seconds(arena.world.shells[0].mark.ticks - 1));
  EXPECT_GT(light_at(marks_alone(arena.world), beyond(mark, mark.radius), 12), 1)
      << "until it bursts";
  arena.tick();
  EXPECT_EQ(light_in(marks_alone(arena.world)), 0);
}

// The judge is what the burst goes on to do.
TEST(Marks, LightWhatTheBurstWillTakeAndNothingElse) {
  int taken = 0;
  for (const double speed : {5, 35, 50, 120}) {
    Arena arena = shelled_arena();
    const Mark mark = mark_in(arena.world);
    const World bare = arena.world;
    const Vec2 at =
        rotated(direction_of(mark.point), unit_at(0.1)) * (glm::length(mark.point) + 200);
    const Id bomb = arena.drop(at, speed);
    std::vector<bool> lit;
    lit.reserve(std::size(every_palette));
    for (const PictureOptions& options : every_palette)
      lit.push_back(light_at(marks_alone(arena.world, options), at, 40) >
                    light_at(marks_alone(bare, options), at, 40) + 10);
    ASSERT_TRUE(arena.play_until(EventType::shell_fired));
    ASSERT_TRUE(arena.play_until(EventType::shell_burst, {.throttle = Throttle::brake}));
    const auto deaths = arena.all(EventType::bomb_destroyed);
    const bool died = !deaths.empty() && deaths[0].id == bomb;
    taken += died ? 1 : 0;
    EXPECT_EQ(lit, std::vector<bool>(lit.size(), died)) << speed;
  }
  EXPECT_EQ(taken, 2);
}

TEST(Marks, APipLightsForAHulkOrAFlockButNotForABomb) {
  const World world = shelled_arena().world;
  for (const Throttle throttle : {Throttle::boost, Throttle::brake}) {
    const Mark other = mark_of(world, world.turrets[0], throttle);
    for (const PictureOptions& options : every_palette) {
      const auto pip_light = [&](const World& shown) {
        return light_at(marks_alone(shown, options), other.point, 16);
      };
      const double unlit = pip_light(world);
      EXPECT_GT(unlit, 4);
      for (const EnemyKind kind : {EnemyKind::hulk, EnemyKind::mote}) {
        World with_game = world;
        park(with_game, kind, beyond(other, 90));
        EXPECT_GT(pip_light(with_game), 1.5 * unlit);
      }
      World with_bomb = world;
      with_bomb.bombs.push_back(
          make_bomb(*world.level, 900, EnemyKind::bomb, beyond(other, 90), 0.01));
      EXPECT_EQ(pip_light(with_bomb), unlit);
    }
  }
}

TEST(Marks, NeitherAFlockNorAHulkHidesTheCentre) {
  Arena arena = shelled_arena();
  const Vec2 centre = mark_in(arena.world).point;
  ASSERT_TRUE(arena.play_until(EventType::shell_fired));
  const Screenshot clear = show(arena.world, plainest);
  for (const EnemyKind kind : {EnemyKind::hulk, EnemyKind::mote}) {
    World world = arena.world;
    park(world, kind, centre);
    if (kind == EnemyKind::hulk) world.enemies[0].motion = still_at(centre);
    const Screenshot covered = show(world, plainest);
    ASSERT_GT(differing_pixels(covered, clear), 100);
    for (const Vec2 corner : {Vec2{17, 0}, Vec2{0, 17}, Vec2{-17, 0}, Vec2{0, -17}})
      EXPECT_GT(light_at(covered, centre + corner, 6), 0.95 * light_at(clear, centre + corner, 6));
  }
}

TEST(Marks, AMissileIsLitWithWhatItWillBeTowedInto) {
  Level level = peaceful_level();
  level.moon.reset();
  level.satellite.degrees_per_second = 1;
  level.waves[0].missiles = 1;
  level.waves[0].seconds = 2;
  level.turrets.clear();
  Arena arena(level);
  ASSERT_TRUE(arena.play_until(EventType::missile_launched));
  while (glm::length(arena.world.missiles.at(0).motion.to) > 460) arena.tick();
  World later = arena.world;
  while (glm::length(later.missiles.at(0).motion.to) > 300) step(later, Input{});
  EXPECT_EQ(light_in(marks_alone(arena.world)), 0);
  park(arena.world, EnemyKind::hulk, later.missiles[0].motion.to);
  const Screenshot picture = marks_alone(arena.world);
  EXPECT_GT(light_at(picture, arena.world.enemies.at(0).motion.to, 60), 20);
  EXPECT_GT(light_at(picture, arena.world.missiles.at(0).motion.to, 50), 5);
}

TEST(Hulks, ThePressingOneIsMarkedAndShieldsTheTurret) {
  World world = shelled_arena().world;
  world.turrets[0].countdown.reset();
  const Vec2 turret = world.turrets[0].position;
  const Screenshot bare = show(world, plainest);
  park(world, EnemyKind::hulk, {450, 0});
  const Screenshot alone = show(world, plainest);
  EXPECT_GT(light_at(alone, turret, 75), light_at(bare, turret, 75) + 10);
  park(world, EnemyKind::hulk, {0, -350});
  world.enemies[1].age_ticks += to_ticks(1);
  world.enemies[1].state = HulkState{.chances = 2};  // or it would wait level with the first
  const Vec2 first = world.enemies[0].motion.to;
  const Screenshot second = show(world, plainest);
  EXPECT_GT(light_at(alone, first, 80), light_at(second, first, 80) + 10);
}

TEST(Motes, ThePlanetCountsThoseThatHaveLanded) {
  World world = world_of(peaceful_level());
  world.planet.motes_landed = 2;
  const Screenshot few = show(world, plainest);
  world.planet.motes_landed = 8;
  EXPECT_GT(differing_pixels(show(world, plainest), few), 15);
}

// The pop-ups just after a burst on these, with the satellite off the mark or on it.
std::vector<PopUp> pop_ups_after_burst(std::initializer_list<EnemyKind> kinds, Throttle escape) {
  Arena arena = shelled_arena();
  for (const EnemyKind kind : kinds) park(arena.world, kind, beyond(mark_in(arena.world), 70));
  EXPECT_TRUE(arena.play_until(EventType::shell_fired));
  Effects effects;
  for (int left = arena.world.shells[0].mark.ticks + to_ticks(0.3); left > 0; --left) {
    arena.tick({.throttle = escape});
    follow(effects, arena.world);
    let_time_pass(effects, tick_seconds, 1);
  }
  std::vector<PopUp> shown;
  for (const PopUp& pop_up : effects.pop_ups) {
    if (pop_up.age < 1 && pop_up.caption != phrase("Decoy ready")) shown.push_back(pop_up);
  }
  if (!shown.empty()) {
    EXPECT_EQ(shown[0].points, arena.world.score.points);
  }
  return shown;
}

TEST(Bursts, HaveOnePopUpWhichGrowsWithWhatTheyTook) {
  const auto hulk = pop_ups_after_burst({EnemyKind::hulk}, Throttle::brake);
  const auto both = pop_ups_after_burst({EnemyKind::hulk, EnemyKind::mote}, Throttle::brake);
  ASSERT_EQ(hulk.size(), 1U);
  ASSERT_EQ(both.size(), 1U);
  EXPECT_EQ(words_of(hulk[0]).view(), "STEERED KILL");
  EXPECT_EQ(both[0].kills, 1 + MoteRules{}.flock);

  const World world = world_of(peaceful_level());
  const auto light_of = [&](PopUp pop_up) {
    Effects effects;
    pop_up.points = 100;
    pop_up.kills = 2;
    pop_up.anchor = {400, 0};
    effects.pop_ups[0] = pop_up;
    return light_in(picture_of(small_screen(), [&](Canvas& canvas) {
      const auto field = canvas.in_field();
      LabelPlacer placer;
      draw_pop_ups({canvas, world, effects, 1}, placer, true);
    }));
  };
  EXPECT_GT(light_of(both[0]), 1.3 * light_of(hulk[0]));
}

TEST(Bursts, OnTheSatelliteSayThatTheyPaidNothing) {
  const auto shown = pop_ups_after_burst({EnemyKind::hulk, EnemyKind::mote}, Throttle::cruise);
  ASSERT_EQ(shown.size(), 1U);
  EXPECT_EQ(words_of(shown[0]).view(), "NO POINTS");
}

TEST(Bursts, ACancelledShellSaysSo) {
  World world = shelled_arena().world;
  world.events.clear();
  cancel_shell(world, world.turrets[0]);
  Effects effects;
  follow(effects, world);
  EXPECT_EQ(words_of(effects.pop_ups[0]).view(), "CALLED OFF");
  EXPECT_EQ(light_in(marks_alone(world)), 0);
}

TEST(Bursts, AFullSkyAllocatesNothingAndTakesFewDrawCalls) {
  Arena arena = shelled_arena();
  for (int i = 0; i < 6; ++i) park(arena.world, EnemyKind::mote, unit_at(i) * 330.0);
  park(arena.world, EnemyKind::hulk, beyond(mark_in(arena.world), 70));
  std::vector<World> moments{arena.world};
  ASSERT_TRUE(arena.play_until(EventType::shell_fired));
  moments.push_back(arena.world);
  ASSERT_TRUE(arena.play_until(EventType::shell_burst, {.throttle = Throttle::brake}));
  moments.push_back(arena.world);

  GameView view;
  for (const World& world : moments) {
    const std::int64_t before = allocations_by_this_thread();
    view.observe(world);
    view.advance(0.05);
    EXPECT_EQ(allocations_by_this_thread(), before);
    // The first drawing paints the sprites and the letters.
    picture_of(small_screen(), [&](Canvas& canvas) { view.draw(canvas, world, {.xray = true}); });
    picture_of(small_screen(), [&](Canvas& canvas) {
      const std::int64_t warm = allocations_by_this_thread();
      view.draw(canvas, world, {.xray = true});
      EXPECT_EQ(allocations_by_this_thread(), warm);
    });
    EXPECT_LE(small_screen().canvas().draw_calls(), 25);
  }
}

}  // namespace
}  // namespace pd::test
