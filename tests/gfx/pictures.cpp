#include "gfx/pictures.hpp"

#include "support/paths.hpp"

namespace pd::test {

std::filesystem::path fonts_dir() {
  return binary_dir() / "share/planetary-defense/fonts";
}

Offscreen& small_screen() {
  static Offscreen screen(480, 270, fonts_dir());
  screen.canvas().set_options({});
  return screen;
}

Screenshot picture_of(Offscreen& screen, const std::function<void(Canvas&)>& draw) {
  draw(screen.begin_frame());
  return screen.end_frame();
}

double light_in(const Screenshot& picture) {
  return light_in(picture, {0, 0, 1.0 * picture.width, 1.0 * picture.height});
}

double light_in(const Screenshot& picture, Rect pixels) {
  double sum = 0;
  for (int y = static_cast<int>(pixels.y); y < pixels.bottom(); ++y) {
    for (int x = static_cast<int>(pixels.x); x < pixels.right(); ++x) {
      const Color color = picture.at(x, y);
      sum += (color.r + color.g + color.b) / 3;
    }
  }
  return sum;
}

int differing_pixels(const Screenshot& a, const Screenshot& b) {
  int count = 0;
  for (std::size_t i = 0; i < a.rgb.size(); i += 3) {
    const auto differs = [&](std::size_t at) { return std::abs(a.rgb[at] - b.rgb[at]) > 25; };
    if (differs(i) || differs(i + 1) || differs(i + 2)) ++count;
  }
  return count;
}

}  // namespace pd::test
