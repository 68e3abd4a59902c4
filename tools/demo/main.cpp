// Usage: film-demo STILL.png > FRAMES
// Writes a still of the fortress, and to standard output a stream of PPM frames, 0.06 s apart.

#include <iostream>
#include <stdexcept>

#include "gfx/screenshot.hpp"
#include "highlights.hpp"
#include "levels/campaign_file.hpp"
#include "platform/paths.hpp"
#include "scene/hud/hud.hpp"
#include "scene/scene.hpp"

namespace pd {
namespace {

constexpr int film_seconds = 9;
constexpr int frame_hundredths = 6;  // of a second, as a GIF counts

// Follows a game from its start, so that each picture has the trails and scars a player would see.
class Camera {
 public:
  Camera(Performance game, int width, int height)
      : game_(std::move(game)), screen_(width, height, resource_dir() / "fonts") {
    // Shake and flashes change every pixel, which a GIF cannot afford.
    screen_.canvas().set_options({.shake = 0, .flashes = 0});
  }

  Screenshot picture_at(double tick) {
    while (static_cast<double>(game_.run.tick) < tick && !is_over(game_.run)) advance();
    const double alpha = 1 - (static_cast<double>(game_.run.tick) - tick);
    Canvas& canvas = screen_.begin_frame();
    scene_.draw(canvas, game_.run.world, {.alpha = alpha, .reticle = game_.pilot.pointer});
    hud_.draw(canvas, game_.run.world, {});
    return screen_.end_frame();
  }

 private:
  void advance() {
    game_.advance();
    scene_.observe(game_.run.world);
    hud_.observe(game_.run.world);
    scene_.advance(tick_seconds);
    hud_.advance(tick_seconds);
  }

  Performance game_;
  Offscreen screen_;
  Scene scene_;
  Hud hud_;
};

void write_ppm(const Screenshot& picture) {
  std::cout << "P6\n" << picture.width << ' ' << picture.height << "\n255\n";
  std::cout.write(reinterpret_cast<const char*>(picture.rgb.data()), std::ssize(picture.rgb));
}

void film(const std::filesystem::path& still_file) {
  const Loaded<RunPlan> plan = load_campaign(campaign_folder(resource_dir()));
  if (!plan.value) throw std::runtime_error(describe(plan.problems));
  const Campaign& campaign = *plan.value->campaign;
  const auto& level = campaign.stages[campaign.acts.front().bosses.front()].level;
  const auto [start, still] = find_highlights(level, to_ticks(film_seconds));
  std::cerr << "Still: seed " << still.seed << " at " << to_seconds(still.tick) << " s. Film: seed "
            << start.seed << " from " << to_seconds(start.tick) << " s.\n";

  save_png(Camera({level, still.seed}, 1920, 1080).picture_at(static_cast<double>(still.tick)),
           still_file);
  Camera camera({level, start.seed}, 1280, 720);
  for (int hundredths = 0; hundredths < 100 * film_seconds; hundredths += frame_hundredths) {
    const double ticks_in = static_cast<double>(hundredths) * ticks_per_second / 100;
    write_ppm(camera.picture_at(static_cast<double>(start.tick) + ticks_in));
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
