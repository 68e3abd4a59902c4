#include "text/tr.hpp"

#include <gtest/gtest.h>

#include <string>

#include "io/text.hpp"
#include "text/content.hpp"
#include "text/language.hpp"

namespace pd {
namespace {

TEST(Tr, FillsInValuesByName) {
  const std::string name = "Moon";
  EXPECT_EQ(tr("{level}: {score}", {{"score", 48250}, {"level", name}}).view(), "Moon: 48,250");
  EXPECT_EQ(tr("{missing} {").view(), "{missing} {");
}

TEST(Tr, LeavesBracesInAValueAlone) {
  EXPECT_EQ(tr("{a} {b}", {{"a", "{b}"}, {"b", "x"}}).view(), "{b} x");
}

TEST(Tr, PicksThePluralForm) {
  const auto waves = [](int n) -> std::string { return tr(plural("{n} wave", "{n} waves", n)); };
  EXPECT_EQ(waves(0), "0 waves");
  EXPECT_EQ(waves(1), "1 wave");
  EXPECT_EQ(waves(1000), "1,000 waves");
}

TEST(Tr, KeepsTextOfAnyLength) {
  const std::string long_text(1000, 'x');
  EXPECT_EQ(tr("<{text}>", {{"text", long_text}}).view(), "<" + long_text + ">");
}

TEST(MadeUpLanguage, IsFortyPercentLongerAndKeepsValues) {
  const LanguageScope scope(made_up_language());
  EXPECT_EQ(count_characters(tr("Guard the planet now")), 28U);
  EXPECT_EQ(tr("Wave {name}", {{"name", "one"}}).view(), "WWâvvé one");
  EXPECT_TRUE(could_be_made_up(tr("Every vowel: a e i o u, A E I O U")));
  EXPECT_FALSE(could_be_made_up("Wave"));
}

TEST(Content, IsTranslatedOnlyIfTheGameShipsIt) {
  struct Owner {
    std::string name;
    std::string description;
  };
  mark_as_shipped("Wave", "Ours");
  const LanguageScope scope(made_up_language());
  EXPECT_EQ(tr_name(Owner{"Wave", "Ours"}).view(), "WWâvvé");
  EXPECT_EQ(tr_name(Owner{"Wave", "A namesake"}).view(), "Wave");
  EXPECT_EQ(tr_content(Owner{"Wave", "Ours"}, "A new banner").view(), "A new banner");
  EXPECT_EQ(tr_description(Owner{"Mine", "Ours"}).view(), "Ours");
}

}  // namespace
}  // namespace pd
