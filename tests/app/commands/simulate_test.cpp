#include <gtest/gtest.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "app/process.hpp"

namespace pd::test {
namespace {

using nlohmann::json;

Words game_call(Words arguments) {
  arguments.insert(arguments.begin(), (binary_dir() / "planetary-defense").string());
  return arguments;
}

json printed_by(const Words& arguments) {
  Process program(game_call(arguments), {{"DISPLAY", std::nullopt}});
  EXPECT_EQ(program.status(), 0) << program.errors();
  return json::parse(program.output());
}

TEST(Simulate, TheSameSeedGivesTheSameHashAndAnotherSeedDoesNot) {
  const auto played = [](const std::string& seed) {
    return printed_by({"simulate", "--level", "3", "--seed", seed, "--seconds", "20"});
  };
  const json first = played("7");
  EXPECT_EQ(first["outcome"], "timeout");
  EXPECT_EQ(first["ticks"], 2400);
  EXPECT_EQ(played("7"), first);
  EXPECT_NE(played("8")["hash"], first["hash"]);
}

TEST(Simulate, ARecordingVerifiesToTheSameResult) {
  const ScratchDir scratch;
  const std::string file = (scratch.path() / "run.pdreplay").string();
  const json played = printed_by({"simulate", "--level", "Moon", "--record", file});
  const json verified = printed_by({"verify", file});
  EXPECT_EQ(played["outcome"], "cleared");
  for (const char* field : {"score", "ticks", "hash"}) EXPECT_EQ(verified[field], played[field]);
}

TEST(Simulate, TwoPlayersEachHaveAPilotAndTheirRecordingVerifies) {
  const ScratchDir scratch;
  const std::string file = (scratch.path() / "pair.pdreplay").string();
  const json played =
      printed_by({"simulate", "--players", "2", "--seconds", "20", "--record", file});
  EXPECT_EQ(played["players"], 2);
  EXPECT_GT(played["kills"], printed_by({"simulate", "--seconds", "20"})["kills"]);
  EXPECT_EQ(printed_by({"verify", file})["hash"], played["hash"]);
}

TEST(Simulate, TheTraceHasALineForEachTickAndLinksHitsToWhatWasFired) {
  const ScratchDir scratch;
  const auto file = scratch.path() / "trace.jsonl";
  const json result = printed_by(
      {"simulate", "--level", "3", "--pilot", "idle", "--seconds", "13", "--trace", file.string()});
  std::istringstream lines(bytes_at(file));
  std::set<int> sent;
  std::set<std::string> hits;
  int ticks = 0;
  bool gun_was_offline = false;
  for (std::string line; std::getline(lines, line);) {
    const json state = json::parse(line);
    ASSERT_EQ(state["tick"], ++ticks);
    ASSERT_EQ(state["bodies"][0]["keep_out"], 150);
    const json& satellite = state["satellite"];
    ASSERT_NEAR(std::hypot(satellite["x"].get<double>(), satellite["y"].get<double>()), 215, 1e-12);
    gun_was_offline |= satellite["gun_offline"].get<bool>();
    for (const json& event : state["events"]) {
      const auto type = event["type"].get<std::string>();
      if (type == "turret_fired" || type == "missile_launched") sent.insert(event["id"].get<int>());
      if (type != "turret_shot_hit" && type != "missile_hit") continue;
      EXPECT_EQ(sent.erase(event["id"].get<int>()), 1U);
      hits.insert(type);
    }
  }
  EXPECT_EQ(result["ticks"], ticks);
  EXPECT_EQ(hits.size(), 2U);
  EXPECT_TRUE(gun_was_offline);
}

TEST(Simulate, WritesAScreenshotWithNoDisplay) {
  const ScratchDir scratch;
  const auto file = scratch.path() / "shot.png";
  printed_by({"simulate", "--seconds", "5", "--screenshot", file.string()});
  const std::string png = bytes_at(file);
  EXPECT_EQ(png.substr(1, 3), "PNG");
  EXPECT_GT(png.size(), 200'000U) << "a blank picture packs smaller than this";
}

TEST(Simulate, AnOutputThatCannotBeWrittenIsNamedAndFails) {
  const ScratchDir scratch;
  for (const char* flag : {"--trace", "--record"}) {
    Process program(game_call({"simulate", "--seconds", "1", flag, scratch.path().string()}));
    EXPECT_EQ(program.status(), 1) << flag;
    EXPECT_NE(program.errors().find(scratch.path().string()), std::string::npos) << flag;
    EXPECT_EQ(program.output(), "") << flag;
  }
}

TEST(Simulate, NoOutputOverwritesTheLevel) {
  const ScratchDir scratch;
  const auto level = scratch.path() / "mine.toml";
  const std::string text = "name = \"Mine\"\n[[wave]]\n";
  put_bytes(level, text);
  std::filesystem::create_symlink(level, scratch.path() / "link");
  for (const char* flag : {"--trace", "--record", "--screenshot"}) {
    for (const char* name : {"mine.toml", "./mine.toml", "link"}) {
      Process program(game_call(
          {"simulate", "--level", level.string(), flag, (scratch.path() / name).string()}));
      EXPECT_EQ(program.status(), 2) << flag << ' ' << name;
      EXPECT_NE(program.errors().find(flag), std::string::npos) << program.errors();
      ASSERT_EQ(bytes_at(level), text) << flag << ' ' << name;
    }
  }
}

TEST(Simulate, NoOutputOverwritesALevelThatIsNotBeingPlayed) {
  const ScratchDir scratch;
  for (const auto& [name, text] :
       {std::pair{"broken.toml", "name ="}, std::pair{"plain", "name = 'A'\n[[wave]]"}}) {
    put_bytes(scratch.path() / name, text);
    EXPECT_EQ(Process(game_call({"simulate", "--record", name}), {}, scratch.path()).status(), 2);
    EXPECT_EQ(bytes_at(scratch.path() / name), text);
  }
}

TEST(Simulate, ATraceToADashGoesToStandardOutputBeforeTheSummary) {
  const ScratchDir scratch;
  Process program(game_call({"simulate", "--seconds", "0.5", "--trace", "-"}), {}, scratch.path());
  ASSERT_EQ(program.status(), 0);
  std::istringstream lines(program.output());
  std::vector<json> objects;
  for (std::string line; std::getline(lines, line);) objects.push_back(json::parse(line));
  ASSERT_EQ(objects.size(), 61U);
  EXPECT_EQ(objects[59]["tick"], 60);
  EXPECT_EQ(objects[60]["outcome"], "timeout");
  EXPECT_EQ(Process(game_call({"simulate", "--record", "-"}), {}, scratch.path()).status(), 2);
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST(Simulate, NoOutputOverwritesAnother) {
  const ScratchDir scratch;
  const auto call = [&](const char* record) {
    return game_call({"simulate", "--seconds", "1", "--trace", (scratch.path() / "out").string(),
                      "--record", (scratch.path() / record).string()});
  };
  EXPECT_EQ(Process(call("./out")).status(), 2);
  EXPECT_FALSE(std::filesystem::exists(scratch.path() / "out"));
  EXPECT_EQ(Process(call("other")).status(), 0);
}

}  // namespace
}  // namespace pd::test
