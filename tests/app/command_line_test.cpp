#include <gmock/gmock.h>

#include <algorithm>

#include "app/process.hpp"
#include "app/program.hpp"

namespace pd::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

CommandLine parsed(const Words& arguments) {
  return parse_command_line(arguments, "9.9");
}

std::string refusal_of(const Words& arguments) {
  try {
    parsed(arguments);
  } catch (const UsageError& wrong) {
    return wrong.what();
  }
  return "(accepted)";
}

TEST(CommandLine, NoArgumentsPlayWithNothingOverridden) {
  const CommandLine call = parsed({});
  EXPECT_EQ(call.command, Command::play);
  EXPECT_FALSE(call.level || call.seed || call.difficulty || call.fullscreen || call.size);
}

TEST(CommandLine, PlayTakesEveryOption) {
  const CommandLine call =
      parsed({"--level", "Seeker", "--seed=18446744073709551615", "--difficulty", "HARD",
              "--windowed", "--size", "800x600", "--mute", "--data-dir", "é d", "--kiosk"});
  EXPECT_EQ(call.level, "Seeker");
  EXPECT_EQ(call.seed, UINT64_MAX);
  EXPECT_EQ(call.difficulty, Difficulty::hard);
  EXPECT_EQ(call.fullscreen, false);
  EXPECT_EQ(call.size.value_or(WindowSize{}).width, 800);
  EXPECT_EQ(call.size.value_or(WindowSize{}).height, 600);
  EXPECT_EQ(call.data_dir, "é d");
  EXPECT_TRUE(call.mute && call.kiosk);
}

TEST(CommandLine, NumbersAreDecimal) {
  EXPECT_EQ(parsed({"--seed", "010"}).seed, 10U);
  EXPECT_EQ(parsed({"simulate", "--seconds", "2.5"}).seconds, 2.5);
}

TEST(CommandLine, AFlagMayComeBeforeItsCommand) {
  const CommandLine call = parsed({"--mute", "--seed", "4", "--data-dir", "d", "simulate"});
  EXPECT_EQ(call.command, Command::simulate);
  EXPECT_EQ(call.seed, 4U);
  EXPECT_EQ(call.data_dir, "d");
}

TEST(CommandLine, FileNamesAreTakenAsWritten) {
  const Words odd{"a b.toml", "[1] x,y.toml", "verify", "/abs.toml"};
  Words arguments{"check"};
  arguments.insert(arguments.end(), odd.begin(), odd.end());
  EXPECT_EQ(parsed(arguments).files, odd);
  EXPECT_EQ(parsed({"check", "--", "--odd.toml"}).files, Words{"--odd.toml"});
  EXPECT_EQ(parsed({"replay", "[run]", "--windowed"}).files, Words{"[run]"});
}

TEST(CommandLine, EachCommandHasItsOwnHelp) {
  EXPECT_THAT(parsed({"--help"}).text, HasSubstr("--level-select"));
  EXPECT_THAT(parsed({"simulate", "--help"}).text, HasSubstr("--pilot"));
  EXPECT_THAT(parsed({"check", "--help"}).text, HasSubstr("--play"));
  EXPECT_EQ(parsed({"--version"}).text, "planetary-defense 9.9\n");
}

TEST(CommandLine, AWrongCallNamesItsCause) {
  const std::pair<Words, const char*> cases[] = {
      {{"--atract"}, "did you mean --attract?"},
      {{"simulat"}, "did you mean simulate?"},
      {{"simulate", "--piolt", "idle"}, "did you mean --pilot?"},
      {{"--seed"}, "--seed"},
      {{"--seed", "-1"}, R"(--seed takes a whole number from 0 to 18446744073709551615, not "-1")"},
      {{"--seed", "18446744073709551616"}, "--seed takes"},
      {{"--seed", "1.5"}, "--seed takes"},
      {{"--seed", "1", "--seed", "2"}, "--seed"},
      {{"--size", "800"}, "--size takes a size from 320x180 to 16384x16384"},
      {{"--size", "0x0"}, "--size takes"},
      {{"--size", "800x600x2"}, "--size takes"},
      {{"--difficulty", "brutal"}, "one of easy, normal, hard"},
      {{"--data-dir", ""}, "--data-dir"},
      {{"--fullscreen", "--windowed"}, "excludes"},
      {{"--attract", "--level", "1"}, "excludes"},
      {{"--attract", "--level-select"}, "excludes"},
      {{"--attract", "simulate"}, "--attract does not apply to simulate"},
      {{"simulate", "--pilot", "ace"}, "one of idle, weave, spray, novice, average, expert"},
      {{"simulate", "--seconds", "nan"}, "--seconds takes a number from 0 to 86400"},
      {{"simulate", "--seconds", "-3"}, "--seconds takes"},
      {{"simulate", "--seconds", "1,5"}, "--seconds takes"},
      {{"check"}, "FILE is required"},
      {{"check", "a.toml", "--seeds", "3"}, "--play"},
      {{"check", "a.toml", "--play", "--budget", "0"}, "from 1 to 86400"},
      {{"verify"}, "FILE is required"},
      {{"replay"}, "FILE is required"},
      {{"replay", "a", "b"}, R"(unexpected argument "b")"},
      {{"\x1b[2J\n"}, "unexpected argument"},
      {{"--seed", "\x1b[2J\n"}, "--seed takes"},
  };
  for (const auto& [arguments, cause] : cases) {
    const std::string refusal = refusal_of(arguments);
    EXPECT_THAT(refusal, HasSubstr(cause));
    EXPECT_EQ(refusal.find_first_of("\n\x1b"), std::string::npos) << refusal;
  }
}

// The real program, with no display.
class Program : public testing::Test {
 protected:
  Process& start(Words arguments, Environment environment = {}) {
    arguments.insert(arguments.begin(), program.string());
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_DATA_HOME"}) {
      environment.emplace(name, std::nullopt);
    }
    environment.emplace("SDL_VIDEODRIVER", std::nullopt);
    environment.emplace("SDL_AUDIODRIVER", "dummy");
    environment.emplace("HOME", home.path().string());
    return process.emplace(arguments, environment);
  }

  static void expect_failure(Process& run, int status, const std::string& cause) {
    EXPECT_EQ(run.status(), status);
    const std::string errors = run.errors();
    EXPECT_THAT(errors, HasSubstr(cause));
    EXPECT_EQ(std::count(errors.begin(), errors.end(), '\n'), 1) << errors;
    EXPECT_EQ(run.output(), "");
  }

  ScratchDir home;
  std::filesystem::path program = binary_dir() / "planetary-defense";
  std::optional<Process> process;
};

TEST_F(Program, HelpAndVersionGoToStandardOutput) {
  for (const char* flag : {"--help", "--version"}) {
    Process& run = start({flag});
    EXPECT_EQ(run.status(), 0);
    EXPECT_THAT(run.output(), HasSubstr("planetary-defense"));
    EXPECT_EQ(run.errors(), "");
  }
}

TEST_F(Program, AWrongCallExitsWithTwo) {
  expect_failure(start({"--no-such-flag"}), 2, "--no-such-flag");
}

TEST_F(Program, NoDisplayExitsWithOne) {
  expect_failure(start({}), 1, "no display");
}

TEST_F(Program, AMissingOrBadFileExitsWithOne) {
  const std::filesystem::path broken = home.path() / "broken.toml";
  put_bytes(broken, "name = 'Broken'\n[[wave]]\nbombs = -1\n");
  expect_failure(start({"--level", "nowhere.toml"}), 1, "nowhere.toml");
  expect_failure(start({"--level", broken}), 1, "broken.toml:3:");
  expect_failure(start({"simulate", "--level", broken}), 1, "broken.toml:3:");
  expect_failure(start({"replay", broken}), 1, "broken.toml");
}

TEST_F(Program, AMissingAssetExitsWithOne) {
  const Environment unseen{{"SDL_VIDEODRIVER", "dummy"}};
  const std::filesystem::path from = binary_dir() / "share" / "planetary-defense";
  const std::filesystem::path to = home.path() / "share" / "planetary-defense";
  std::filesystem::copy_file(program, home.path() / "game");
  program = home.path() / "game";
  expect_failure(start({}, unseen), 1, to.string());
  std::filesystem::create_directories(to);
  for (const char* folder : {"fonts", "levels", "assets"}) {
    expect_failure(start({}, unseen), 1, (to / folder).string());
    std::filesystem::create_directory_symlink(from / folder, to / folder);
  }
}

TEST_F(Program, ALostGameIsASuccessFromAnyDirectory) {
  Process& run = start({"simulate", "--level", "1", "--pilot", "idle", "--seconds", "600"});
  EXPECT_EQ(run.status(), 0);
  EXPECT_THAT(run.output(), StartsWith("{"));
  EXPECT_THAT(run.output(), HasSubstr(R"("lost")"));
  EXPECT_TRUE(std::filesystem::is_empty(home.path()));
}

}  // namespace
}  // namespace pd::test
