#include "app/commands/pipe_pilot.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <memory>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "app/process.hpp"
#include "replay/replay.hpp"

namespace pd::test {
namespace {

std::vector<TickInput> piped_inputs(const std::string& text, std::uint8_t players = 1) {
  const pd::Run run =
      start_run({.levels = {std::make_shared<Level>(Level{.waves = {{}}})}, .players = players});
  std::istringstream in(text);
  std::ostringstream out;
  PipePilot pipe(in, out);
  std::vector<TickInput> inputs;
  while (const auto input = pipe.fly(run)) inputs.push_back(*input);
  return inputs;
}

std::string pipe_error(const std::string& text, std::uint8_t players = 1) {
  try {
    piped_inputs(text, players);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "accepted";
}

// Runs `feed | planetary-defense simulate --pilot pipe options` in a shell.
Words piped_call(const std::string& feed, const std::string& options) {
  return {"sh", "-c", feed + R"( | "$0" simulate --pilot pipe )" + options,
          (binary_dir() / "planetary-defense").string()};
}

std::vector<nlohmann::json> json_lines(const std::string& text) {
  std::vector<nlohmann::json> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(nlohmann::json::parse(line));
  return lines;
}

TEST(PipePilot, ReadsEachFieldAndFillsInTheMissingOnes) {
  const std::string text =
      "\xEF\xBB\xBF{}\r\n"
      R"({"aim": -1.5707963, "throttle": "brake", "fire": true, "decoy": true})";
  EXPECT_THAT(piped_inputs(text),
              testing::ElementsAre(Input{}, Input{49152, Throttle::brake, true, true}));
  EXPECT_THAT(piped_inputs(R"([{"fire": true}, {"throttle": "boost"}])", 2),
              testing::ElementsAre(TickInput({.fire = true}, {.throttle = Throttle::boost})));
  EXPECT_EQ(piped_inputs(R"({"aim": 1e300})").size(), 1U);
}

TEST(PipePilot, ABadLineIsNamedByItsNumberAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "not JSON"},
      {"boost", "not JSON"},
      {std::string("{}\0x", 4), "not JSON"},
      {R"({"aim": 1e999})", "not JSON"},
      {"[{}, {}]", "expected an object"},
      {R"({"aim": "up"})", "aim must be a number"},
      {R"({"throttle": 1})", "throttle must be"},
      {R"({"fire": 1})", "fire must be true or false"},
      {R"({"throtle": "boost"})", R"(unknown field "throtle")"},
      {"{}" + std::string(max_answer_bytes - 1, ' '), "longer than 4096 bytes"}};
  for (const auto& [line, cause] : cases) {
    EXPECT_THAT(pipe_error("{}\n" + line + "\n"), testing::HasSubstr("line 2: " + cause));
  }
  EXPECT_EQ(pipe_error("{}" + std::string(max_answer_bytes - 2, ' ') + "\n"), "accepted");
  EXPECT_THAT(pipe_error("{}\n", 2), testing::HasSubstr("line 1: expected a list of two"));
}

TEST(PipePilot, TheGameWritesFromTickZeroAndTimesOutAtTheEndOfInput) {
  Process game(piped_call(R"(printf '[{},{"fire":true}]\n[{},{}]\n')", "--players 2"));
  ASSERT_EQ(game.status(), 0) << game.errors();
  const auto lines = json_lines(game.output());
  ASSERT_EQ(lines.size(), 4U);
  for (int tick = 0; tick < 3; ++tick) EXPECT_EQ(lines[tick]["tick"], tick);
  EXPECT_EQ(lines[0]["satellites"].size(), 2U);
  EXPECT_EQ(lines[1]["shots"][0]["y"], lines[1]["satellites"][1]["y"]);
  EXPECT_EQ(lines[3]["outcome"], "timeout");
  EXPECT_EQ(lines[3]["ticks"], 2);
  EXPECT_EQ(lines[3]["pilot"], "pipe");
}

TEST(PipePilot, ABadLineOrASecondUseOfStandardOutputFails) {
  Process bad(piped_call(R"(printf '{}\nfire\n')", ""));
  EXPECT_EQ(bad.status(), 1);
  EXPECT_THAT(bad.errors(), testing::HasSubstr("line 2"));
  Process both(piped_call("true", "--trace -"));
  EXPECT_EQ(both.status(), 2);
}

TEST(PipePilot, WhatWasPlayedIsRecordedAfterABadLineOrWhenTheBotDies) {
  const ScratchDir scratch;
  const std::filesystem::path file = scratch.path() / "bot.pdreplay";
  Process bad(piped_call(R"(printf '{}\n{}\nfire\n')", "--record " + file.string()));
  EXPECT_EQ(bad.status(), 1);
  EXPECT_EQ(load_replay(file).value.value().ticks(), 2);

  // The game is left writing to a pipe that nobody reads.
  Process dead(piped_call("yes {}", "--record " + file.string() + " | head -n 5"));
  dead.status();
  EXPECT_THAT(dead.errors(), testing::HasSubstr("cannot write to standard output"));
  EXPECT_GE(load_replay(file).value.value().ticks(), 4);
}

TEST(PipePilot, AnOfferIsAnsweredByItsPlace) {
  Process chosen(piped_call(R"(echo '{"choose": 1}')", "--campaign"));
  ASSERT_EQ(chosen.status(), 0);
  const std::vector<nlohmann::json> lines = json_lines(chosen.output());
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_FALSE(lines[1].contains("offer"));
  EXPECT_EQ(lines[2]["route"], nlohmann::json::array({lines[0]["offer"][1]["name"]}));
  EXPECT_EQ(lines[2]["outcome"], "timeout");
  for (const std::string answer : {R"({"choose": 2})", R"({"choose": -1})", "{}", "[]"}) {
    Process bad(piped_call("echo '" + answer + "'", "--campaign"));
    EXPECT_EQ(bad.status(), 1);
    EXPECT_THAT(bad.errors(), testing::HasSubstr("line 1: an offer takes"));
  }
}

TEST(PipePilot, TheExampleBotPlaysAndHits) {
  Process bot({"python3", (source_dir() / "docs/examples/bot.py").string(),
               (binary_dir() / "planetary-defense").string(), "--seconds", "25"});
  ASSERT_EQ(bot.status(), 0) << bot.errors();
  const auto summary = nlohmann::json::parse(bot.output());
  EXPECT_EQ(summary["ticks"], 3000);
  EXPECT_GE(summary["kills"], 8);
  EXPECT_GT(summary["accuracy"], 0.7);
}

}  // namespace
}  // namespace pd::test
