#include "replay/rival.hpp"

#include <gtest/gtest.h>

namespace pd::test {
namespace {

using Splits = std::vector<Split>;

TEST(Splits, AreGainsInBase32WithAStopAfterEachStage) {
  // 1250 is 2 + 7 * 32 + 1 * 1024.
  const Splits splits{{0}, {31, true}, {1281}, {1313, true}};
  std::string text;
  write_splits(text, splits);
  EXPECT_EQ(text, "Af.inBgB.");
  EXPECT_EQ(read_splits(text), splits);
  write_splits(text, splits, 8);
  EXPECT_EQ(text, "Af.inB");
  EXPECT_EQ(read_splits("Af.in"), Splits(splits.begin(), splits.begin() + 2));
  for (const std::string& bad : {std::string("A A"), std::string(".A"), std::string("i.A"),
                                 std::string(11, '_'), std::string(max_splits + 1, 'A')}) {
    EXPECT_FALSE(read_splits(bad)) << bad;
  }
}

TEST(Rivals, AreComparedAtTheLastWaveThatBothHaveEnded) {
  const Rival rival{1000, {{100}, {200}, {500, true}, {600}}};
  const auto standing = [&rival](const Splits& own, std::int64_t score) {
    return standing_against(rival, own, score);
  };
  EXPECT_EQ(standing({}, 30), (Standing{-70, true}));
  EXPECT_EQ(standing({{130}}, 190), Standing{30});
  EXPECT_EQ(standing({{130}, {150}}, 400), Standing{-50});
  // A wave more on the stage, and a wave fewer.
  EXPECT_EQ(standing({{130}, {150}, {300}}, 400), Standing{-50});
  EXPECT_EQ(standing({{130}, {150}, {300}, {510, true}}, 550), Standing{10});
  EXPECT_EQ(standing({{130}, {450, true}}, 550), Standing{-50});
  // The rival fell in the wave after its last split.
  EXPECT_EQ(standing({{130}, {450, true}, {700}}, 900), (Standing{-100, true}));
  EXPECT_EQ(standing_against({1000}, Splits{{130}}, 1200), (Standing{200, true}));
}

}  // namespace
}  // namespace pd::test
