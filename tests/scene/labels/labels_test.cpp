#include "scene/labels/labels.hpp"

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "gfx/pictures.hpp"
#include "levels/level_file.hpp"
#include "pilot/pilot.hpp"
#include "scene/game_view.hpp"
#include "scene/worlds.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

bool rects_meet(Rect a, Rect b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

TEST(LabelPlacer, GivesTheWishedPlaceOrAFreeOneOrNone) {
  LabelPlacer placer;
  const Wish wish{{100, 0}, {1, 0}, 20};
  const Rect first = placer.place(1, wish, {200, 30}).value();
  EXPECT_EQ(first.centre(), Vec2(220, 0));
  EXPECT_FALSE(rects_meet(placer.place(2, wish, {200, 30}).value(), first));
  EXPECT_FALSE(placer.place(3, {{100, 0}, {1, 0}, 20, true}, {200, 30}));
  EXPECT_LE(placer.place(4, {{950, 530}, {0, 1}, 20}, {200, 30}).value().right(), 960);
  placer.forbid({-600, 0}, 500);
  EXPECT_FALSE(placer.place(5, {{-600, 0}, {0, 1}, 20}, {200, 30}));
}

TEST(LabelPlacer, ALabelThatHasMadeWayStaysWhereItIs) {
  LabelPlacer placer;
  const auto place = [&] {
    return placer.place(7, {{0, 0}, {0, 1}, 40}, {90, 30}).value().centre();
  };
  const Vec2 wished = place();
  placer.begin_frame();
  placer.discourage(wished, 20);
  EXPECT_EQ(place(), wished) << "a passing bomb does not move it";
  placer.begin_frame();
  placer.forbid({wished.x, wished.y}, 20);
  const Vec2 aside = place();
  EXPECT_NE(aside, wished);
  placer.begin_frame();
  EXPECT_EQ(place(), aside);
}

// Every line of text that the canvas was really asked to draw.
struct Lines final : CanvasWatcher {
  struct Line {
    Rect rect;
    std::string text;
    bool in_field;
  };

  void see(const Drawn& drawn) override {
    if (drawn.kind == Drawn::Kind::text)
      all.push_back({drawn.rect, std::string(drawn.text), drawn.in_field});
  }

  std::vector<Line> all;
};

std::vector<Vec2> marks_and_satellites(const World& world) {
  std::vector<Vec2> places{world.satellites[0].motion.to};
  for (const Turret& gun : world.turrets) {
    if (gun.marker) places.push_back(gun.marker->point);
    if (gun.countdown) places.push_back(gun.countdown->mark.point);
  }
  for (const Shell& shell : world.shells) places.push_back(shell.mark.point);
  for (const TurretShot& shot : world.turret_shots) {
    if (shot.marker_ticks > 0) places.push_back(shot.marker);
  }
  return places;
}

// Returns the different labels that it saw in half a minute.
std::set<std::string> check_labels_of(const Level& level, Offscreen& screen) {
  World world = world_of(level);
  Pilot pilot = make_pilot(PilotKind::average, 1);
  GameView view;
  std::set<std::string> seen;
  for (int tick = 1; tick < to_ticks(30) && world.outcome == Outcome::playing; ++tick) {
    step(world, fly(pilot, world));
    view.observe(world);
    view.advance(tick_seconds);
    if (tick % 70 != 0) continue;
    Lines lines;
    picture_of(screen, [&](Canvas& canvas) {
      canvas.watch(&lines);
      view.draw(canvas, world, {.reticle = pilot.pointer, .xray = tick % 3 != 0}, {.best = 5});
      canvas.watch(nullptr);
    });
    for (const Lines::Line& label : lines.all) {
      if (!label.in_field) continue;
      seen.insert(label.text);
      for (const Lines::Line& other : lines.all) {
        EXPECT_TRUE(&other == &label || !rects_meet(label.rect, other.rect))
            << label.text << " lies on " << other.text << " at tick " << tick;
      }
      for (const Vec2 place : marks_and_satellites(world)) {
        EXPECT_FALSE(label.rect.grown(17).contains(field_to_layout(place)))
            << label.text << " at tick " << tick;
      }
    }
  }
  return seen;
}

TEST(Labels, KeepOffEachOtherTheHudAndTheMarks) {
  // The second is a phone's shape, with its larger text.
  Offscreen monitor(160, 90, fonts_dir());
  Offscreen phone(195, 90, fonts_dir());
  monitor.canvas().set_options({.shake = 0, .quality = EffectQuality::low});
  phone.canvas().set_options({.shake = 0, .quality = EffectQuality::low, .least_text = 34});
  for (Offscreen* screen : {&monitor, &phone})
    EXPECT_TRUE(check_labels_of(busy_level(), *screen).contains("IF YOU FLEW STRAIGHT"));
  for (const std::string boss : {"hive", "oracle"}) {
    const auto level = load_level(source_dir() / "levels/campaign/bosses" / (boss + ".toml"));
    EXPECT_GT(check_labels_of(level.value.value(), monitor).size(), 5U) << boss;
  }
}

}  // namespace
}  // namespace pd::test
