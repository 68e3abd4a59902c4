// The real program in a real window, under Xvfb, worked by xdotool. Every step waits for what
// --verbose reports, and never for a length of time.

#include <gmock/gmock.h>

#include <cmath>
#include <csignal>
#include <memory>

#include "app/process.hpp"
#include "replay/playback.hpp"
#include "support/profiles.hpp"

namespace pd::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class RealWindow : public testing::Test {
 protected:
  void start(Words arguments, const std::string& first_screen) {
    arguments.insert(arguments.begin(), {(binary_dir() / "planetary-defense").string(), "--verbose",
                                         "--size", "480x270", "--seed", "1"});
    game = std::make_unique<Process>(arguments, environment);
    await("screen", first_screen);
    window = run({"xdotool", "search", "--name", "^Planetary Defense"});
  }

  std::string run(const Words& command) {
    Process tool(command, environment);
    EXPECT_EQ(tool.status(), 0) << command[0] << ": " << tool.errors();
    const std::string output = tool.output();
    return output.substr(0, output.find('\n'));
  }

  // The last thing that the game said on a subject.
  std::string latest(const std::string& subject) const {
    const std::string said = "\n" + game->errors();
    const std::size_t line = said.rfind("\n" + subject + ": ");
    if (line == std::string::npos) return {};
    const std::size_t from = line + subject.size() + 3;
    return said.substr(from, said.find('\n', from) - from);
  }

  void await_that(const std::function<bool()>& done) {
    // Once one step has failed, the rest need not each run out their time.
    eventually([&] { return HasFailure() || done() || !game->running(); });
    EXPECT_TRUE(done()) << game->errors();
  }

  void await(const std::string& subject, const std::string& text) {
    SCOPED_TRACE(subject + ": " + text);
    await_that([&] { return latest(subject) == text; });
  }

  int count_of(const std::string& what) const {
    const std::string score = latest("score");
    return score.empty() ? 0 : std::stoi(score.substr(score.find(what) + what.size()));
  }

  void key(const std::string& name) { run({"xdotool", "key", name}); }

  void point_at(int x, int y) {
    run({"xdotool", "mousemove", "--window", window, std::to_string(x), std::to_string(y)});
  }

  void choose(const std::string& label) {
    for (int presses = 0; presses < 12 && latest("focus") != label; ++presses) {
      const std::string before = latest("focus");
      key("Down");
      await_that([&] { return latest("focus") != before; });
    }
    key("Return");
  }

  Replay terminate_and_read_run() {
    game->signal(SIGTERM);
    EXPECT_EQ(game->status(), 0) << game->errors();
    return waiting_run();
  }

  Replay waiting_run() const {
    const Profile profile = open_profile(data_dir);
    const std::vector<LoggedRun> waiting = profile.unfinished_runs();
    return waiting.empty() ? Replay{} : profile.load_replay(waiting[0].name()).value.value();
  }

  VirtualDisplay display;
  ScratchDir scratch;
  std::filesystem::path home = scratch.path() / "Zoë Ångström 家";
  std::filesystem::path data_dir = home / ".local" / "share" / "planetary-defense";
  Environment environment{{"DISPLAY", display.name()},
                          // The graphics drivers leak. The in-process tests look for leaks of ours.
                          {"LSAN_OPTIONS", "detect_leaks=0"},
                          {"HOME", home.string()},
                          {"XDG_DATA_HOME", std::nullopt},
                          {"SDL_VIDEODRIVER", "x11"},
                          {"SDL_AUDIODRIVER", "dummy"}};
  std::unique_ptr<Process> game;
  std::string window;
};

TEST_F(RealWindow, APlayerGoesFromTheTitleToDestroyABombPausesAndQuits) {
  start({}, "title");
  choose("LEVEL SELECT");
  await("screen", "level select");
  point_at(100, 120);  // the first card
  run({"xdotool", "click", "1"});
  await("screen", "play");
  EXPECT_EQ(run({"xdotool", "getwindowname", window}), "Planetary Defense - play - Orbit");

  run({"xdotool", "mousedown", "1"});
  double angle = 0;
  await_that([&] {
    angle += 0.05;
    point_at(240 + static_cast<int>(110 * std::cos(angle)),
             135 + static_cast<int>(110 * std::sin(angle)));
    if (latest("screen") == "game over") key("r");
    return count_of("kills") > 0;
  });
  run({"xdotool", "mouseup", "1"});

  key("Escape");
  await("screen", "pause");
  choose("Main menu");
  await("screen", "title");
  choose("QUIT");
  EXPECT_EQ(game->status(), 0);
  EXPECT_GT(waiting_run().ticks(), 0);
}

TEST_F(RealWindow, AHangUpSavesAsAQuitDoes) {
  start({"--level", "1"}, "play");
  run({"xdotool", "keydown", "space"});
  await_that([&] { return count_of("shots") > 0; });
  game->signal(SIGHUP);
  EXPECT_EQ(game->status(), 0) << game->errors();
  EXPECT_GT(waiting_run().ticks(), 0);
}

TEST_F(RealWindow, LevelSelectOpensFromItsFlag) {
  start({"--level-select"}, "level select");
  key("Escape");
  await("screen", "title");
}

TEST_F(RealWindow, AttractModeOpensFromItsFlagPlaysAndYieldsToAKey) {
  start({"--attract"}, "attract");
  key("Tab");
  await_that([&] { return count_of("shots") > 0; });
  EXPECT_EQ(latest("screen"), "attract");
  key("x");
  await("screen", "title");
}

TEST_F(RealWindow, TheAimIsUnderThePointerAfterAResize) {
  start({"--level", "1"}, "play");
  run({"xdotool", "windowmove", window, "0", "0", "windowsize", window, "400", "560"});
  await("size", "400x560");
  point_at(300, 230);
  run({"xdotool", "click", "1"});
  await_that([&] { return count_of("shots") > 0; });

  Playback playback(terminate_and_read_run());
  playback.load();
  playback.seek(playback.reach());
  const Satellite& satellite = playback.run().world.satellites[0];
  const Vec2 target{100 * 4.8, 50 * 4.8};  // 1920 units across 400 pixels
  EXPECT_LT(glm::length(satellite.aim - direction_of(target - satellite.motion.to)), 0.005);
}

TEST_F(RealWindow, LosingFocusOrBeingHiddenPauses) {
  start({"--level", "1"}, "play");
  run({"xdotool", "windowfocus", "--sync", window});
  run({"xdotool", "windowfocus", run({"xdotool", "search", "--maxdepth", "0", "--name", ""})});
  await("screen", "pause");
  run({"xdotool", "windowfocus", "--sync", window});
  key("Return");
  await("screen", "play");
  run({"xdotool", "windowunmap", window});
  await("screen", "pause");
  terminate_and_read_run();
}

TEST_F(RealWindow, KeysAreBoundByPlaceAndShownByTheLayoutsNames) {
  // What each layout prints where a US keyboard has W, the boost key.
  for (const auto& [layout, letter] : {std::pair{"fr", "Z"}, {"us(dvorak)", ","}}) {
    run({"setxkbmap", layout});
    start({}, "title");
    choose("OPTIONS");
    await("screen", "options");
    choose("Controls");
    await("screen", "controls");
    key("Down");
    await("focus", letter);
    game.reset();

    start({"--level", "1"}, "play");
    const std::string name = letter == std::string(",") ? "comma" : "z";
    run({"xdotool", "keydown", name, "key", "space"});
    await_that([&] { return count_of("shots") > 0; });
    EXPECT_THAT(terminate_and_read_run().inputs,
                testing::Contains(testing::Truly([](const TickInput& input) {
                  return input.of[0].throttle == Throttle::boost;
                })));
    run({"xdotool", "keyup", name});
    std::filesystem::remove(data_dir / "runs.toml");  // or the next start asks about this run
  }
}

TEST_F(RealWindow, WithNoAcceleratedRendererItDrawsInSoftware) {
  VirtualDisplay plain(false);
  environment["DISPLAY"] = plain.name();
  environment["__EGL_VENDOR_LIBRARY_FILENAMES"] = "none.json";
  start({"--level", "1"}, "play");
  EXPECT_EQ(latest("renderer"), "software");
  key("space");
  await_that([&] { return count_of("shots") > 0; });
  terminate_and_read_run();
}

TEST_F(RealWindow, OpenGlCanBeAskedForWhereThereIsNoGpu) {
  environment["SDL_RENDER_DRIVER"] = "opengl";
  start({"--level", "1"}, "play");
  EXPECT_EQ(latest("renderer"), "opengl");
  key("space");
  await_that([&] { return count_of("shots") > 0; });
  terminate_and_read_run();
}

TEST_F(RealWindow, WithNoHomeItPlaysAndSaysThatItCannotSave) {
  environment["HOME"] = std::nullopt;
  start({"--level", "1"}, "play");
  key("space");
  await_that([&] { return count_of("shots") > 0; });
  terminate_and_read_run();
  EXPECT_THAT(latest("planetary-defense"), HasSubstr("cannot save"));
}

TEST_F(RealWindow, ADecimalCommaLocaleAndOddPathsMakeNoDifference) {
  const std::filesystem::path level = home / "mes niveaux" / "éclair 1.toml";
  put_bytes(level, "name = 'Éclair'\nwave = [{ seconds = 99.5, bombs = 3, bomb_speed = 20.25 }]\n");
  const Words simulate{(binary_dir() / "planetary-defense").string(),
                       "simulate",
                       "--level",
                       level.string(),
                       "--seconds",
                       "7.5"};
  const std::string plain = run(simulate);

  run({"localedef", "-i", "de_DE", "-f", "UTF-8", (scratch.path() / "de_DE.UTF-8").string()});
  environment["LOCPATH"] = scratch.path().string();
  environment["LC_ALL"] = "de_DE.UTF-8";
  ASSERT_EQ(run({"locale", "decimal_point"}), ",");
  EXPECT_EQ(run(simulate), plain);

  start({"--level", level.string()}, "play");
  key("space");
  await_that([&] { return count_of("shots") > 0; });
  const Replay replay = terminate_and_read_run();
  ASSERT_EQ(replay.plan.levels.size(), 1U);
  EXPECT_EQ(replay.plan.levels[0]->waves[0].bomb_speed, 20.25);
  EXPECT_THAT(bytes_at(data_dir / "settings.toml"), HasSubstr("width = 1280"));
  EXPECT_THAT(game->errors(), Not(HasSubstr("planetary-defense: ")));
}

}  // namespace
}  // namespace pd::test
