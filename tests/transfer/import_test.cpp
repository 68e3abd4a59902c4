#include "transfer/import.hpp"

#include <gmock/gmock.h>

#include "editor/document.hpp"
#include "io/toml.hpp"
#include "replay/recorder.hpp"
#include "support/paths.hpp"
#include "support/profiles.hpp"

namespace pd::test {
namespace {

using Disk = std::shared_ptr<MemoryStorage>;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

ImportTarget target_of(std::shared_ptr<Storage> storage, Settings settings = {}) {
  ImportTarget target{.storage = std::move(storage), .settings = std::move(settings)};
  target.binding_rules = {
      {{"fire", {"mouse left"}}, {"boost", {"key W"}}},
      [](const std::string&, const std::vector<std::string>&) { return std::string(); }};
  return target;
}

UnpackedProfile exported(Storage& storage) {
  return unpack_profile(pack_profile(storage, "").value.value(), "").value.value();
}

// One run, with a throttle for each second.
Replay flown(const std::string& seconds, std::uint64_t seed = 1) {
  Level level;
  level.name = "Calm";
  level.waves = {{.seconds = 100, .bombs = 0}};
  Recorder recorder({.levels = {std::make_shared<const Level>(level)}, .seed = seed},
                    RunMode::level, 1000);
  for (const char second : seconds) {
    for (int tick = 0; tick < ticks_per_second; ++tick) {
      recorder.step(Input{.throttle = second == '+' ? Throttle::boost : Throttle::brake});
    }
  }
  return recorder.replay();
}

// With `points` it has ended, and without them it waits.
SeenRun save(const Disk& disk, const Replay& replay, std::uint32_t tag, std::int64_t points = 0,
             SeenRun continues = {}) {
  LoggedRun run = start_logging(replay, tag);
  run.ticks = replay.ticks();
  run.score.points = points;
  run.score.initials = "AAA";
  run.unfinished = points == 0;
  run.unscored = points > 0;
  open_profile(disk).change(
      std::make_shared<const SaveRun>(SaveRun{run, replay, std::move(continues)}));
  return {run.name(), run.ticks};
}

class Import : public testing::Test {
 protected:
  // It also does so again, and requires that to change nothing.
  static Imported merge(const Disk& from, const Disk& into, const Settings& settings = {}) {
    Imported made = import_profile(exported(*from), target_of(into, settings)).value.value();
    const NamedFiles once = into->files;
    const Imported again =
        import_profile(exported(*from), target_of(into, made.settings)).value.value();
    EXPECT_TRUE(into->files == once);
    EXPECT_EQ(again.settings, made.settings);
    EXPECT_EQ(again.scores + again.outranked + again.achievements + again.waiting_runs +
                  again.replays + again.levels + again.drafts + again.kept_aside,
              0);
    return made;
  }

  // The length in seconds of each replay that waits.
  static std::vector<std::int64_t> waiting(const Disk& disk) {
    const Profile profile = open_profile(disk);
    std::vector<std::int64_t> lengths;
    for (const LoggedRun& run : profile.unfinished_runs()) {
      lengths.push_back(profile.load_replay(run.name()).value.value().ticks() / ticks_per_second);
    }
    return lengths;
  }

  Disk ours = std::make_shared<MemoryStorage>();
  Disk theirs = std::make_shared<MemoryStorage>();
};

TEST_F(Import, TwoFullTablesGiveTheBestTenAndTheRestAreKeptWithEveryReplay) {
  const Replay replay = flown("");
  for (std::uint32_t i = 1; i <= 32; ++i) {
    save(ours, replay, i, 100 + 2 * i);
    save(theirs, replay, 100 + i, 101 + 2 * i);
  }
  const Imported made = merge(theirs, ours);
  EXPECT_EQ(made.scores, 5);
  EXPECT_EQ(made.outranked, 10);
  save(ours, replay, 999, 1);  // which prunes
  const Profile profile = open_profile(ours);
  const auto& table = profile.scores().tables.begin()->second;
  EXPECT_EQ(table.front().points, 165);
  EXPECT_EQ(table.back().points, 156);
  for (int points = 146; points < 156; ++points) {
    EXPECT_THAT(ours->files.at("scores.outranked.toml"),
                HasSubstr("points = " + std::to_string(points)));
  }
  EXPECT_EQ(profile.replay_names().size(), 65U);

  merge(ours, theirs);
  EXPECT_EQ(open_profile(theirs).scores(), profile.scores());
  const NamedFiles before = ours->files;
  merge(theirs, ours);
  EXPECT_TRUE(ours->files == before);
}

TEST_F(Import, TheBestOfEachAchievementStays) {
  open_profile(ours).change(
      Achievements{{{{"rank", "1"}, 1}, {{"feat", "grazes"}, 9}, {{"stage", "a"}, 1}}});
  open_profile(theirs).change(
      Achievements{{{{"rank", "2"}, 1}, {{"feat", "grazes"}, 4}, {{"stage", "a"}, 2}}});
  merge(theirs, ours);
  const Achievements merged = open_profile(ours).achievements();
  EXPECT_EQ(merged.best("rank", "won"), 2);
  EXPECT_EQ(merged.best("feat", "grazes"), 9);
  EXPECT_EQ(merged.best("stage", "a"), 2);
}

TEST_F(Import, TwoRunsOfOneModeBothWait) {
  save(ours, flown("+", 1), 1);
  save(theirs, flown("++", 2), 2);
  EXPECT_EQ(merge(theirs, ours).waiting_runs, 1);
  EXPECT_THAT(waiting(ours), UnorderedElementsAre(1, 2));
}

TEST_F(Import, ARunThatWentOnElsewhereComesBackFurtherAndAnOldExportDoesNotUndoThat) {
  const SeenRun first = save(ours, flown("+"), 1);
  const auto backup = std::make_shared<MemoryStorage>(*ours);
  merge(ours, theirs);
  const SeenRun second = save(theirs, flown("+--"), 2, 0, first);
  merge(theirs, ours);
  EXPECT_THAT(waiting(ours), UnorderedElementsAre(3));
  merge(backup, ours);
  EXPECT_THAT(waiting(ours), UnorderedElementsAre(3));

  save(theirs, flown("+--+"), 3, 500, second);
  merge(theirs, ours);
  EXPECT_THAT(waiting(ours), UnorderedElementsAre());
  EXPECT_EQ(open_profile(ours).scores().tables.begin()->second.at(0).points, 500);
}

TEST_F(Import, ARunThatWentOnDifferentlyOnEachSideWaitsTwice) {
  const SeenRun first = save(ours, flown("+"), 1);
  merge(ours, theirs);
  save(ours, flown("++"), 2, 0, first);
  save(theirs, flown("+--"), 3, 0, first);
  merge(theirs, ours);
  EXPECT_THAT(waiting(ours), UnorderedElementsAre(2, 3));
}

TEST_F(Import, ASittingThatHasGrownKeepsItsLongerReplay) {
  save(ours, flown("+"), 1);
  save(theirs, flown("++"), 1);
  const auto backup = std::make_shared<MemoryStorage>(*ours);
  merge(theirs, ours);
  merge(backup, ours);
  EXPECT_THAT(waiting(ours), UnorderedElementsAre(2));
}

TEST_F(Import, FilesOfOneNameAreBothKeptAndAScoreFollowsItsReplay) {
  save(ours, flown("+", 1), 1, 10);
  save(theirs, flown("+", 2), 1, 20);
  ours->files.insert({{"levels/a.toml", "ours"}, {"levels/b.toml", "shared"}});
  theirs->files.insert({{"levels/a.toml", "theirs"},
                        {"levels/c.toml", "shared"},
                        {"levels/deleted/a.toml", "gone"}});
  EXPECT_EQ(merge(theirs, ours).levels, 1);
  EXPECT_EQ(ours->files.at("levels/a.toml"), "ours");
  EXPECT_EQ(ours->files.at("levels/a-2.toml"), "theirs");
  EXPECT_EQ(ours->files.at("levels/deleted/a.toml"), "gone");
  const Profile profile = open_profile(ours);
  EXPECT_EQ(profile.replay_names().size(), 2U);
  EXPECT_EQ(profile.load_replay(profile.scores().tables.begin()->second.at(0).replay)
                .value.value()
                .plan.seed,
            2U);
}

TEST_F(Import, TheirSettingsFillOurDefaultsAndTheRestAreKeptAside) {
  theirs->files["settings.toml"] =
      "format = 1\n[sound]\nmusic_volume = 5\nmaster_volume = 6\n[display]\nwidth = "
      "800\n[bindings]\nfire = 'key F'\n";
  const Settings merged = merge(theirs, ours).settings;
  EXPECT_EQ(merged.music_volume_percent, 5);
  EXPECT_EQ(merged.window_width, 1280);
  EXPECT_EQ(merged.bindings.at("fire").at(0), "key F");
  EXPECT_FALSE(ours->files.contains("settings.imported.toml"));

  const Settings chosen =
      merge(theirs, ours, {.master_volume_percent = 33, .bindings = {{"boost", {"key F"}}}})
          .settings;
  EXPECT_EQ(chosen.master_volume_percent, 33);
  EXPECT_EQ(chosen.music_volume_percent, 5);
  EXPECT_FALSE(chosen.bindings.contains("fire"));
  EXPECT_EQ(ours->files.at("settings.imported.toml"), theirs->files.at("settings.toml"));
}

TEST_F(Import, TheEditorOffersADraftOnTheLevelThatItCameWith) {
  const std::string level = "name = 'Theirs'\n[[wave]]\n";
  theirs->files = {
      {"levels/a.toml", level},
      {"drafts/1.toml", "level = \"name = 'Changed'\\n[[wave]]\"\non_disk = " + toml_string(level)},
      {"drafts/2.toml", "level = \"name = 'Fresh'\\n[[wave]]\"\non_disk = 'not in the profile'"}};
  const ScratchDir data;
  put_bytes(data.path() / "levels/a.toml", "name = 'Ours'\n[[wave]]\n");
  ImportTarget target = target_of(disk_storage(data.path()));
  target.data_dir = data.path();
  EXPECT_EQ(import_profile(exported(*theirs), target).value.value().drafts, 2);
  Backups backups(data.path(), false);
  const auto offered = [&](const std::optional<std::filesystem::path>& file) {
    const auto document = Document::open(file, {source_dir(), data.path()}, backups).value.value();
    return document->found_backup() != nullptr ? document->found_backup()->level.name : "";
  };
  EXPECT_EQ(offered(data.path() / "levels/a.toml"), "");
  EXPECT_EQ(offered(data.path() / "levels/a-2.toml"), "Changed");
  EXPECT_EQ(offered(std::nullopt), "Fresh");
}

TEST_F(Import, EveryReleasedProfileArrivesAsItWouldOpen) {
  for (const char* release : {"format-1", "format-2", "format-3"}) {
    const ScratchDir copy;
    std::filesystem::copy(source_dir() / "tests/released" / release, copy.path(),
                          std::filesystem::copy_options::recursive);
    theirs->files = exported(*disk_storage(copy.path())).files;
    ours->files.clear();
    merge(theirs, ours);
    const Profile opened = open_profile(copy.path());
    const Profile arrived = open_profile(ours);
    EXPECT_FALSE(opened.scores().tables.empty()) << release;
    EXPECT_EQ(arrived.scores(), opened.scores()) << release;
    EXPECT_EQ(arrived.achievements(), opened.achievements()) << release;
    EXPECT_EQ(arrived.unfinished_runs(), opened.unfinished_runs()) << release;
    for (const std::string& name : opened.replay_names()) {
      EXPECT_EQ(arrived.load_replay(name).value.value().final_hash,
                opened.load_replay(name).value.value().final_hash);
    }
  }
}

TEST_F(Import, AnExportOfTheThirdReleaseArrivesWhole) {
  const ScratchDir data;
  ImportTarget target = target_of(disk_storage(data.path()));
  target.data_dir = data.path();
  const std::string zip = bytes_at(source_dir() / "tests/released/format-3-campaign/export.zip");
  const Imported made = import_profile(unpack_profile(zip, "").value.value(), target).value.value();
  EXPECT_EQ(made.replays, 2);
  EXPECT_EQ(made.levels, 1);
  EXPECT_EQ(made.drafts, 1);
  EXPECT_EQ(made.settings.language, "de");
  EXPECT_EQ(made.settings.satellite, "pendulum");
  const Profile profile = open_profile(data.path());
  ASSERT_EQ(profile.scores().tables.size(), 1U);
  EXPECT_EQ(profile.scores().tables.begin()->second.at(0).points, 4922126);
  EXPECT_EQ(profile.load_replay(profile.unfinished_runs().at(0).name()).value.value().ticks(),
            1768);
  EXPECT_EQ(profile.achievements().best(achieved::satellite, "cricket"), 1);
}

TEST_F(Import, AKillOrAFullDiskAtAnyPointLosesNothingAndTheNextImportFinishes) {
  const SeenRun first = save(ours, flown("+"), 1);
  merge(ours, theirs);
  save(theirs, flown("++"), 2, 0, first);
  for (std::uint32_t i = 1; i <= 6; ++i) {
    save(ours, flown(""), 10 + i, 2 * i);
    save(theirs, flown(""), 20 + i, 2 * i + 1);
  }
  theirs->files["levels/a.toml"] = "theirs";
  const NamedFiles before = ours->files;
  merge(theirs, ours);
  const NamedFiles finished = ours->files;
  const auto finishes = [&] {
    EXPECT_EQ(waiting(ours).size(), 1U);
    merge(theirs, ours);
    EXPECT_TRUE(ours->files == finished);
  };
  for (int changes = 0; changes < 10; ++changes) {
    ours->files = before;
    ours->changes_to_live = changes;
    EXPECT_THROW(import_profile(exported(*theirs), target_of(ours)), MemoryStorage::Killed);
    finishes();
  }
  for (const char* refused : {"levels", "replays", "runs", "scores.out", "scores.toml"}) {
    ours->files = before;
    ours->refused = refused;
    EXPECT_THAT(describe(import_profile(exported(*theirs), target_of(ours)).problems),
                HasSubstr("no room"));
    ours->refused.reset();
    finishes();
  }
}

}  // namespace
}  // namespace pd::test
