// No slip of the hand costs a long run, and the screens of a run say what is so.

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "screens/sitting.hpp"
#include "support/rounds.hpp"
#include "text/format.hpp"
#include "ui/hold.hpp"

namespace pd::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

// A campaign whose first two sectors take six seconds, and whose boss takes ten minutes.
class Slips : public testing::Test, protected Sitting {
 protected:
  Slips() {
    replace_arcade_levels(long_calm);
    const auto folder = campaign_folder(launch.resource_dir);
    for (const std::string id : {"a", "b", "c", "d"}) {
      put_bytes(folder / "sectors" / (id + ".toml"),
                "name = '" + id + "'\n[[wave]]\nbombs = 0\nseconds = 6\nrest_seconds = 0\n");
    }
    put_bytes(folder / "bosses/x.toml", "name = 'x'\n" + std::string(long_calm));
    for (int i = 0; i < 8; ++i) {
      put_bytes(folder / "modules" / ("m" + std::to_string(i) + ".toml"),
                "name = 'Magazine'\ndescription = 'One more shot.'\nadd.gun.shots_in_flight = 1");
    }
  }

  void confirm() {
    wait_for_calm();
    frame(pressing(&MenuPresses::confirm));
  }

  void play_to_second_results() {
    start(Opening::campaign);
    confirm();
    ASSERT_TRUE(reach_results("level cleared"));
    for (int page = 0; page < 3; ++page) confirm();
    ASSERT_TRUE(reach_results("level cleared"));
    run_id = context().profile.unfinished_runs().at(0).score.run;
  }

  void play_to_boss() {
    play_to_second_results();
    for (int page = 0; page < 2; ++page) confirm();
    ASSERT_EQ(screen(), "play");
    wait(1);
  }

  bool is_alive() const {
    return std::ranges::any_of(context().profile.unfinished_runs(),
                               [&](const LoggedRun& run) { return run.score.run == run_id; });
  }

  std::string run_id;
};

TEST_F(Slips, RetryInACampaignTakesAHoldThatShowsItself) {
  play_to_boss();
  for (int tap = 0; tap < 20; ++tap) {
    frame(pressing(Action::retry));
    wait(0.5, holding(Action::retry));
    frame();
  }
  EXPECT_TRUE(is_alive());
  EXPECT_THAT(words_shown(), Contains(HasSubstr("Keep holding R")));
  frame(pressing(Action::retry));
  wait(Hold::length_seconds + 0.1, holding(Action::retry));
  EXPECT_FALSE(is_alive());
  EXPECT_EQ(screen(), "sector choice");
}

TEST_F(Slips, RetryOfASingleLevelIsInstantUnlessItIsEndless) {
  for (const bool endless : {false, true}) {
    start_level((endless ? "endless = true\n" : "") + std::string(long_calm));
    wait(1);
    frame(pressing(Action::retry));
    EXPECT_EQ(world().tick > 100, endless);
  }
  frame(pressing(Action::next_wave));
  EXPECT_EQ(screen(), "question");
}

TEST_F(Slips, ThePauseMenuAsksAndTheAnswerIsNoUnlessItIsChanged) {
  play_to_boss();
  frame(pressing(Action::pause));
  for (const char* costly : {"Retry", "End run"}) {
    ASSERT_TRUE(choose(costly));
    ASSERT_EQ(screen(), "question");
    confirm();
    EXPECT_EQ(screen(), "pause");
    EXPECT_TRUE(is_alive());
  }
  frame(pressing(Action::retry));
  ASSERT_TRUE(choose("Yes, start again"));
  EXPECT_FALSE(is_alive());
  EXPECT_EQ(screen(), "sector choice");
}

TEST_F(Slips, TappingThroughTheResultsChoosesNothing) {
  const Controls any_button{.any_pressed = true, .any_held = true};
  const Vec2 on_a_card{300, 500};
  play_to_second_results();
  confirm();
  for (const Controls& tap :
       {pressing(&MenuPresses::confirm), clicking(on_a_card), lifting(on_a_card), any_button}) {
    game().settings().one_button = !tap.menu.confirm && !tap.pointer.clicked;
    for (int taps = 0; taps < 20; ++taps) {
      if (tap.last_device == Device::touch) frame(landing(on_a_card));
      frame(tap);
      wait(0.45);
    }
    EXPECT_EQ(screen(), "module choice");
  }
  wait(0.3);
  frame(any_button);
  EXPECT_EQ(screen(), "play");
}

TEST_F(Slips, TheLinesOfTheResultsAddUpToTheScore) {
  play_to_second_results();
  const auto value_of = [](std::string text) {
    std::erase(text, ',');
    return std::stoll(text);
  };
  const std::vector<std::string> words = words_shown();
  std::int64_t sum = 0;
  for (const std::string& word : words) sum += word.starts_with('+') ? value_of(word) : 0;
  EXPECT_EQ(sum, context().profile.unfinished_runs().at(0).score.points);
  EXPECT_EQ(sum, value_of(*(std::ranges::find(words, "SCORE") + 1)));
  EXPECT_GT(sum, world().score.points);
}

TEST_F(Slips, PauseAndTheCampaignsScreensShowTheScoreAndExplainTheModules) {
  play_to_second_results();
  const std::string score = number_text(context().profile.unfinished_runs().at(0).score.points);
  for (const char* name : {"level cleared", "module choice", "pause"}) {
    wait(1);
    ASSERT_EQ(screen(), name);
    frame(pressing(&MenuPresses::down));
    ASSERT_TRUE(screen() != "pause" || find("Magazine"));
    EXPECT_THAT(words_shown(), Contains(HasSubstr(score))) << name;
    EXPECT_THAT(words_shown(), Contains("Magazine: One more shot.")) << name;
    frame(pressing(&MenuPresses::back));
  }
}

TEST_F(Slips, SkippingWavesBeatsNoChallenge) {
  for (const bool skips : {false, true}) {
    launch.score_to_beat = 1;
    start_level(std::string(easy_win) + std::string(easy_win));
    if (skips) frame(pressing(Action::next_wave));
    ASSERT_TRUE(reach_results("level cleared"));
    EXPECT_THAT(words_shown(), Contains(HasSubstr(skips ? "SCORE TO BEAT" : "YOU BEAT")));
  }
}

TEST_F(Slips, PauseNamesNoSectorBeforeOneIsChosen) {
  start(Opening::campaign);
  wait(1);
  frame(pressing(&MenuPresses::back));
  wait(1);
  ASSERT_EQ(screen(), "pause");
  EXPECT_THAT(words_shown(), Contains("BETWEEN SECTORS"));
}

TEST_F(Slips, ARunThatCannotWaitIsNotSaidTo) {
  const auto hint_of_main_menu = [this] {
    frame(pressing(screen() == "play" ? Action::pause : Action::xray));
    EXPECT_TRUE(find("Main menu"));
    return words_shown();
  };
  start(Opening::campaign);
  wait(1);
  frame(pressing(&MenuPresses::back));
  EXPECT_THAT(hint_of_main_menu(), Not(Contains(HasSubstr("will wait"))));
  start(Opening::arcade);
  wait(1);
  EXPECT_THAT(hint_of_main_menu(), Contains(HasSubstr("will wait")));
  launch.data_dir.reset();
  start(Opening::arcade);
  wait(1);
  EXPECT_THAT(hint_of_main_menu(), Not(Contains(HasSubstr("will wait"))));
  confirm();
  EXPECT_EQ(screen(), "question");
}

// One careless gesture, as its frames.
std::vector<Controls> stray_gesture(Random& random, Rect focused) {
  constexpr std::array keys{&MenuPresses::up,    &MenuPresses::down,    &MenuPresses::down,
                            &MenuPresses::left,  &MenuPresses::right,   &MenuPresses::back,
                            &MenuPresses::erase, &MenuPresses::confirm, &MenuPresses::confirm};
  const Vec2 at = random.chance(0.5) ? focused.centre() + Vec2{0, 73 * (random.below(5) - 2)}
                                     : Vec2{random.between(0, 1920), random.between(0, 1080)};
  Controls drag = landing(at);
  drag.pointer = {.x = at.x, .y = at.y};
  switch (random.below(8)) {
    case 0:
      return {clicking(at), {}, clicking(at)};
    case 1:
      return {landing(at), lifting(at), landing(at), lifting(at)};
    case 2:
      drag.pointer.swipe = random.between(-300, 300);
      return {landing(at), drag, {}};
    case 3:
      drag.pointer.slid = drag.pointer.held = true;
      return {landing(at), drag, {}};
    case 4: {
      const Action action =
          random.chance(0.5) ? Action::retry : all_actions[random.below(action_count)];
      return {pressing(action), holding(action), {}};
    }
    default:
      return {pressing(keys[random.below(keys.size())]), {}};
  }
}

// No hold here is long enough, so only a question may end the run, and only one that the player
// has had time to read.
TEST_F(Slips, NoBurstOfStrayPressesEndsALongCampaign) {
  const std::vector<std::vector<const char*>> head_starts{
      {"CONTINUE"}, {"CONTINUE"},     {"CAMPAIGN"},    {"CAMPAIGN", "Record"},
      {"ARCADE"},   {"REPLAYS"},      {"OPTIONS"},     {"HIGH SCORES"},
      {},           {"LEVEL SELECT"}, {"HOW TO PLAY"}, {"Join"}};
  play_to_second_results();
  quit();
  const auto kept = data_dir().parent_path() / "kept";
  std::filesystem::copy(data_dir(), kept, std::filesystem::copy_options::recursive);
  std::set<std::string, std::less<>> visited;
  Random random{22};
  double calm = 0;
  double longest_calm = 0;  // on this screen, with nothing pressed but directions
  const auto pass = [&](const Controls& controls, double seconds) {
    const std::string before(screen());
    const MenuPresses& keys = controls.menu;
    const bool steers = keys.up || keys.down || keys.left || keys.right;
    frame(controls, seconds);
    calm = (controls.any_pressed && !steers) || screen() != before ? 0 : calm + seconds;
    longest_calm = screen() != before ? 0 : std::max(longest_calm, calm);
  };
  for (std::size_t round = 0; round < 24; ++round) {
    std::filesystem::remove_all(data_dir());
    std::filesystem::copy(kept, data_dir(), std::filesystem::copy_options::recursive);
    settings = {};
    start();
    // Every other round is in the run, and half of those are in its boss.
    for (const char* label : head_starts[round % 2 == 0 ? 0 : round / 2 % head_starts.size()]) {
      ASSERT_TRUE(choose(label)) << label;
    }
    if (round % 4 == 0) {
      ASSERT_TRUE(reach_results("level cleared"));
      for (int page = 0; page < 2; ++page) confirm();
      if (round % 8 == 0) frame(pressing(Action::pause));
    }
    game().settings().one_button = round % 5 == 4;
    for (int burst = 0; burst < 30 && is_alive(); ++burst) {
      for (int rest = random.below(8); rest > 0; --rest) pass({}, 0.25);
      for (int gesture = 1 + random.below(6); gesture > 0 && is_alive(); --gesture) {
        for (const Controls& controls : stray_gesture(random, context().feedback.focused_rect)) {
          const std::string on = *visited.emplace(screen()).first;
          const bool could_read = longest_calm >= 0.5;
          const bool was_alive = is_alive();
          pass(controls, random.between(0.01, 0.06));
          ASSERT_TRUE(is_alive() || !was_alive || (on == "question" && could_read))
              << "round " << round << ", on " << on;
        }
      }
    }
    quit();
  }
  EXPECT_THAT(visited,
              testing::IsSupersetOf({"title", "play", "pause", "question", "level cleared",
                                     "module choice", "campaign", "record", "replays", "options",
                                     "high scores", "level select", "players"}));
}

// The screens of builds, from the same careless hands. Nothing that matters is chosen unread.
TEST_F(Slips, NoBurstOfStrayPressesSpendsAPickGivesUpAModuleOrFliesOn) {
  add_builds_to_campaign();
  launch.modules = {"m0:2", "m1:2", "m2"};
  const auto is_guarded = [](std::string_view name) {
    return name.ends_with(" choice") || name == "ending" || name == "report";
  };
  const auto pass_to = [this](std::string_view name) {
    for (int pages = 0; pages < 200 && screen() != name; ++pages) {
      screen() == "play" || screen() == "level cleared" ? wait(0.5) : wait_for_calm();
      if (screen() == name || screen() == "play") continue;
      frame(pressing(&MenuPresses::first));  // from wherever the last burst left the focus
      confirm();
    }
    return screen() == name;
  };
  Random random{25};
  start(Opening::campaign);
  for (const char* name : {"module choice", "slot choice", "fusion choice", "ending", "report"}) {
    if (std::string_view(name) == "fusion choice") {
      launch.modules = {"m0:2", "m1:2"};
      start(Opening::campaign);
    }
    ASSERT_TRUE(std::string_view(name) == "report" ? choose("Report") : pass_to(name)) << name;
    ASSERT_TRUE(is_guarded(screen()));
    // The first press has just brought this screen, and the hand goes on.
    const Screen* top = &context().screens.top();
    const std::int64_t revision = context().profile.revision();
    for (int gesture = 0; gesture < rounds(100); ++gesture) {
      frame(pressing(&MenuPresses::confirm), 0.02);
      for (const Controls& controls : stray_gesture(random, context().feedback.focused_rect))
        frame(controls, random.between(0.01, 0.06));
      ASSERT_EQ(&context().screens.top(), top) << name;
    }
    EXPECT_EQ(context().profile.revision(), revision) << name;
  }
}

TEST_F(Slips, StrayPressesFlyNoLockedSatelliteAndOverfillNoBuild) {
  add_builds_to_campaign();
  start(Opening::campaign);
  confirm();
  wait(0.2);
  quit();
  Random random{26};
  for (const auto& way : std::vector<std::vector<const char*>>{
           {"CAMPAIGN", "Satellite"},
           {"LEVEL SELECT", "More levels", "Practice", "Change build"}}) {
    for (int round = 0; round < 4; ++round) {
      start();
      for (const char* label : way) ASSERT_TRUE(choose(label)) << label;
      const std::string name(screen());
      for (int gesture = 0; gesture < 60 && screen() == name; ++gesture) {
        for (Controls controls : stray_gesture(random, context().feedback.focused_rect)) {
          controls.menu.back = false;
          if (screen() == name) frame(controls, 0.3);
        }
        EXPECT_THAT(words_shown(), Not(Contains(HasSubstr("4 of 3"))));
      }
      EXPECT_NE(game().settings().satellite, "bare");
    }
  }
}

}  // namespace
}  // namespace pd::test
