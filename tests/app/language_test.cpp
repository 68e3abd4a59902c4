#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/rig.hpp"
#include "io/disk.hpp"
#include "text/tr.hpp"

namespace pd::test {
namespace {

using testing::HasSubstr;

class Languages : public Rig, public testing::Test {
 protected:
  void start_on(const std::vector<std::string>& locales, const Words& arguments = {}) {
    start(arguments, [&](Launch& launch) { launch.locales = locales; });
  }

  static std::string word_for_language() { return tr("Language"); }
  std::string_view notice_shown() { return context().feedback.notices.showing(); }
};

TEST_F(Languages, TheSystemsFirstThatTheGameHasIsSpoken) {
  start_on({"fi_FI", "de_AT", "fr"});
  EXPECT_EQ(word_for_language(), "Sprache");
  start_on({"en_GB", "de"});
  EXPECT_EQ(word_for_language(), "Language");
}

TEST_F(Languages, TheOptionChangesItAtOnceAndIsKeptButTheFlagIsNot) {
  start();
  choose("OPTIONS");
  choose("Language");
  choose("Deutsch");
  EXPECT_EQ(word_for_language(), "Sprache");
  quit();
  start({"--language", "fr"});
  EXPECT_EQ(word_for_language(), "Langue");
  quit();
  start_on({"fr"});
  EXPECT_EQ(word_for_language(), "Sprache");
}

TEST_F(Languages, ATranslatorsFileIsSpokenAndABrokenOneIsNamed) {
  const std::filesystem::path file = scratch.path() / "fi.po";
  put_bytes(file, "msgid \"Language\"\nmsgstr \"Kieli\"\n");
  start({"--language", to_utf8(file)});
  EXPECT_EQ(word_for_language(), "Kieli");

  put_bytes(file, "msgid \"Language\"\nmsgstr \"Kieli\n");
  start_on({"de"}, {"--language", to_utf8(file)});
  EXPECT_EQ(word_for_language(), "Language");
  EXPECT_EQ(notice_shown(), "fi.po:2:1: the closing quote is missing");

  start({"--language", "xx"});
  EXPECT_THAT(notice_shown(), HasSubstr("there is no language \"xx\"; the game has en de"));
}

}  // namespace
}  // namespace pd::test
