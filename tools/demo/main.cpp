// Usage: film-demo STILL.png > FRAMES
// Writes a still of a steered burst, and to standard output its film as PPM frames, 0.06 s apart.

#include <iostream>
#include <stdexcept>

#include "gfx/screenshot.hpp"
#include "highlight.hpp"
#include "levels/campaign_file.hpp"
#include "platform/paths.hpp"
#include "scene/game_view.hpp"

namespace pd {
namespace {

constexpr double frame_seconds = 0.06;  // a GIF counts in hundredths
constexpr double still_seconds = 0.2;   // after the burst, when its fire is at its fullest

// Follows a game from its start, so that each picture has the trails and scars a player would see.
class Camera {
 public:
  Camera(Performance game, int width, int height)
      : game_(std::move(game)), screen_(width, height, resource_dir() / "fonts") {
    // Shake and flashes change every pixel, which a GIF cannot afford.
    screen_.canvas().set_options({.shake = 0, .flashes = 0});
  }

  Screenshot picture_at(double seconds) {
    const double tick = seconds * ticks_per_second;
    while (static_cast<double>(game_.run.tick) < tick && !is_over(game_.run)) advance();
    const double alpha = 1 - (static_cast<double>(game_.run.tick) - tick);
    view_.draw(screen_.begin_frame(), game_.run.world,
               {.alpha = alpha, .reticle = game_.pilots[0].pointer}, {.banked = game_.run.banked});
    return screen_.end_frame();
  }

 private:
  void advance() {
    game_.advance();
    if (game_.run.world.tick == 0) return view_.reset();
    view_.observe(game_.run.world);
    view_.advance(tick_seconds);
  }

  Performance game_;
  Offscreen screen_;
  GameView view_;
};

void write_ppm(const Screenshot& picture) {
  std::cout << "P6\n" << picture.width << ' ' << picture.height << "\n255\n";
  std::cout.write(reinterpret_cast<const char*>(picture.rgb.data()), std::ssize(picture.rgb));
}

void film(const std::filesystem::path& still_file) {
  const Loaded<RunPlan> plan = load_campaign(campaign_folder(resource_dir()));
  if (!plan.value) throw std::runtime_error(describe(plan.problems));
  const Highlight found = find_highlight(*plan.value);
  const double burst_seconds = to_seconds(found.burst_tick);
  std::cerr << "The burst is on seed " << found.seed << ", at " << burst_seconds << " s.\n";

  const Performance game(*plan.value, found.seed);
  save_png(Camera(game, 1920, 1080).picture_at(burst_seconds + still_seconds), still_file);
  Camera camera(game, 1280, 720);
  for (int frame = 0; frame * frame_seconds < seconds_before_burst + seconds_after_burst; ++frame) {
    write_ppm(camera.picture_at(burst_seconds - seconds_before_burst + frame * frame_seconds));
  }
}

}  // namespace
}  // namespace pd

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: film-demo STILL.png > FRAMES\n";
    return 2;
  }
  try {
    pd::film(argv[1]);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "film-demo: " << error.what() << '\n';
    return 1;
  }
}
