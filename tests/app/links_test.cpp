#include <gtest/gtest.h>

#include <sstream>

#include "app/program.hpp"
#include "app/settings_store.hpp"
#include "screens/game.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

// As the page makes flags of it.
CommandLine call_for_link(const std::string& query) {
  std::vector<std::string> flags{"--once"};
  std::istringstream pairs(query);
  for (std::string pair; std::getline(pairs, pair, '&');) flags.push_back("--" + pair);
  return parse_command_line(flags, "0");
}

TEST(Links, OfVersion2OpenTheirRunAndLeaveTheOptionsAlone) {
  std::istringstream lines(bytes_at(source_dir() / "tests/released/links-2.txt"));
  int opened = 0;
  for (std::string query; std::getline(lines, query); ++opened) {
    const CommandLine call = call_for_link(query);
    Launch launch = launch_for(call);
    launch.data_dir.reset();
    Audio audio;
    Game game(launch, SettingsStore(std::nullopt, call).initial(), audio);
    ASSERT_NE(game.context().screens.world(), nullptr) << query;
    const pd::Setup& setup = game.context().screens.world()->setup;
    EXPECT_EQ(setup.seed, random_stream(call.seed.value(), 0).bits()) << query;
    EXPECT_EQ(setup.difficulty, call.difficulty) << query;
    EXPECT_EQ(game.settings().difficulty, Difficulty::normal) << query;
  }
  EXPECT_EQ(opened, 5);
}

TEST(Links, OfVersion3OpenTheirRunWithItsSplitsSatelliteAndModules) {
  std::istringstream lines(bytes_at(source_dir() / "tests/released/links-3.txt"));
  std::vector<Launch> launches;
  for (std::string query; std::getline(lines, query);) {
    const CommandLine call = call_for_link(query);
    Launch& launch = launches.emplace_back(launch_for(call));
    launch.data_dir.reset();
    Audio audio;
    Game game(launch, SettingsStore(std::nullopt, call).initial(), audio);
    ASSERT_NE(game.context().screens.world(), nullptr) << query;
    EXPECT_EQ(game.context().screens.world()->setup.difficulty, call.difficulty) << query;
  }
  ASSERT_EQ(launches.size(), 3U);
  EXPECT_EQ(launches[0].splits, std::vector<Split>{{200}});
  EXPECT_EQ(launches[1].splits, std::vector<Split>{{200}});
  EXPECT_EQ(launches[1].satellites.value()[0], "pendulum");
  EXPECT_EQ(launches[2].satellites.value()[0], "cricket");
  EXPECT_EQ(launches[2].modules, (std::vector<std::string>{"lance:3", "siren"}));
  EXPECT_EQ(launches[2].score_to_beat, 1800);
}

TEST(Links, CarrySplits) {
  EXPECT_EQ(launch_for(call_for_link("arcade&beat=40&splits=Af.")).splits,
            (std::vector<Split>{{0}, {31, true}}));
  EXPECT_THROW(call_for_link("arcade&splits=A+B"), UsageError);
}

}  // namespace
}  // namespace pd::test
