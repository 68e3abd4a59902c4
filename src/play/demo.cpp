#include "play/demo.hpp"

#include <utility>

#include "pilot/assist.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double demo_head_start_seconds = 8;  // so that the first frame shows a fight
constexpr double demo_rest_seconds = 2;
constexpr double demo_fade_seconds = 0.5;

constexpr double demo_firing_range = 350;

bool has_threat_in_view(const World& world) {
  const auto is_close = [](const auto& threat) {
    return glm::length(threat.motion.to) < demo_firing_range;
  };
  return std::any_of(world.bombs.begin(), world.bombs.end(), is_close) ||
         std::any_of(world.missiles.begin(), world.missiles.end(), is_close);
}

// A turret would stand behind the title's menu, and the planet must not break up beside it.
std::shared_ptr<const Level> scenery_from(Level level) {
  level.turrets.clear();
  level.clear_score = 0;
  level.planet.health = 999;
  level.satellite.hull = 999;
  return std::make_shared<const Level>(std::move(level));
}

}  // namespace

Demo::Demo(std::shared_ptr<const Level> level, std::uint64_t seed) : seeds_{seed} {
  start(std::move(level));
  for (int ticks = to_ticks(demo_head_start_seconds); ticks > 0; --ticks) tick(false);
}

void Demo::tick(bool shoot_early) {
  Input input = automatic_gun(world_);
  input.fire = input.fire && (shoot_early || has_threat_in_view(world_));
  input.throttle = fly(pilot_, world_).throttle;
  step(world_, input);
}

void Demo::start(std::shared_ptr<const Level> level) {
  const auto busy_wave = static_cast<std::int32_t>(level->waves.size() / 2);
  world_ = start_world(std::move(level), {.seed = seeds_.bits(), .first_wave = busy_wave});
  pilot_ = make_pilot(PilotKind::expert, seeds_.bits());
  scene_.reset();
  ended_seconds_ = 0;
}

void Demo::advance(double seconds, bool shoot_early) {
  for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
    if (world_.outcome != Outcome::playing) break;
    tick(shoot_early);
    scene_.observe(world_);
  }
  scene_.advance(seconds);
  if (world_.outcome != Outcome::playing) ended_seconds_ += seconds;
  restarted_seconds_ += seconds;
  if (ended_seconds_ < demo_rest_seconds) return;
  start(world_.level);
  restarted_seconds_ = 0;
}

void Demo::draw(Canvas& canvas, SceneView view) {
  view.alpha = world_.outcome == Outcome::playing ? clock_.alpha() : 1;
  const double from_cut = std::min(restarted_seconds_, demo_rest_seconds - ended_seconds_);
  view.dim = 1 - (1 - view.dim) * eased_in(from_cut, 0, demo_fade_seconds);
  scene_.draw(canvas, world_, view);
}

Backdrop::Backdrop(const Level& level, std::uint64_t seed) : demo_(scenery_from(level), seed) {}

void Backdrop::advance(double seconds, bool on_title) {
  receded_ += ((on_title ? 0 : 1) - receded_) * approach_share(5, seconds);
  const bool shown = std::exchange(drawn_, false);
  if (shown) demo_.advance(seconds, !on_title);  // bombs drifting under a page would distract
  shown_seconds_ = shown ? shown_seconds_ + seconds : 0;
}

void Backdrop::draw(Canvas& canvas) {
  drawn_ = true;
  const Vec2 title_offset{450, -50};
  const Vec2 page_offset{1080, -40};
  SceneView view;
  view.backdrop = true;
  view.offset = title_offset + (page_offset - title_offset) * receded_;
  view.zoom = 1.75 + 0.65 * receded_;
  view.dim = 1 - (1 - 0.52 * receded_) * eased_in(shown_seconds_, 0, 0.4);
  demo_.draw(canvas, view);
}

}  // namespace pd
