#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/commands/camera.hpp"
#include "app/process.hpp"

namespace pd::test {
namespace {

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

Finished call_game(Words call) {
  call.insert(call.begin(), (binary_dir() / "planetary-defense").string());
  Process game(call);
  return {game.status(), game.output(), game.errors()};
}

TEST(CampaignCommands, AWinListsItsRouteModulesAndBossesAndItsReplayVerifies) {
  const ScratchDir dir;
  const std::string replay = (dir.path() / "won.pdreplay").string();
  const auto summary = nlohmann::json::parse(
      call_game({"simulate", "--campaign", "--difficulty", "easy", "--modules", "Lance:3,tempest",
                 "--satellite", "pendulum", "--route", "easier", "--record", replay})
          .out);
  EXPECT_EQ(summary["outcome"], "cleared");
  EXPECT_EQ(summary["route"].size(), 9U);
  EXPECT_THAT(summary["modules"][0].get<std::string>(), testing::AnyOf("lance", "halo"));
  EXPECT_THAT(summary["fusions"].get<std::vector<std::string>>(), testing::Contains("tempest"));
  EXPECT_GT(summary["kills_by"]["tempest"], 0);
  EXPECT_EQ(summary["satellite"], "pendulum");
  EXPECT_THAT(
      summary["bosses"].get<std::vector<std::string>>(),
      testing::ElementsAre(testing::AnyOf("fortress", "duellists"),
                           testing::AnyOf("carrier", "serpent"), testing::AnyOf("hive", "oracle")));
  EXPECT_EQ(nlohmann::json::parse(call_game({"verify", replay}).out)["hash"], summary["hash"]);
}

TEST(CampaignCommands, WrongCallsSayWhy) {
  const std::pair<Words, const char*> calls[] = {
      {{"simulate", "--rank", "2"}, "--rank requires --campaign"},
      {{"simulate", "--campaign", "--rank", "6"}, "from 1 to 5"},
      {{"--level", "2", "simulate", "--campaign"}, "excludes"},
      {{"simulate", "--fly-on"}, "--fly-on requires --campaign"},
      {{"simulate", "--modules", "lance:4"}, "has levels 1 to 3"},
      {{"simulate", "--satellite", "criket"}, R"(did you mean "cricket")"},
      {{"simulate", "--modules", "lanse"}, R"(did you mean "lance")"},
      {{"simulate", "--modules", "lance,,flak"}, "commas"}};
  for (const auto& [call, cause] : calls) {
    const Finished finished = call_game(call);
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, testing::HasSubstr(cause));
  }
}

TEST(CampaignCommands, CheckKnowsAModuleAndACampaignFromALevel) {
  const ScratchDir dir;
  put_bytes(dir.path() / "mine.toml", "name = 'M'\n[add]\ngun.shots = 1\n");
  EXPECT_THAT(call_game({"check", (dir.path() / "mine.toml").string()}).err,
              testing::HasSubstr(R"(mine.toml:3:5: unknown key "shots" in [gun])"));
  const Finished whole =
      call_game({"check", (source_dir() / "levels/campaign/campaign.toml").string()});
  EXPECT_THAT(
      whole.out,
      testing::HasSubstr("ok: 3 acts, 30 stages, 24 modules, 5 ranks, 12 fusions, 5 satellites"));
}

TEST(CampaignCommands, CheckRefusesAFolderThatNoReplayCouldCarry) {
  const ScratchDir dir;
  std::filesystem::copy(source_dir() / "levels/campaign", dir.path(),
                        std::filesystem::copy_options::recursive);
  const std::string padded =
      bytes_at(dir.path() / "modules/lance.toml") + std::string(500'000, '\n');
  for (int i = 0; i < 34; ++i) {
    put_bytes(dir.path() / "modules" / ("padded" + std::to_string(i) + ".toml"), padded);
  }
  const Finished finished = call_game({"check", (dir.path() / "campaign.toml").string()});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err, testing::HasSubstr("holds over 16 MiB"));
}

TEST(CampaignCommands, AScreenshotShowsTheWholeRunsScore) {
  const auto picture = [](std::int64_t earlier, std::int64_t here) {
    pd::Run run = start_run({.levels = {std::make_shared<Level>(Level{.waves = {{}}})}});
    run.banked = earlier;
    run.world.score.points = here;
    return RunCamera().picture(run, {}, binary_dir() / "share/planetary-defense/fonts").rgb;
  };
  EXPECT_TRUE(picture(7000, 500) == picture(0, 7500));
}

}  // namespace
}  // namespace pd::test
