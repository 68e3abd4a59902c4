#include <gmock/gmock.h>

#include "profile/list_files.hpp"
#include "profile/open_satellites.hpp"

namespace pd::test {
namespace {

constexpr std::string_view score_with_a_report = R"(format = 3

[[score]]
table = "campaign-1-00dd-normal"
points = 900
seed = "18446744073709551615"
satellites = ["matador"]
route = ["dawn", "my \"own\""]
modules = ["lance:3", "siren"]
kills = { "gun" = 7, "gun.pierce" = 2 }
best_burst = 31
initials = "ABC"
)";

TEST(RunReports, AreReadAndWrittenWithTheirScores) {
  Scores scores;
  EXPECT_THAT(scores_format.read(score_with_a_report, "s", scores).problems, testing::IsEmpty());
  EXPECT_EQ(scores.tables.begin()->second.at(0).report, (RunReport{"18446744073709551615",
                                                                   {"matador"},
                                                                   {"dawn", "my \"own\""},
                                                                   {"lance:3", "siren"},
                                                                   {{"gun", 7}, {"gun.pierce", 2}},
                                                                   31}));
  EXPECT_EQ(scores_format.write(scores), score_with_a_report);
}

TEST(RunReports, ThatAreDamagedAreNamedAndCostNoScore) {
  for (const std::string bad :
       {"route = [\"dawn\", 3]", "route = 'dawn'", "kills = { gun = -1 }", "kills = [1]"}) {
    Scores scores;
    const Problems problems =
        scores_format
            .read("format = 3\n[[score]]\ntable = 't'\npoints = 9\n" + bad + "\ninitials = 'A'\n",
                  "s", scores)
            .problems;
    ASSERT_EQ(problems.size(), 1U) << bad;
    EXPECT_THAT(describe(problems.front()),
                testing::AllOf(testing::HasSubstr("s:5:"), testing::HasSubstr(bad.substr(0, 5))));
    EXPECT_EQ(scores.top("t").size(), 1U);
  }
}

TEST(OpenSatellites, StayOpenWhenALaterVersionAsksMore) {
  const Module satellite{.id = "s", .feat = Feat::grazes, .feat_count = 20};
  Achievements achievements;
  achievements.raise(achieved::feat, "grazes", 19);
  achievements.raise(achieved::feat, "burst", 99);
  EXPECT_FALSE(is_open(achievements, satellite));
  achievements.raise(achieved::satellite, "s", 1);
  EXPECT_TRUE(is_open(achievements, satellite));
}

}  // namespace
}  // namespace pd::test
