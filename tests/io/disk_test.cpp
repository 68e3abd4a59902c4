// Reading and saving files, finding levels and watching them.

#include "io/disk.hpp"

#ifndef _WIN32
#include <sys/stat.h>
#endif

#include "io/calendar.hpp"
#include "io/watcher.hpp"
#include "levels/catalogue.hpp"
#include "support/stored_files.hpp"

namespace pd::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class OnDisk : public testing::Test {
 protected:
  fs::path at(const char* name) const { return scratch_.path() / name; }

  void put_level(const char* file, const std::string& name) const {
    put_bytes(at(file), "name = '" + name + "'\n[[wave]]");
  }

  void put_game() const {
    put_level("game/levels/1-orbit.toml", "Orbit");
    put_level("game/levels/2-moon.toml", "Moon");
    put_level("game/levels/3-seeker.toml", "Seeker");
    put_level("game/levels/extra/eclipse.toml", "Eclipse");
  }

  LevelEntry find(const std::string& wanted) const {
    return find_level(wanted, at("game"), at("data"));
  }

  ScratchDir scratch_;
};

int saves_seen_in_a_second(FileWatcher& watcher) {
  int saves = 0;
  for (int frame = 0; frame < 60; ++frame) saves += watcher.changed(1.0 / 60) ? 1 : 0;
  return saves;
}

TEST_F(OnDisk, OnlyAnOrdinaryFileWithinTheLimitIsRead) {
  put_bytes(at("ten"), "0123456789");
  EXPECT_EQ(read_file(at("ten"), 10).value, "0123456789");
  EXPECT_THAT(describe(read_file(at("ten"), 9).problems), HasSubstr("ten: is too large"));
  EXPECT_THAT(describe(read_file(at("none"), 9).problems), HasSubstr("none: no such file"));
  EXPECT_THAT(describe(read_file(scratch_.path(), 9).problems), HasSubstr("is a directory"));
}

#ifndef _WIN32
TEST_F(OnDisk, APipeIsNeitherWaitedForNorReplaced) {
  ASSERT_EQ(mkfifo(at("pipe").c_str(), 0600), 0);
  EXPECT_THAT(describe(read_file(at("pipe"), 9).problems), HasSubstr("is a pipe"));
  EXPECT_FALSE(is_replay_file(at("pipe")));
  EXPECT_TRUE(write_file(at("pipe"), "x"));
  EXPECT_TRUE(fs::is_fifo(at("pipe")));
}

TEST_F(OnDisk, SavingKeepsALinkAndTheFilesPermissions) {
  constexpr auto owner_only = fs::perms::owner_read | fs::perms::owner_write;
  put_bytes(at("real"), "old");
  fs::permissions(at("real"), owner_only);
  fs::create_symlink("real", at("link"));
  EXPECT_FALSE(write_file(at("link"), "new"));
  EXPECT_TRUE(fs::is_symlink(at("link")));
  EXPECT_EQ(bytes_at(at("real")), "new");
  EXPECT_EQ(fs::status(at("real")).permissions(), owner_only);

  fs::create_hard_link(at("real"), at("twin"));
  EXPECT_FALSE(write_file(at("real"), "newer"));
  EXPECT_EQ(bytes_at(at("twin")), "newer");
}

TEST_F(OnDisk, AReadOnlyFileIsNotReplaced) {
  put_bytes(at("file"), "old");
  fs::permissions(at("file"), fs::perms::owner_read);
  EXPECT_THAT(write_file(at("file"), "new").value().cause, HasSubstr("read-only"));
  EXPECT_EQ(bytes_at(at("file")), "old");
}
#endif

TEST_F(OnDisk, SavingMakesTheFolderAndClearsDraftsAbandonedLongAgo) {
  EXPECT_FALSE(write_file(at("a/b/file"), "one"));
  put_bytes(at("a/b/.1.pd-draft"), "abandoned");
  put_bytes(at("a/b/.2.pd-draft"), "another copy is saving this");
  fs::last_write_time(at("a/b/.1.pd-draft"),
                      fs::last_write_time(at("a/b/file")) - std::chrono::hours(2));
  EXPECT_FALSE(write_file(at("a/b/file"), "two"));
  EXPECT_EQ(bytes_at(at("a/b/file")), "two");
  EXPECT_EQ(std::distance(fs::directory_iterator(at("a/b")), {}), 2);
  EXPECT_TRUE(fs::exists(at("a/b/.2.pd-draft")));
  EXPECT_THAT(write_file(at("a/b/file/below"), "x").value().cause, HasSubstr("cannot be saved"));
}

TEST_F(OnDisk, AFileKeptAsideNeverReplacesAnEarlierOne) {
  for (const char* text : {"first", "second"}) {
    put_bytes(unused_name(at("scores.toml"), "damaged"), text);
  }
  EXPECT_EQ(bytes_at(at("scores.damaged-1.toml")), "first");
  EXPECT_EQ(bytes_at(at("scores.damaged-2.toml")), "second");
}

TEST_F(OnDisk, ABrokenLevelIsListedWithItsErrorAmongTheRest) {
  put_game();
  put_level("data/levels/a.TOML", "Mine");
  put_bytes(at("data/levels/b.toml"), "name = 3\n[[wave]]");
  put_level("data/levels/c.toml.txt", "From Notepad");
  put_level("data/levels/.#a.toml", "An editor's lock");
  put_level("data/levels/a.toml~", "An editor's backup");
  const std::vector<LevelEntry> entries = list_levels(at("game"), at("data"));
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const LevelEntry& entry : entries) names.push_back(entry.name);
  ASSERT_THAT(names,
              ElementsAre("Orbit", "Moon", "Seeker", "Eclipse", "Mine", "b.toml", "From Notepad"));
  EXPECT_EQ(entries[3].source, LevelSource::extra);
  EXPECT_EQ(entries[5].level, nullptr);
  EXPECT_THAT(describe(entries[5].problems), HasSubstr("b.toml:1:8: name must be text"));
}

TEST_F(OnDisk, ALevelIsFoundByNumberNameOrFile) {
  put_game();
  put_level("data/levels/copy.toml", "Orbit");
  put_level("elsewhere", "Loose");
  EXPECT_EQ(find("3").name, "Seeker");
  EXPECT_EQ(find("ECLIPSE").name, "Eclipse");
  EXPECT_EQ(find("orbit").source, LevelSource::shipped);
  EXPECT_EQ(find("copy").source, LevelSource::user);
  EXPECT_EQ(find(to_utf8(at("elsewhere"))).name, "Loose");
}

TEST_F(OnDisk, ALevelThatCannotBeFoundSaysWhy) {
  put_game();
  put_level("data/levels/a.toml", "Twin");
  put_level("data/levels/b.toml", "Twin");
  EXPECT_THAT(describe(find("seekr").problems), HasSubstr("did you mean \"Seeker\"?"));
  EXPECT_THAT(describe(find("4").problems), HasSubstr("give 1, 2, 3"));
  EXPECT_THAT(describe(find("twin").problems), HasSubstr("give the file"));
  EXPECT_EQ(describe(find("nowhere.toml").problems), "nowhere.toml: no such file");
}

TEST_F(OnDisk, TheWatcherSeesASaveThatKeepsTheSizeAndTheTime) {
  put_bytes(at("level"), "one");
  const auto time = fs::last_write_time(at("level"));
  FileWatcher watcher(at("level"));
  EXPECT_EQ(saves_seen_in_a_second(watcher), 0);
  put_bytes(at("level"), "two");
  fs::last_write_time(at("level"), time);
  EXPECT_EQ(saves_seen_in_a_second(watcher), 1);
  EXPECT_EQ(saves_seen_in_a_second(watcher), 0);
}

TEST_F(OnDisk, TheWatcherSeesEverySaveByRenamingButNotTheGapInIt) {
  put_bytes(at("level"), "one");
  FileWatcher watcher(at("level"));
  for (const char* text : {"two", "three"}) {
    fs::rename(at("level"), at("level~"));
    EXPECT_FALSE(watcher.changed(1));
    put_bytes(at("new"), text);
    fs::rename(at("new"), at("level"));
    EXPECT_EQ(saves_seen_in_a_second(watcher), 1);
  }
}

TEST(Calendar, TheDailySeedChangesAtMidnightInUtc) {
  constexpr std::int64_t leap_day = 1'709'164'800;  // date -u -d 2024-02-29 +%s
  EXPECT_EQ(daily_seed(leap_day - 1), 20240228U);
  EXPECT_EQ(daily_seed(leap_day), 20240229U);
  EXPECT_EQ(daily_seed(leap_day + 86'399), 20240229U);
  EXPECT_EQ(utc_date(leap_day + 86'400), "2024-03-01");
  EXPECT_EQ(utc_clock(leap_day + 3723), "01:02:03");
}

}  // namespace
}  // namespace pd::test
