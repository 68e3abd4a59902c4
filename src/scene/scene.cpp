#include "scene/scene.hpp"
#include "scene/abilities/abilities.hpp"

#include "art/sky.hpp"
#include "gfx/curves.hpp"
#include "scene/arena/bodies.hpp"
#include "scene/arena/track.hpp"
#include "scene/effects/effect_site.hpp"
#include "scene/effects/pop_ups.hpp"
#include "scene/enemies/mote.hpp"
#include "scene/enemies/threats.hpp"
#include "scene/player/cue.hpp"
#include "scene/player/defences.hpp"
#include "scene/player/gauges.hpp"
#include "scene/player/satellites.hpp"
#include "scene/player/sights.hpp"
#include "scene/shells/marks.hpp"
#include "scene/shells/shells.hpp"
#include "scene/xray/xray.hpp"

namespace pd {
namespace {

constexpr double max_shake_units = 13;
constexpr double exit_seconds = 0.7;  // for the enemy to fade once the level has ended
constexpr std::size_t max_blast_rings = 48;

Vec2 shake_offset(const Effects& effects, const PictureOptions& options) {
  const double t = effects.real_seconds;
  const Vec2 wobble{std::sin(71 * t) + 0.5 * std::sin(113 * t),
                    std::sin(83 * t + 1) + 0.5 * std::sin(47 * t)};
  return wobble * (max_shake_units / 1.5 * squared(std::min(effects.shake, 1.2)) * options.shake);
}

double seconds_since_end(const Effects& effects) {
  return effects.ended_at ? effects.seconds - *effects.ended_at : 0;
}

Color blast_color(const Palette& palette, const Blast& blast) {
  if (blast.cause == Cause::enemy_fire) return blast.spoilt ? palette.text_dim : amber;
  return blast.reach > 0 && blast.cause != Cause::gun ? player_color(palette, blast.owner)
                                                      : palette.bomb;
}

// The ring is the blast's true reach, so a player can learn what it sets off.
void draw_blasts(const Frame& frame) {
  const std::span blasts{frame.world.blasts};
  for (const Blast& blast : blasts.last(std::min(blasts.size(), max_blast_rings))) {
    const double t = saturated(to_seconds(blast.age_ticks) / frame.world.level->bomb.blast_seconds);
    const Color own = blast_color(frame.palette(), blast);
    const Color color = mixed(white, own, settled(0.2 + t));
    frame.canvas.ring(blast.centre, blast.radius,
                      {2.5, additive(faded(color, 1 - t * t)), std::min(blast.radius / 2, 9.0)});
  }
}

Vec2 aim_in(const SceneView& view, const Satellite& satellite) {
  return direction_of(
      (satellite.player == 0 ? view.aim : view.partner.aim).value_or(satellite.aim));
}

void draw_satellites(const Frame& frame, const SceneView& view) {
  for (const Satellite& satellite : frame.world.satellites) {
    if (satellite.wrecked) draw_wreck(frame, satellite);
    if (satellite.hull == 0) continue;
    draw_satellite(frame, satellite, aim_in(view, satellite));
    draw_satellite_abilities(frame, satellite, aim_in(view, satellite));
  }
}

void draw_instruments(const Frame& frame, const SceneView& view) {
  for (const Satellite& satellite : frame.world.satellites) {
    draw_decoy(frame, satellite);
    draw_satellite_gauges(frame, satellite);
    if (satellite.wrecked) continue;
    draw_coming_path(frame, satellite);
    draw_aim_line(frame, satellite, aim_in(view, satellite));
  }
  draw_doomed_rocks(frame);
  if (view.xray) draw_xray(frame);
  const bool with_words = !view.xray && !view.preview && view.dim == 0;
  draw_warnings(frame, with_words);
  for (const Satellite& satellite : frame.world.satellites) {
    if (satellite.wrecked) continue;
    draw_mark_pips(frame, satellite.player, with_words);
    draw_open_throttle(frame, satellite);
    if (shows_cue(frame.world, frame.canvas.options(), satellite.player))
      draw_cue(frame, satellite);
  }
}

// From back to front: bodies, effects, the players, and the threats above them all.
void draw_field(const Frame& frame, const SceneView& view) {
  Canvas& canvas = frame.canvas;
  const World& world = frame.world;
  const double in_play = smooth_step(exit_seconds, 0, seconds_since_end(frame.effects));
  const bool informs = !view.backdrop && world.outcome == Outcome::playing;

  if (world.planet.health > 0) {
    const auto fading = canvas.with_opacity(view.action);
    draw_orbits(frame);
  }
  draw_bodies(frame, seconds_since_end(frame.effects));
  if (world.planet.health > 0) draw_shield(frame);
  if (world.planet.health > 0) draw_ground_abilities(frame);
  if (view.action <= 0) return;
  const auto action = canvas.with_opacity(view.action);
  if (in_play > 0) {
    const auto fading = canvas.with_opacity(in_play);
    draw_threat_tails(frame);
    draw_blasts(frame);
    draw_shots(frame);
    draw_shot_abilities(frame);
    draw_traps(frame);
  }
  frame.effects.particles.draw(canvas);
  if (informs && !view.preview) {
    draw_planet_gauge(frame);
    draw_landed_motes(frame);
  }
  // Words would show through a menu's own.
  if (!view.backdrop && !view.preview && view.dim == 0) draw_pop_ups(frame);
  if (in_play > 0) {
    const auto fading = canvas.with_opacity(in_play);
    draw_large_threats(frame);
  }
  if (world.outcome == Outcome::playing) draw_marks(frame);
  {
    const auto fading = canvas.with_opacity(world.planet.health > 0 ? 1 : in_play);
    draw_satellites(frame, view);
  }
  if (informs) draw_instruments(frame, view);
  if (in_play > 0) {
    const auto fading = canvas.with_opacity(in_play);
    draw_threats(frame);
    draw_shells(frame);
  }
}

void draw_reticles(const Frame& frame, const SceneView& view) {
  for (const Satellite& satellite : frame.world.satellites) {
    if (satellite.wrecked) continue;
    const bool first = satellite.player == 0;
    if (const auto& lead = first ? view.lead : view.partner.lead)
      draw_lead_marker(frame.canvas, *lead);
    const auto& reticle = first ? view.reticle : view.partner.reticle;
    if (!reticle && !view.reticle) continue;
    const Vec2 along_barrel = satellite.motion.at(frame.alpha) + aim_in(view, satellite) * 260.0;
    draw_reticle(frame, satellite, reticle.value_or(along_barrel));
  }
}

void draw_through_camera(const Frame& frame, const SceneView& view) {
  Canvas& canvas = frame.canvas;
  const auto field = canvas.in_field();
  const auto camera = canvas.moved(view.offset, view.zoom);
  {
    const bool steady = view.backdrop || view.preview;
    const auto shaken =
        canvas.moved(steady ? Vec2{0, 0} : shake_offset(frame.effects, canvas.options()));
    draw_field(frame, view);
  }
  if (frame.world.outcome == Outcome::playing) draw_reticles(frame, view);
}

void draw_preview(const Frame& frame, const SceneView& view, Rect rect) {
  Canvas& canvas = frame.canvas;
  const auto clip = canvas.clipped(rect);
  draw_small_sky(canvas, subject_of(frame.world), rect);
  const double scale = std::min(rect.width / layout_rect.width, rect.height / layout_rect.height);
  const auto shrunk = canvas.moved(rect.centre() - layout_rect.centre() * scale, scale);
  draw_through_camera(frame, view);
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
  if (!view.preview) draw_background(canvas, world, view);
  draw_foreground(canvas, world, view);
}

void Scene::draw_background(Canvas& canvas, const World& world, const SceneView& view) {
  const auto dimmed = canvas.with_brightness(1 - view.dim);
  draw_sky(canvas, subject_of(world), effects_->seconds, view.sky);
  // A flash stands still while the game is paused, so it is left out under a menu.
  if (!view.backdrop && view.dim == 0) effects_->flash.draw(canvas);
}

void Scene::draw_foreground(Canvas& canvas, const World& world, const SceneView& view) {
  effects_->palette = canvas.palette();
  catch_up(*effects_, world);
  if (!view.backdrop) update_cue(*effects_, world, canvas.options());
  // An ended world keeps its last move, which must not be replayed every tick.
  const double alpha = world.outcome == Outcome::playing ? saturated(view.alpha) : 1;
  const Frame frame{canvas, world, *effects_, alpha};
  const auto dimmed = canvas.with_brightness(1 - view.dim);
  if (view.preview) return draw_preview(frame, view, *view.preview);
  draw_through_camera(frame, view);
}

}  // namespace pd
