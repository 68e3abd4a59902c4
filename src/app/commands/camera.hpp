#pragma once

#include <filesystem>

#include "campaign/run.hpp"
#include "gfx/screenshot.hpp"
#include "profile/run_progress.hpp"
#include "scene/game_view.hpp"

namespace pd {

// Follows a run, so that its picture has the trails and effects that a player would see.
class RunCamera {
 public:
  void follow(const World& world) {
    if (world.tick == 0) return view_.reset();
    view_.observe(world);
    view_.advance(tick_seconds);
  }

  Screenshot picture(const Run& run, const SceneView& scene, const std::filesystem::path& fonts) {
    Offscreen screen(1920, 1080, fonts);
    view_.draw(screen.begin_frame(), run.world, scene,
               {.banked = run.banked, .lap = lap_reached(run)});
    return screen.end_frame();
  }

 private:
  GameView view_;
};

}  // namespace pd
