#include <gmock/gmock.h>

#include "editor/key_editing.hpp"
#include "io/disk.hpp"
#include "levels/level_file.hpp"
#include "screens/editor/layout.hpp"
#include "screens/sitting.hpp"

namespace pd::test {
namespace {

class Editor : public testing::Test, public Sitting {
 protected:
  void edit(std::string_view body) {
    file = save_level(body);
    start(Opening::editor, to_utf8(file));
    frame();
  }

  void click(Vec2 at) {
    frame(clicking(at));
    frame({.pointer = {at.x, at.y}});
  }

  void drag(Vec2 from, Vec2 to) {
    frame(clicking(from));
    frame({.pointer = {.x = to.x, .y = to.y, .moved = true, .held = true}});
    frame({.pointer = {to.x, to.y}});
  }

  void drag_on_field(Vec2 from, Vec2 to) {
    drag(editor_layout::from_field(from), editor_layout::from_field(to));
  }

  void press(EditKey key) { frame({.keystrokes = {{key}}}); }

  std::string saved() {
    press(EditKey::save);
    return bytes_at(file).substr(std::string_view("name = \"Test\"\n").size());
  }

  std::filesystem::path file;
};

TEST_F(Editor, ADraggedTurretIsSavedButNotWhileItIsInsideThePlanet) {
  edit("[[turret]] # mine\n[[wave]]\n");
  drag_on_field({-730, -190}, {612, 298});
  const std::string moved = "[[turret]] # mine\nposition = [600, 300]\n[[wave]]\n";
  EXPECT_EQ(saved(), moved);
  wait(1);
  EXPECT_EQ(world().level->turrets[0].position, Vec2(600, 300));

  drag_on_field({600, 300}, {0, 0});
  EXPECT_EQ(saved(), moved);
  EXPECT_THAT(notice(), testing::HasSubstr("inside the planet"));
  press(EditKey::enter);
  EXPECT_EQ(screen(), "editor");
  draw();
  press(EditKey::undo);
  press(EditKey::undo);
  EXPECT_EQ(saved(), "[[turret]] # mine\n[[wave]]\n");
}

TEST_F(Editor, AWaveIsDraggedToItsPlaceAndPlayedFromThere) {
  edit("[[wave]]\ndarts = 1\n[[wave]]\ndarts = 2\n");
  drag({200, 970}, {1200, 970});
  EXPECT_EQ(saved(), "[[wave]]\ndarts = 2\n[[wave]]\ndarts = 1\n");
  press(EditKey::enter);
  ASSERT_EQ(screen(), "try out");
  wait(1);
  EXPECT_EQ(world().waves.index, 1);
  press(EditKey::enter);
  ASSERT_EQ(screen(), "editor");
  press(EditKey::erase);
  EXPECT_EQ(saved(), "[[wave]]\ndarts = 2\n");
  EXPECT_TRUE(context().profile.replay_names().empty());
}

// A search for a space finds them all, and Tab goes from box to box.
TEST_F(Editor, EveryNumberOfEveryTableCanBeTyped) {
  edit("[moon]\n[[turret]]\n[[wave]]\n");
  Level wanted = load_level(file).value.value_or(Level{});
  std::vector<KeyTable> tables = fixed_tables(wanted);
  tables.push_back(table_of(wanted.waves.at(0)));
  tables.push_back(table_of(wanted.turrets.at(0)));
  tables.push_back(tables_of(wanted).at(fixed_tables(wanted).size()));
  Controls typing;
  for (const KeyTable& table : tables) {
    for (const Key& key : table.keys) {
      if (std::holds_alternative<FlagKey>(key.slot) || std::holds_alternative<WordKey>(key.slot))
        continue;
      step_number(key, 1);
      typing.keystrokes.insert(typing.keystrokes.end(),
                               {{EditKey::tab}, {.text = typed_form(key)}});
    }
  }
  click({1740, 104});
  click({1600, 157});
  frame({.keystrokes = {{.text = " "}}});
  frame(typing);
  press(EditKey::save);
  EXPECT_EQ(notice(), "");
  EXPECT_EQ(write_level(load_level(file).value.value_or(Level{})), write_level(wanted));
}

TEST_F(Editor, LeavingAsksAndClosingTheWindowKeepsTheWork) {
  edit("[[wave]]\n");
  press(EditKey::duplicate);
  press(EditKey::escape);
  ASSERT_TRUE(choose("Keep editing"));
  quit();

  start(Opening::editor, to_utf8(file));
  draw();
  ASSERT_TRUE(choose("Restore them"));
  press(EditKey::escape);
  ASSERT_TRUE(choose("Save and leave"));
  EXPECT_EQ(screen(), "title");
  EXPECT_EQ(bytes_at(file), "name = \"Test\"\n[[wave]]\n\n[[wave]]\n");
}

TEST_F(Editor, AnOutsideEditIsLoadedUnlessThereIsWorkToLose) {
  edit("[[wave]]\n");
  save_level("[[wave]]\ndarts = 5\n");
  wait(1);
  EXPECT_EQ(world().level->waves[0].darts, 5);
  press(EditKey::duplicate);
  save_level("[[wave]]\ndarts = 6\n");
  ASSERT_TRUE(wait_for("question", 1));
  ASSERT_TRUE(choose("Save a copy"));
  EXPECT_EQ(load_level(file).value.value_or(Level{}).waves.size(), 1U);
  EXPECT_EQ(load_level(data_dir() / "levels/test.toml").value.value_or(Level{}).waves.size(), 2U);
}

TEST_F(Editor, ARemixJoinsThePlayersLevelsAndCanBeShared) {
  replace_arcade_levels(easy_win);
  start(Opening::level_select);
  ASSERT_TRUE(choose("Remix"));
  click({1430, 38});
  ASSERT_TRUE(find("Copy its text"));
  wait_for_calm();
  const std::string copied = frame(pressing(&MenuPresses::confirm)).copy;
  EXPECT_THAT(copied, testing::HasSubstr(" remix\"\n"));
  EXPECT_EQ(bytes_at(list_folder(data_dir() / "levels").at(0)), copied);
  press(EditKey::escape);
  ASSERT_TRUE(choose("More levels"));
  EXPECT_TRUE(find("Edit"));
}

}  // namespace
}  // namespace pd::test
