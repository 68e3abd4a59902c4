#include "profile/achievements.hpp"

#include "support/example_campaign.hpp"
#include "support/profiles.hpp"
#include "support/stored_files.hpp"

namespace pd::test {
namespace {

Run campaign_won_at(std::uint8_t rank) {
  Run run = start_run(example_campaign(1));
  while (!is_over(run)) step(run, choosing(0));
  run.plan.rank = rank;
  return run;
}

std::vector<int> ranks_won_in(const Achievements& achievements) {
  std::vector<int> ranks;
  for (int rank = 1; rank <= 5; ++rank) {
    if (has_won_rank(achievements, rank)) ranks.push_back(rank);
  }
  return ranks;
}

TEST(Ranks, AnUnrankedWinMarksNothingOfTheCampaign) {
  Profile profile = open_profile(std::make_shared<MemoryStorage>());
  const pd::Run won = campaign_won_at(5);
  for (const RunMode mode : {RunMode::practice, RunMode::taken_over}) {
    profile.note_achievements(won, mode);
  }
  for (const auto& [key, best] : profile.achievements().bests) {
    EXPECT_THAT(key.first, testing::AnyOf("enemy", "custom-medal-normal"));
  }
}

TEST(Ranks, AWinOutOfTurnMarksOnlyItselfAndOpensTheNextOnceThoseBelowAreWon) {
  const auto disk = std::make_shared<MemoryStorage>();
  const auto win = [&](std::uint8_t rank) {
    open_profile(disk).note_achievements(campaign_won_at(rank), RunMode::campaign);
    return open_profile(disk).achievements();
  };
  EXPECT_EQ(win(5).best(achieved::rank, "won"), 0);
  EXPECT_THAT(ranks_won_in(win(2)), testing::ElementsAre(2, 5));
  const Achievements after = win(1);
  EXPECT_THAT(ranks_won_in(after), testing::ElementsAre(1, 2, 5));
  EXPECT_EQ(after.best(achieved::rank, "won"), 2);
}

// As the second release wrote them, by name alone.
TEST(StoredAchievements, OutlastRetuningALevelOfTheGamesAndRenamingOneOfThePlayers) {
  const auto disk = std::make_shared<MemoryStorage>();
  disk->files["achievements.toml"] = R"(format = 1
achievement = [{kind = "medal-hard", best = 2, name = "Moon"},
               {kind = "medal-hard", best = 3, name = "Mine"},
               {kind = "rank", best = 3, name = "won"}])";
  const auto level = [](const std::string& name, int bombs, LevelSource source) {
    const std::string text = "name = '" + name + "'\n[[wave]]\nbombs = " + std::to_string(bombs);
    return LevelEntry{.source = source, .level = std::make_shared<const Level>(level_from(text))};
  };
  const RunPlan mine{.levels = {level("Mine", 1, LevelSource::user).level}};
  EXPECT_TRUE(
      Profile({}, {disk, false, [&] { return std::vector{mine}; }}).update(0).mended.empty());

  const Achievements kept = open_profile(disk).achievements();
  const auto medal_of = [&](const LevelEntry& entry) {
    return best_medal(kept, medal_owner(entry), Difficulty::hard);
  };
  EXPECT_EQ(medal_of(level("Moon", 2, LevelSource::shipped)), Medal::silver);
  EXPECT_EQ(medal_of(level("Moon", 3, LevelSource::user)), Medal::none);
  EXPECT_EQ(medal_of(level("Renamed", 1, LevelSource::user)), Medal::gold);
  EXPECT_THAT(names_with_medals(kept, Difficulty::hard), testing::ElementsAre("Mine", "Moon"));
  EXPECT_THAT(ranks_won_in(kept), testing::ElementsAre(1, 2, 3));
}

}  // namespace
}  // namespace pd::test
