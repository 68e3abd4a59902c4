#include "gfx/canvas.hpp"

#include <cmath>
#include <glm/common.hpp>

#include "gfx/atlas.hpp"
#include "gfx/bloom.hpp"
#include "gfx/texture_cache.hpp"

namespace pd {
namespace {

Rect overlap(Rect a, Rect b) {
  const double x = std::clamp(a.x, b.x, b.right());
  const double y = std::clamp(a.y, b.y, b.bottom());
  return {x, y, std::clamp(a.right(), x, b.right()) - x, std::clamp(a.bottom(), y, b.bottom()) - y};
}

}  // namespace

Canvas::Canvas(SDL_Renderer* renderer, const std::filesystem::path& fonts)
    : batch_(std::make_unique<Batch>(renderer)),
      atlas_(std::make_unique<Atlas>(*batch_)),
      ruler_(fonts),
      textures_(std::make_unique<TextureCache>(*batch_)),
      bloom_(std::make_unique<Bloom>(renderer)) {}

// In the middle of a frame, other threads may be reading the textures.
Canvas::~Canvas() {
  batch_->forget_device();
}

void Canvas::begin_frame(int pixel_width, int pixel_height) {
  viewport_ = {std::max(pixel_width, 1), std::max(pixel_height, 1)};
  batch_->begin_frame(viewport_.width, viewport_.height);
  atlas_->fit(viewport_.scale());
  textures_->begin_frame();
  bloom_calls_ = 0;
  state_ = {.origin = viewport_.layout_to_pixel({0, 0}),
            .scale = Vec2{viewport_.scale()},
            .clip = {0, 0, 1.0 * viewport_.width, 1.0 * viewport_.height}};
}

void Canvas::end_frame() {
  batch_->end_frame();
}

void Canvas::recreate_textures() {
  batch_->forget_device();
  atlas_->forget_device();
  textures_->forget_device();
  bloom_->forget_device();
}

void Canvas::set_options(const PictureOptions& options) {
  options_ = options;
  ruler_.set_least_text(options.least_text);
  palette_ = palette_for(options);
}

int Canvas::draw_calls() const {
  return batch_->draw_calls() + bloom_calls_;
}

Canvas::Scope Canvas::in_field() {
  State next = state_;
  if (state_.scale.y > 0) {
    next.origin = to_pixel(field_to_layout({0, 0}));
    next.scale.y = -state_.scale.y;
  }
  return enter(next);
}

Canvas::Scope Canvas::moved(Vec2 offset, double scale) {
  State next = state_;
  next.origin = to_pixel(offset);
  next.scale *= std::max(scale, 1e-6);
  return enter(next);
}

Canvas::Scope Canvas::with_opacity(double opacity) {
  State next = state_;
  next.opacity *= std::clamp(opacity, 0.0, 1.0);
  return enter(next);
}

Canvas::Scope Canvas::with_brightness(double brightness) {
  State next = state_;
  next.brightness *= std::clamp(brightness, 0.0, 1.0);
  return enter(next);
}

Canvas::Scope Canvas::clipped(Rect rect) {
  State next = state_;
  next.clip = overlap(exact_pixels(rect), state_.clip);
  return enter(next);
}

bool Canvas::can_bloom() const {
  return !batch_->draws_on_processor();
}

Canvas::Scope Canvas::blooming() {
  State next = state_;
  next.blooms = options_.bloom && !options_.high_contrast && can_bloom();
  return enter(next);
}

Canvas::Scope Canvas::enter(const State& next) {
  const State before = state_;
  set_state(next);
  return {*this, before};
}

void Canvas::set_state(const State& next) {
  if (next.blooms != state_.blooms) {
    batch_->flush();
    if (next.blooms) {
      bloom_->begin_layer(viewport_.width, viewport_.height);
    } else {
      bloom_calls_ += bloom_->end_layer(0.18 + 0.2 * options_.flashes);
    }
  }
  state_ = next;
  const auto whole = [](double pixels) { return static_cast<int>(std::lround(pixels)); };
  const Rect& clip = next.clip;
  batch_->set_clip({whole(clip.x), whole(clip.y), whole(clip.right()) - whole(clip.x),
                    whole(clip.bottom()) - whole(clip.y)});
}

Rect Canvas::exact_pixels(Rect rect) const {
  const Vec2 one = to_pixel({rect.x, rect.y});
  const Vec2 other = to_pixel({rect.right(), rect.bottom()});
  return {std::min(one.x, other.x), std::min(one.y, other.y), std::abs(other.x - one.x),
          std::abs(other.y - one.y)};
}

void Canvas::note(Drawn drawn) const {
  if (watcher_ == nullptr) return;
  const double scale = viewport_.scale();
  const auto in_layout = [&](Rect pixels) {
    const Vec2 corner = viewport_.pixel_to_layout({pixels.x, pixels.y});
    return Rect{corner.x, corner.y, pixels.width / scale, pixels.height / scale};
  };
  drawn.rect = in_layout(exact_pixels(drawn.rect));
  drawn.size *= pixels_per_unit() / scale;
  drawn.clip = in_layout(state_.clip);
  drawn.in_field = state_.scale.y < 0;
  drawn.opacity *= state_.opacity;
  drawn.brightness = state_.brightness;
  watcher_->see(drawn);
}

Rect Canvas::to_pixels(Rect rect) const {
  const Vec2 one = glm::round(to_pixel({rect.x, rect.y}));
  const Vec2 other = glm::round(to_pixel({rect.right(), rect.bottom()}));
  return {std::min(one.x, other.x), std::min(one.y, other.y), std::abs(other.x - one.x),
          std::abs(other.y - one.y)};
}

Vertex Canvas::vertex(Vec2 pixel, float u, float v, Color color) const {
  const float opacity = std::clamp(color.a, 0.0F, 1.0F) * static_cast<float>(state_.opacity);
  const float light = opacity * static_cast<float>(state_.brightness);
  const auto byte = [](float share) { return static_cast<std::uint8_t>(to_byte(share)); };
  return {static_cast<float>(pixel.x),
          static_cast<float>(pixel.y),
          u,
          v,
          byte(color.r * light),
          byte(color.g * light),
          byte(color.b * light),
          byte(color.cover * opacity)};
}

void Canvas::stamp(const Region& region, Vec2 centre, Vec2 axis, Vec2 other_axis, Color color) {
  const Vec2 middle = to_pixel(centre);
  const Vec2 right = axis * state_.scale;
  const Vec2 up = other_axis * state_.scale;
  const Vertex tinted = vertex(middle, 0, 0, color);
  batch_->quad(placed(tinted, middle - right + up, region.left, region.top),
               placed(tinted, middle + right + up, region.right, region.top),
               placed(tinted, middle + right - up, region.right, region.bottom),
               placed(tinted, middle - right - up, region.left, region.bottom));
}

}  // namespace pd
