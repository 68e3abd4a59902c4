#include "art/module_icons.hpp"

#include <gtest/gtest.h>

#include "gfx/pictures.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

Offscreen& icon_screen() {
  static Offscreen screen(96, 54, fonts_dir());
  return screen;
}

Screenshot icon_picture(std::string_view name) {
  return picture_of(icon_screen(), [&](Canvas& canvas) {
    draw_module_icon(canvas, name, {960, 540}, 400);
  });
}

TEST(ModuleIcons, EachShippedModuleHasItsOwnAndAnyOtherAPlainOne) {
  std::vector<Screenshot> seen{icon_picture("no such icon")};
  EXPECT_GT(light_in(seen[0]), 30);
  for (const char* folder : {"modules", "fusions", "satellites"}) {
    for (const auto& file :
         std::filesystem::directory_iterator(source_dir() / "levels/campaign" / folder)) {
      const std::string name = file.path().stem().string();
      EXPECT_NE(bytes_at(file.path()).find("icon = \"" + name + '"'), std::string::npos) << name;
      const Screenshot picture = icon_picture(name);
      for (const Screenshot& other : seen) EXPECT_GT(differing_pixels(picture, other), 60) << name;
      seen.push_back(picture);
    }
  }
}

TEST(ModuleIcons, StandUprightInFieldSpaceToo) {
  const Screenshot in_field = picture_of(icon_screen(), [](Canvas& canvas) {
    const auto field = canvas.in_field();
    draw_module_icon(canvas, "bastion", {0, 0}, 400);
  });
  EXPECT_EQ(differing_pixels(in_field, icon_picture("bastion")), 0);
}

}  // namespace
}  // namespace pd::test
