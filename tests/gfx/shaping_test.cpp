#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "gfx/pictures.hpp"
#include "gfx/ruler.hpp"
#include "gfx/typesetter.hpp"
#include "levels/level_file.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

class Shaping : public testing::Test {
 protected:
  // Where the glyph is that starts with this part of the text.
  float x_of(std::string_view text, std::string_view part) {
    const ShapedLine line = ruler.typesetter().line(text, false);
    const auto found = std::ranges::find(line.glyphs, text.find(part), &Glyph::begin);
    return found != line.glyphs.end() ? found->x : NAN;
  }

  std::vector<std::string_view> lines_of(std::string_view text, std::string_view as_wide_as) {
    const TextStyle style{.max_width = ruler.width(as_wide_as, {})};
    std::vector<std::string_view> lines;
    while (!text.empty()) lines.push_back(ruler.take_line(text, style).text);
    return lines;
  }

  Ruler ruler{fonts_dir()};
};

TEST_F(Shaping, KernsAndMakesNoLigatures) {
  EXPECT_LT(ruler.width("To", {}), ruler.width("T", {}) + ruler.width("o", {}) - 0.5);
  EXPECT_EQ(ruler.typesetter().line("fi", false).glyphs.size(), 2U);
}

TEST_F(Shaping, TurnsRightToLeftRunsRoundButNotTheirNumbers) {
  const Loaded<Level> level = load_level(source_dir() / "tests/gfx/other-scripts.toml");
  ASSERT_TRUE(level.value);
  const std::string& text = level.value->waves[0].banner;
  std::vector<float> from_the_left;
  for (const char* part : {"G", "ד", "ע", ")", "3", "4", "(", "ر", "ق"}) {
    from_the_left.push_back(x_of(text, part));
  }
  EXPECT_EQ(std::ranges::adjacent_find(from_the_left, std::not_fn(std::less())),
            from_the_left.end());
  EXPECT_GT(ruler.caret("שלום", 0, {}), ruler.caret("שלום", 2, {}));
}

TEST_F(Shaping, JoinsArabicAndDoesNotSpaceIt) {
  const ShapedLine line = ruler.typesetter().line("ببب", false);
  ASSERT_EQ(line.glyphs.size(), 3U);
  if (line.glyphs[0].face == nullptr) GTEST_SKIP() << "this system has no Arabic font";
  EXPECT_NE(line.glyphs[0].index, line.glyphs[1].index);
  EXPECT_NE(line.glyphs[1].index, line.glyphs[2].index);
  EXPECT_EQ(ruler.width("ببب", {.spacing = 9}), ruler.width("ببب", {}));
}

TEST_F(Shaping, BreaksLinesAsEachScriptDoes) {
  using testing::ElementsAre;
  EXPECT_THAT(lines_of("日本語。日本", "日本語"), ElementsAre("日本", "語。日", "本"));
  EXPECT_THAT(lines_of("한국 한국어", "한국 한국"), ElementsAre("한국", "한국어"));
  EXPECT_THAT(lines_of("a mm\u00A0!", "a mm "), ElementsAre("a", "mm\u00A0!"));
  EXPECT_THAT(lines_of("mm-mm", "mm-m"), ElementsAre("mm-", "mm"));
}

TEST_F(Shaping, MeasuresAlikeAfterItsMemoryOfLinesHasFilled) {
  const double width = ruler.width("Orbit", {});
  for (int number = 0; number < 5000; ++number) ruler.width(std::to_string(number), {});
  EXPECT_EQ(ruler.width("Orbit", {}), width);
  EXPECT_GT(ruler.width(std::string(50'000, 'm'), {}), 5000 * width);
  EXPECT_EQ(ruler.width("Orbit", {}), width);
}

}  // namespace
}  // namespace pd::test
