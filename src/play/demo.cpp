#include "play/demo.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <utility>

#include "gfx/curves.hpp"
#include "guidance/path.hpp"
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

bool is_crowded(const World& world) {
  return world.bombs.size() + world.enemies.size() + world.missiles.size() >= 5;
}

bool is_thick_of_fight(const World& world) {
  return is_crowded(world) && (world.turrets.empty() || !world.turret_shots.empty());
}

// As close as shows the whole orbit and every turret.
SceneView preview_of(const World& world, Rect rect) {
  constexpr double closest_zoom = 1.6;
  Vec2 most{max_radius(satellite_path(world)) + 60};
  Vec2 least = -most;
  for (const TurretRules& turret : world.level->turrets) {
    most = glm::max(most, turret.position + 2.4 * turret.radius);
    least = glm::min(least, turret.position - 2.4 * turret.radius);
  }
  const Vec2 size{rect.width, rect.height};
  const Vec2 room = size / std::min(size.x / layout_rect.width, size.y / layout_rect.height);
  const Vec2 fit = room / (most - least);
  const double zoom = std::min({fit.x, fit.y, closest_zoom});
  return {.offset = (most + least) * (-zoom / 2), .zoom = zoom, .preview = rect};
}

}  // namespace

World world_in_mid_fight(std::shared_ptr<const Level> level, std::uint64_t seed, Pilot& pilot) {
  constexpr double longest_wait_seconds = 20;
  const auto busy_wave = static_cast<std::int32_t>(level->waves.size() / 2);
  World start = start_world(std::move(level), {.seed = seed, .first_wave = busy_wave});
  const Pilot fresh = pilot;
  World world = start;
  for (int ticks = to_ticks(longest_wait_seconds); ticks > 0 && !is_thick_of_fight(world);
       --ticks) {
    Input input = fly(pilot, world);
    input.fire = input.fire && is_crowded(world);  // or a good pilot would keep the sky empty
    step(world, input);
  }
  if (world.outcome == Outcome::playing) return world;
  pilot = fresh;
  return start;
}

Demo::Demo(std::shared_ptr<const Level> level, std::uint64_t seed) : seeds_{seed} {
  start(std::move(level));
  for (int ticks = to_ticks(demo_head_start_seconds); ticks > 0; --ticks) tick();
}

void Demo::tick() {
  Input input = automatic_gun(world_);
  input.fire = input.fire && has_threat_in_view(world_);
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

void Demo::advance(double seconds) {
  for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
    if (world_.outcome != Outcome::playing) break;
    tick();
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

void Demo::draw_preview(Canvas& canvas, Rect rect, double dim) {
  SceneView view = preview_of(world_, rect);
  view.dim = dim;
  draw(canvas, view);
}

Backdrop::Backdrop(const Level& level, std::uint64_t seed) : demo_(scenery_from(level), seed) {}

void Backdrop::advance(double seconds, bool on_title) {
  receded_ += ((on_title ? 0 : 1) - receded_) * approach_share(5, seconds);
  const bool shown = std::exchange(drawn_, false);
  if (shown) demo_.advance(seconds);
  shown_seconds_ = shown ? shown_seconds_ + seconds : 0;
}

void Backdrop::draw(Canvas& canvas) {
  drawn_ = true;
  const Vec2 title_offset{450, 10};
  const Vec2 page_offset{1080, -40};
  SceneView view;
  view.backdrop = true;
  view.sky = SkyUse::menu;
  view.offset = title_offset + (page_offset - title_offset) * receded_;
  view.zoom = 1.55 + 0.85 * receded_;  // on the title, the orbit stays clear of the prompts
  view.action = saturated(1 - 1.5 * receded_);  // nothing drifts under a page's words
  view.dim = 1 - (1 - 0.52 * receded_) * eased_in(shown_seconds_, 0, 0.4);
  demo_.draw(canvas, view);
}

}  // namespace pd
