#include "levels/trash.hpp"

#include <gmock/gmock.h>

#include "io/disk.hpp"
#include "levels/catalogue.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

class Trash : public testing::Test {
 protected:
  std::size_t listed() const { return list_levels(scratch.path() / "game", data).size(); }

  ScratchDir scratch;
  std::filesystem::path data = scratch.path() / "data";
  std::filesystem::path file = data / "levels/mine.toml";
};

TEST_F(Trash, ADeletedLevelLeavesTheListAndComesBackWhole) {
  const std::size_t without = listed();
  put_bytes(file, "not even a level");
  const DeletedLevel deleted = delete_level(file, data).value.value_or(DeletedLevel{});
  EXPECT_EQ(listed(), without);
  EXPECT_EQ(undelete_level(deleted).value, file);
  EXPECT_EQ(bytes_at(file), "not even a level");
  EXPECT_THAT(describe(undelete_level(deleted).problems), testing::HasSubstr("brought back"));
}

TEST_F(Trash, NamesakesNeverOverwriteEachOther) {
  std::vector<DeletedLevel> deleted;
  for (const char* text : {"first", "second"}) {
    put_bytes(file, text);
    deleted.push_back(delete_level(file, data).value.value_or(DeletedLevel{}));
  }
  put_bytes(file, "third");
  EXPECT_EQ(bytes_at(undelete_level(deleted[0]).value.value_or("")), "first");
  EXPECT_EQ(bytes_at(undelete_level(deleted[1]).value.value_or("")), "second");
  EXPECT_EQ(bytes_at(file), "third");
}

TEST_F(Trash, OnlyThePlayersOwnLevelsCanBeDeleted) {
  put_bytes(file, "mine");
  const std::filesystem::path shipped = scratch.path() / "game/levels/orbit.toml";
  put_bytes(shipped, "shipped");
  EXPECT_FALSE(delete_level(shipped, data).value);
  EXPECT_EQ(bytes_at(shipped), "shipped");
}

}  // namespace
}  // namespace pd::test
