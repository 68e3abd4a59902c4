#include "text/translation.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "support/paths.hpp"
#include "text/format.hpp"
#include "text/language_list.hpp"
#include "text/plural_rule.hpp"
#include "text/tr.hpp"

namespace pd::test {
namespace {

std::filesystem::path shipped_languages() {
  return source_dir() / "assets/languages";
}

TEST(Translation, ReadsAFileAsEditorsSaveItAndFallsBackToEnglish) {
  const Loaded<Translation> read = Translation::read(
      "\uFEFF# a comment\r\nmsgid \"\"\r\nmsgstr \"Plural-Forms: nplurals=2; plural=n>1;\\n\"\r\n"
      "msgid \"Fire\"\nmsgstr \"\"\n  \"Feu \\\"{who}\\\"\"\n\"\\n!\"\n\n"
      "msgctxt \"a button\"\nmsgid \"Fire\"\nmsgstr \"Tir\"\n"
      "#, fuzzy\nmsgid \"Unsure\"\nmsgstr \"Douteux\"\n"
      "#, fuzzy\n#~ msgid \"Old\"\n#~ msgstr \"Vieux\"\n"
      "msgid \"{n} wave\"\nmsgid_plural \"{n} waves\"\nmsgstr[0] \"{n} vague\"\nmsgstr[1] \"\"\n"
      "msgid \"Empty\"\nmsgstr \"\"",
      "fr.po");
  ASSERT_TRUE(read.value) << describe(read.problems);
  const LanguageScope scope(*read.value);
  EXPECT_EQ(tr("Fire", {{"who", "A"}}).view(), "Feu \"A\"\n!");
  EXPECT_EQ(tr(in_context("a button", "Fire")).view(), "Tir");
  EXPECT_EQ(tr(plural("{n} wave", "{n} waves", 0)).view(), "0 vague");
  EXPECT_EQ(tr(plural("{n} wave", "{n} waves", 2)).view(), "2 waves");
  for (const char* untranslated : {"Unsure", "Old", "Empty", "Absent", ""}) {
    EXPECT_EQ(tr(untranslated).view(), untranslated);
  }
}

TEST(Translation, NamesTheLineAndTheCauseOfAFault) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "expected msgid, but the file ends"},
      {"msgid \"a\"\nmsgstr \"b", "x.po:2:1: the closing quote is missing"},
      {"msgid \"a\"\nmsgstr \"say \"b\"\"", "x.po:2:1: a quote inside"},
      {"msgid \"a\"\nmsgstr “b”", "x.po:2:1: the text must be in straight"},
      {"msgid \"a\"\nmsgstr \"b\\", "x.po:2:1: a backslash"},
      {"msgid \"a\"\nmsgstr \"\xe9\"", "x.po:2:1: the file must be saved as UTF-8"},
      {"msgid \"a\"\nmsgid \"b\"", "x.po:2:1: expected msgstr"},
      {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"c\"", "x.po:3:1: expected msgstr[0]"},
      {"\"a\"", "x.po:1:1: expected msgid"},
      {"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"", "x.po:3:1: line 1 has the same"},
      {"msgid \"\"\nmsgstr \"Plural-Forms: plural=EXPRESSION;\"", "x.po:1:1: Plural-Forms"}};
  for (const auto& [po, complaint] : cases) {
    EXPECT_THAT(describe(Translation::read(po, "x.po").problems), testing::HasSubstr(complaint));
  }
}

TEST(PluralRule, IsWorkedOutAsCWould) {
  const char* russian =
      "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)";
  for (const auto& [count, form] :
       {std::pair{0U, 2U}, {1, 0}, {2, 1}, {5, 2}, {11, 2}, {12, 2}, {21, 0}, {104, 1}}) {
    EXPECT_EQ(plural_form(russian, count), form) << count;
  }
  EXPECT_EQ(plural_form("9 - 2 * 3 - !n + 4 / n", 0), 2U);
  for (const char* broken : {"", "n >", "(n", "n ? 1", "n = 1", "m"}) {
    EXPECT_FALSE(plural_form(broken, 1)) << broken;
  }
}

TEST(LanguageList, ServesALocaleByItsCountryOrElseItsLanguage) {
  const ListedLanguage listed[] = {{"de", ""}, {"pt_BR", ""}, {"pt_PT", ""}};
  EXPECT_EQ(language_for("pt-pt", listed), "pt_PT");
  EXPECT_EQ(language_for("pt", listed), "pt_BR");
  EXPECT_EQ(language_for("de_AT.UTF-8", listed), "de");
  EXPECT_FALSE(language_for("d", listed));
}

TEST(ShippedLanguages, AllLoad) {
  const std::vector<ListedLanguage> listed = list_languages(shipped_languages());
  EXPECT_GE(listed.size(), 9U);
  for (const ListedLanguage& language : std::span(listed).subspan(1)) {
    EXPECT_EQ(describe(Translation::load(shipped_languages() / (language.code + ".po")).problems),
              "");
  }
}

TEST(ShippedLanguages, WriteNumbersAndDatesInTheirOwnWay) {
  const Loaded<Translation> german = Translation::load(shipped_languages() / "de.po");
  ASSERT_TRUE(german.value);
  const LanguageScope scope(*german.value);
  EXPECT_EQ(decimal_text(1250.5).view(), "1.250,5");
  EXPECT_EQ(date_text("2026-12-25").view(), "25.12.2026");
}

}  // namespace
}  // namespace pd::test
