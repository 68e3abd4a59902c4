#include "io/toml.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "io/text.hpp"
#include "io/toml_salvage.hpp"

namespace pd {
namespace {

using testing::HasSubstr;
using namespace std::string_literals;

// One of each construct in TOML 1.0 but dates, with where to find a value in it and that value.
// Python's tomllib reads them the same.
struct Construct {
  const char* source;
  const char* path;
  const char* value;
};

constexpr Construct constructs[] = {
    {"# [=] \"\n\ta\t=\t1 # '''\r\n", "a", "1"},
    {"_a-1 = 1", "_a-1", "1"},
    {"-=1", "-", "1"},
    {"1-2 = 1", "1-2", "1"},
    {"2001-02-03 = 1", "2001-02-03", "1"},
    {"3.14 = 1", "3.14", "1"},
    {"true = false\nTrue = true", "True", "true"},
    {"\"\" = 1\n'\u00E9 =#' = 2", "\u00E9 =#", "2"},
    {"\"\\u0061\" = 1", "a", "1"},
    {"a . \"b\"\t.'c'.d = 1", "a.b.c.d", "1"},
    {"[a.\"b\"]\nc = 1", "a.b.c", "1"},
    {"[_a]\nb = 1", "_a.b", "1"},
    {"[-]\nb = 1", "-.b", "1"},
    {"[ 'a' . b ] # c\nc = 1", "a.b.c", "1"},
    {"[2001-02-03]\nb = 1", "2001-02-03.b", "1"},
    {"[a.b.c]\n[a]\nd = 1", "a.d", "1"},
    {"[a]\nb.c = 1\n[a.b.d]\ne = 2", "a.b.d.e", "2"},
    {"[[a]]\n[[ a ]]\n[a.b]\n[[a.c]]\nd = 1", "a[1].c[0].d", "1"},
    {"[[a]]\nb = 1\n[a.c]\n[[a]]\nb = 2\n[a.c]", "a[1].b", "2"},
    {R"(a = "\b\t\n\f\r\"\\\u00E9\U0001F311")", "a", R"("\b\t\n\f\r\"\\é🌑")"},
    {R"(a = "\\" # ")", "a", R"("\\")"},
    {R"(a = 'C:\' # ')", "a", R"("C:\\")"},
    {"a = \"\u00A0\u201C = True [\"", "a", "\"\u00A0\u201C = True [\""},
    {"a = \"\"\"\n[=]\r\n# \"\"b\"\"\"\"\"", "a", R"("[=]\n# \"\"b\"\"")"},
    {"a = \"\"\"b \\ \n\n  \u00E9\\\\\u00E9\"\"\"", "a", R"("b é\\é")"},
    {R"(a = """\"""\\""")", "a", R"("\"\"\"\\")"},
    {"a = '''\n'\\\n[\u00E9'''''", "a", R"("'\\\n[é''")"},
    {"a = ''''''\nb = \"\"\"\"\"\"\nc = ''\nd = \"\"", "d", "\"\""},
    {"a = [+99, -0, 1_000, 9223372036854775807]", "a[2]", "1000"},
    {"a = [0xDEAD_beef, 0o755, 0b1101]", "a[1]", "493"},
    {"a = [+1.0, -0.01, 5e+22, 1e06, 6.6E-34, 22_4.6_1, 0e0]", "a[5]", "224.61"},
    {"a = [inf, +inf, -inf, nan, +nan, -nan]", "a[2]", "-inf"},
    {"a = [\n[1, 2], # ]\n  [ ],\n[[true]],\n[\n'b'],\n]", "a[3][0]", "\"b\""},
    {"a = [1, 'b', 0.5, {c = [{}]},\"d\"]", "a[4]", "\"d\""},
    {"a = {b.\"c\" = 1, 1-2 = {}, 'd'=[\n2\n],e=\"f\"}", "a.d[0]", "2"},
    {"a = [{1-2 = 3, 4-5 = 6}]", "a[0].4-5", "6"},
    {"a = [1.5, 1.5, 1.5]\nb = {c.d = 1.5}", "b.c.d", "1.5"},
};

std::string value_at(const toml::table& root, const char* path) {
  const toml::node* node = root.at_path(path).node();
  if (node == nullptr) return "(missing)";
  if (const auto number = number_in(*node)) return toml_number(*number);
  if (const auto* text = node->as_string()) return toml_string(text->get());
  return node->value_or(false) ? "true" : "false";
}

TEST(Toml, EveryConstructOfTheLanguageIsRead) {
  for (const auto& [source, path, value] : constructs) {
    const Loaded<toml::table> read = parse_toml(source, "");
    EXPECT_EQ(describe(read.problems), "") << source;
    EXPECT_EQ(value_at(read.value.value_or(toml::table{}), path), value) << source;
  }
}

TEST(Toml, ADateIsRefusedAsAValueThatNoKeyTakes) {
  for (const char* date : {"1979-05-27", "07:32:00", "1979-05-27 07:32:00.5-07:00"}) {
    EXPECT_THAT(describe(parse_toml(fmt::format("a = [{}]", date), "f").problems),
                HasSubstr("f:1:6: no key takes a date"));
  }
}

// toml++ takes it for granted that a name follows the brackets.
TEST(Toml, AHeadingThatStartsWithNoNameNeverReachesTheParser) {
  for (const std::string opener : {"[[", "[[ ", "[ ", "[[\t"}) {
    for (const char first : "[]{}=.,#+\\\n\x01\x7F"s) {
      EXPECT_THAT(describe(parse_toml(opener + first + "a]]", "f").problems),
                  HasSubstr("a heading needs a name"))
          << opener << first;
    }
  }
}

TEST(Toml, ABadByteFurtherOnDoesNotHideAHazardFromTheGuard) {
  std::string deep_key;
  for (int i = 0; i < 100'000; ++i) deep_key += "a.";
  for (const std::string& line : {"[=]"s, "[\x19]"s, "a = 1979-05-27"s, deep_key + "a = 1"}) {
    const std::string alone = describe(parse_toml(line, "f").problems);
    EXPECT_THAT(alone, HasSubstr("f:1:"));
    for (const char bad : {'\xFF', '\0'}) {
      EXPECT_EQ(describe(parse_toml(line + "\n# " + bad, "f").problems), alone);
    }
  }
}

TEST(Toml, AnyTextIsWrittenSoThatItReadsBack) {
  const std::string text("\"\\'\n\t\0\x7F\u0085\u202E\u00E9\U0001F311 # =", 22);
  const Loaded<toml::table> read = parse_toml("a = " + toml_string(text), "");
  EXPECT_EQ(read.value.value_or(toml::table{})["a"].value_or(std::string()), text);
  EXPECT_EQ(toml_string("JO\xC9X"), "\"JO\uFFFDX\"");
}

TEST(TomlSalvage, EveryConstructSurvivesDamageBeforeAndAfterIt) {
  for (const auto& [source, path, value] : constructs) {
    const SalvagedToml read = salvage_toml(fmt::format("x = [1,\n{}\n?", source), "");
    EXPECT_EQ(read.problems.size(), 2U) << source;
    EXPECT_EQ(value_at(read.root, path), value) << source;
  }
}

TEST(TomlSalvage, OnlyTheBadLinesAreLostAndEachIsNamed) {
  const SalvagedToml read = salvage_toml(
      "a = 1\na = 2\nb = \"\"\"\nc = 3 # caf\xE9\n[t]\r\nd = 4\n[u\ne = 5\n[t]\nf = 6\n[a]\n"
      "[[v]]\ng = 7\n[v]\n[[v]]\ng = 8",
      "f");
  EXPECT_EQ(read.root, toml::parse("a = 1\nt = {d = 4}\nv = [{g = 7}, {g = 8}]"));
  std::vector<int> lines;
  for (const Problem& problem : read.problems) lines.push_back(problem.place.line);
  EXPECT_THAT(lines, testing::ElementsAre(2, 3, 4, 7, 9, 11, 14));
  EXPECT_EQ(place_of(read.root["v"][1]["g"].node()->source()), (TextPlace{16, 5}));
}

TEST(TomlSalvage, AFileOfAnySizeOrWithAnyNumberOfFaultsKeepsTheRest) {
  std::string text;
  for (int i = 0; i < 3500; ++i) text += fmt::format("[[score]]\nopen = [\npoints = {}\n", i);
  text += '#' + std::string(std::size_t{1} << 18U, ' ') + "\ninitials = \"A";
  const SalvagedToml read = salvage_toml(text, "f");
  EXPECT_EQ(read.root["score"][3499]["points"].value_or(0), 3499);
  EXPECT_THAT(read.problems.back().cause, HasSubstr("too many problems"));
}

TEST(TomlSalvage, AFileThatIsNotTextGetsOneProblem) {
  const SalvagedToml read = salvage_toml(std::string("\xFF\xFE[\0a\0]\0\n\0b\0\n\0", 14), "f");
  EXPECT_EQ(describe(read.problems),
            "f:1:1: this is not UTF-8 text; save the file as UTF-8, not UTF-16");
}

TEST(Text, ItIsNeverCutInsideACharacter) {
  EXPECT_EQ(first_characters("JO\u00C9L", 3), "JO\u00C9");
  EXPECT_EQ(first_bytes("JO\u00C9L", 3), "JO");
  EXPECT_EQ(first_bytes("JO\u00C9L", 4), "JO\u00C9");
  EXPECT_EQ(count_characters("\U0001F311\xC3 \xFF"), 4U);
}

}  // namespace
}  // namespace pd
