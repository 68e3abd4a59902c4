#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "campaign/run.hpp"
#include "sim/arena.hpp"
#include "sim/combat/damage.hpp"

namespace pd::test {
namespace {

Level level_of(std::vector<Wave> waves) {
  Level level = quiet_level();
  level.planet.health = 9999;
  level.satellite.hull = 9999;
  level.waves = std::move(waves);
  return level;
}

Wave empty_wave(double seconds) {
  return {.seconds = seconds, .rest_seconds = 0, .bombs = 0};
}

struct Sighted {
  double seconds;
  Vec2 position;
  Bomb bomb;
};

// Each bomb of one wave as it first appears.
std::vector<Sighted> entries_of(const Wave& wave, const pd::Setup& setup = {}) {
  Arena arena(level_of({wave}), setup);
  std::map<Id, Sighted> seen;
  while (arena.world.outcome == Outcome::playing) {
    arena.tick();
    for (const Bomb& bomb : arena.world.bombs) {
      seen.insert({bomb.id, {to_seconds(arena.world.tick), bomb.motion.to, bomb}});
    }
  }
  std::vector<Sighted> entries;
  entries.reserve(seen.size());
  for (const auto& [id, entry] : seen) entries.push_back(entry);
  return entries;
}

double degrees_between(const Sighted& a, const Sighted& b) {
  return std::abs(std::atan2(cross(a.position, b.position), glm::dot(a.position, b.position))) *
         180 / pi;
}

TEST(Waves, EveryBombEntersFromTheEdgeWithinTheWavesTime) {
  for (const Pattern pattern :
       {Pattern::scatter, Pattern::stream, Pattern::fan, Pattern::pincer, Pattern::spiral}) {
    const auto entries = entries_of({.seconds = 5,
                                     .bombs = 11,
                                     .darts = 3,
                                     .armoured = 2,
                                     .clusters = 1,
                                     .bomb_speed = 400,
                                     .pattern = pattern});
    std::map<EnemyKind, int> kinds;
    for (const Sighted& entry : entries) {
      ++kinds[entry.bomb.kind];
      EXPECT_NEAR(std::max(std::abs(entry.position.x) / 960, std::abs(entry.position.y) / 540), 1,
                  1e-12);
      EXPECT_GE(entry.seconds, 2);
      EXPECT_LE(entry.seconds, 7);
    }
    const std::map<EnemyKind, int> listed{{EnemyKind::bomb, 11},
                                          {EnemyKind::dart, 3},
                                          {EnemyKind::armoured, 2},
                                          {EnemyKind::cluster, 1}};
    EXPECT_EQ(kinds, listed);
  }
}

TEST(Waves, AMarkerAnnouncesEachBombWhereItWillEnter) {
  Arena arena(level_of({{.seconds = 0.1, .rest_seconds = 0, .bombs = 1}}));
  ASSERT_TRUE(arena.play_until(EventType::bomb_announced));
  arena.play(1.2 - tick_seconds);
  EXPECT_TRUE(arena.world.bombs.empty());
  arena.tick();
  EXPECT_EQ(arena.world.bombs.at(0).motion.to, arena.all(EventType::bomb_announced)[0].position);
}

TEST(Patterns, EachHasItsShape) {
  const auto of = [](Pattern pattern) { return entries_of({.bombs = 8, .pattern = pattern}); };
  const auto stream = of(Pattern::stream);
  const auto fan = of(Pattern::fan);
  const auto pincer = of(Pattern::pincer);
  const auto spiral = of(Pattern::spiral);
  for (std::size_t i = 1; i < 4; ++i) {
    EXPECT_NEAR(degrees_between(stream[i - 1], stream[i]), 0, 1e-9);
    EXPECT_NEAR(stream[i].seconds - stream[i - 1].seconds, 0.9, 1e-9);
    EXPECT_NEAR(degrees_between(fan[i - 1], fan[i]), 20, 1e-9);
    EXPECT_EQ(fan[i].seconds, fan[0].seconds);
    EXPECT_NEAR(degrees_between(pincer[i - 1], pincer[i]), 180, 1e-6);
  }
  for (std::size_t i = 1; i < 8; ++i) {
    EXPECT_NEAR(degrees_between(spiral[0], spiral[i]), 15.0 * static_cast<double>(i), 1e-9);
  }
}

TEST(Patterns, TheSeedVariesThem) {
  const Wave wave{.bombs = 1};
  EXPECT_EQ(entries_of(wave, {.seed = 1})[0].position, entries_of(wave, {.seed = 1})[0].position);
  EXPECT_NE(entries_of(wave, {.seed = 1})[0].position, entries_of(wave, {.seed = 2})[0].position);
}

TEST(Waves, NormalPlaysTheFileAsWrittenAndTheOthersScaleIt) {
  const Wave wave{.bombs = 10, .bomb_speed = 200};
  for (const auto& [difficulty, count, speed] : {std::tuple{Difficulty::easy, 7U, 150},
                                                 {Difficulty::normal, 10U, 200},
                                                 {Difficulty::hard, 14U, 260}}) {
    const auto entries = entries_of(wave, {.difficulty = difficulty});
    EXPECT_EQ(entries.size(), count);
    EXPECT_NEAR(glm::length(entries[0].bomb.velocity), speed, 1e-9);
  }
}

TEST(Waves, SomeShieldSegmentsReturnBetweenThem) {
  Arena arena(level_of({empty_wave(1), empty_wave(10)}));
  std::fill_n(arena.world.planet.shield.begin(), 10, 0);
  ASSERT_TRUE(arena.play_until(EventType::wave_cleared));
  EXPECT_EQ(std::count(arena.world.planet.shield.begin(), arena.world.planet.shield.end(), 0), 6);
}

TEST(Waves, EnemiesPastTheLimitWaitForRoom) {
  Level level = level_of({{.seconds = 0.1, .bombs = 5000, .bomb_speed = 900}});
  Arena arena(level);
  std::size_t most = 0;
  while (arena.world.outcome == Outcome::playing) {
    arena.tick();
    most = std::max(most, arena.world.bombs.size());
  }
  EXPECT_EQ(most, 4000U);
  EXPECT_EQ(arena.count(EventType::planet_hit) + arena.count(EventType::shield_hit) +
                arena.count(EventType::bomb_destroyed),
            5000);
}

TEST(Clearing, EveryListedWaveIsPlayedEvenWithTheScoreInHand) {
  Level level = level_of({empty_wave(2), empty_wave(3)});
  level.clear_score = 100;
  Arena arena(level);
  arena.kill_one();
  ASSERT_TRUE(arena.play_until(EventType::level_cleared));
  EXPECT_EQ(arena.world.tick, 5 * 120);
}

TEST(Clearing, ShortOfTheScoreWavesRepeatWithMoreAndFasterBombs) {
  Level level = level_of(
      {{.seconds = 1, .bombs = 8, .bomb_speed = 500, .pattern = Pattern::fan, .group = 20}});
  level.clear_score = 1000;
  Arena arena(level);
  ASSERT_TRUE(arena.play_until(EventType::wave_cleared));
  arena.play(2.1);
  ASSERT_EQ(arena.world.bombs.size(), 10U);
  EXPECT_NEAR(glm::length(arena.world.bombs[0].velocity), 550, 1e-9);
}

TEST(Clearing, RepeatsEarnNothingPastTheClearScore) {
  Level level = level_of({empty_wave(1)});
  level.clear_score = 130;
  Arena arena(level);
  arena.play(2);
  arena.kill_one();
  EXPECT_EQ(arena.world.outcome, Outcome::playing);
  arena.kill_one();
  EXPECT_EQ(arena.world.outcome, Outcome::cleared);
  EXPECT_EQ(arena.world.score.points - arena.world.bonus.total(), 130);
  EXPECT_EQ(arena.world.bonus.accuracy, 0);
}

TEST(Clearing, AnEndlessLevelRepeatsAndScoresForEver) {
  Level level = level_of({empty_wave(1)});
  level.endless = true;
  Arena arena(level);
  arena.play(20);
  arena.kill_one();
  EXPECT_EQ(arena.world.outcome, Outcome::playing);
  EXPECT_EQ(arena.world.score.points, 100);
}

TEST(Clearing, PaysForTimeHealthAndAccuracyAndGivesAMedal) {
  Level level = quiet_level();
  level.waves = {empty_wave(5)};
  Arena arena(level);
  arena.kill_one();
  arena.shoot_at({0, 0});
  arena.world.planet.health = 8;
  ASSERT_TRUE(arena.play_until(EventType::level_cleared));
  EXPECT_EQ(arena.world.score.points, 100 + 12 * 200 + 4000 + 3000 + 4000);
  EXPECT_EQ(arena.world.bonus.medal, Medal::silver);
}

TEST(Score, KillsRaiseTheMultiplierToEightAndDamageHalvesIt) {
  Level level = quiet_level();
  level.planet.shield_segments = 0;
  Arena arena(level);
  for (int i = 0; i < 34; ++i) arena.kill_one();
  EXPECT_EQ(arena.world.score.points, 400 * (1 + 2 + 3 + 4 + 5 + 6 + 7) + 6 * 800);
  arena.drop({200, 0}, 300);
  arena.play(1);
  EXPECT_EQ(arena.world.score.multiplier, 4);
  arena.drop(arena.world.satellites[0].motion.to, 1);
  arena.tick();
  EXPECT_EQ(arena.world.score.multiplier, 2);
}

TEST(Score, ANarrowMissPaysOnceAndAWideOneOrAHitDoesNot) {
  Arena arena;
  for (const double y : {250, 290, 215}) {
    arena.send_turret_shot({-200, y}, {500, 0});
    arena.play(1);
  }
  EXPECT_EQ(arena.count(EventType::graze), 1);
  EXPECT_EQ(arena.world.score.points, 75);
}

TEST(Score, GrazesAndBaitsPayNothingWhileTheLastBombIsKeptAlive) {
  Arena arena(level_of({empty_wave(1)}));
  arena.drop({600, 0}, 1);
  arena.play(1);
  arena.send_turret_shot({-200, 250}, {500, 0});
  ASSERT_TRUE(arena.play_until(EventType::graze));
  EXPECT_EQ(arena.world.score.points, 0);
  arena.send_turret_shot({600, -200}, {0, 500});
  ASSERT_TRUE(arena.play_until(EventType::bait));
  EXPECT_EQ(arena.world.score.points - arena.world.bonus.total(), 100);
}

TEST(Arcade, PlaysTheLevelsOnOneScoreThenRoundAgainFaster) {
  const auto brief = std::make_shared<const Level>(level_of({empty_wave(1)}));
  const auto other =
      std::make_shared<const Level>(level_of({{.seconds = 1, .bombs = 1, .bomb_speed = 200}}));
  auto run = start_run({.levels = {brief, other}, .arcade = true});
  while (run.world.outcome == Outcome::playing) step(run, {});
  const std::int64_t first_score = score_of(run);
  EXPECT_FALSE(is_over(run));
  step(run, {});
  EXPECT_EQ(run.world.level, other);
  EXPECT_EQ(score_of(run), first_score);
  EXPECT_EQ(run.medals, (std::vector{Medal::silver, Medal::none}));
  while (run.stage < 3 || run.world.bombs.empty()) step(run, {});
  EXPECT_EQ(run.world.level, other);
  EXPECT_NEAR(glm::length(run.world.bombs[0].velocity), 230, 1e-9);
}

TEST(Waves, BombsPastTheLimitWaitUntilTheBlastsHaveGoneAndNoneIsLeftOut) {
  Level level = level_of({{.seconds = 0.1, .rest_seconds = 0, .bombs = 5000, .clusters = 100}});
  level.bomb.warning_seconds = 0;
  level.bomb.cluster_pieces = 1;
  World world = Arena(level).world;
  std::size_t most_alive = 0;
  bool waited_in_an_empty_sky = false;
  while (world.outcome == Outcome::playing && world.tick < to_ticks(10)) {
    for (std::size_t i = 0; world.tick >= to_ticks(0.2) && i < world.bombs.size(); ++i) {
      if (!world.bombs[i].gone) strike(world, ObjectKind::bomb, i, {});
    }
    step(world, {});
    most_alive = std::max(most_alive, world.bombs.size() + world.blasts.size());
    waited_in_an_empty_sky |= world.bombs.empty() && !world.waves.markers.empty();
  }
  EXPECT_EQ(most_alive, max_bombs);
  EXPECT_TRUE(waited_in_an_empty_sky);
  EXPECT_EQ(world.score.kills, 5000 + 2 * 100);
  EXPECT_EQ(world.outcome, Outcome::cleared);
}

TEST(Waves, MissilesWithNoEscapeAreTriedAFewATickAndKeepNoOtherWaiting) {
  Level level = level_of({empty_wave(9)});
  level.moon = {.keep_out = 200, .orbit_radius = 500, .degrees_per_second = 0, .start_degrees = 90};
  Arena arena(level);
  const auto announce = [&arena](Vec2 position) {
    arena.world.waves.markers.push_back(
        {.id = next_id(arena.world), .position = position, .kind = EnemyKind::missile});
  };
  for (int i = 0; i < 40; ++i) announce({0, 540});  // inside the moon's keep-out circle
  announce({960, 0});
  const Id in_the_open = arena.world.last_id;
  ASSERT_TRUE(arena.play_until(EventType::missile_launched));
  EXPECT_EQ(arena.world.tick, 6);
  EXPECT_EQ(arena.world.missiles.at(0).id, in_the_open);
  EXPECT_EQ(arena.world.waves.markers.size(), 40U);
}

TEST(Runs, ASingleLevelEndsWhenClearedAndMayStartAtAnyWave) {
  const auto level = std::make_shared<const Level>(level_of({empty_wave(9), empty_wave(1)}));
  auto run = start_run({.levels = {level}, .first_wave = 1});
  for (int i = 0; i < 500; ++i) step(run, {});
  EXPECT_TRUE(is_over(run));
  EXPECT_EQ(run.tick, 120);
}

TEST(Runs, ACopyGoesOnExactlyAsTheOriginalAndOneOtherInputShowsInTheHash) {
  Level level = level_of({{.bombs = 40, .clusters = 5, .missiles = 5}});
  level.turrets.emplace_back();
  Arena original(level);
  original.play(8, {.fire = true});
  Arena copy = original;
  Arena nudged = original;
  original.tick();
  copy.tick();
  nudged.tick({.throttle = Throttle::brake});
  for (Arena* arena : {&original, &copy, &nudged}) arena->play(5, {.fire = true});
  EXPECT_EQ(hash_of(copy.world), hash_of(original.world));
  EXPECT_NE(hash_of(nudged.world), hash_of(original.world));
}

}  // namespace
}  // namespace pd::test
