#include "ui/text_box.hpp"

#include <gtest/gtest.h>

#include <initializer_list>

#include "io/text.hpp"
#include "math/random.hpp"

namespace pd::test {
namespace {

constexpr bool with_shift = true;

double ten_a_letter(std::string_view text) {
  return 10.0 * static_cast<double>(count_characters(text));
}

class Typing : public testing::Test {
 protected:
  // The text, with a bar for the caret or brackets round the selection.
  std::string after(std::initializer_list<Keystroke> strokes) {
    for (const Keystroke& stroke : strokes) box.press(stroke, clipboard);
    const std::string before = box.text().substr(0, box.view().from);
    const std::string selected = box.selection();
    return before + (selected.empty() ? "|" : '[' + selected + ']') +
           box.text().substr(before.size() + selected.size());
  }

  TextBox box{"Twin suns, \u043B\u0443\u043D\u0430", 20};
  std::string clipboard;
};

TEST_F(Typing, WordsAreCrossedSelectedAndDeleted) {
  EXPECT_EQ(after({{EditKey::end}, {EditKey::word_left}}), "Twin suns, |\u043B\u0443\u043D\u0430");
  EXPECT_EQ(after({{EditKey::erase_word}, {EditKey::word_left, with_shift}}), "Twin [suns, ]");
  EXPECT_EQ(after({{EditKey::home}, {EditKey::word_right, with_shift}}), "[Twin] suns, ");
  EXPECT_EQ(after({{EditKey::left, with_shift}}), "[Twi]n suns, ");
  EXPECT_EQ(after({{EditKey::end, with_shift}}), "[Twin suns, ]");
  EXPECT_EQ(after({{EditKey::right}, {EditKey::backspace_word}}), "Twin |");
}

TEST_F(Typing, CuttingNothingLeavesTheClipboardAlone) {
  EXPECT_EQ(
      after({{EditKey::home}, {EditKey::word_right, with_shift}, {EditKey::cut}, {EditKey::cut}}),
      "| suns, \u043B\u0443\u043D\u0430");
  EXPECT_EQ(clipboard, "Twin");
  after({{EditKey::select_all}, {EditKey::copy}});
  EXPECT_EQ(clipboard, box.text());
}

TEST_F(Typing, UndoTakesAWordAtATimeAndThenIsNoLongerTheBoxs) {
  const std::string first = box.text();
  EXPECT_EQ(after({{.text = "a"}, {.text = "b"}, {.text = " "}, {.text = "c"}}), "ab c|");
  EXPECT_EQ(after({{EditKey::undo}}), "ab |");
  EXPECT_EQ(after({{EditKey::undo}}), first + '|');
  EXPECT_FALSE(box.press({EditKey::undo}, clipboard));
  EXPECT_EQ(after({{EditKey::redo}, {EditKey::redo}}), "ab c|");
  EXPECT_FALSE(box.press({EditKey::redo}, clipboard));
}

TEST_F(Typing, PastedTextBecomesOneLineAndIsCutByCharacters) {
  box = TextBox("old", 6);
  EXPECT_EQ(after({{.text = "\u6708\u00E9\r\n\x1B\xFF\U0001F311\n"}}), "\u6708\u00E9 \U0001F311|");
  EXPECT_EQ(after({{EditKey::left}, {EditKey::backspace}, {EditKey::left, with_shift}}),
            "\u6708[\u00E9]\U0001F311");
  EXPECT_EQ(after({{.text = "\u0416\u0416\u0416\u0416\u0416"}}),
            "\u6708\u0416\u0416\u0416\u0416|\U0001F311");
}

TEST_F(Typing, ThePointerPlacesTheCaretAndSelects) {
  box.click(56, ten_a_letter);
  EXPECT_EQ(box.text().substr(0, box.view().caret), "Twin s");
  box.drag(-30, ten_a_letter);
  EXPECT_EQ(box.selection(), "Twin s");
  box.drag(999, ten_a_letter);
  EXPECT_EQ(box.selection(), "uns, \u043B\u0443\u043D\u0430");
  box.click(64, ten_a_letter);
  box.select_word();
  EXPECT_EQ(box.selection(), "suns");
}

TEST_F(Typing, AnyKeysKeepTheLimitAndCanAllBeUndone) {
  const std::string first = box.text();
  Random random{5};
  for (int round = 0; round < 50; ++round) {
    for (int i = 0; i < 60; ++i) {
      const auto key = static_cast<EditKey>(random.chance(0.4) ? 0 : random.below(27));
      box.press({key, random.chance(0.3), random.chance(0.8) ? "\u00E9" : "a b"}, clipboard);
      if (random.chance(0.1)) box.drag(random.between(-20, 250), ten_a_letter);
      ASSERT_LE(count_characters(box.text()), 20U);
      ASSERT_TRUE(box.text().substr(box.view().from).starts_with(box.selection()));
    }
    while (box.press({EditKey::undo}, clipboard)) {
    }
    ASSERT_EQ(box.text(), first);
  }
}

}  // namespace
}  // namespace pd::test
