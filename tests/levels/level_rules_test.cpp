// What a level may hold: its keys, their ranges, its geometry and its identity.

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <set>

#include "io/toml.hpp"
#include "levels/level_flaws.hpp"
#include "levels/level_tables.hpp"
#include "support/stored_files.hpp"

namespace pd::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string said_about(const std::string& tables) {
  return describe(parse_level("name = 'A'\nwave = [{}]\n" + tables, "a.toml").problems);
}

// The least change that a key allows.
struct Nudge {
  void operator()(const NumberKey& key) const {
    *key.value = std::nextafter(*key.value, *key.value < key.max ? key.max : key.min);
  }
  void operator()(const WholeKey& key) const { *key.value += *key.value < key.max ? 1 : -1; }
  void operator()(const FlagKey& key) const { *key.value = !*key.value; }
  void operator()(const TextKey& key) const { *key.value += "\"\\ \u00E9"; }
  void operator()(const PointKey& key) const { key.value->y = std::nextafter(key.value->y, 0); }
  void operator()(const WordKey& key) const { key.set((key.get() + 1) % key.words.size()); }
};

TEST(LevelGeometry, EachCollisionNamesBothParties) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"planet = {radius = 150}", "3:20: the planet's keep_out (150) must be larger"},
      {"arena = {track = 'ellipse'}", "track comes within 129 of the planet's centre"},
      {"arena = {track = 'ellipse', tilt_degrees = 90}\nsatellite = {orbit_radius = 400}",
       "track leaves the field"},
      {"arena = {track = 'eight'}", "goes round twin planets, so it needs a twin_distance"},
      {"arena = {twin_distance = 150}", "the twins' keep-out circles meet"},
      {"arena = {twin_distance = 400, tilt_degrees = 90}", "keep-out circles leave the field"},
      {"arena = {twin_distance = 300}", "track comes within 85 of the planet's centre"},
      {"arena = {twin_distance = 160}\nmoon = {}", "orbit_radius is 350 and must be above 366"},
      {"arena = {twin_distance = 400}\nturret = [{position = [-400, 0]}]", "is inside the planet"},
      {"belt = {rocks = 9, orbit_radius = 280}",
       "224 to 336 from the planet's centre, runs into the satellite's track"},
      {"belt = {rocks = 9}\nmoon = {}", "runs into the moon"},
      {"belt = {rocks = 9}\nturret = [{position = [0, 400]}]", "runs into turret 1"},
      {"moon = {radius = 56}", "the moon's keep_out (56) must be larger"},
      {"moon = {orbit_radius = 206}", "moon's keep-out circle (56) meets the planet's (150)"},
      {"moon = {orbit_radius = 507}", "the moon leaves the field"},
      {"satellite = {orbit_radius = 150}", "orbit is inside the planet's keep-out"},
      {"planet = {keep_out = 220}", "3:22: the satellite's orbit is inside the planet's keep-out"},
      {"satellite = {orbit_radius = 160, radius = 50}", "the satellite scrapes the planet"},
      {"moon = {}\nsatellite = {orbit_radius = 294}", "crosses the moon's keep-out"},
      {"moon = {}\nsatellite = {orbit_radius = 406}", "crosses the moon's keep-out"},
      {"moon = {}\nsatellite = {orbit_radius = 290, radius = 30}", "scrapes the moon"},
      {"satellite = {orbits = 'moon'}",
       "3:23: the satellite orbits the moon, but the level has no"},
      {"moon = {}\nsatellite = {orbits = 'moon', orbit_radius = 56}", "inside the moon's keep-out"},
      {"moon = {orbit_radius = 240}\nsatellite = {orbits = 'moon', orbit_radius = 90}",
       "enters the planet's keep-out"},
      {"moon = {orbit_radius = 451}\nsatellite = {orbits = 'moon', orbit_radius = 90}",
       "leaves the field"},
      {"turret = [{}, {position = [0, 146]}]",
       "turret 2 at [0, 146] (radius 36) is inside the planet"},
      {"turret = [{position = [266, 0]}]", "is on the satellite's orbit"},
      {"moon = {}\nturret = [{position = [0, -420]}]", "is in the way of the moon"},
      {"moon = {}\nsatellite = {orbits = 'moon', orbit_radius = 90}\nturret = [{position = [491, "
       "0]}]",
       "is on the satellite's orbit"},
  };
  for (const auto& [tables, words] : cases) EXPECT_THAT(said_about(tables), HasSubstr(words));
}

TEST(LevelGeometry, OneUnitOfRoomIsEnough) {
  for (const char* tables : {
           "satellite = {orbit_radius = 151}",
           "moon = {orbit_radius = 207}\nsatellite = {orbit_radius = 264}",
           "moon = {}\nsatellite = {orbit_radius = 293}",
           "moon = {orbit_radius = 241}\nsatellite = {orbits = 'moon', orbit_radius = 90}",
           "moon = {orbit_radius = 449}\nsatellite = {orbits = 'moon', orbit_radius = 90}",
           "turret = [{position = [267, 0]}, {position = [0, 147]}, {position = [960, 540]}]",
       }) {
    EXPECT_EQ(said_about(tables), "") << tables;
  }
}

TEST(LevelGeometry, NothingIsSaidOfTheDefaultLeftByABadValue) {
  for (const char* bad : {"orbit_radius = 9000", "orbit_radus = 300", "orbit_radius = 300,5"}) {
    const std::string said =
        said_about(std::string("[planet]\nkeep_out = 220\n[satellite]\n") + bad);
    EXPECT_THAT(said, HasSubstr("a.toml:6:"));
    EXPECT_THAT(said, Not(HasSubstr("keep-out")));
  }
}

TEST(LevelKeys, AKeyWithNoEffectLoadsWithAWarning) {
  const auto warnings_for = [](const std::string& text) {
    Problems warnings;
    EXPECT_TRUE(parse_level(text, "a.toml", &warnings).value);
    return describe(warnings);
  };
  const std::string latest = example_with("earliest", "latest");
  EXPECT_THAT(warnings_for(latest), HasSubstr("a.toml:28:8: root = \"latest\" has no effect"));
  EXPECT_EQ(warnings_for(latest + "aim = 'line'"), "");
  EXPECT_THAT(warnings_for("endless = true\n" + std::string(example_level)), HasSubstr("endless"));
  EXPECT_THAT(warnings_for(std::string(example_level) + "[[turret]]"), HasSubstr("overlaps"));
}

TEST(LevelKeys, EveryNumberIsAcceptedAtItsBoundsAndRefusedPastThem) {
  Level level = level_with_every_table();
  for (const KeyTable& table : tables_of(level)) {
    for (const Key& key : table.keys) {
      const auto refused = [&](double value) {
        const std::string text =
            header_of(table.name) + "\n" + std::string(key.name) + " = " + toml_number(value);
        return describe(parse_level(text, "").problems).find("out of range") != std::string::npos;
      };
      const auto check = [&](double min, double max, double step) {
        EXPECT_FALSE(refused(min) || refused(max)) << key.name;
        EXPECT_TRUE(refused(min - step) && refused(max + step)) << key.name;
      };
      if (const auto* real = std::get_if<NumberKey>(&key.slot)) check(real->min, real->max, 1e-6);
      if (const auto* whole = std::get_if<WholeKey>(&key.slot)) check(whole->min, whole->max, 1);
    }
  }
}

TEST(LevelKeys, TheLeastChangeToAnyKeyIsWrittenReadBackAndChangesTheFingerprint) {
  Level level = level_from(example_with("orbit_radius = 90", "orbit_radius = 170"));
  std::set<std::uint64_t> fingerprints{fingerprint_of(level)};
  for (const KeyTable& table : tables_of(level)) {
    for (const Key& key : table.keys) {
      std::visit(Nudge{}, key.slot);
      EXPECT_TRUE(fingerprints.insert(fingerprint_of(level)).second) << key.name;
    }
  }
  // Twins a hair apart leave no room to play, which is not at issue here.
  const Loaded<Level> read_back = parse_unfinished_level(write_level(level), "a.toml");
  EXPECT_EQ(describe(read_back.problems), "");
  EXPECT_EQ(fingerprint_of(read_back.value.value_or(Level{})), fingerprint_of(level));
}

TEST(LevelKeys, TheLargestLevelStillFitsAFileWithEveryKeyWrittenOut) {
  Level level = level_from(example_level);
  level.turrets.resize(max_turrets);
  level.waves.resize(max_waves);
  for (const KeyTable& table : tables_of(level)) {
    for (const Key& key : table.keys) {
      std::visit(Nudge{}, key.slot);
      const auto* text = std::get_if<TextKey>(&key.slot);
      if (text == nullptr) continue;
      text->value->clear();
      for (std::size_t i = 0; i < text->max_characters; ++i) *text->value += "\U0001F311";
    }
  }
  EXPECT_LT(write_level(level).size(), max_level_bytes);
}

TEST(LevelFingerprint, CommentsLayoutAndDefaultsWrittenOutAreNoEdit) {
  const std::uint64_t original = fingerprint_of(level_from(example_level));
  EXPECT_EQ(fingerprint_of(level_from(example_with("\n", " # note\r\n\r\n"))), original);
  EXPECT_EQ(fingerprint_of(level_from(example_with("hull = 3", ""))), original);
  EXPECT_EQ(fingerprint_of(level_from(example_with("hull = 3", "boost = 2.0"))), original);
}

TEST(LevelFingerprint, AddingOrReorderingTablesIsAnEdit) {
  std::set<std::uint64_t> fingerprints;
  for (const char* tables :
       {"wave = [{}]", "wave = [{}, {}]", "wave = [{}]\nmoon = {}", "wave = [{}]\nturret = [{}]",
        "wave = [{bombs = 1}, {}]", "wave = [{}, {bombs = 1}]"}) {
    const Level level = level_from(std::string("name = 'A'\n") + tables);
    EXPECT_TRUE(fingerprints.insert(fingerprint_of(level)).second) << tables;
  }
}

// Saved scores are filed under it, so neither new keys nor anything else may move this number.
TEST(LevelFingerprint, NeverChangesBetweenVersions) {
  const Level level = level_from(
      "name = 'A'\nendless = true\nmoon = {radius = 33.5}\nturret = [{position = [701, -3]}]\n"
      "wave = [{}, {bombs = 777, pattern = 'spiral'}]");
  EXPECT_EQ(fingerprint_of(level), 5624691439810276379U);
}

// The Markdown tables of docs/level-keys.md.
std::string key_reference() {
  Level level = level_with_every_table();
  std::string text;
  for (const KeyTable& table : tables_of(level)) {
    const bool top = table.name.empty();
    text +=
        fmt::format("\n### {}\n\n", top ? "Top of the file" : '`' + header_of(table.name) + '`');
    text += "| Key | Unit | Default | Range | Meaning |\n|---|---|---|---|---|\n";
    for (const Key& key : table.keys) {
      const bool required = top && key.name == "name";
      text += fmt::format("| `{}` | {} | {} | {} | {} |\n", key.name, key.unit,
                          required ? "required" : '`' + value_text(key) + '`', range_text(key),
                          key.meaning);
    }
  }
  return text;
}

TEST(LevelManual, ListsExactlyTheKeysThatTheLoaderAccepts) {
  const auto path = source_dir() / "docs" / "level-keys.md";
  const std::string mark =
      "<!-- Everything below is generated from src/sim/rules/level_keys.cpp. -->\n";
  const std::string manual = bytes_at(path);
  const std::size_t start = manual.find(mark);
  ASSERT_NE(start, std::string::npos);
  const std::string wanted = manual.substr(0, start) + mark + key_reference();
  if (std::getenv("PD_UPDATE_DOCS") != nullptr) put_bytes(path, wanted);
  EXPECT_EQ(bytes_at(path), wanted) << "run this test with PD_UPDATE_DOCS=1 to rewrite the tables";
}

TEST(LevelManual, ItsWorkedExampleLoadsWithNoWarning) {
  const std::string manual = bytes_at(source_dir() / "docs" / "levels.md");
  const std::string fence = "```toml\n";
  int examples = 0;
  for (std::size_t at = 0; (at = manual.find(fence, at)) != std::string::npos; ++examples) {
    at += fence.size();
    Problems warnings;
    const auto loaded = parse_level(manual.substr(at, manual.find("```", at) - at), "", &warnings);
    EXPECT_EQ(describe(loaded.problems) + describe(warnings), "");
  }
  EXPECT_GT(examples, 0);
}

}  // namespace
}  // namespace pd::test
