#include "editor/backups.hpp"

#include <gmock/gmock.h>

#include "editor/document.hpp"
#include "io/disk.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

// One copy of the game with an editor open. Destroying it is a crash.
struct OpenEditor {
  OpenEditor(const std::filesystem::path& data, const std::optional<std::filesystem::path>& file)
      : backups(data, false), document(Document::open(file, {"", data}, backups).value.value()) {}

  std::optional<Problem> wait(double seconds) {
    document->update(seconds);
    const std::optional<Problem> failure = backups.update(seconds);
    return failure ? failure : backups.update(0);
  }

  std::optional<Problem> set_bombs(std::int32_t bombs) {
    Draft draft = document->draft();
    draft.level.waves[0].bombs = bombs;
    document->history.change(draft);
    document->history.end_step();
    return wait(0);
  }

  std::int32_t offered() const {
    const Draft* found = document->found_backup();
    return found != nullptr ? found->level.waves[0].bombs : -1;
  }

  std::optional<Problem> quit() {
    document->close(true);
    return backups.finish();
  }

  Backups backups;
  std::unique_ptr<Document> document;
};

class UnsavedLevel : public testing::Test {
 protected:
  UnsavedLevel() { put_bytes(file, original); }

  OpenEditor open(const std::optional<std::filesystem::path>& path) const { return {data, path}; }
  void fill_disk() const { put_bytes(data / "drafts", "a file where the folder should be"); }
  void make_room() const { std::filesystem::remove(data / "drafts"); }

  ScratchDir scratch;
  std::filesystem::path data = scratch.path() / "data";
  std::filesystem::path file = scratch.path() / "mine.toml";
  std::string original = "name = 'Mine'\n[[wave]]\nbombs = 1 # few\n";
  std::vector<std::optional<std::filesystem::path>> subjects{file, std::nullopt};
};

TEST_F(UnsavedLevel, ABackupFromTheSecondReleaseIsOfferedBack) {
  // That release named it by the hash of the subject alone.
  put_bytes(data / "drafts/e220a8397b1dcdaf.toml",
            bytes_at(source_dir() / "tests/released/format-2/draft.toml"));
  OpenEditor editor = open(std::nullopt);
  editor.document->restore_backup();
  EXPECT_EQ(editor.document->draft().level.name, "My level");
  EXPECT_EQ(editor.document->draft().level.waves.size(), 2U);
  EXPECT_FALSE(editor.quit());
  EXPECT_EQ(list_folder(data / "drafts").size(), 1U);
}

TEST_F(UnsavedLevel, ABackupFromTheThirdReleaseIsOfferedBack) {
  const std::string name = "drafts/e220a8397b1dcdaf-43484edd.toml";
  put_bytes(data / name, bytes_at(source_dir() / "tests/released/format-3-campaign/data" / name));
  OpenEditor editor = open(std::nullopt);
  ASSERT_NE(editor.document->found_backup(), nullptr);
  editor.document->restore_backup();
  EXPECT_EQ(editor.document->draft().level.name, "My level");
  EXPECT_EQ(editor.document->draft().level.waves.size(), 2U);
}

TEST_F(UnsavedLevel, ACrashLosesNothing) {
  for (const auto& path : subjects) {
    open(path).set_bombs(7);
    EXPECT_FALSE(open(path).quit());        // with the question unanswered
    open(path).document->restore_backup();  // and a crash at once
    OpenEditor editor = open(path);
    editor.document->restore_backup();
    EXPECT_EQ(editor.document->draft().level.waves[0].bombs, 7);
    EXPECT_FALSE(editor.document->save());
    EXPECT_FALSE(editor.quit());
    EXPECT_TRUE(std::filesystem::is_empty(data / "drafts"));
  }
  EXPECT_EQ(bytes_at(file), "name = 'Mine'\n[[wave]]\nbombs = 7 # few\n");
}

TEST_F(UnsavedLevel, WorkRestoredAfterAnOutsideEditDoesNotOverwriteIt) {
  open(file).set_bombs(7);
  put_bytes(file, original + "darts = 3\n");
  const OpenEditor editor = open(file);
  editor.document->restore_backup();
  EXPECT_TRUE(editor.document->save());
  EXPECT_FALSE(editor.document->save_as_copy());
  EXPECT_EQ(bytes_at(file), original + "darts = 3\n");
}

TEST_F(UnsavedLevel, EditorsOnOneLevelNeitherSeeNorRemoveEachOthersWork) {
  for (const auto& path : subjects) {
    {
      OpenEditor one = open(path);
      one.set_bombs(3);
      OpenEditor other = open(path);
      EXPECT_EQ(other.offered(), -1);
      other.set_bombs(4);
      OpenEditor saver = open(path);
      saver.set_bombs(5);
      EXPECT_FALSE(saver.document->save());
      EXPECT_FALSE(saver.quit());
    }
    const OpenEditor editor = open(path);
    std::vector offers{editor.offered()};
    editor.document->discard_backup();
    offers.push_back(editor.offered());
    EXPECT_THAT(offers, testing::UnorderedElementsAre(3, 4));
    editor.document->discard_backup();
    EXPECT_EQ(editor.offered(), -1);
  }
}

TEST_F(UnsavedLevel, ABackupThatIsTakenAwayIsWrittenAgain) {
  {
    OpenEditor editor = open(file);
    editor.set_bombs(3);
    std::filesystem::remove_all(data / "drafts");
    editor.wait(2);
  }
  EXPECT_EQ(open(file).offered(), 3);
}

TEST_F(UnsavedLevel, AFailureIsReportedOnceAndTriedAgainEvenAfterTheEditorHasClosed) {
  {
    fill_disk();
    OpenEditor editor = open(file);
    EXPECT_THAT(describe(editor.set_bombs(3).value_or(Problem{})), testing::HasSubstr("drafts"));
    editor.document->close(true);
    EXPECT_FALSE(editor.wait(2));
    EXPECT_TRUE(editor.backups.is_failing());

    editor.document = Document::open(file, {"", data}, editor.backups).value.value();
    EXPECT_EQ(editor.offered(), 3);
    editor.document->close(true);
    make_room();
    EXPECT_FALSE(editor.wait(2));
    EXPECT_FALSE(editor.backups.is_failing());
  }
  EXPECT_EQ(open(file).offered(), 3);
}

TEST_F(UnsavedLevel, QuittingFailsOnlyIfWorkIsLost) {
  fill_disk();
  OpenEditor loser = open(file);
  loser.set_bombs(3);
  EXPECT_TRUE(loser.quit());
  OpenEditor saver = open(file);
  saver.set_bombs(4);
  EXPECT_FALSE(saver.document->save());
  EXPECT_FALSE(saver.quit());
  make_room();
  EXPECT_FALSE(loser.quit());
}

}  // namespace
}  // namespace pd::test
