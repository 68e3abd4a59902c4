#include "art/sky.hpp"

#include "gfx/curves.hpp"
#include "math/random.hpp"

namespace pd {
namespace {

// One size for every preview, so that one which grows or slides is not painted again.
constexpr int small_sky_width = 480;
constexpr int small_sky_height = 270;
constexpr int twinkling_stars = 40;

// Fills `box` (in pixels) with the middle of the texture, keeping its shape.
void fill_with(Canvas& canvas, const Texture& texture, Rect box) {
  const double excess = box.width * texture.height / std::max(box.height * texture.width, 1.0);
  const auto u = static_cast<float>(0.5 * std::min(excess, 1.0));
  const auto v = static_cast<float>(0.5 / std::max(excess, 1.0));
  canvas.batch().use(texture);
  canvas.batch().quad(canvas.vertex({box.x, box.y}, 0.5F - u, 0.5F - v, white),
                      canvas.vertex({box.right(), box.y}, 0.5F + u, 0.5F - v, white),
                      canvas.vertex({box.right(), box.bottom()}, 0.5F + u, 0.5F + v, white),
                      canvas.vertex({box.x, box.bottom()}, 0.5F - u, 0.5F + v, white));
}

// Nearer stars that drift across the painted ones and give the sky depth.
void draw_near_stars(Canvas& canvas, Subject subject, double seconds, SkyUse use) {
  const Rect sky = canvas.visible().grown(8);
  Random random = random_stream(static_cast<std::uint32_t>(subject.seed), 7);
  for (int star = 0; star < twinkling_stars; ++star) {
    const double nearness = random.between(0.3, 1);
    const double across = fraction_of(random.unit() + seconds * nearness * 3 / sky.width);
    const Vec2 at{sky.x + across * sky.width, sky.y + random.unit() * sky.height};
    const double twinkle = throb(seconds + 10 * nearness, random.between(0.1, 0.4));
    canvas.glow(
        at, 2 + 2.5 * nearness,
        rgb(0xcfe0ff, (0.2 + 0.6 * twinkle * nearness) * starlight_at(layout_to_field(at), use)));
  }
}

}  // namespace

void draw_sky(Canvas& canvas, Subject subject, double seconds, SkyUse use) {
  if (canvas.options().high_contrast) {
    canvas.rectangle(canvas.visible(), black);
    return;
  }
  const Viewport& window = canvas.viewport();
  const int largest = canvas.batch().max_texture_size();
  const int width = std::min(window.width, largest);
  const int height = std::min(window.height, largest);
  const Texture& texture = canvas.textures().get(
      use == SkyUse::play ? request_for<paint_sky>(subject, width, height)
                          : request_for<paint_menu_sky>(subject, width, height));
  const bool fits = texture.width == window.width && texture.height == window.height;
  if (fits && canvas.opacity() == 1 && !canvas.batch().is_clipped()) {
    canvas.batch().cover(texture, canvas.brightness());
  } else {
    fill_with(canvas, texture, {0, 0, 1.0 * window.width, 1.0 * window.height});
  }
  if (canvas.options().quality == EffectQuality::high)
    draw_near_stars(canvas, subject, seconds, use);
}

void draw_small_sky(Canvas& canvas, Subject subject, Rect rect) {
  if (canvas.options().high_contrast) {
    canvas.rectangle(rect, black);
    return;
  }
  const int detail = canvas.viewport().scale() > 1.2 ? 2 : 1;
  fill_with(canvas,
            canvas.textures().get(request_for<paint_sky>(subject, small_sky_width * detail,
                                                         small_sky_height * detail)),
            canvas.to_pixels(rect));
}

}  // namespace pd
