#include "scene/scene.hpp"

#include "art/sky.hpp"
#include "gfx/curves.hpp"
#include "gfx/label.hpp"
#include "scene/defences.hpp"
#include "scene/threats.hpp"
#include "scene/xray.hpp"

namespace pd {
namespace {

constexpr double max_shake_units = 13;
constexpr double pop_up_seconds = 1.1;
constexpr double exit_seconds = 0.7;  // for the enemy to fade once the level has ended
constexpr std::size_t max_blast_rings = 48;

Subject subject_of(const World& world) {
  return {world.level->look.world, world.level->look.seed};
}

Vec2 shake_offset(const Effects& effects, const PictureOptions& options) {
  const double t = effects.real_seconds;
  const Vec2 wobble{std::sin(71 * t) + 0.5 * std::sin(113 * t),
                    std::sin(83 * t + 1) + 0.5 * std::sin(47 * t)};
  return wobble * (max_shake_units / 1.5 * squared(std::min(effects.shake, 1.2)) * options.shake);
}

double seconds_since_end(const Effects& effects) {
  return effects.ended_at ? effects.seconds - *effects.ended_at : 0;
}

void draw_bodies(const Stage& stage) {
  const World& world = stage.world;
  const Planet& planet = world.planet;
  Globe globe{subject_of(world), world.level->planet.radius, stage.effects.seconds,
              1.0 * planet.health / std::max(planet.full_health, 1), stage.effects.scars};
  if (planet.health <= 0) globe.broken_for = seconds_since_end(stage.effects);
  if (world.moon && world.level->moon) {
    draw_moon(stage.canvas, globe.subject, world.moon->motion.at(stage.alpha),
              world.level->moon->radius);
  }
  draw_globe(stage.canvas, globe);
}

// The ring is the blast's true reach, so a player can learn what it sets off.
void draw_blasts(const Stage& stage) {
  const std::span blasts{stage.world.blasts};
  for (const Blast& blast : blasts.last(std::min(blasts.size(), max_blast_rings))) {
    const double t = saturated(to_seconds(blast.age_ticks) / stage.world.level->bomb.blast_seconds);
    const Color color = mixed(white, stage.palette().bomb, settled(0.2 + t));
    stage.canvas.ring(blast.centre, blast.radius,
                      {2.5, additive(faded(color, 1 - t * t)), std::min(blast.radius / 2, 9.0)});
  }
}

void draw_pop_up(Canvas& canvas, const PopUp& pop_up) {
  const double t = pop_up.age / pop_up_seconds;
  if (t >= 1) return;
  Label label;
  label.add(pop_up.caption);
  if (pop_up.count > 0) label.add(" ").add(pop_up.count);
  if (pop_up.points > 0) label.add(pop_up.caption.empty() ? "+" : "  +").add(pop_up.points);
  const TextStyle style{.size = 24,
                        .color = faded(pop_up.color, smooth_step(1, 0.65, t)),
                        .bold = true,
                        .align = Align::centre,
                        .spacing = 0.5,
                        .zoom = 1.4 - 0.4 * settled(pop_up.age / 0.16)};
  const Vec2 room{field_half_width - 12 - canvas.text_width(label, style) / 2,
                  field_half_height - 24};
  const Vec2 at = pop_up.position + Vec2{0, 26 * settled(t)};
  canvas.text(label, {std::clamp(at.x, -room.x, room.x), std::clamp(at.y, -room.y, room.y)}, style);
}

// The twin of the low-health alarm.
void draw_distress(const Stage& stage) {
  const PlanetRules& rules = stage.world.level->planet;
  const Planet& planet = stage.world.planet;
  if (planet.health > rules.low_health || planet.health == planet.full_health) return;
  const double t = fraction_of(stage.effects.real_seconds * 0.8);
  stage.canvas.ring({0, 0}, rules.radius + 2 + 70 * settled(t),
                    {2.5, faded(stage.palette().danger, (1 - t) * smooth_step(0, 0.08, t)), 8});
}

// From back to front: bodies, effects, the player, and the threats above them all.
void draw_field(const Stage& stage, const SceneView& view) {
  Canvas& canvas = stage.canvas;
  const World& world = stage.world;
  const double in_play = smooth_step(exit_seconds, 0, seconds_since_end(stage.effects));
  const bool informs = !view.backdrop && world.outcome == Outcome::playing;
  const Vec2 aim = direction_of(view.aim.value_or(world.satellites[0].aim));

  if (world.planet.health > 0) draw_orbits(stage);
  draw_bodies(stage);
  if (world.planet.health > 0) draw_shield(stage);
  if (informs) draw_distress(stage);
  if (in_play > 0) {
    const auto fading = canvas.with_opacity(in_play);
    draw_threat_tails(stage);
    draw_blasts(stage);
    draw_shots(stage);
  }
  stage.effects.particles.draw(canvas);
  if (!view.backdrop && !view.preview) {
    for (const PopUp& pop_up : stage.effects.pop_ups) draw_pop_up(canvas, pop_up);
  }
  if (world.satellites[0].hull > 0) {
    const auto fading = canvas.with_opacity(world.planet.health > 0 ? 1 : in_play);
    draw_satellite(stage, aim);
  }
  if (informs) draw_gun_state(stage, aim);
  if (view.xray && world.outcome == Outcome::playing) draw_xray(stage);
  if (informs) draw_warnings(stage);
  if (in_play > 0) {
    const auto fading = canvas.with_opacity(in_play);
    draw_threats(stage);
  }
}

void draw_through_camera(const Stage& stage, const SceneView& view) {
  Canvas& canvas = stage.canvas;
  const auto field = canvas.in_field();
  const auto camera = canvas.moved(view.offset, view.zoom);
  {
    const bool steady = view.backdrop || view.preview;
    const auto shaken =
        canvas.moved(steady ? Vec2{0, 0} : shake_offset(stage.effects, canvas.options()));
    draw_field(stage, view);
    if (view.lead) draw_lead_marker(canvas, *view.lead);
  }
  if (view.reticle && stage.world.outcome == Outcome::playing) draw_reticle(stage, *view.reticle);
}

void draw_preview(const Stage& stage, const SceneView& view, Rect rect) {
  Canvas& canvas = stage.canvas;
  const auto clip = canvas.clipped(rect);
  draw_small_sky(canvas, subject_of(stage.world), rect);
  const double scale = std::min(rect.width / layout_rect.width, rect.height / layout_rect.height);
  const auto shrunk = canvas.moved(rect.centre() - layout_rect.centre() * scale, scale);
  draw_through_camera(stage, view);
}

}  // namespace

Scene::Scene() : effects_(std::make_unique<Effects>()) {}
Scene::~Scene() = default;
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;

void Scene::observe(const World& world) {
  follow(*effects_, world);
}

void Scene::advance(double real_seconds, double speed) {
  let_time_pass(*effects_, real_seconds, speed);
}

void Scene::reset() {
  forget(*effects_);
}

void Scene::draw(Canvas& canvas, const World& world, const SceneView& view) {
  effects_->palette = canvas.palette();
  catch_up(*effects_, world);
  // An ended world keeps its last move, which must not be replayed every tick.
  const double alpha = world.outcome == Outcome::playing ? saturated(view.alpha) : 1;
  const Stage stage{canvas, world, *effects_, alpha};
  const auto dimmed = canvas.with_brightness(1 - view.dim);
  if (view.preview) return draw_preview(stage, view, *view.preview);
  draw_sky(canvas, subject_of(world), effects_->seconds);
  // A flash stands still while the game is paused, so it is left out under a menu.
  if (!view.backdrop && view.dim == 0) effects_->flash.draw(canvas);
  draw_through_camera(stage, view);
}

void draw_default_sky(Canvas& canvas) {
  const LevelLook look;
  draw_sky(canvas, {look.world, look.seed}, 0);
}

}  // namespace pd
