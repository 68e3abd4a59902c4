// Level files as people really save them, and the slips they really make.

#include "io/disk.hpp"
#include "support/stored_files.hpp"

namespace pd::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::vector<std::string> complaints(std::string_view text) {
  const Loaded<Level> loaded = parse_level(text, "a.toml");
  EXPECT_NE(loaded.value.has_value(), !loaded.problems.empty());
  std::vector<std::string> lines;
  lines.reserve(loaded.problems.size());
  for (const Problem& problem : loaded.problems) lines.push_back(describe(problem));
  return lines;
}

auto only(const std::string& place, const std::string& words) {
  return ElementsAre(AllOf(StartsWith("a.toml" + place + ": "), HasSubstr(words)));
}

std::string repeated(std::string_view piece, std::size_t count) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text += piece;
  return text;
}

TEST(LevelFile, EveryWrittenValueReachesItsRule) {
  const Level level = level_from(example_with("radius = 110", "radius = 99.5"));
  EXPECT_EQ(level.name, "Example");
  EXPECT_EQ(level.clear_score, 20000);
  EXPECT_EQ(level.planet.radius, 99.5);
  EXPECT_TRUE(level.moon);
  EXPECT_EQ(level.satellite.orbits, Centre::moon);
  EXPECT_EQ(level.satellite.degrees_per_second, 90);
  EXPECT_EQ(level.turrets.at(0).position, Vec2(-740, -190));
  EXPECT_EQ(level.waves.at(0).missiles, 3);
}

TEST(LevelFile, ANameAndOneWaveAreAWholeLevel) {
  const Level level = level_from("name = 'Tiny'\n[[wave]]");
  EXPECT_FALSE(level.moon);
  EXPECT_TRUE(level.turrets.empty());
  EXPECT_EQ(level.waves.size(), 1U);
  EXPECT_EQ(level.satellite.orbit_radius, 215);
  EXPECT_EQ(level.satellite.degrees_per_second, 46);
}

TEST(LevelFile, HowAnEditorSavesItMakesNoDifference) {
  const std::string clean = write_level(level_from(example_level));
  const std::string text(example_level);
  for (const std::string& saved : {
           "\xEF\xBB\xBF" + text,
           text + "\x1A",
           text.substr(0, text.size() - 1),
           example_with("\n", "\r\n"),
           example_with("\n", "\r"),
           example_with("\n", "  \n\t"),
           example_with(" = ", "\t=\t"),
           example_with(" = ", "\u00A0=\u00A0"),
           example_with("radius = 110", "radius = 110.0"),
           example_with("health = 10", "health = 10.0"),
           example_with("format = 1", "format = 1.0\nendless = FALSE"),
           example_with("20000", "2e4"),
           example_with("20000", "+20_000"),
           example_with("\"moon\"", "'MOON'"),
           example_with("\"scatter\"", "\"Scatter\""),
           example_with("[-740, -190]", "[\n  -740.0, # x\n  -190,\n]"),
           example_with("[[turret]]", "[turret]"),
           example_with("a comment",
                        "\u201Cd\u00E9j\u00E0\u201D \u6708 [[[[ \" ...................."),
       }) {
    EXPECT_EQ(write_level(level_from(saved)), clean) << saved;
  }
}

TEST(LevelFile, InlineTablesAndDottedKeysReadLikeHeadings) {
  EXPECT_EQ(write_level(level_from("name = 'A'\nplanet.health = 4\nmoon = {radius = 20}\n"
                                   "wave = [{bombs = 1}, {bombs = 2}]")),
            write_level(level_from("name = 'A'\n[planet]\nhealth = 4\n[moon]\nradius = 20\n"
                                   "[[wave]]\nbombs = 1\n[[wave]]\nbombs = 2")));
}

TEST(LevelFile, NamesAndPathsMayBeInAnyScript) {
  const ScratchDir scratch;
  const std::string name =
      "\u00C9clipse \u6708\u98DF \u0417\u0430\u0442 \U0001F311 = True # \u00A0";
  const auto path = scratch.path() / path_from_utf8("m\u00E5ne \u6708.toml");
  put_bytes(path, example_with("Example", name));
  EXPECT_EQ(load_level(path).value.value().name, name);
}

TEST(LevelFile, LongTextMayBeWrappedBeforeAnAccent) {
  const std::string wrapped = "\"\"\"Une \\\n  \u00E9toile\"\"\"";
  EXPECT_EQ(level_from(example_with("\"Example\"", wrapped)).name, "Une \u00E9toile");
}

TEST(LevelFile, AWrongEncodingIsNamed) {
  std::string little;
  std::string big;
  for (const char c : example_level) {
    little += {c, '\0'};
    big += {'\0', c};
  }
  for (const std::string& saved : {"\xFF\xFE" + little, "\xFE\xFF" + big, little, big}) {
    EXPECT_THAT(complaints(saved), ElementsAre(HasSubstr("as UTF-8, not UTF-16")));
  }
  EXPECT_THAT(complaints(example_with("Example", "Caf\xE9")), only(":2:12", "not UTF-8"));
  EXPECT_THAT(complaints(std::string("\x89PNG\r\n\x1A\n\0\0\0\r", 12)),
              only(":1:1", "not UTF-8 text"));
  EXPECT_THAT(complaints("{\\rtf1\\ansi name}"), only(":1:1", "expected keys"));
}

TEST(LevelFile, ACommonSlipGetsOneMessageThatNamesIt) {
  struct Slip {
    std::string from, to, place, words;
  };
  for (const Slip& slip : std::vector<Slip>{
           {"2.5", "2,5", ":26:19", "decimal comma; write 2.5"},
           {"2.5", "\"2,5\"", ":26:18", "decimal comma"},
           {"20000", "20,000", ":3:17", "a thousands separator; write 20000"},
           {"2.5", "2,500", ":26:19", "write 2500, or 2.5 if it is a decimal comma"},
           {"[-740, -190]", "[-740,5, -190]", ":24:12", "decimal comma"},
           {"[-740, -190]", "[\u2212740, -190]", ":24:13", "plain hyphen"},
           {"[-740, -190]", "[-740, -190", ":24:12", "no closing ]"},
           {"\"Example\"", "\u201CExample\u201D", ":2:8", "curly quotes"},
           {"\"scatter\"", "scatter", ":41:11", "needs quotes"},
           {"2.5", ".5", ":26:18", "a digit on each side"},
           {"2.5", "2.5s", ":26:21", "leave out units"},
           {"hull = 3", "hull =", ":21:7", "value is missing"},
           {"hull = 3", "hull: 3", ":21:5", "key = value"},
           {"hull = 3", "// hull", ":21:1", "starts with #"},
           {"hull = 3", "hull = 3\nhull = 4", ":22:8", "twice"},
           {"hull = 3", "hull = 2.5", ":21:8", "whole number"},
           {"hull = 3", "hull = \"3\"", ":21:8", "leave out the quotes"},
           {"hull = 3", "hull = true", ":21:8", "must be a number"},
           {"[moon]", "[moon", ":11:6", "table header"},
           {"[moon]", "[!moon]", ":11:1", "a heading needs a name"},
           {"[moon]", "[[\nmoon]]", ":11:2", "a heading needs a name"},
           {"[-740, -190]", "[-740, }", ":24:12", "no closing ]"},
           {"hull = 3", "hull = 1979-05-27Tx", ":21:8", "no key takes a date"},
           {"hull = 3", "hull = 3-5", ":21:8", "write one number"},
           {"hull = 3", "hull = 3\"\u00C9\"", ":21:8", "a quote inside a value"},
           {"-190]", "1=.'\u00C9']", ":24:12", "no closing ]"},
           {"\"Example\"", "\"\"\"\\\u00C9\"\"\"", ":2:8", "unknown escape"},
           {"format = 1", "```toml", ":1:1", "Markdown fence"},
           {"[planet]", "[[planet]]", ":5:1", "under the heading [planet]"},
           {"hull = 3", "hul = 3", ":21:1", "did you mean \"hull\"?"},
           {"reload_seconds", "reload", ":26:1", "did you mean \"reload_seconds\"?"},
           {"name", "Name", ":2:1", "did you mean \"name\"?"},
           {"[[wave]]", "[[waves]]", ":37:3", "did you mean \"wave\"?"},
           {"[moon]", "[mon]", ":11:2", "did you mean \"moon\"?"},
           {"\"scatter\"", "\"sprial\"", ":41:11", "did you mean \"spiral\"?"},
           {"\"moon\"", "\"sun\"", ":18:10", "\"planet\" or \"moon\""},
           {"missiles = 3", "endless = true", ":42:1", "belongs at the top of the file"},
           {"health = 10", "hull = 10", ":8:1", "belongs in [satellite]"},
           {"hull = 3", "hull = 0", ":21:8", "the range is 1 to 9999"},
           {"radius = 110", "radius = -1", ":6:10", "the range is 10 to 400"},
           {"radius = 110", "radius = nan", ":6:10", "finite number"},
           {"bombs = 20", "bombs = inf", ":39:9", "finite number"},
           {"bombs = 20", "bombs = 4294967297", ":39:9", "out of range"},
           {"[-740, -190]", "[nan, 0]", ":24:12", "finite"},
           {"[-740, -190]", "[-740, 541]", ":24:12", "off the field"},
           {"\"Example\"", "\" \"", ":2:8", "needs a name"},
           {"format = 1", "format = 0", ":1:10", "format must be"},
           {"format = 1", "format = 2\nwarp = 9", ":1:10", "newer"},
       }) {
    EXPECT_THAT(complaints(example_with(slip.from, slip.to)), only(slip.place, slip.words))
        << slip.to;
  }
}

TEST(LevelFile, OnePassFindsEveryProblemWithKeysAndValuesInOrder) {
  std::string text = example_with("health = 10", "helth = 10");
  text = with_replaced(text, "orbit_radius = 90", "orbit_radius = 50");
  text = with_replaced(text, "2.5", "'2,5'");
  text = with_replaced(text, "\"tangent\"", "1");
  text = with_replaced(text, "bombs = 20", "bombs = -1");
  EXPECT_THAT(complaints(text),
              ElementsAre(StartsWith("a.toml:8:1: unknown key"),
                          StartsWith("a.toml:19:16: the satellite's orbit is inside the moon's"),
                          StartsWith("a.toml:26:"), StartsWith("a.toml:35:"),
                          StartsWith("a.toml:39:9: bombs = -1")));
}

std::string warnings_of(const std::string& keys) {
  Problems warnings;
  EXPECT_TRUE(parse_level("name = 'A'\n" + keys, "a.toml", &warnings).value) << keys;
  return describe(warnings);
}

TEST(LevelFile, APointThatMaySeparateThousandsIsReadAsBeforeAndPointedOut) {
  EXPECT_EQ(level_from(example_with("20000", "10.000")).clear_score, 10);
  for (const std::string end : {"", " # points", "\r"}) {
    EXPECT_EQ(warnings_of("clear_score = 10.000" + end + "\n[[wave]]"),
              "a.toml:2:15: clear_score = 10.000 is read as 10; write 10000 if the point separates "
              "thousands");
  }
  EXPECT_THAT(complaints(example_with("20000", "12.500")), only(":3:15", "write 12500 if"));
  EXPECT_THAT(complaints("name = 'A'\ngun = {shot_speed = 1.200}\n[[wave]]"),
              only(":2:21", "write 1200 if"));
  EXPECT_EQ(warnings_of("clear_score = 10.0\n[[wave]]\nseconds = 2.125\ngroup = 4.000"), "");
}

TEST(LevelFile, ALevelThatCannotEndLoadsWithAWarning) {
  const std::string free_bombs = "score = {bomb = 0, chain = 0, graze = 0, bait = 0}\n[[wave]]\n";
  EXPECT_THAT(warnings_of("clear_score = 9\n[[wave]]\nbombs = 0"), HasSubstr("never be cleared"));
  EXPECT_THAT(warnings_of("clear_score = 9\n" + free_bombs), HasSubstr("never be cleared"));
  EXPECT_THAT(warnings_of("endless = true\n[[wave]]\nbombs = 0"), HasSubstr("never ends"));
  EXPECT_EQ(warnings_of("clear_score = 9\n" + free_bombs + "darts = 1"), "");
  EXPECT_EQ(warnings_of("clear_score = 9\n[[turret]]\n[[wave]]\nbombs = 0"), "");
  EXPECT_EQ(warnings_of("[[wave]]\nbombs = 0"), "");
}

TEST(LevelFile, ItStopsAtItsFirstSyntaxError) {
  EXPECT_THAT(complaints("helth = 1\na = = 2\n[=]\n"), only(":2:5", "bad value"));
  EXPECT_THAT(complaints("helth = 1\n[=]\na = = 2\n"), only(":2:1", "needs a name"));
}

TEST(LevelFile, ANameAndAWaveAreRequired) {
  EXPECT_THAT(complaints("clear_score = 1"), ElementsAre(HasSubstr("name"), HasSubstr("[[wave]]")));
  EXPECT_THAT(complaints("name = 'A'\nwave = []"), only(":1:1", "at least one [[wave]]"));
  EXPECT_THAT(complaints(""), only(":1:1", "empty"));
  EXPECT_THAT(complaints("\xEF\xBB\xBF# nothing\n"), only(":1:1", "empty"));
}

TEST(LevelFile, TextFromAFileCannotCommandTheTerminal) {
  EXPECT_THAT(complaints(example_with("Example", "\\u001B[2J")), only(":2:8", "\"\\u001B[2J\""));
  EXPECT_THAT(complaints(example_with("hull", "\"\\u009Bx\\n\"")),
              only(":21:1", "\\u009Bx\\u000A"));
  EXPECT_EQ(describe(Problem{"a\x1B\xFF.toml", {}, "bad"}), "a\\u001B\\xFF.toml: bad");
}

TEST(LevelLimits, WavesAndTurretsLoadUpToTheLimitAndNoFurther) {
  const std::string waves = "name = 'A'\n" + repeated("[[wave]]\n", 200);
  EXPECT_EQ(level_from(waves + repeated("[[turret]]\n", 16)).turrets.size(), 16U);
  EXPECT_THAT(complaints(waves + "[[wave]]"), only(":202:1", "201, and the limit is 200"));
  EXPECT_THAT(complaints(waves + repeated("[[turret]]\n", 17)), only(":218:1", "limit is 16"));
}

TEST(LevelLimits, DeepNestingOfAnyKindIsRefused) {
  constexpr std::size_t deep = 50'000;
  for (const std::string& text :
       {"a = " + repeated("[", deep), "a = " + repeated("{a=", deep),
        repeated("a.", deep) + "a = 1", "[" + repeated("a.", deep) + "a]",
        repeated("'a'.", deep) + "a = 1", "a = " + repeated("[1,\n", deep)}) {
    EXPECT_THAT(complaints(text), ElementsAre(HasSubstr("nested more than 32 deep")));
  }
}

TEST(LevelLimits, SizeTextLengthAndTheListOfProblemsAreBounded) {
  EXPECT_THAT(complaints(repeated("#", max_level_bytes + 1)), only("", "limit is 512 KiB"));
  EXPECT_EQ(level_from(example_with("Example", repeated("\u6708", 200))).name.size(), 600U);
  EXPECT_THAT(complaints(example_with("Example", repeated("a", 201))),
              only(":2:8", "limit is 200"));
  std::string unknown;
  for (int i = 0; i < 1500; ++i) unknown += "k" + std::to_string(i) + " = 1\n";
  EXPECT_THAT(complaints(unknown).back(), HasSubstr("too many problems"));
}

}  // namespace
}  // namespace pd::test
