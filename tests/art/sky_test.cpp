#include "art/sky.hpp"

#include <gtest/gtest.h>

#include "gfx/pictures.hpp"

namespace pd::test {
namespace {

TEST(Sky, FillsAWindowOfAnyShape) {
  for (const Viewport size : {Viewport{400, 40}, Viewport{40, 300}, Viewport{1, 1}}) {
    Offscreen screen(size.width, size.height, fonts_dir());
    const Screenshot picture = picture_of(screen, [](Canvas& canvas) { draw_sky(canvas, {}, 0); });
    EXPECT_GT(picture.at(0, 0).b, 0.02);
    EXPECT_GT(picture.at(size.width - 1, size.height - 1).b, 0.02);
  }
}

}  // namespace
}  // namespace pd::test
