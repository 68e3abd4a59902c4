#include <gmock/gmock.h>

#include "app/rig.hpp"
#include "levels/campaign_file.hpp"
#include "levels/level_file.hpp"
#include "replay/verify.hpp"
#include "support/example_campaign.hpp"

namespace pd::test {
namespace {

using testing::ElementsAre;

// The rig's own pad is player one's.
class TwoPlayers : public testing::Test {
 protected:
  void start(const Words& arguments = {"--mute"}) {
    second.reset();
    rig.hands = Hands::gamepad;
    rig.start(arguments);
    second.emplace();
    rig.frame();
  }

  void second_taps(SDL_GameControllerButton button) {
    for (const bool down : {true, false}) {
      second.value().button(button, down);
      rig.frame();
    }
  }

  void join() {
    rig.choose("Join");
    second_taps(SDL_CONTROLLER_BUTTON_A);
    rig.choose("Done");
  }

  void join_from_pause() {
    rig.pause();
    join();
    resume();
  }

  void resume() {
    rig.choose("Resume");
    rig.wait(2);  // any countdown
  }

  void play_level(std::string_view name) {
    for (const std::string_view label : {"LEVEL SELECT", "More levels"}) rig.choose(label);
    rig.choose(name);
  }

  // While each holds brake on their own pad in turn: whose satellite does it.
  std::vector<int> brakers() {
    std::vector<int> players;
    for (VirtualPad* pad : {rig.pad.get(), &second.value()}) {
      pad->button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
      rig.frame();
      for (const Satellite& satellite : rig.world().satellites) {
        if (satellite.throttle == Throttle::brake) players.push_back(satellite.player + 1);
      }
      pad->button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, false);
      rig.frame();
    }
    return players;
  }

  const Satellite& satellite(Player player) { return rig.world().satellites.at(player); }

  const std::pair<const ScoreTableId, std::vector<ScoreEntry>>& only_table() {
    const auto& tables = rig.context().profile.scores().tables;
    if (tables.size() != 1) throw std::runtime_error("not one table");
    return *tables.begin();
  }

  Rig rig;
  std::optional<VirtualPad> second;
};

TEST_F(TwoPlayers, JoinOnTheTitlePlayAndBothSign) {
  start();
  join();
  for (const std::string_view label : {"LEVEL SELECT", "orbit"}) rig.choose(label);
  EXPECT_THAT(brakers(), ElementsAre(1, 2));
  second->axis(SDL_CONTROLLER_AXIS_LEFTX, 1);
  second_taps(SDL_CONTROLLER_BUTTON_A);
  second->axis(SDL_CONTROLLER_AXIS_LEFTX, 0);
  EXPECT_NEAR(satellite(1).aim.x, 1, 1e-6);
  EXPECT_NEAR(satellite(0).aim.y, 1, 1e-6);
  EXPECT_EQ(satellite(1).deeds.shots_fired, 1);
  EXPECT_EQ(satellite(0).deeds.shots_fired, 0);

  ASSERT_TRUE(rig.wait_for("level cleared"));
  rig.wait(4);
  EXPECT_EQ(only_table().second[0].initials, "AAA+BBB");
  for (const std::string_view label : {"Enter initials", "J", "L", "Next", "K", "Done"}) {
    rig.choose(label);
  }
  EXPECT_EQ(rig.screen(), "high scores");
  EXPECT_TRUE(is_for_two(only_table().first));
  EXPECT_EQ(only_table().second[0].initials, "JLA+KBB");
  EXPECT_FALSE(only_table().second[0].assisted);
  EXPECT_TRUE(rig.focus("JLA+KBB"));
  rig.quit();
  EXPECT_EQ(rig.saved_settings().initials, "JLA");
  EXPECT_EQ(rig.saved_settings().initials_2, "KBB");
}

TEST_F(TwoPlayers, ANewcomerMayPauseAndChooseJoinWithTheirOwnPad) {
  start({"--mute", "--level", "Quiet"});
  rig.tap(SDL_CONTROLLER_BUTTON_A);
  second_taps(SDL_CONTROLLER_BUTTON_START);
  ASSERT_TRUE(rig.focus("Join"));
  for (int press = 0; press < 3; ++press) second_taps(SDL_CONTROLLER_BUTTON_A);  // Join, join, Done
  resume();
  EXPECT_THAT(brakers(), ElementsAre(1, 2));
}

TEST_F(TwoPlayers, AnUnpluggedPadPausesAndComesBackToItsPlayer) {
  start({"--mute", "--level", "Quiet"});
  join_from_pause();
  second.reset();
  rig.frame();
  EXPECT_EQ(rig.screen(), "pause");
  EXPECT_EQ(last_source(rig.context().input.controls), (Source{Device::gamepad, 0}));
  rig.choose("Resume");
  EXPECT_EQ(rig.screen(), "players");
  second.emplace();
  rig.frame();
  rig.choose("Done");
  resume();
  EXPECT_THAT(brakers(), ElementsAre(1, 2));

  rig.pad.reset();
  rig.frame();
  EXPECT_EQ(rig.screen(), "pause");
  rig.pad = std::make_unique<VirtualPad>();
  rig.frame();
  resume();
  EXPECT_THAT(brakers(), ElementsAre(1, 2));
}

TEST_F(TwoPlayers, SwappingDevicesSwapsSatellites) {
  start({"--mute", "--level", "Quiet"});
  join_from_pause();
  rig.pause();
  for (const std::string_view label : {"Two players", "Swap devices", "Done"}) rig.choose(label);
  resume();
  EXPECT_THAT(brakers(), ElementsAre(2, 1));
}

TEST_F(TwoPlayers, TheMouseJoinsBesideTheKeyboard) {
  rig.start();
  rig.choose("Join");
  rig.click({1400, 400});
  rig.choose("Done");
  play_level("Quiet");
  push_key(SDL_SCANCODE_W, true);
  rig.click({1900, 540});
  EXPECT_EQ(satellite(0).throttle, Throttle::boost);
  EXPECT_EQ(satellite(1).throttle, Throttle::cruise);
  EXPECT_NEAR(satellite(0).aim.y, 1, 1e-6);
  EXPECT_GT(satellite(1).aim.x, 0.9);
  EXPECT_EQ(satellite(0).deeds.shots_fired, 0);
  EXPECT_EQ(satellite(1).deeds.shots_fired, 1);
}

TEST_F(TwoPlayers, EachHasBindingsOfTheirOwn) {
  start();
  rig.choose("Join");
  second_taps(SDL_CONTROLLER_BUTTON_A);
  rig.choose("Player 2's controls");
  rig.choose("LB");
  second_taps(SDL_CONTROLLER_BUTTON_MISC1);
  for (const std::string_view label : {"Back", "Done"}) rig.choose(label);
  play_level("Quiet");
  EXPECT_THAT(brakers(), ElementsAre(1));
  for (VirtualPad* pad : {rig.pad.get(), &*second}) pad->button(SDL_CONTROLLER_BUTTON_MISC1, true);
  rig.frame();
  EXPECT_EQ(satellite(0).throttle, Throttle::cruise);
  EXPECT_EQ(satellite(1).throttle, Throttle::brake);
  rig.quit();
  EXPECT_THAT(rig.saved_settings().bindings_2["brake"], testing::Contains("pad share"));
  EXPECT_THAT(rig.saved_settings().bindings["brake"], testing::Contains("pad left shoulder"));
}

TEST_F(TwoPlayers, OnlyThePadOfWhoeverIsHitRumbles) {
  put_bytes(rig.data_dir / "levels" / "duel.toml",
            "name = 'Duel'\nturret = [{}]\nwave = [{ seconds = 600, bombs = 0 }]\n");
  start();
  join();
  play_level("Duel");
  std::array<int, 2> hits{};
  for (int frame = 0; frame < 3600 && (hits[0] == 0 || hits[1] == 0); ++frame) {
    const std::array hulls{satellite(0).hull, satellite(1).hull};
    rig.pad->last_rumble = second->last_rumble = 0;
    rig.frame();
    for (Player player = 0; player < 2; ++player) {
      const bool hit = satellite(player).hull < hulls[player];
      hits[player] += hit ? 1 : 0;
      ASSERT_EQ((player == 0 ? *rig.pad : *second).last_rumble > 0x8000, hit);
    }
  }
  EXPECT_THAT(hits, testing::Each(testing::Gt(0)));
}

TEST_F(TwoPlayers, APilotFliesAsPartnerAndTheScoreSaysSo) {
  put_bytes(rig.data_dir / "levels" / "rain.toml",
            "name = 'Rain'\nwave = [{ seconds = 30, bombs = 20 }]\n");
  start();
  for (const std::string_view label : {"Join", "Fly with a pilot", "Done"}) rig.choose(label);
  play_level("Rain");
  rig.wait(20);
  EXPECT_GT(satellite(1).deeds.kills, 0);
  EXPECT_EQ(satellite(0).deeds.shots_fired, 0);
  rig.pause();
  for (const std::string_view label : {"End run", "E", "Done"}) rig.choose(label);
  EXPECT_TRUE(is_for_two(only_table().first));
  EXPECT_EQ(only_table().second[0].initials, "EAA+bot");
  EXPECT_TRUE(only_table().second[0].assisted);
}

TEST_F(TwoPlayers, ContinueAsksForThePartnerAndTheReplayVerifies) {
  start({"--mute", "--level", "Quiet"});
  rig.wait(1);
  join_from_pause();
  EXPECT_THAT(brakers(), ElementsAre(1, 2));
  rig.quit();

  start();
  rig.choose("CONTINUE");
  ASSERT_EQ(rig.screen(), "players");
  second_taps(SDL_CONTROLLER_BUTTON_X);
  rig.choose("Done");
  resume();
  EXPECT_THAT(brakers(), ElementsAre(1, 2));
  rig.pause();
  rig.choose("Main menu");
  const Profile& profile = rig.context().profile;
  ASSERT_EQ(profile.unfinished_runs().size(), 1);
  const Replay replay = profile.load_replay(profile.unfinished_runs()[0].name()).value.value();
  EXPECT_EQ(replay.inputs.front().players, 1);
  EXPECT_EQ(replay.inputs.back().players, 2);
  EXPECT_FALSE(verify_replay(replay).difference);
}

TEST_F(TwoPlayers, RetryKeepsBothUntilOneLeaves) {
  start({"--mute", "--level", "Quiet"});
  join_from_pause();
  second_taps(SDL_CONTROLLER_BUTTON_BACK);
  EXPECT_LT(rig.world().tick, 20);
  EXPECT_THAT(brakers(), ElementsAre(1, 2));
  rig.pause();
  for (const std::string_view label : {"Two players", "Player 2 leaves", "Back", "Retry"}) {
    rig.choose(label);
  }
  EXPECT_THAT(brakers(), ElementsAre(1, 1));
}

TEST_F(TwoPlayers, ARewindPastTheJoinBringsThePartnerInAgain) {
  const std::filesystem::path file = rig.scratch.path() / "alone.pdreplay";
  const Level level = parse_level(quiet_level, "").value.value();
  Recorder alone({.levels = {std::make_shared<const Level>(level)}}, RunMode::level, 0);
  for (int tick = 0; tick < 600; ++tick) alone.step({});
  put_bytes(file, encode_replay(alone.replay()));
  start({"replay", file.string(), "--mute"});
  rig.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);  // takes over
  rig.wait(4);
  join_from_pause();
  second->button(SDL_CONTROLLER_BUTTON_X, true);
  rig.wait(1);
  EXPECT_EQ(rig.world().satellites.size(), 1);
  second->button(SDL_CONTROLLER_BUTTON_X, false);
  rig.frame();
  EXPECT_THAT(brakers(), ElementsAre(1, 2));
}

TEST_F(TwoPlayers, BothTakeOverAReplayOfTwo) {
  start({"replay", (source_dir() / "tests/replays/pair.pdreplay").string(), "--mute"});
  for (int tenths = 0; tenths < 100 && rig.world().satellites.size() < 2; ++tenths) rig.wait(0.1);
  rig.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
  ASSERT_EQ(rig.screen(), "players");
  second_taps(SDL_CONTROLLER_BUTTON_A);
  rig.choose("Done");
  resume();
  EXPECT_THAT(brakers(), ElementsAre(1, 2));
}

TEST_F(TwoPlayers, TheFlagGivesPlayerTwoTheMouseUntilThereIsAPad) {
  rig.start({"--mute", "--players", "2", "--level", "Quiet"});
  rig.click({1900, 540});
  EXPECT_EQ(satellite(1).deeds.shots_fired, 1);
  rig.pad = std::make_unique<VirtualPad>();
  second.emplace();
  rig.wait(0.2);
  EXPECT_THAT(brakers(), ElementsAre(1, 2));
}

TEST_F(TwoPlayers, OnlyThePlayerWhoseTurnItIsChoosesInTheCampaign) {
  for (const RuleFile& file : example_campaign_files()) {
    put_bytes(campaign_folder(rig.scratch.path()) / file.name, file.text);
  }
  start({"--mute", "--campaign"});
  rig.wait(1);
  second_taps(SDL_CONTROLLER_BUTTON_B);
  join();
  rig.choose("Resume");
  rig.wait(1);
  second_taps(SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(rig.screen(), "sector choice");
  rig.confirm();
  EXPECT_THAT(brakers(), ElementsAre(1, 2));

  ASSERT_TRUE(rig.wait_for("level cleared"));
  rig.wait(4);
  rig.choose("Continue");
  rig.wait(1);
  rig.confirm();
  EXPECT_EQ(rig.screen(), "module choice");
  second_taps(SDL_CONTROLLER_BUTTON_A);
  EXPECT_NE(rig.screen(), "module choice");
}

}  // namespace
}  // namespace pd::test
