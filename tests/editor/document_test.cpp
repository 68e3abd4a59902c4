#include "editor/document.hpp"

#include <gmock/gmock.h>

#include "io/disk.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

class EditedFile : public testing::Test {
 protected:
  EditedFile() { put_bytes(file, original); }

  std::unique_ptr<Document> open(const std::optional<std::filesystem::path>& path) {
    return Document::open(path, {scratch.path() / "game", data}, backups).value.value();
  }

  static void set_bombs(Document& document, std::int32_t bombs) {
    Draft draft = document.draft();
    draft.level.waves[0].bombs = bombs;
    document.history.change(draft);
    document.history.end_step();
    document.update(0);
  }

  ScratchDir scratch;
  std::filesystem::path data = scratch.path() / "data";
  std::filesystem::path file = scratch.path() / "mine.toml";
  Backups backups{data, false};
  std::string original = "name = 'Mine'\n[[wave]]\nbombs = 1 # few\n";
};

TEST_F(EditedFile, SavingAfterUndoingEverythingGivesTheFirstBytes) {
  const auto document = open(file);
  set_bombs(*document, 2);
  EXPECT_FALSE(document->save());
  EXPECT_EQ(bytes_at(file), "name = 'Mine'\n[[wave]]\nbombs = 2 # few\n");
  EXPECT_FALSE(document->is_modified());
  document->history.undo();
  EXPECT_TRUE(document->is_modified());
  EXPECT_FALSE(document->save());
  EXPECT_EQ(bytes_at(file), original);
}

TEST_F(EditedFile, AShippedLevelIsNeverWrittenEvenThroughALink) {
  const auto shipped = scratch.path() / "game/levels/extra/mine.toml";
  put_bytes(shipped, original);
  std::filesystem::create_symlink(shipped, scratch.path() / "link.toml");
  for (const auto& path : {shipped, scratch.path() / "link.toml"}) {
    const auto document = open(path);
    set_bombs(*document, 2);
    EXPECT_FALSE(document->save());
  }
  EXPECT_EQ(bytes_at(shipped), original);
  EXPECT_THAT(list_folder(data / "levels"), testing::ElementsAre(data / "levels/mine-remix-2.toml",
                                                                 data / "levels/mine-remix.toml"));
}

TEST_F(EditedFile, ALevelWithNoRoomToPlayOpensButIsNotSaved) {
  put_bytes(file, original + "[[turret]]\nposition = [0, 0]");
  const auto document = open(file);
  set_bombs(*document, 2);
  EXPECT_THAT(document->save().value_or(Problem{}).cause, testing::HasSubstr("inside the planet"));
  EXPECT_THAT(bytes_at(file), testing::StartsWith(original));
}

TEST_F(EditedFile, AnOutsideEditIsNoticedAndNeverOverwrittenUnasked) {
  const auto document = open(file);
  set_bombs(*document, 2);
  put_bytes(file, original + "darts = 3\n");
  EXPECT_TRUE(document->save());
  EXPECT_EQ(bytes_at(file), original + "darts = 3\n");
  document->update(1);
  EXPECT_TRUE(document->update(1));

  EXPECT_EQ(describe(document->reload()), "");
  EXPECT_EQ(document->draft().level.waves[0].darts, 3);
  document->history.undo();
  EXPECT_EQ(document->draft().level.waves[0].bombs, 2);
}

TEST_F(EditedFile, ANameCannotLeadOutOfTheFolder) {
  const auto document = open(std::nullopt);
  Draft draft = document->draft();
  draft.level.name = "../\u6708: A/B";
  document->history.change(draft);
  EXPECT_FALSE(document->save());
  EXPECT_EQ(document->path(), data / "levels" / path_from_utf8("\u6708-a-b.toml"));
}

}  // namespace
}  // namespace pd::test
