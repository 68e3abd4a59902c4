#include "sim/combat/bomb_grid.hpp"

#include <gtest/gtest.h>

#include "sim/world.hpp"

namespace pd {
namespace {

std::vector<std::size_t> offered_by(const BombGrid& grid, const Motion& motion, double radius) {
  std::vector<std::size_t> indices;
  grid.for_each_near(motion, radius, [&](std::size_t index) { indices.push_back(index); });
  return indices;
}

// Some lie outside the field, as bombs do when they enter or are thrown.
Motion move_anywhere(Random& random, double longest) {
  const Vec2 from{random.between(-1100, 1100), random.between(-700, 700)};
  const Vec2 move{random.between(-longest, longest), random.between(-longest, longest)};
  return {from, from + move};
}

TEST(BombGrid, OffersEveryBombThatASearchOfThemAllFindsAndNoneTwice) {
  Random random{1};
  int contacts = 0;
  for (const double longest_move : {0.0, 2.0, 170.0, 830.0}) {
    std::vector<Bomb> bombs(300);
    for (Bomb& bomb : bombs) {
      bomb.motion = move_anywhere(random, longest_move);
      bomb.radius = random.between(4, 80);
    }
    BombGrid grid;
    grid.rebuild(bombs);
    for (int query = 0; query < 200; ++query) {
      const Motion motion = move_anywhere(random, query % 2 == 0 ? 0 : 170);
      const double radius = random.between(0, 300);
      const std::vector offered = offered_by(grid, motion, radius);
      for (std::size_t i = 0; i < bombs.size(); ++i) {
        if (!first_contact(motion, bombs[i].motion, radius + bombs[i].radius)) continue;
        ASSERT_EQ(std::count(offered.begin(), offered.end(), i), 1);
        ++contacts;
      }
    }
  }
  EXPECT_GT(contacts, 5000);
}

TEST(BombGrid, OffersABlastAllTheBombsThatItCanHarmInTheSameOrder) {
  Random random{2};
  std::vector<Bomb> bombs(600);
  for (Bomb& bomb : bombs) {
    bomb.motion = move_anywhere(random, 2);
    bomb.radius = 14;
    bomb.last_blast = static_cast<Id>(10 + random.below(20));
  }
  BombGrid grid;
  grid.rebuild(bombs);
  std::size_t offers = 0;
  for (Id blast = 1; blast < 40; ++blast) {
    const Motion motion = move_anywhere(random, 0);
    std::vector expected = offered_by(grid, motion, 300);
    const auto is_spared = [&](std::size_t i) { return blast <= bombs[i].last_blast; };
    std::erase_if(expected, is_spared);
    std::vector<std::size_t> offered;
    grid.for_each_open_to(blast, motion, 300, [&](std::size_t i) { offered.push_back(i); });
    std::erase_if(offered, is_spared);
    EXPECT_EQ(offered, expected) << blast;
    offers += offered.size();
  }
  EXPECT_GT(offers, 500U);
}

TEST(BombGrid, KeepsTheOrderThatReplaysDependOn) {
  std::vector<Bomb> bombs;
  for (const Vec2 place : {Vec2{10, 70}, Vec2{10, 0}, Vec2{20, 0}, Vec2{-10, 0}, Vec2{500, 0}}) {
    bombs.push_back({.motion = still_at(place), .radius = 5});
  }
  BombGrid grid;
  grid.rebuild(bombs);
  EXPECT_EQ(offered_by(grid, still_at({0, 0}), 100), (std::vector<std::size_t>{3, 2, 1, 0}));
}

}  // namespace
}  // namespace pd
