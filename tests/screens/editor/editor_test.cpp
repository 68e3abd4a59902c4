#include <gmock/gmock.h>

#include "editor/draft.hpp"
#include "editor/key_editing.hpp"
#include "gfx/screenshot.hpp"
#include "io/disk.hpp"
#include "levels/level_file.hpp"
#include "screens/editor/layout.hpp"
#include "screens/layout_check.hpp"

namespace pd::test {
namespace {

class Editor : public testing::Test, public Sitting {
 protected:
  void edit(std::string_view body) {
    file = save_level(body);
    start(Opening::editor, to_utf8(file));
    frame();
  }

  EditorLayout layout() const { return lay_out_editor(context().input); }

  // Of the control with this label, or of the box with this id.
  Rect place_of(std::string_view label) {
    Canvas& canvas = offscreen().begin_frame();
    Sketch sketch;
    canvas.watch(&sketch);
    game().draw(canvas);
    canvas.watch(nullptr);
    for (const Sketch::Mark& mark : sketch.marks) {
      if (mark.drawn.kind != Drawn::Kind::text && mark.text == label) return mark.drawn.rect;
    }
    ADD_FAILURE() << "nothing is labelled " << label;
    return {};
  }

  void click(Vec2 at) {
    frame(clicking(at));
    frame({.pointer = {at.x, at.y}});
  }

  // Never the second of a pair.
  void click(std::string_view label) {
    for (int i = 0; i < 3; ++i) frame({}, 0.2);
    click(place_of(label).centre());
  }

  void drag(Vec2 from, Vec2 to) {
    frame(clicking(from));
    frame({.pointer = {.x = to.x, .y = to.y, .moved = true, .held = true}});
    frame({.pointer = {to.x, to.y}});
  }

  void drag_on_field(Vec2 from, Vec2 to) {
    drag(layout().from_field(from), layout().from_field(to));
  }

  void type(std::vector<Keystroke> keystrokes) { frame({.keystrokes = std::move(keystrokes)}); }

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
  const Rect track = layout().wave_track;
  drag(column_of(track, 0, 2).centre(), column_of(track, 1, 2).centre());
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
      const std::string before = typed_form(key);
      step_number(key, 1);
      if (!flaws_of(wanted).empty()) set_typed(key, before);  // or it could not be saved
      typing.keystrokes.insert(typing.keystrokes.end(),
                               {{EditKey::tab}, {.text = typed_form(key)}});
    }
  }
  press(EditKey::find);
  frame({.keystrokes = {{.text = " "}}});
  frame(typing);
  press(EditKey::save);
  EXPECT_EQ(notice(), "");
  EXPECT_EQ(write_level(load_level(file).value.value_or(Level{})), write_level(wanted));
}

TEST_F(Editor, ANumberIsSteppedDraggedAndTyped) {
  edit("[[wave]]\n");
  const Rect box = place_of("wave.darts");
  for (int quickly = 0; quickly < 3; ++quickly) click({box.right() - 5, box.centre().y});
  EXPECT_EQ(saved(), "[[wave]]\ndarts = 3\n");
  drag(box.centre(), box.centre() + Vec2{60, 0});
  EXPECT_EQ(saved(), "[[wave]]\ndarts = 7\n");
  click("wave.darts");
  type({{.text = "12"}, {EditKey::up}, {EditKey::tab, true}});
  type({{.text = "4"}, {EditKey::enter}});
  EXPECT_EQ(saved(), "[[wave]]\nbombs = 4\ndarts = 13\n");
}

TEST_F(Editor, WhatCannotBeUsedOrIsGivenUpLeavesTheOldValue) {
  edit("[[wave]]\ndarts = 2\n");
  click("wave.darts");
  type({{.text = "5"}, {EditKey::escape}});
  EXPECT_EQ(screen(), "editor");
  click("wave.darts");
  type({{.text = "5"}, {.text = "x"}, {EditKey::enter}});
  EXPECT_THAT(notice(), testing::HasSubstr("Darts takes a whole number"));
  EXPECT_EQ(saved(), "[[wave]]\ndarts = 2\n");
}

TEST_F(Editor, AnInputMethodShowsWhatItComposesAndThenTypesTheName) {
  edit("[[wave]]\n");
  click("Level");
  click(".name");
  const Rect caret = frame({.keystrokes = {{.key = EditKey::composing, .text = "つき"}}}).caret;
  EXPECT_TRUE(place_of(".name").contains(caret.centre()));
  EXPECT_THAT(words_shown(), testing::Contains("つき"));
  type({{.text = "月"}});
  EXPECT_THAT(words_shown(), testing::Not(testing::Contains(testing::HasSubstr("つき"))));
  press(EditKey::save);
  EXPECT_THAT(bytes_at(file), testing::StartsWith("name = \"月\""));
}

TEST_F(Editor, UndoIsTheBoxsWhileItHasSomethingToUndo) {
  edit("[[wave]]\n");
  press(EditKey::duplicate);
  click("Level");
  click(".name");
  type({{.text = "One "}, {.text = "two"}, {EditKey::undo}, {.text = "more"}, {EditKey::save}});
  EXPECT_THAT(bytes_at(file), testing::StartsWith("name = \"One more\""));
  click(".name");
  press(EditKey::undo);
  EXPECT_EQ(saved(), "[[wave]]\n\n[[wave]]\n");
}

TEST_F(Editor, AHeldDeleteTakesOneWave) {
  edit("[[wave]]\n[[wave]]\n[[wave]]\ndarts = 1\n");
  type({{EditKey::end}, {EditKey::erase}, {.key = EditKey::erase, .repeat = true}});
  EXPECT_EQ(saved(), "[[wave]]\n[[wave]]\n");
}

TEST_F(Editor, AFingerDragsATurretStraightUpInOneStep) {
  edit("[[turret]]\n[[wave]]\n");
  game().fit_to(smallest_editor_scale);
  frame();
  for (const double y : {-190, -100, 100, 200}) {
    const Vec2 at = layout().from_field({-730, y});
    frame({.fingers = {{{true, y == -190, at.x / layout_rect.width, at.y / layout_rect.height}}},
           .last_device = Device::touch});
  }
  frame({.last_device = Device::touch});
  EXPECT_EQ(saved(), "[[turret]]\nposition = [-740, 200]\n[[wave]]\n");
  press(EditKey::undo);
  EXPECT_EQ(saved(), "[[turret]]\n[[wave]]\n");
}

TEST_F(Editor, WorkThatCannotBeBackedUpIsReportedAndFailsTheExit) {
  put_bytes(data_dir() / "drafts", "a file where the folder should be");
  edit("[[wave]]\n");
  press(EditKey::duplicate);
  wait(0.1);
  EXPECT_THAT(notice(), testing::HasSubstr("drafts"));
  EXPECT_TRUE(game().save_on_exit());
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
  click("Share");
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
