// What runs leave behind: replays, high scores and Continue.

#include <gmock/gmock.h>

#include "profile/run_words.hpp"
#include "replay/verify.hpp"
#include "screens/sitting.hpp"
#include "support/profiles.hpp"

namespace pd::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class Records : public testing::Test, protected Sitting {
 protected:
  // As another copy of the game would read them.
  std::vector<ScoreEntry> saved_scores(const std::shared_ptr<const Level>& level) {
    return saved_scores(score_table_for({.levels = {level}}, RunMode::level));
  }

  std::vector<ScoreEntry> saved_scores(const ScoreTableId& table) {
    Scores scores = open_profile(data_dir()).scores();
    return scores.tables[table];
  }

  std::vector<ScoreEntry> arcade_scores() {
    return saved_scores(
        score_table_for(context().starter.arcade_plan(Difficulty::normal), RunMode::arcade));
  }

  std::vector<std::string> replay_names() { return open_profile(data_dir()).replay_names(); }
  std::vector<LoggedRun> waiting_runs() { return open_profile(data_dir()).unfinished_runs(); }

  void clear_levels(int count) {
    for (int level = 0; level < count; ++level) {
      ASSERT_TRUE(reach_results("level cleared"));
      frame(pressing(&MenuPresses::confirm));
    }
  }

  void pause_and_choose(std::string_view label) {
    frame(pressing(Action::pause));
    ASSERT_TRUE(choose(label));
  }

  std::shared_ptr<const Level> win() {
    start_level(easy_win);
    EXPECT_TRUE(reach_results("level cleared"));
    return world().level;
  }

  Replay newest_replay() {
    return open_profile(data_dir()).load_replay(replay_names().at(0)).value.value_or(Replay{});
  }

  bool has_scores() { return std::filesystem::exists(data_dir() / "scores.toml"); }
};

TEST_F(Records, AHighScoreIsSignedAndProvedByItsReplay) {
  const auto level = win();
  const std::int64_t points = world().score.points;
  ASSERT_TRUE(choose("Enter initials"));
  frame({.menu = {.up = true, .lettered = true}, .typed = "w"});
  frame({.typed = "q"});
  frame(pressing(&MenuPresses::erase));
  frame({.typed = "r7"});  // R is a letter here, and not Retry
  frame(pressing(&MenuPresses::confirm));
  EXPECT_EQ(screen(), "high scores");

  const std::vector<ScoreEntry> scores = saved_scores(level);
  ASSERT_THAT(scores, SizeIs(1));
  EXPECT_EQ(scores[0].initials, "WR7");
  EXPECT_EQ(scores[0].points, points);
  EXPECT_EQ(scores[0].date, "2026-12-25");
  EXPECT_FALSE(scores[0].assisted);
  const Verification verification = verify_replay(newest_replay());
  EXPECT_FALSE(verification.difference);
  EXPECT_EQ(score_of(verification.run), points);

  ASSERT_TRUE(choose("WR7"));
  EXPECT_EQ(screen(), "replay");
}

TEST_F(Records, InitialsCanBePickedWithNoKeyboardAndAreRemembered) {
  const auto level = win();
  ASSERT_TRUE(choose("Enter initials"));
  for (const char* letter : {"Z", "E", "9"}) ASSERT_TRUE(choose(letter));
  EXPECT_EQ(context().feedback.focused_label, "Done");
  frame(pressing(&MenuPresses::confirm));
  quit();
  win();
  frame(pressing(Action::retry));
  const std::vector<ScoreEntry> scores = saved_scores(level);
  ASSERT_THAT(scores, SizeIs(2));
  EXPECT_EQ(scores[1].initials, "ZE9");
}

TEST_F(Records, AScoreIsKeptOnceWheneverTheGameIsClosed) {
  start_level(easy_win);
  const auto level = world().level;
  wait(1.5);
  ASSERT_EQ(world().outcome, Outcome::cleared);
  ASSERT_EQ(screen(), "play");
  quit();
  win();
  quit();
  win();
  ASSERT_TRUE(choose("Enter initials"));
  quit();
  EXPECT_THAT(saved_scores(level), SizeIs(3));
  EXPECT_THAT(replay_names(), SizeIs(3));
  EXPECT_THAT(waiting_runs(), IsEmpty());
}

TEST_F(Records, HelpUsedAtAnyMomentMarksTheScore) {
  const std::array<void (*)(Settings&), 4> helps{
      [](Settings& s) { s.auto_fire = true; }, [](Settings& s) { s.lead_marker = true; },
      [](Settings& s) { s.one_button = true; }, [](Settings& s) { s.game_speed_percent = 90; }};
  std::shared_ptr<const Level> level;
  for (const auto help : helps) {
    start_level(easy_win);
    level = world().level;
    help(game().settings());
    frame();
    game().settings() = {};
    ASSERT_TRUE(wait_for("level cleared"));
    quit();
  }
  EXPECT_THAT(
      saved_scores(level),
      testing::AllOf(SizeIs(4), testing::Each(testing::Field(&ScoreEntry::assisted, true))));
}

TEST_F(Records, AttractLeavesNothing) {
  replace_arcade_levels(easy_win);
  start(Opening::attract);
  wait(40);
  quit();
  EXPECT_FALSE(has_scores());
  EXPECT_THAT(replay_names(), IsEmpty());
}

TEST_F(Records, PracticeStartsAtAnyWaveAndIsRecordedButNotRanked) {
  replace_arcade_levels(std::string(long_calm) + std::string(easy_win));
  start(Opening::level_select);
  ASSERT_TRUE(choose("Practice"));
  ASSERT_TRUE(choose("Wave 4"));
  ASSERT_TRUE(reach_results("level cleared"));
  EXPECT_GT(world().score.points, 0);
  quit();
  EXPECT_FALSE(has_scores());
  EXPECT_EQ(newest_replay().mode, RunMode::practice);
}

TEST_F(Records, ALevelMakersToolsKeepARunOutOfTheTables) {
  for (const Action tool : {Action::next_wave, Action::freeze, Action::single_step}) {
    start_level(easy_win);
    wait(0.2);
    frame(pressing(tool));
    if (tool != Action::next_wave) frame(pressing(Action::freeze));
    ASSERT_TRUE(wait_for("level cleared"));
    quit();
  }
  start_level(long_calm);
  save_level(easy_win);
  ASSERT_TRUE(wait_for("level cleared"));
  quit();
  EXPECT_FALSE(has_scores());
}

TEST_F(Records, ADroppedReplayCanBeTakenOverButNotRanked) {
  const auto level = win();
  quit();
  start();
  frame(dropping(data_dir() / "replays" / replay_names().at(0)));
  ASSERT_EQ(screen(), "replay");
  wait(0.3);
  frame(pressing(Action::take_over));
  ASSERT_TRUE(wait_for("level cleared"));
  quit();
  EXPECT_THAT(saved_scores(level), SizeIs(1));
  EXPECT_THAT(replay_names(), SizeIs(2));
}

TEST_F(Records, PracticeRewindsTenSecondsAtMostAndAlsoAfterDying) {
  replace_arcade_levels("[[wave]]\nseconds = 15\nbombs = 0\n" + std::string(quick_loss));
  start(Opening::level_select);
  ASSERT_TRUE(choose("Practice"));
  ASSERT_TRUE(choose("Wave 1"));
  ASSERT_TRUE(wait_for("game over"));
  const std::int64_t death = world().tick;
  frame(pressing(Action::rewind));
  wait(20, holding(Action::rewind));
  EXPECT_EQ(screen(), "play");
  EXPECT_EQ(world().outcome, Outcome::playing);
  EXPECT_EQ(world().tick, death - 1200);

  ASSERT_TRUE(reach_results("game over"));
  ASSERT_TRUE(choose("Rewind 5 seconds"));
  EXPECT_EQ(world().tick, death - 600);
  quit();
  EXPECT_FALSE(verify_replay(newest_replay()).difference);
}

TEST_F(Records, ContinueGoesOnFromTheVeryTickThatWasLeft) {
  start();
  EXPECT_FALSE(find("CONTINUE"));
  ASSERT_TRUE(choose("ARCADE"));
  wait(8, clicking({200, 300}));
  const std::uint64_t left = hash_of(world());
  quit();

  start();
  EXPECT_EQ(context().feedback.focused_label, "CONTINUE");
  frame(pressing(&MenuPresses::confirm));
  wait(1);  // of the countdown
  EXPECT_EQ(hash_of(world()), left);
  ASSERT_TRUE(wait_for("game over", 200));
  quit();
  EXPECT_THAT(waiting_runs(), IsEmpty());
  EXPECT_FALSE(verify_replay(newest_replay()).difference);
}

TEST_F(Records, RetryEndsAContinuedRunAndEntersItsScore) {
  replace_arcade_levels(easy_win);
  start();
  ASSERT_TRUE(choose("ARCADE"));
  clear_levels(1);
  pause_and_choose("Main menu");
  EXPECT_THAT(arcade_scores(), IsEmpty());
  ASSERT_TRUE(choose("CONTINUE"));
  EXPECT_EQ(game().screen_subject(), "2-moon");
  pause_and_choose("Retry");
  ASSERT_TRUE(choose("Yes, start again"));
  ASSERT_THAT(arcade_scores(), SizeIs(1));
  EXPECT_EQ(reached_text(arcade_scores()[0].reached).view(), "2-moon · wave 1");
  EXPECT_THAT(waiting_runs(), IsEmpty());
}

TEST_F(Records, AWonLapEntersTheScoreAndPlayingOnRaisesThatEntry) {
  replace_arcade_levels(easy_win);
  start();
  ASSERT_TRUE(choose("ARCADE"));
  clear_levels(3);
  ASSERT_EQ(screen(), "victory");
  ASSERT_THAT(arcade_scores(), SizeIs(1));
  const std::int64_t won = arcade_scores()[0].points;
  for (const LevelEntry& entry : context().starter.arcade_levels) {
    EXPECT_NE(best_medal(open_profile(data_dir()).achievements(), *entry.level, Difficulty::normal),
              Medal::none);
  }
  wait(2);
  ASSERT_TRUE(choose("Main menu"));
  ASSERT_TRUE(choose_daily_run());
  wait(0.5);
  pause_and_choose("Main menu");
  ASSERT_TRUE(choose("CONTINUE"));
  ASSERT_EQ(screen(), "continue");
  ASSERT_TRUE(choose("Arcade"));
  clear_levels(1);
  wait(2);
  ASSERT_TRUE(choose("Lap 2"));
  clear_levels(1);
  pause_and_choose("End run");
  ASSERT_TRUE(choose("Yes, end it"));
  ASSERT_EQ(screen(), "initials");
  frame({.typed = "win"});
  frame(pressing(&MenuPresses::confirm));

  ASSERT_THAT(arcade_scores(), SizeIs(1));
  EXPECT_GT(arcade_scores()[0].points, won);
  EXPECT_EQ(arcade_scores()[0].initials, "WIN");
  EXPECT_EQ(reached_text(arcade_scores()[0].reached).view(), "Lap 2 · 2-moon · wave 1");
  EXPECT_THAT(waiting_runs(), ElementsAre(testing::Field(&LoggedRun::table, HasSubstr("daily"))));
}

TEST_F(Records, AMedalGoesToTheLevelThatEarnedItWhateverItIsCalled) {
  replace_arcade_levels(easy_win);
  const auto has_medal = [this](const LevelEntry& entry) {
    return best_medal(open_profile(data_dir()).achievements(), medal_owner(entry),
                      Difficulty::normal) != Medal::none;
  };
  const std::filesystem::path file = data_dir() / "levels/mine.toml";
  const std::string rules = std::string(easy_win) + "[score]\ngold = 0.9\n";
  put_bytes(file, "name = '2-moon'\n" + rules);
  start(Opening::level, file.string());
  ASSERT_TRUE(wait_for("level cleared"));
  const std::vector<LevelEntry> shipped = context().starter.arcade_levels;
  EXPECT_FALSE(has_medal(shipped[1]));
  put_bytes(file, "name = 'Renamed'\n" + rules);
  EXPECT_TRUE(has_medal(open_level(file, LevelSource::user)));

  quit();
  start(Opening::level, "2");
  ASSERT_TRUE(wait_for("level cleared"));
  EXPECT_TRUE(has_medal(shipped[1]));
  EXPECT_FALSE(has_medal(shipped[0]));
}

TEST_F(Records, AReplacedRunIsScoredAndItsInitialsCanBeChanged) {
  replace_arcade_levels(easy_win);
  start();
  for (int run = 0; run < 2; ++run) {
    ASSERT_TRUE(choose("ARCADE"));
    ASSERT_TRUE(run == 0 || choose("End it and start"));
    clear_levels(1);
    pause_and_choose("Main menu");
  }
  EXPECT_THAT(waiting_runs(), SizeIs(1));
  ASSERT_TRUE(choose("HIGH SCORES"));
  ASSERT_TRUE(choose("Change initials"));
  frame({.typed = "old"});
  frame(pressing(&MenuPresses::confirm));
  EXPECT_THAT(arcade_scores(), ElementsAre(testing::Field(&ScoreEntry::initials, "OLD")));
}

TEST_F(Records, ARunIsOnTheDiskAtEachPauseAndEveryFewSeconds) {
  start_level(long_calm);
  wait(1);
  frame(pressing(Action::pause));
  EXPECT_EQ(newest_replay().ticks(), world().tick);
  frame(pressing(Action::pause));
  wait(16);
  EXPECT_GT(newest_replay().ticks(), world().tick - to_ticks(6));
  EXPECT_FALSE(verify_replay(newest_replay()).difference);
  EXPECT_THAT(waiting_runs(), SizeIs(1));
}

TEST_F(Records, TheScoresOfALevelThatHasChangedStillShow) {
  replace_arcade_levels(easy_win);
  settings.initials = "OLD";
  start(Opening::level, "1");
  ASSERT_TRUE(wait_for("level cleared"));
  quit();
  replace_arcade_levels(long_calm);
  start(Opening::level_select);
  ASSERT_TRUE(choose("Scores"));
  EXPECT_TRUE(find("Version 1 of 2"));
  ASSERT_TRUE(choose("OLD"));
  EXPECT_EQ(screen(), "replay");
}

TEST_F(Records, TheDailyRunDependsOnTheUtcDateAlone) {
  const auto seed_at = [this](std::int64_t time) {
    launch.now = [time] { return time; };
    launch.seed = ++launch.entropy;
    start();
    EXPECT_TRUE(choose_daily_run());
    const std::uint64_t seed = world().setup.seed;
    quit();
    std::filesystem::remove_all(data_dir());
    return seed;
  };
  EXPECT_EQ(seed_at(christmas_2026), seed_at(christmas_2026 + 86'399));
  EXPECT_NE(seed_at(christmas_2026), seed_at(christmas_2026 - 1));
}

TEST_F(Records, ADiskThatRefusesIsMentionedOnceAndScoresStillShow) {
  put_bytes(data_dir(), "a file where the folder should be");
  start_level(easy_win);
  int mentions = 0;
  bool showing = false;
  for (int run = 0; run < 3; ++run) {
    for (int i = 0; i < 1800; ++i) {
      frame();
      const bool says_so = notice().find("cannot save") != std::string_view::npos;
      mentions += says_so && !showing ? 1 : 0;
      showing = says_so;
    }
    frame(pressing(Action::retry));
  }
  EXPECT_EQ(mentions, 1);
  EXPECT_THAT(
      context().profile.scores().top(score_table_for({.levels = {world().level}}, RunMode::level)),
      SizeIs(3));
}

TEST_F(Records, ARunThatCannotGoOnIsNamedAndNoLongerOffered) {
  for (const bool loads : {false, true}) {
    start_level(long_calm);
    wait(1);
    quit();
    Replay altered = newest_replay();
    ++altered.final_hash;
    const std::string name = replay_names().at(0);
    put_bytes(data_dir() / "replays" / name, loads ? encode_replay(altered) : "damaged");
    start();
    ASSERT_TRUE(choose("CONTINUE"));
    EXPECT_EQ(screen(), "title");
    EXPECT_THAT(notice(), HasSubstr(name));
    frame();
    EXPECT_FALSE(find("CONTINUE"));
    EXPECT_THAT(replay_names(), testing::Contains(name));
  }
}

}  // namespace
}  // namespace pd::test
