#include "editor/survey.hpp"

#include <gtest/gtest.h>

#include "editor/preview.hpp"
#include "levels/level_file.hpp"
#include "pilot/trial.hpp"

namespace pd::test {
namespace {

// Nothing for six seconds, and then more than some pilots can stop.
Level calm_then_storm() {
  return parse_level(
             "name = 'A'\nplanet = {health = 1, shield_segments = 0}\n"
             "wave = [{seconds = 4, bombs = 0}, {seconds = 3, bombs = 4, bomb_speed = 200}]",
             "")
      .value.value_or(Level{});
}

TEST(Survey, InSlicesItPlaysTheGamesOfCheckAndMarksWhereTheyEnd) {
  Level level = calm_then_storm();
  Survey survey;
  survey.rate(level);
  survey.advance(TimeSlice(0));
  EXPECT_EQ(survey.rating(), std::nullopt);
  while (survey.is_running()) survey.advance(TimeSlice(0.001));

  std::size_t lost = 0;
  for (std::size_t i = 0; i < surveyed_pilots.size(); ++i) {
    int cleared = 0;
    for (int seed = 1; seed <= survey_seeds; ++seed) {
      const Trial trial = play_trial(std::make_shared<const Level>(level), surveyed_pilots[i], seed,
                                     Difficulty::normal, 600);
      if (trial.outcome == Outcome::cleared) ++cleared;
      if (trial.outcome == Outcome::lost) ++lost;
    }
    EXPECT_EQ(survey.tallies()[i].cleared, cleared);
  }
  EXPECT_GT(lost, 0U);
  EXPECT_EQ(survey.waves()[1].deaths.size(), lost);
  EXPECT_TRUE(survey.waves()[0].is_lull(6));
  EXPECT_FALSE(survey.waves()[1].is_lull(8));

  level.waves[0].banner = "Only words";
  survey.rate(level);
  EXPECT_FALSE(survey.is_running());
  ++level.waves[0].bombs;
  survey.rate(level);
  EXPECT_TRUE(survey.is_running());
}

TEST(Preview, ScrubbingToAMomentShowsWhatPlayingToItDoes) {
  Preview played;
  played.show(calm_then_storm(), {1, 0});
  played.catch_up(TimeSlice(1));
  for (int tick = 0; tick < 480; ++tick) ASSERT_TRUE(played.tick());

  Preview scrubbed;
  scrubbed.show(calm_then_storm(), {0, 3});
  scrubbed.catch_up(TimeSlice(0));
  scrubbed.show(calm_then_storm(), {1, 4});
  while (scrubbed.is_catching_up()) scrubbed.catch_up(TimeSlice(0));
  EXPECT_EQ(hash_of(*scrubbed.world()), hash_of(*played.world()));
  EXPECT_FALSE(scrubbed.world()->bombs.empty());
}

}  // namespace
}  // namespace pd::test
