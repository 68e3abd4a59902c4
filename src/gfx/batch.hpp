#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "gfx/image.hpp"
#include "platform/sdl_ptr.hpp"

namespace pd {

class Raster;

// Lives on the device, or in `image` when the batch draws on the processor.
struct Texture {
  int width = 0;
  int height = 0;
  TexturePtr handle;
  Image image;
};

// Gathers triangles and sends them in one draw call for each run with the same texture and clip.
// Colour is premultiplied, so paint and light need no change of blend mode. The runs wait for the
// end of the frame, because updating a texture that a sent run uses stalls until that run is drawn.
class Batch {
 public:
  explicit Batch(SDL_Renderer* renderer);
  ~Batch();

  void begin_frame(int width, int height);
  void end_frame();
  void forget_device();
  int draw_calls() const { return draw_calls_; }
  bool draws_on_processor() const { return on_processor_; }
  int max_texture_size() const { return max_texture_size_; }

  // If the device refuses a texture, what is drawn with it is left out.
  Texture make_texture(int width, int height);
  Texture make_texture(Image image);
  void update(Texture& texture, PixelBox box, const Pixel* pixels);

  // The texture must last until the next flush.
  void use(const Texture& texture) {
    if (&texture == texture_) return;
    end_run();
    texture_ = &texture;
  }

  void triangle(const Vertex& a, const Vertex& b, const Vertex& c) {
    if (used_ + 3 > pause_at_) make_room();
    push(a, b, c);
  }

  void quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    if (used_ + 6 > pause_at_) make_room();
    push(a, b, c);
    push(a, c, d);
  }

  // Replaces the whole frame with a texture of its size: the cheapest way to fill it.
  void cover(const Texture& texture, double brightness);
  void set_clip(PixelBox clip);
  bool is_clipped() const { return clip_ != frame_; }
  // Sends all that has been gathered.
  void flush();

 private:
  struct Run {
    const Texture* texture;
    PixelBox clip;
    std::size_t first;
    std::size_t end;
  };

  void push(const Vertex& a, const Vertex& b, const Vertex& c) {
    vertices_[used_++] = a;
    vertices_[used_++] = b;
    vertices_[used_++] = c;
  }

  void make_room();
  void end_run();
  void drop_runs();
  void send(const Run& run);
  void send_backdrop();

  SDL_Surface* window_surface() const;
  void draw_on_processor();
  void hand_over(void* pixels, int pitch);
  void show_processor_frame();

  SDL_Renderer* renderer_;
  bool on_processor_;
  int max_texture_size_;
  std::vector<Vertex> vertices_;
  std::size_t used_ = 0;
  std::size_t run_start_ = 0;
  std::size_t pause_at_ = 0;
  std::optional<std::size_t> handed_over_;  // vertices that the raster has, once it has begun
  std::vector<Run> runs_;
  const Texture* backdrop_ = nullptr;  // black if null
  double backdrop_brightness_ = 1;
  const Texture* texture_ = nullptr;
  PixelBox frame_;
  PixelBox clip_;
  bool backdrop_due_ = true;
  int draw_calls_ = 0;
  Texture processor_frame_;         // stands in for the window's surface
  std::unique_ptr<Raster> raster_;  // only on the processor
};

}  // namespace pd
