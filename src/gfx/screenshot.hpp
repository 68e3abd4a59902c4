#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

#include "gfx/canvas.hpp"

namespace pd {

struct Screenshot {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgb;  // three bytes a pixel, top row first

  Color at(int x, int y) const;
};

// What the renderer holds now. Call it after `Canvas::end_frame` and before presenting.
Screenshot read_screen(SDL_Renderer* renderer);

// Throws std::runtime_error naming the file and the cause.
void save_png(const Screenshot& screenshot, const std::filesystem::path& file);

// A canvas that needs no display. It waits for its textures, so every frame is a finished one.
class Offscreen {
 public:
  Offscreen(int width, int height, const std::filesystem::path& fonts);
  ~Offscreen();
  Offscreen(const Offscreen&) = delete;
  Offscreen& operator=(const Offscreen&) = delete;

  Canvas& canvas();
  Canvas& begin_frame();
  Screenshot end_frame();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace pd
