#include <gmock/gmock.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

#include "gfx/atlas.hpp"
#include "gfx/pictures.hpp"
#include "math/trig.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr double units_per_pixel = 4;  // on the small screen

// The area in square units that a drawing covers in white.
double area_of(const std::function<void(Canvas&)>& draw) {
  return light_in(picture_of(small_screen(), draw)) * units_per_pixel * units_per_pixel;
}

TEST(Viewport, TheFieldIsCentredAndWholeInAnyWindow) {
  const Viewport wide{3440, 1440};
  EXPECT_EQ(wide.layout_to_pixel(field_to_layout({0, 0})), Vec2(1720, 720));
  EXPECT_EQ(wide.layout_to_pixel(field_to_layout({-960, 540})), Vec2(440, 0));
  const Viewport tall{960, 2000};
  EXPECT_EQ(tall.layout_to_pixel(field_to_layout({960, -540})), Vec2(960, 1270));
  EXPECT_EQ(layout_to_field(tall.pixel_to_layout({0, 730})), Vec2(-960, 540));
  EXPECT_EQ(tall.visible().height, 4000);
}

TEST(Canvas, ShapesCoverTheirTrueAreaWhereverTheyFallBetweenPixels) {
  for (const double shift : {0.0, 1.3, 2.0}) {
    const Vec2 at{900 + shift, 500 + shift};
    const auto expect_area = [](double expected, const std::function<void(Canvas&)>& draw) {
      EXPECT_NEAR(area_of(draw), expected, 0.03 * expected);
    };
    expect_area(pi * 30 * 30, [&](Canvas& c) { c.disc(at, 30, white); });
    expect_area(pi * 200 * 200, [&](Canvas& c) { c.disc(at, 200, white); });
    expect_area(full_turn * 300 * 8, [&](Canvas& c) { c.ring(at, 300, {8}); });
    expect_area(500 * 12, [&](Canvas& c) { c.line(at, at + Vec2{400, 300}, {12}); });
    expect_area(400 * 200 - (4 - pi) * 50 * 50, [&](Canvas& c) {
      c.panel({at.x, at.y, 400, 200}, 50, white);
    });
  }
}

TEST(Canvas, TrianglesThatShareAnEdgeFillEachPixelOnce) {
  const Screenshot picture = picture_of(small_screen(), [](Canvas& canvas) {
    canvas.disc({961, 541}, 400, faded(white, 0.5));
  });
  for (int y = 75; y < 195; ++y) {
    for (int x = 180; x < 300; ++x) ASSERT_NEAR(picture.at(x, y).r, 0.5, 0.01) << x << "," << y;
  }
}

TEST(Canvas, PaintCoversAndLightAddsInOneDrawCall) {
  const Screenshot picture = picture_of(small_screen(), [](Canvas& canvas) {
    canvas.rectangle(layout_rect, rgb(0x800000));
    canvas.rectangle({0, 0, 400, 400}, rgb(0x0000ff));
    canvas.rectangle({400, 0, 400, 400}, additive(rgb(0x0000ff)));
    canvas.text("Text", {900, 900}, {});
  });
  EXPECT_EQ(picture.at(50, 50).r, 0);
  EXPECT_NEAR(picture.at(150, 50).r, 0.5, 0.01);
  EXPECT_NEAR(picture.at(150, 50).b, 1, 0.01);
  EXPECT_EQ(small_screen().canvas().draw_calls(), 1);
}

TEST(Canvas, AScopeChangesSpaceClipAndOpacityUntilItEnds) {
  const Screenshot picture = picture_of(small_screen(), [](Canvas& canvas) {
    {
      const auto field = canvas.in_field();
      const auto clip = canvas.clipped({0, 0, 400, 200});
      const auto faint = canvas.with_opacity(0.5);
      canvas.disc({0, 0}, 2000, white);
    }
    canvas.rectangle({0, 1040, 40, 40}, white);
  });
  EXPECT_NEAR(light_in(picture, {240, 85, 100, 50}), 2500, 25);
  EXPECT_NEAR(light_in(picture, {0, 260, 10, 10}), 100, 1);
  EXPECT_NEAR(light_in(picture), 2600, 25);
}

TEST(Text, InkStaysWithinTheMeasuredWidth) {
  const TextStyle style{.size = 120, .bold = true, .align = Align::centre, .spacing = 8};
  double width = 0;
  const Screenshot picture = picture_of(small_screen(), [&](Canvas& canvas) {
    width = canvas.text("HÉLIUM", {960, 540}, style) / units_per_pixel;
  });
  EXPECT_EQ(light_in(picture, {239 - width / 2, 0, width + 2, 270}), light_in(picture));
  EXPECT_GT(light_in(picture, {240 - width / 2, 0, 6, 270}), 10);
  EXPECT_GT(light_in(picture, {234 + width / 2, 0, 6, 270}), 10);
}

TEST(Text, WhatDoesNotFitEndsInAnEllipsis) {
  TextStyle style{.size = 80};
  const Screenshot expected = picture_of(small_screen(), [&](Canvas& c) {
    c.text("Ærø\u2026", {100, 540}, style);
  });
  style.max_width = small_screen().canvas().text_width("Ærø\u2026", style) + 1;
  const Screenshot cut = picture_of(small_screen(), [&](Canvas& c) {
    c.text("Ærøskøbing", {100, 540}, style);
  });
  EXPECT_EQ(cut.rgb, expected.rgb);
}

TEST(Text, ParagraphsBreakAtSpacesNewlinesAndOverlongWords) {
  Canvas& canvas = small_screen().canvas();
  TextStyle style;
  style.max_width = canvas.text_width("mm mm", style);
  EXPECT_EQ(canvas.paragraph_lines("mm mm mm", style), 2);
  EXPECT_EQ(canvas.paragraph_lines("m\n\nm", style), 3);
  EXPECT_EQ(canvas.paragraph_lines("mmmmmmmmm", style), 3);
  style.max_width = 1;
  EXPECT_EQ(canvas.paragraph_lines("éé", style), 2);
}

TEST(Text, StrayBytesShowAsReplacementCharacters) {
  const auto shown = [](std::string_view text) {
    return picture_of(small_screen(),
                      [&](Canvas& c) {
                        c.text(text, {99, 540}, {.size = 80});
                      })
        .rgb;
  };
  EXPECT_EQ(shown("x\xffx\xe2\x82"), shown("x\ufffdx\ufffd\ufffd"));
}

TEST(Text, AScriptThatTheTypefaceLacksComesFromASystemFont) {
  if (!std::filesystem::exists("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")) GTEST_SKIP();
  const auto shown = [](std::string_view text) {
    return picture_of(small_screen(),
                      [&](Canvas& c) {
                        c.text(text, {99, 540}, {.size = 99});
                      })
        .rgb;
  };
  EXPECT_NE(shown("\u10d0"), shown("\u10d1"));  // with no glyph both would be the same box
}

TEST(Text, ACharacterThatNoFontHasShowsAsABox) {
  EXPECT_GT(area_of([](Canvas& c) { c.text("\U0010fffd", {99, 540}, {.size = 99}); }), 500);
}

TEST(Text, AFullAtlasLosesNothing) {
  const auto word = [](Canvas& canvas) { canvas.text("Orbit", {100, 200}, {.size = 120}); };
  const Screenshot alone = picture_of(small_screen(), word);
  // The first make it grow, and the second make it start again.
  for (const char* letters : {"M", "MWQOG"}) {
    const Screenshot crowded = picture_of(small_screen(), [&](Canvas& canvas) {
      word(canvas);
      for (int size = 1000; size < 1400; size += 16)
        canvas.text(letters, {0, 9000}, {.size = 1.0 * size});
    });
    ASSERT_GT(small_screen().canvas().draw_calls(), 1);
    EXPECT_EQ(crowded.rgb, alone.rgb);
    EXPECT_EQ(picture_of(small_screen(), word).rgb, alone.rgb);
  }
}

TEST(Atlas, KeepsWhatItHasPaintedWhileItCanGrow) {
  Offscreen screen(480, 270, fonts_dir());
  Atlas& atlas = screen.begin_frame().atlas();
  int texels = 0;
  const auto paint = [&](int, int) { return static_cast<Pixel>(++texels); };
  for (int round = 0; round < 2; ++round) {
    for (int key = 1; key <= 40; ++key) atlas.get(key, {0, 0, 240, 240}, paint);
  }
  EXPECT_EQ(texels, 40 * 240 * 240);
}

TEST(Text, AMissingFontIsNamed) {
  const ScratchDir empty;
  EXPECT_THAT([&] { Offscreen(8, 8, empty.path()); },
              ThrowsMessage<std::runtime_error>(HasSubstr("regular.ttf")));
}

TEST(Screenshot, ASavedPictureReadsBackTheSame) {
  const ScratchDir dir;
  const Screenshot picture{2, 1, {1, 2, 3, 250, 251, 252}};
  save_png(picture, dir.path() / "a.png");
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> read{
      stbi_load((dir.path() / "a.png").string().c_str(), &width, &height, nullptr, 3),
      stbi_image_free};
  ASSERT_EQ(width * height, 2);
  EXPECT_EQ(std::vector(read.get(), read.get() + 6), picture.rgb);
  EXPECT_THAT([&] { save_png(picture, dir.path() / "no" / "b.png"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("b.png: cannot write")));
}

}  // namespace
}  // namespace pd::test
