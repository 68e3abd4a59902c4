#include "screens/demo.hpp"

#include <utility>

#include "render/widgets.hpp"

namespace pd {
namespace {

constexpr double demo_head_start_seconds = 6;  // so that the first frame shows a fight
constexpr double demo_rest_seconds = 2;

}  // namespace

Demo::Demo(std::shared_ptr<const Level> level, std::uint64_t seed) : seeds_{seed} {
  start(std::move(level));
  for (int tick = 0; tick < to_ticks(demo_head_start_seconds); ++tick) {
    step(world_, fly(pilot_, world_));
  }
}

void Demo::start(std::shared_ptr<const Level> level) {
  const auto busy_wave = static_cast<std::int32_t>(level->waves.size() / 2);
  world_ = start_world(std::move(level), {.seed = seeds_.bits(), .first_wave = busy_wave});
  pilot_ = make_pilot(PilotKind::expert, seeds_.bits());
  scene_.reset();
  ended_seconds_ = 0;
}

void Demo::advance(double seconds) {
  for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
    if (world_.outcome != Outcome::playing) break;
    step(world_, fly(pilot_, world_));
    scene_.observe(world_);
  }
  scene_.advance(seconds);
  if (world_.outcome != Outcome::playing) ended_seconds_ += seconds;
  if (ended_seconds_ > demo_rest_seconds) start(world_.level);
}

void Demo::draw(Canvas& canvas, SceneView view) {
  view.alpha = world_.outcome == Outcome::playing ? clock_.alpha() : 1;
  scene_.draw(canvas, world_, view);
}

Backdrop::Backdrop(std::shared_ptr<const Level> level, std::uint64_t seed)
    : demo_(std::move(level), seed) {}

void Backdrop::advance(double seconds, bool on_title) {
  receded_ += ((on_title ? 0 : 1) - receded_) * approach_share(5, seconds);
  const bool shown = std::exchange(drawn_, false);
  if (shown) demo_.advance(seconds);
  shown_seconds_ = shown ? shown_seconds_ + seconds : 0;
}

void Backdrop::draw(Canvas& canvas) {
  drawn_ = true;
  const Vec2 title_offset{440, -70};
  const Vec2 page_offset{700, -420};
  SceneView view;
  view.backdrop = true;
  view.offset = title_offset + (page_offset - title_offset) * receded_;
  view.zoom = 1.75 + 0.65 * receded_;
  view.dim = 1 - (1 - 0.6 * receded_) * eased_in(shown_seconds_, 0, 0.4);
  demo_.draw(canvas, view);
}

}  // namespace pd
