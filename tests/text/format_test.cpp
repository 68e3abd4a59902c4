#include "text/format.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "text/language.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

TEST(Format, WritesNumbers) {
  EXPECT_EQ(number_text(999).view(), "999");
  EXPECT_EQ(number_text(-123456).view(), "-123,456");
  EXPECT_EQ(signed_text(1500).view(), "+1,500");
  EXPECT_EQ(decimal_text(1250.46).view(), "1,250.5");
  EXPECT_EQ(decimal_text(-0.01).view(), "0.0");
  EXPECT_EQ(decimal_text(7, 0).view(), "7");
  EXPECT_EQ(percent_text(0.4).view(), "40%");
}

TEST(Format, WritesTimes) {
  EXPECT_EQ(duration_text(125.9).view(), "2:05");
  EXPECT_EQ(seconds_text(2.5).view(), "2.5 s");
  EXPECT_EQ(date_text(86400 * 31).view(), "1970-02-01");
}

TEST(Format, WritesListsWithoutTheirEmptyItems) {
  EXPECT_EQ(list_text({"a", "b", "c", ""}, Joint::any).view(), "a, b or c");
  EXPECT_EQ(list_text(std::vector<std::string>{"", "a"}, Joint::all).view(), "a");
  EXPECT_EQ(facts_text({"a", "", tr("b")}).view(), "a · b");
}

TEST(Format, WritesCapitalsOrLeavesTheTextAsItIs) {
  EXPECT_EQ(in_capitals("Café straße · Луна 月").view(), "CAFÉ STRASSE · ЛУНА 月");
  EXPECT_EQ(in_capitals("Łódź").view(), "Łódź");
}

TEST(Format, FollowsTheLanguage) {
  struct Continental : Language {
    Text translate(const Phrase& words) const override {
      if (words.context == "between thousands") return Text(".");
      return words.context == "decimal point" ? Text(",") : english().translate(words);
    }
  };
  const Continental language;
  const LanguageScope scope(language);
  EXPECT_EQ(seconds_text(1250.5).view(), "1.250,5 s");
}

}  // namespace
}  // namespace pd
