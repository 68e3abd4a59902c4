#include "scene/scene.hpp"

#include <span>

#include "art/sky.hpp"
#include "gfx/curves.hpp"
#include "scene/abilities/abilities.hpp"
#include "scene/abilities/livery.hpp"
#include "scene/arena/bodies.hpp"
#include "scene/arena/track.hpp"
#include "scene/effects/effect_site.hpp"
#include "scene/effects/space_grid.hpp"
#include "scene/enemies/mote.hpp"
#include "scene/enemies/threats.hpp"
#include "scene/labels/labels.hpp"
#include "scene/labels/written_room.hpp"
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
constexpr std::size_t max_blast_rings = 32;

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
  const std::size_t count = std::min(frame.world.blasts.size(), max_blast_rings);
  // Many together would add up to a white blot.
  const double strength = std::min(2 / std::sqrt(static_cast<double>(count) + 1), 1.0);
  for (const Blast& blast : std::span{frame.world.blasts}.last(count)) {
    const double t = saturated(to_seconds(blast.age_ticks) / frame.world.level->bomb.blast_seconds);
    const Color own = fusion_color(frame.world, frame.palette(), blast.owner, blast.cause, blast.id)
                          .value_or(blast_color(frame.palette(), blast));
    const Color color = faded(mixed(white, own, settled(0.2 + t)), strength * (1 - t * t));
    frame.canvas.ring(blast.centre, blast.radius,
                      {2.5, additive(color), count > 8 ? 0 : std::min(blast.radius / 2, 9.0)});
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

// Player two's is a little way along the barrel, if it has none of its own.
std::optional<Vec2> reticle_of(const Frame& frame, const SceneView& view,
                               const Satellite& satellite) {
  const auto& own = satellite.player == 0 ? view.reticle : view.partner.reticle;
  if (satellite.wrecked || frame.world.outcome != Outcome::playing || (!own && !view.reticle))
    return std::nullopt;
  return own.value_or(satellite.motion.at(frame.alpha) + aim_in(view, satellite) * 260.0);
}

void draw_words(const Frame& frame, const SceneView& view, std::span<const Rect> written) {
  const Canvas& canvas = frame.canvas;
  LabelPlacer& placer = frame.labels->placer();
  const double scale = canvas.viewport().scale() / canvas.pixels_per_unit();
  for (const Rect rect : written) {
    const Vec2 corner = canvas.viewport().layout_to_pixel({rect.x, rect.bottom()});
    const Vec2 at = (corner - canvas.to_pixel({0, 0})) / canvas.pixels_per_unit();
    placer.forbid({at.x, -at.y, rect.width * scale, rect.height * scale}, 8);
  }
  // Points would show through a menu's own words.
  frame.labels->draw(frame, !view.backdrop && !view.preview && view.dim == 0);
  for (const Satellite& satellite : frame.world.satellites) {
    const auto reticle = reticle_of(frame, view, satellite);
    if (reticle && satellite.gun_out_ticks == 0) draw_multiplier_beside(frame, placer, *reticle);
  }
}

void draw_arena(const Frame& frame, const SceneView& view) {
  const bool standing = frame.world.planet.health > 0;
  {
    const auto fading = frame.canvas.with_opacity(view.action);
    if (!view.backdrop && !view.preview) draw_space_grid(frame);
    if (standing) draw_orbits(frame);
    frame.effects.wreckage.draw(frame.canvas, frame.lights);
  }
  draw_bodies(frame, seconds_since_end(frame.effects));
}

// From back to front: effects, large threats, marks, the players, words, and the small threats
// above them all. A preview is too small to bloom.
void draw_action(const Frame& frame, const SceneView& view, std::span<const Rect> written) {
  Canvas& canvas = frame.canvas;
  const World& world = frame.world;
  const double in_play = smooth_step(exit_seconds, 0, seconds_since_end(frame.effects));
  const bool playing = world.outcome == Outcome::playing;
  const bool informs = !view.backdrop && playing;

  const auto glow = view.preview ? canvas.with_opacity(1) : canvas.blooming();
  if (world.planet.health > 0) draw_shield(frame);
  if (world.planet.health > 0) draw_ground_abilities(frame);
  if (view.action <= 0) return;
  const auto action = canvas.with_opacity(view.action);
  if (in_play > 0) {
    const auto fading = canvas.with_opacity(in_play);
    draw_builds(frame);
    for (const Satellite& satellite : world.satellites) draw_satellite_shade(frame, satellite);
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
  const TakingMarks taking = playing ? draw_catches(frame) : TakingMarks{};
  if (in_play > 0) {
    const auto fading = canvas.with_opacity(in_play);
    draw_large_threats(frame);
  }
  if (playing) draw_marks(frame, taking);
  {
    const auto fading = canvas.with_opacity(world.planet.health > 0 ? 1 : in_play);
    draw_satellites(frame, view);
  }
  if (informs) draw_instruments(frame, view);
  draw_words(frame, view, written);
  if (in_play > 0) {
    const auto fading = canvas.with_opacity(in_play);
    draw_threats(frame);
    draw_shells(frame);
  }
}

void draw_reticles(const Frame& frame, const SceneView& view) {
  for (const Satellite& satellite : frame.world.satellites) {
    if (satellite.wrecked) continue;
    const auto& lead = satellite.player == 0 ? view.lead : view.partner.lead;
    if (lead && !loadout_of(frame.world, satellite.player).decoy.is_thrown())
      draw_lead_marker(frame.canvas, *lead);
    if (const auto at = reticle_of(frame, view, satellite)) draw_reticle(frame, satellite, *at);
  }
}

// `draw_hud` works in layout space, at full brightness.
void draw_through_camera(const Frame& frame, const SceneView& view,
                         const std::function<void()>& draw_hud = {}) {
  Canvas& canvas = frame.canvas;
  const auto through_camera = [&](Vec2 shake, const auto& draw) {
    const auto dimmed = canvas.with_brightness(1 - view.dim);
    const auto field = canvas.in_field();
    const auto camera = canvas.moved(view.offset + shake * view.zoom, view.zoom);
    draw();
  };
  const Vec2 shake = view.backdrop || view.preview
                         ? Vec2{0, 0}
                         : shake_offset(frame.effects, canvas.options()) +
                               frame.effects.spotlight.kick(canvas.options());
  through_camera(shake, [&] { draw_arena(frame, view); });
  WrittenRoom written(canvas);
  if (draw_hud) draw_hud();
  through_camera(shake, [&, rects = written.rects()] { draw_action(frame, view, rects); });
  if (frame.world.outcome == Outcome::playing)
    through_camera({0, 0}, [&] { draw_reticles(frame, view); });
}

void draw_backdrop(const Frame& frame, const SceneView& view) {
  Canvas& canvas = frame.canvas;
  const Effects& effects = frame.effects;
  const auto dimmed = canvas.with_brightness(1 - view.dim);
  // A flash stands still while the game is paused, so it is left out under a menu.
  const bool live = !view.backdrop && view.dim == 0;
  {
    const auto hushed =
        canvas.with_brightness(live ? effects.spotlight.sky_brightness(canvas.options()) : 1);
    draw_sky(canvas, subject_of(frame.world), effects.seconds, view.sky);
  }
  if (live) effects.flash.draw(canvas);
}

void draw_preview(const Frame& frame, const SceneView& view, Rect rect) {
  Canvas& canvas = frame.canvas;
  const auto clip = canvas.clipped(rect);
  {
    const auto dimmed = canvas.with_brightness(1 - view.dim);
    draw_small_sky(canvas, subject_of(frame.world), rect);
  }
  const double scale = std::min(rect.width / layout_rect.width, rect.height / layout_rect.height);
  const auto shrunk = canvas.moved(rect.centre() - layout_rect.centre() * scale, scale);
  draw_through_camera(frame, view);
}

}  // namespace

Scene::Scene() : effects_(std::make_unique<Effects>()), labels_(std::make_unique<Labels>()) {}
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

void Scene::draw(Canvas& canvas, const World& world, const SceneView& view,
                 const std::function<void()>& draw_hud) {
  effects_->palette = canvas.palette();
  catch_up(*effects_, world);
  if (!view.backdrop) update_cue(*effects_, world, canvas.options());
  // An ended world keeps its last move, which must not be replayed every tick.
  const double alpha = world.outcome == Outcome::playing ? saturated(view.alpha) : 1;
  std::array<Light, max_lights> lights;
  labels_->begin_frame();
  const Frame frame{
      canvas,       world, *effects_, alpha, effects_->shocks.lights(canvas.options(), lights),
      labels_.get()};
  if (view.preview) return draw_preview(frame, view, *view.preview);
  draw_backdrop(frame, view);
  draw_through_camera(frame, view, draw_hud);
}

}  // namespace pd
