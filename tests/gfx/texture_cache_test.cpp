#include "gfx/texture_cache.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "gfx/pictures.hpp"

namespace pd::test {
namespace {

TEST(TextureCache, ADraftStandsInUntilThePictureIsPainted) {
  TextureCache textures(small_screen().canvas().batch());
  const auto blank = [](const TextureRequest& size) { return Image(size.width, size.height); };
  const TextureRequest wanted{.paint = blank, .width = 640, .height = 320};
  EXPECT_EQ(textures.get(wanted).width, 80);
  EXPECT_EQ(textures.get(wanted).height, 40);
  while (textures.is_painting()) {
    std::this_thread::yield();
    textures.begin_frame();
  }
  EXPECT_EQ(textures.get(wanted).width, 640);
}

}  // namespace
}  // namespace pd::test
