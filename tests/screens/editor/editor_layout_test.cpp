#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>
#include <utility>

#include "editor/key_words.hpp"
#include "gfx/screenshot.hpp"
#include "io/disk.hpp"
#include "levels/level_tables.hpp"
#include "screens/editor/layout.hpp"
#include "screens/layout_check.hpp"

namespace pd::test {
namespace {

// Paused, since the preview and the pilots are slow and play no part in the layout.
void open_in_editor(Sitting& sitting, std::string_view top, std::string_view body) {
  const std::filesystem::path file = sitting.save_level("");
  put_bytes(file, fmt::format("{}\n{}", top, body));
  sitting.start(Opening::editor, to_utf8(file));
  sitting.frame({.keystrokes = {{EditKey::space}}});
}

// It leaves the panel at its top again.
std::set<std::string> faults_down_the_panel(Sitting& sitting, Viewport viewport, bool by_touch) {
  const Rect panel = lay_out_editor(sitting.context().input).inspector;
  const Vec2 pixel = viewport.layout_to_pixel(panel.centre());
  const auto swipe = [&](double heights) {
    const double pixels = heights * panel.height * viewport.scale();
    sitting.game().update({.pointer = {.x = pixel.x, .y = pixel.y, .swipe = pixels}}, viewport, 0);
  };
  std::set<std::string> faults;
  std::vector<std::string> seen_before;
  for (;; swipe(-0.8)) {
    Canvas& canvas = sitting.offscreen().canvas();
    canvas.begin_frame(viewport.width / 8, viewport.height / 8);
    Sketch sketch;
    canvas.watch(&sketch);
    sitting.game().draw(canvas);
    canvas.watch(nullptr);
    for (const std::string& fault : sketch.faults(viewport.visible(), viewport.scale(), by_touch)) {
      faults.insert(fault);
    }
    std::vector<std::string> seen;
    for (const Sketch::Mark& mark : sketch.marks) {
      if (panel.contains(mark.drawn.rect.centre())) seen.push_back(mark.text);
    }
    if (std::exchange(seen_before, seen) == seen) break;
  }
  EXPECT_THAT(seen_before, testing::Contains("moon.radius"));
  swipe(1000);
  return faults;
}

TEST_P(Layout, Editor) {
  own_words.insert(own_words.end(), {"test.toml", ".toml"});
  std::string waves;
  for (int i = 0; i < 14; ++i) {
    waves += fmt::format("[[wave]]\nbombs = 12\ndarts = 100\nmissiles = 1\nbanner = '{}'\n",
                         long_own_text(20));
  }
  open_in_editor(sitting, fmt::format("name = '{0}'\ndescription = '{0}'", long_own_text(100)),
                 "clear_score = 1000000000\n[moon]\n[[turret]]\n" + waves);
  expect_good_layout(Sizes::editor);
}

// A search for a space finds every key. They are too many to point at one by one, so their help is
// measured instead.
TEST_P(Layout, EditorKeys) {
  open_in_editor(sitting, "name = 'Test'", "[moon]\n[[turret]]\n[[wave]]\n");
  for (const Keystroke& stroke : {Keystroke{EditKey::find}, {.text = " "}, {EditKey::enter}}) {
    sitting.frame({.keystrokes = {stroke}});
  }
  Level level = level_with_every_table();
  const FrameInput& input = sitting.context().input;
  for (const Viewport viewport : {Viewport{1280, 720}, Viewport{1024, 768}}) {
    const bool by_touch = viewport.width == 1024;
    sitting.game().fit_to(by_touch ? viewport.scale() : 0);
    sitting.game().update({}, viewport, 0);
    const EditorLayout layout = lay_out_editor(input);
    EXPECT_THAT(faults_down_the_panel(sitting, viewport, by_touch), testing::IsEmpty());
    for (const KeyTable& table : tables_of(level)) {
      for (const Key& key : table.keys) {
        const Vec2 room{layout.footer.width - 8, layout.footer.height};
        EXPECT_TRUE(fit_text(input.ruler, key_help(table.name, key), room, {.size = 23}).whole)
            << key.name;
      }
    }
  }
}

TEST_P(Layout, EditorQuestions) {
  open_in_editor(sitting, "name = 'Test'", "[[wave]]\n");
  sitting.frame({.keystrokes = {{EditKey::duplicate}}});
  sitting.save_level("[[wave]]\ndarts = 1\n");
  ASSERT_TRUE(sitting.wait_for("question", 1));
  expect_good_layout(Sizes::editor);
}

}  // namespace
}  // namespace pd::test
