#include "profile/run_words.hpp"

#include "levels/catalogue.hpp"
#include "support/stored_files.hpp"
#include "text/language.hpp"

namespace pd::test {
namespace {

TEST(RunWords, SayHowFarARunGot) {
  EXPECT_EQ(reached_text({.wave = 4}).view(), "Wave 4");
  EXPECT_EQ(reached_text({.lap = 2, .level = "Moon", .wave = 3}).view(), "Lap 2 · Moon · wave 3");
  EXPECT_EQ(reached_text({.act = 2, .level = "Snare", .wave = 3, .cleared = true}).view(),
            "Act 2 · Snare · cleared");
  EXPECT_EQ(reached_text({.act = 1}).view(), "Setting out");
}

TEST(RunWords, TranslateAShippedLevelsTableButNotANamesakes) {
  mark_shipped_words(source_dir());
  const auto moon = shipped_levels(source_dir())[1].level;
  const RunPlan namesake = lasting_plan();
  const LanguageScope scope(made_up_language());
  EXPECT_EQ(table_title(score_table_for({.levels = {moon}}, RunMode::level), "Moon").view(),
            "MMööön");
  EXPECT_EQ(table_title(score_table_for(namesake, RunMode::level), "Moon").view(), "Moon");
}

TEST(TableIds, AreReadAsTheyWereWrittenAndAnyOtherTextHasNoKey) {
  EXPECT_EQ(parse_table_id("two_campaign-3-00dd-hard"),
            (TableKey{RunMode::campaign, true, 0, 3, "00dd", Difficulty::hard}));
  EXPECT_EQ(id_of({.mode = RunMode::daily, .seed = 20261225, .rules = "aa"}),
            "daily-20261225-aa-normal");
  for (const char* other :
       {"", "level", "my daily-1-aa-easy", "daily-x-aa-easy", "level-aa-mild"}) {
    EXPECT_FALSE(parse_table_id(other)) << other;
  }
}

}  // namespace
}  // namespace pd::test
