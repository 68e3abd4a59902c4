// The layout check can fail, in each of its ways.

#include "screens/layout_check.hpp"

#include <gmock/gmock.h>

#include <functional>

#include "gfx/screenshot.hpp"
#include "ui/widgets.hpp"

namespace pd::test {
namespace {

std::vector<std::string> faults_of(const std::function<void(Canvas&)>& draw) {
  Offscreen offscreen(160, 90, binary_dir() / "share/planetary-defense/fonts");
  Sketch sketch;
  offscreen.begin_frame().watch(&sketch);
  draw(offscreen.canvas());
  return sketch.faults(layout_rect, 0.5, true);
}

TEST(LayoutCheck, NamesEachKindOfFault) {
  EXPECT_THAT(
      faults_of([](Canvas& canvas) {
        canvas.text("Fine", {100, 100}, {});
        canvas.text("Far too long", {100, 200}, {.max_width = 60});
        canvas.text(long_own_text(), {100, 250}, {.max_width = 60});
        canvas.paragraph("Unbreakable", {100, 300}, {.max_width = 90}, 30);
        canvas.text("One", {100, 400}, {});
        canvas.text("Two", {120, 410}, {});
        draw_plate(canvas, {90, 480, 60, 40});
        canvas.text("Spilling over", {100, 500}, {});
        canvas.text("Edge", {1900, 600}, {.align = Align::left});
        canvas.text("Tiny", {100, 700}, {.size = 23});
        canvas.note({.kind = Drawn::Kind::target, .rect = {100, 800, 200, 79}, .text = "Low"});
      }),
      testing::ElementsAre("\"Far too long\" is cut", testing::EndsWith(" is cut"),
                           "\"One\" overlaps the text \"Two\"",
                           "\"Spilling over\" crosses the edge of the box \"\"", "\"Edge\" is cut",
                           "\"Tiny\" is text under 12 px", "\"Low\" is a target under 40 px"));
}

}  // namespace
}  // namespace pd::test
