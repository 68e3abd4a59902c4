#include "scene/enemies/looks.hpp"

#include <gtest/gtest.h>

#include <set>

namespace pd::test {
namespace {

TEST(Looks, EveryKindOfEnemyHasItsOwn) {
  std::set<const EnemyLook*> seen;
  for (const EnemyInfo& info : enemy_table()) {
    EXPECT_TRUE(seen.insert(&look_of(info.kind)).second)
        << info.name << " needs a row in looks.cpp";
  }
}

}  // namespace
}  // namespace pd::test
