#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "profile/settings_file.hpp"
#include "support/paths.hpp"

namespace pd {
namespace {

class SettingsFile : public testing::Test {
 protected:
  void write(const std::string& text) const { test::put_bytes(path, text); }

  SettingsReading load() const { return load_settings(path, rules); }

  SettingsSaving save_music_volume(int percent) const {
    return save_settings(path, {}, {.music_volume_percent = percent}, rules);
  }

  static std::string only_keys(const std::string&, const std::vector<std::string>& places) {
    return places.empty() || places[0].starts_with("key ") ? "" : "not a key";
  }

  test::ScratchDir scratch;
  std::filesystem::path path = scratch.path() / "settings.toml";
  BindingRules rules{{{"fire", {"key Space"}}}, only_keys};
};

// As version 1.0 wrote it, with nothing at its default. It must read the same for ever.
constexpr const char* released_settings = R"(format = 1
[sound]
master_volume = 10
music_volume = 20
effects_volume = 30
[display]
fullscreen = true
width = 800
height = 600
monitor = 2
vsync = false
frame_cap = 144
effects = "low"
[game]
difficulty = "hard"
initials = "\"#\\"
cue = false
aim_assist = false
rumble = 40
[access]
colour_blind_palette = true
high_contrast = true
shake = 50
flashes = 0
game_speed = 70
auto_fire = true
lead_marker = true
one_button = true
[bindings]
fire = ["key \\", "pad a"]
retry = []
)";

Settings released_values() {
  return {.master_volume_percent = 10,
          .music_volume_percent = 20,
          .effects_volume_percent = 30,
          .fullscreen = true,
          .window_width = 800,
          .window_height = 600,
          .monitor = 2,
          .vsync = false,
          .frame_cap = 144,
          .quality = QualitySetting::low,
          .difficulty = Difficulty::hard,
          .initials = "\"#\\",
          .colour_blind_palette = true,
          .high_contrast = true,
          .shake_percent = 50,
          .flash_percent = 0,
          .game_speed_percent = 70,
          .auto_fire = true,
          .lead_marker = true,
          .one_button = true,
          .cue = false,
          .aim_assist = false,
          .rumble_percent = 40,
          .bindings = {{"fire", {"key \\", "pad a"}}, {"retry", {}}}};
}

TEST_F(SettingsFile, AMissingFileMeansDefaultsAndNoProblem) {
  EXPECT_EQ(load().settings, Settings{.bindings = rules.defaults});
  EXPECT_EQ(describe(load().problems), "");
}

TEST_F(SettingsFile, AReleasedFileOpensWhole) {
  write(released_settings);
  EXPECT_EQ(describe(load().problems), "");
  EXPECT_EQ(load().settings, released_values());
}

TEST_F(SettingsFile, EveryOptionSurvivesSaving) {
  EXPECT_FALSE(save_settings(path, {}, released_values(), rules).failure);
  EXPECT_EQ(describe(load().problems), "");
  EXPECT_EQ(load().settings, released_values());
}

TEST_F(SettingsFile, AFileAsPeopleSaveItReadsLikeACleanOne) {
  write(
      "\xEF\xBB\xBFgame = { difficulty = 'HARD' }\r\n[sound]\r\n\tmusic_volume\t=\t20.0\r\n"
      "[bindings]\r\nfire = \"key J\"");
  EXPECT_EQ(describe(load().problems), "");
  EXPECT_EQ(load().settings, (Settings{.music_volume_percent = 20,
                                       .difficulty = Difficulty::hard,
                                       .bindings = {{"fire", {"key J"}}}}));
}

TEST_F(SettingsFile, ABadValueIsNamedWithItsPlaceAndKeepsItsDefault) {
  const std::pair<const char*, const char*> cases[] = {
      {"[sound]\nmusic_volume = 101", ":2:16: music_volume must be a whole number from 0 to 100"},
      {"[sound]\nmusic_volume = 0.5", ":2:16: music_volume must be a whole number from 0 to 100"},
      {"[sound]\nmusic_volume = nan", ":2:16: music_volume must be a whole number from 0 to 100"},
      {"[access]\ngame_speed = 0", ":2:14: game_speed must be a whole number from 50 to 100"},
      {"[display]\nframe_cap = 5", ":2:13: frame_cap must be 0 or a whole number from 30 to 1000"},
      {"[display]\nvsync = 0", ":2:9: vsync must be true or false, without quotes"},
      {"[access]\nshake = '50'", ":2:9: shake must be a number, without quotes"},
      {"[game]\ndifficulty = 2", R"(:2:14: difficulty must be one of "easy", "normal", "hard")"},
      {"[game]\ninitials = 'ABCD'", ":2:12: initials must be at most three letters in quotes"},
      {"[display]\nfulscreen = true",
       R"(:2:1: unknown key "fulscreen"; did you mean "fullscreen"?)"},
      {"fullscreen = true", ":1:1: fullscreen belongs under [display]"},
      {"sound = 3", ":1:1: sound must be a table, written [sound]"},
      {"[bindings]\nfire = ['foot']", R"(:2:1: binding "fire": not a key)"},
      {"[bindings]\nfire = [1]",
       R"(:2:1: binding "fire": must be a list such as ["key W", "pad a"])"},
  };
  for (const auto& [text, message] : cases) {
    write(text);
    EXPECT_EQ(describe(load().problems), path.string() + message);
    EXPECT_EQ(load().settings, Settings{.bindings = rules.defaults}) << text;
  }
}

TEST_F(SettingsFile, AChangeTouchesOnlyItsValue) {
  const std::pair<const char*, const char*> cases[] = {
      {"# Shared.\r\n[sound]\r\nmusic_volume = 15  # late evenings\r\n",
       "# Shared.\r\n[sound]\r\nmusic_volume = 20  # late evenings\r\n"},
      {"[access]\nshake = 0\n", "[access]\nshake = 0\n\n[sound]\nmusic_volume = 20\n"},
      {"format = 2\n[sound]\nsurround = true\n",
       "format = 2\n[sound]\nsurround = true\nmusic_volume = 20\n"},
      {"[sound]\nmusic_volume = 101\nmaster_vol", "[sound]\nmusic_volume = 20\nmaster_vol"},
      {"# caf\xE9\nsound = { music_volume = 1 }", "# caf\xE9\nsound = { music_volume = 20 }"},
  };
  for (const auto& [text, saved] : cases) {
    write(text);
    EXPECT_FALSE(save_music_volume(20).kept_aside);
    EXPECT_EQ(test::bytes_at(path), saved);
    EXPECT_EQ(load().settings.music_volume_percent, 20);
  }
}

TEST_F(SettingsFile, ALinkStaysALinkWhateverItsFileHolds) {
  const auto shared = scratch.path() / "shared.toml";
  std::filesystem::create_symlink(shared, path);
  for (const char* text : {"unknown = 1", "sound = 3"}) {
    test::put_bytes(shared, text);
    EXPECT_FALSE(save_music_volume(20).failure);
    EXPECT_TRUE(std::filesystem::is_symlink(path));
    EXPECT_EQ(load().settings.music_volume_percent, 20);
  }
}

TEST_F(SettingsFile, AFileThatCannotTakeTheChangeIsReplacedAndKeptWhole) {
  for (const std::string& text : {std::string(100, '\0'), std::string("sound = 3")}) {
    write(text);
    EXPECT_EQ(load().problems.size(), 1U);
    EXPECT_EQ(test::bytes_at(save_music_volume(20).kept_aside.value_or("")), text);
    EXPECT_EQ(describe(load().problems), "");
    EXPECT_EQ(load().settings.music_volume_percent, 20);
  }
}

TEST_F(SettingsFile, AFileThatIsTooLargeOrReadOnlyIsLeftAlone) {
  const std::string large(max_settings_bytes + 1, '#');
  write(large);
  EXPECT_TRUE(save_music_volume(20).failure);
  EXPECT_EQ(test::bytes_at(path), large);

  write("sound = 3");
  std::filesystem::permissions(path, std::filesystem::perms::owner_read);
  EXPECT_TRUE(save_music_volume(20).failure);
  EXPECT_EQ(test::bytes_at(path), "sound = 3");
  EXPECT_FALSE(std::filesystem::exists(scratch.path() / "settings.damaged-1.toml"));
}

TEST_F(SettingsFile, AValueThatDidNotChangeInThisRunIsNotSaved) {
  write("[sound]\nmaster_volume = 10\n");
  const Settings with_flag{.fullscreen = true};
  const Settings changed{.music_volume_percent = 20, .fullscreen = true};
  EXPECT_FALSE(save_settings(path, with_flag, changed, rules).failure);
  EXPECT_EQ(load().settings, (Settings{.master_volume_percent = 10,
                                       .music_volume_percent = 20,
                                       .bindings = rules.defaults}));
}

// A limit on file size stops a write part-way: with an error like a full disk's if its signal is
// ignored, and by killing the process if not.
TEST_F(SettingsFile, AFullDiskOrAKillWhileSavingLeavesTheOldFileWhole) {
  const std::string clean = released_settings;
  const std::pair<std::string, bool> cases[] = {
      {clean, false}, {clean, true}, {clean + "?", false}};
  for (const auto& [text, killed] : cases) {
    write(text);
    const pid_t child = fork();
    if (child == 0) {
      const rlimit no_core{0, 0};
      const rlimit small_files{200, 200};
      setrlimit(RLIMIT_CORE, &no_core);
      setrlimit(RLIMIT_FSIZE, &small_files);
      std::signal(SIGXFSZ, killed ? SIG_DFL : SIG_IGN);
      _exit(save_music_volume(99).failure ? 7 : 0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_TRUE(killed ? WIFSIGNALED(status) : WEXITSTATUS(status) == 7);
    EXPECT_EQ(test::bytes_at(path), text);
  }
}

}  // namespace
}  // namespace pd
