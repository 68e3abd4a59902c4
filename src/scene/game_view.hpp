#pragma once

#include <functional>

#include "scene/hud/hud.hpp"
#include "scene/scene.hpp"

namespace pd {

// A world as its player sees it: the scene and the HUD, which lies under the action so that it
// never hides an enemy. It is driven as a `Scene` is.
class GameView {
 public:
  void observe(const World& world) {
    scene_.observe(world);
    hud_.observe(world);
  }

  // At a `speed` of 0 the scene stands still while the HUD settles.
  void advance(double real_seconds, double speed = 1) {
    if (speed > 0) scene_.advance(real_seconds, speed);
    hud_.advance(real_seconds);
  }

  void reset() {
    scene_.reset();
    hud_.reset();
  }

  // `under_the_action` draws anything else that belongs with the HUD.
  void draw(Canvas& canvas, const World& world, const SceneView& scene, const HudView& hud = {},
            const std::function<void()>& under_the_action = {}) {
    const auto draw_hud = [&] {
      hud_.draw(canvas, world, hud);
      if (under_the_action) under_the_action();
    };
    scene_.draw(canvas, world, scene, std::ref(draw_hud));  // a copy would allocate
  }

  // For what must leave the HUD out: a preview, a world behind a page, or a single step.
  Scene& scene() { return scene_; }

 private:
  Scene scene_;
  Hud hud_;
};

}  // namespace pd
