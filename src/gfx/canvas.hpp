#pragma once

// Smooth 2D shapes and text, batched into a few draw calls. Paint and light (see `additive`) mix
// freely in one batch, and drawing allocates nothing.
//
//   canvas.begin_frame(width, height);
//   canvas.text("PAUSED", {960, 400}, {.size = 64, .bold = true, .align = Align::centre});
//   {
//     const auto scope = canvas.in_field();
//     canvas.ring({0, 0}, 215, {.width = 2, .color = white});
//   }
//   canvas.end_frame();

#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

#include "gfx/canvas_watcher.hpp"
#include "gfx/color.hpp"
#include "gfx/palette.hpp"
#include "gfx/ruler.hpp"
#include "gfx/viewport.hpp"

struct SDL_Renderer;

namespace pd {

class Atlas;
class Batch;
class Bloom;
class TextureCache;
struct Region;
struct Vertex;

struct Stroke {
  double width = 2;
  Color color = white;
  double glow = 0;  // how far a halo reaches beyond each edge
};

struct TrailPoint {
  Vec2 position;
  double width = 0;
  Color color;
};

class Canvas {
 public:
  // Undoes a change of space, opacity or clip when it goes out of scope.
  class Scope;

  // `fonts` holds regular.ttf and bold.ttf; throws std::runtime_error naming one that is missing.
  // The renderer must outlive the canvas.
  Canvas(SDL_Renderer* renderer, const std::filesystem::path& fonts);
  ~Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  // A frame starts black and in layout space. The caller presents it after `end_frame`.
  void begin_frame(int pixel_width, int pixel_height);
  void end_frame();

  // Call when the render device or its targets were reset.
  void recreate_textures();

  void set_options(const PictureOptions& options);
  const PictureOptions& options() const { return options_; }
  const Palette& palette() const { return palette_; }
  const Viewport& viewport() const { return viewport_; }
  Rect visible() const { return viewport_.visible(); }
  int draw_calls() const;  // since `begin_frame`

  // From layout space to field space.
  Scope in_field();
  // Draws point p at offset + p * scale.
  Scope moved(Vec2 offset, double scale = 1);
  Scope with_opacity(double opacity);
  Scope with_brightness(double brightness);
  Scope clipped(Rect rect);
  // What is drawn in this scope glows, if the options ask for bloom and there is a GPU.
  Scope blooming();
  bool can_bloom() const;

  Vec2 to_pixel(Vec2 p) const { return state_.origin + p * state_.scale; }
  double pixels_per_unit() const { return state_.scale.x; }
  // The sign of y that points up the screen: 1 in field space and -1 in layout space.
  double up() const { return state_.scale.y < 0 ? 1 : -1; }

  // Angles are radians from +x towards +y of the current space.
  void line(Vec2 from, Vec2 to, const Stroke& stroke);
  void dashed_line(Vec2 from, Vec2 to, const Stroke& stroke, double period, double phase = 0);
  void polyline(std::span<const Vec2> points, const Stroke& stroke);
  void outline(std::span<const Vec2> corners, const Stroke& stroke);
  void arc(Vec2 centre, double radius, double start, double sweep, const Stroke& stroke);
  void ring(Vec2 centre, double radius, const Stroke& stroke);
  void dashed_ring(Vec2 centre, double radius, const Stroke& stroke, int dashes, double start = 0);
  // A soft ribbon whose width and colour change from point to point.
  void trail(std::span<const TrailPoint> points);
  void streak(const TrailPoint& from, const TrailPoint& to);

  // Every corner must be in sight of the corners' mean, as in a convex shape or a star.
  void polygon(std::span<const Vec2> corners, Color color);
  // Not smoothed, for facets that an outline will cover.
  void triangle(Vec2 a, Vec2 b, Vec2 c, Color at_a, Color at_b, Color at_c);
  void disc(Vec2 centre, double radius, Color color);
  // Light that fades to nothing at `radius`.
  void glow(Vec2 centre, double radius, Color color);
  // The same falloff in any colour, paint included, over an ellipse with these half axes.
  void blob(Vec2 centre, Vec2 axis, Vec2 other_axis, Color color);

  // Rectangles snap to whole pixels.
  void rectangle(Rect rect, Color color);
  void gradient_across(Rect rect, Color left, Color right);
  void gradient_down(Rect rect, Color top, Color bottom);
  void panel(Rect rect, double corner_radius, Color color);
  void panel_outline(Rect rect, double corner_radius, const Stroke& stroke);

  // One line of UTF-8, upright in any space, with the middle of its capitals at `at.y`.
  // Returns its width, which is the same in every window.
  double text(std::string_view text, Vec2 at, const TextStyle& wanted);
  double text_width(std::string_view text, const TextStyle& style);
  // Breaks as the ruler does to fit `style.max_width`; the first line is at `at`. Both return the
  // number of lines. Text beyond `max_lines` is cut with an ellipsis.
  int paragraph(std::string_view text, Vec2 at, const TextStyle& style, double line_height,
                int max_lines = 1000);
  int paragraph_lines(std::string_view text, const TextStyle& style);

  const Ruler& ruler() const { return ruler_; }

  // The watcher, which may be null, hears of all text and of whatever is noted.
  void watch(CanvasWatcher* watcher) { watcher_ = watcher; }
  CanvasWatcher* watcher() const { return watcher_; }
  void note(Drawn drawn) const;

  // For sprites, the sky and the worlds, which bring their own pixels.
  Atlas& atlas() { return *atlas_; }
  Batch& batch() { return *batch_; }
  TextureCache& textures() { return *textures_; }
  double opacity() const { return state_.opacity; }
  double brightness() const { return state_.brightness; }
  Rect to_pixels(Rect rect) const;
  Vertex vertex(Vec2 pixel, float u, float v, Color color) const;
  // The region's right edge lies along `axis` from the centre, and its top along `other_axis`.
  void stamp(const Region& region, Vec2 centre, Vec2 axis, Vec2 other_axis, Color color);

 private:
  struct State {
    Vec2 origin{0, 0};  // in pixels
    Vec2 scale{1, 1};   // y is negative in field space
    double opacity = 1;
    double brightness = 1;
    Rect clip;  // in pixels
    bool blooms = false;
  };

  Scope enter(const State& next);
  void set_state(const State& next);
  void stroke_path(std::span<const Vec2> points, const Stroke& stroke, bool closed);
  Rect exact_pixels(Rect rect) const;
  double set_line(std::string_view text, Vec2 at, const TextStyle& wanted, bool broken);
  double letters(std::string_view text, Vec2 pixel, const TextStyle& style);
  void gradient(Rect rect, Color top_left, Color top_right, Color bottom_right, Color bottom_left);

  std::unique_ptr<Batch> batch_;
  std::unique_ptr<Atlas> atlas_;
  Ruler ruler_;
  std::unique_ptr<TextureCache> textures_;
  std::unique_ptr<Bloom> bloom_;
  int bloom_calls_ = 0;
  PictureOptions options_;
  Palette palette_ = palette_for({});
  Viewport viewport_;
  State state_;
  CanvasWatcher* watcher_ = nullptr;
};

class [[nodiscard]] Canvas::Scope {
 public:
  ~Scope() { canvas_.set_state(before_); }
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;

 private:
  friend class Canvas;
  Scope(Canvas& canvas, const State& before) : canvas_(canvas), before_(before) {}

  Canvas& canvas_;
  State before_;
};

}  // namespace pd
