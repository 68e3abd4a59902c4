#include "play/demo.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <optional>
#include <utility>

#include "gfx/curves.hpp"
#include "guidance/path.hpp"
#include "pilot/assist.hpp"
#include "scene/effects/effect_site.hpp"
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

// Whatever the level's own waves are, it has shells and something to steer them at. Its turret is
// out of sight on the far side from the title's menu, and the planet must not break up beside that.
std::shared_ptr<const Level> scenery_from(Level level) {
  level.turrets = {{.position = {920, 200}, .ammo = Ammo::shell}};
  level.turrets[0].hits = 999;
  level.waves = {{.seconds = 60, .rest_seconds = 0, .bombs = 24, .hulks = 7, .flocks = 7}};
  level.clear_score = 0;
  level.planet.health = 999;
  level.satellite.hull = 999;
  return std::make_shared<const Level>(std::move(level));
}

using Flier = Input (*)(Pilot&, const World&);

// The gun waits until a threat is close enough for a near camera.
Input fly_for_a_near_camera(Pilot& pilot, const World& world) {
  Input input = automatic_gun(world);
  input.fire = input.fire && has_threat_in_view(world);
  input.throttle = fly(pilot, world).throttle;
  return input;
}

bool shows_a_great_burst(const World& world) {
  constexpr int most_of_a_flock = 12;
  int motes = 0;
  for (const Event& event : world.events) {
    if (event.type != EventType::enemy_destroyed || !is_steered_kill(event)) continue;
    if (event.kind == EnemyKind::hulk) return true;
    if (event.kind == EnemyKind::mote) ++motes;
  }
  return motes >= most_of_a_flock;
}

// Plays ahead in the wave that has most to steer at, and goes back to a few seconds before a great
// burst. The same pilot, flown in the same way, is sure to make it again.
std::optional<World> world_before_a_burst(const std::shared_ptr<const Level>& level,
                                          std::uint64_t seed, Pilot& pilot, Flier flier) {
  constexpr int tries = 3;
  constexpr double longest_wait_seconds = 40;
  constexpr double lead_in_seconds = 4.5;  // at least, and at most twice that
  const auto has_less_game = [](const Wave& a, const Wave& b) {
    return a.hulks + a.flocks < b.hulks + b.flocks;
  };
  const auto wave = std::max_element(level->waves.begin(), level->waves.end(), has_less_game);
  if (wave->hulks + wave->flocks == 0) return std::nullopt;
  const auto first_wave = static_cast<std::int32_t>(wave - level->waves.begin());
  for (int attempt = 0; attempt < tries; ++attempt) {
    std::pair now{start_world(level, {.seed = seed + attempt, .first_wave = first_wave}), pilot};
    auto lately = now;
    auto before = now;
    World& world = now.first;
    while (world.outcome == Outcome::playing && world.tick < to_ticks(longest_wait_seconds)) {
      step(world, flier(now.second, world));
      if (shows_a_great_burst(world)) {
        pilot = before.second;
        return before.first;
      }
      if (world.tick % to_ticks(lead_in_seconds) == 0) before = std::exchange(lately, now);
    }
  }
  return std::nullopt;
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
  if (auto world = world_before_a_burst(level, seed, pilot, fly)) return std::move(*world);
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

Demo::Demo(std::shared_ptr<const Level> level, std::uint64_t seed, DemoOpening opening)
    : seeds_{seed} {
  start(std::move(level));
  if (opening == DemoOpening::before_a_burst) {
    if (auto world =
            world_before_a_burst(world_.level, seeds_.bits(), pilot_, fly_for_a_near_camera)) {
      world_ = std::move(*world);
      return;
    }
  }
  for (int ticks = to_ticks(demo_head_start_seconds); ticks > 0; --ticks) tick();
}

void Demo::tick() {
  step(world_, fly_for_a_near_camera(pilot_, world_));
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

Demo title_demo(const Level& level, std::uint64_t seed) {
  return {scenery_from(level), seed, DemoOpening::before_a_burst};
}

Backdrop::Backdrop(const Level& level, std::uint64_t seed) : demo_(title_demo(level, seed)) {}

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
  view.zoom = 1.35 + 1.05 * receded_;           // on the title, the hulks stay clear of the prompts
  view.action = saturated(1 - 1.5 * receded_);  // nothing drifts under a page's words
  view.dim = 1 - (1 - 0.52 * receded_) * eased_in(shown_seconds_, 0, 0.4);
  demo_.draw(canvas, view);
}

}  // namespace pd
