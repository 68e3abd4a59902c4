#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "art/sky.hpp"
#include "gfx/canvas.hpp"
#include "sim/enemies/enemy_kind.hpp"

namespace pd {

struct World;
struct Effects;
class Labels;

// How player two aims, as `SceneView` says it for player one.
struct PartnerSights {
  std::optional<Vec2> aim;
  std::optional<Vec2> reticle;  // or else along the barrel, whenever player one has one
  std::optional<Vec2> lead;
};

struct SceneView {
  double alpha = 1;             // from the tick before (0) to the world's own tick (1)
  std::optional<Vec2> aim;      // the barrel's direction now, which may be newer than the world's
  std::optional<Vec2> reticle;  // in the field
  std::optional<Vec2> lead;     // the lead marker, if the player wants one
  PartnerSights partner;
  bool xray = false;
  double dim = 0;         // 0 to 1: darkens the picture under a menu, at no cost in fill
  bool backdrop = false;  // behind a menu: no warnings but shells' marks, no pop-ups or flashes
  double action = 1;      // the opacity of all but the sky, the planet and the moon
  SkyUse sky = SkyUse::play;

  // The camera: where in the field the planet's centre appears, and how large things are.
  Vec2 offset{0, 0};
  double zoom = 1;

  // Draws into this rectangle of the layout, with a sky of its own, and not over the whole window.
  std::optional<Rect> preview;
};

// Draws one world and owns its decoration: particles, trails, scars, pop-ups and shake.
class Scene {
 public:
  Scene();
  ~Scene();
  Scene(Scene&& other) noexcept;
  Scene& operator=(Scene&& other) noexcept;

  // Call after every tick.
  void observe(const World& world);
  // Call once a frame, unless paused, and also after the level has ended. `speed` is game seconds
  // to a real one; flashes keep to real time at any speed.
  void advance(double real_seconds, double speed = 1);
  // Call when the world jumps: a seek, a rewind, a retry or a new level.
  void reset();

  // Call in layout space. It covers all that was drawn before it. What `draw_hud` draws lies over
  // the bodies and under the action, and labels keep off it. A preview has no HUD.
  void draw(Canvas& canvas, const World& world, const SceneView& view = {},
            const std::function<void()>& draw_hud = {});

 private:
  std::unique_ptr<Effects> effects_;
  std::unique_ptr<Labels> labels_;
};

enum class Figure { satellite, partner, decoy, marker, bolt, shell };

// One thing as it looks in play, about `radius` large, in layout space. `seconds` animates it.
void draw_figure(Canvas& canvas, Figure figure, Vec2 at, double radius, double seconds);
void draw_figure(Canvas& canvas, EnemyKind kind, Vec2 at, double radius, double seconds);

}  // namespace pd
