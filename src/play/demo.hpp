#pragma once

#include <cstdint>
#include <memory>

#include "pilot/pilot.hpp"
#include "play/fixed_step.hpp"
#include "scene/scene.hpp"
#include "sim/world.hpp"

namespace pd {

// The level less than nine seconds before this pilot steers a burst onto a hulk or a flock. Where
// it has none, its middle wave, played on until enemies and their fire are in the air.
World world_in_mid_fight(std::shared_ptr<const Level> level, std::uint64_t seed, Pilot& pilot);

// The second takes longer to find.
enum class DemoOpening : std::uint8_t { mid_wave, before_a_burst };

// A level that plays itself in silence, again and again: a preview or a backdrop.
class Demo {
 public:
  Demo(std::shared_ptr<const Level> level, std::uint64_t seed,
       DemoOpening opening = DemoOpening::mid_wave);

  const World& world() const { return world_; }
  void advance(double seconds);
  void draw(Canvas& canvas, SceneView view);
  void draw_preview(Canvas& canvas, Rect rect, double dim);

 private:
  void start(std::shared_ptr<const Level> level);
  void tick();

  Random seeds_;
  World world_;
  Pilot pilot_;
  Scene scene_;
  FixedStep clock_;
  double ended_seconds_ = 0;
  double restarted_seconds_ = 1;
};

// What plays behind the title, in this level's world.
Demo title_demo(const Level& level, std::uint64_t seed);

// The live world behind the menus. Its camera glides between the title's view and a page's.
class Backdrop {
 public:
  Backdrop(const Level& level, std::uint64_t seed);

  // The world moves only while it is being drawn.
  void advance(double seconds, bool on_title);
  void draw(Canvas& canvas);

 private:
  Demo demo_;
  double receded_ = 0;  // 0 on the title, 1 behind a page
  double shown_seconds_ = 0;
  bool drawn_ = false;
};

}  // namespace pd
