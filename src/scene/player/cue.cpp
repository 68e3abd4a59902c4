#include "scene/player/cue.hpp"

#include <algorithm>
#include <array>

#include "art/sprites.hpp"
#include "gfx/curves.hpp"
#include "scene/arena/track.hpp"
#include "scene/labels/labels.hpp"
#include "scene/player/satellites.hpp"
#include "sim/foresight/fairness.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double cue_mark_radius = 13.5;
constexpr double first_mark_distance = 80;  // along the orbit, clear of the gauges
constexpr double mark_spacing = 40;
constexpr double cue_fade_seconds = 0.35;

constexpr double shortest_path_seconds = 2;
constexpr double longest_path_seconds = 6;
constexpr double path_dot_seconds = 1.0 / 12;

// Both are by Throttle.
constexpr std::array<int, 3> mark_order{1, 2, 0};
constexpr std::array throttle_words{phrase("Let go"), phrase("Boost"), phrase("Brake")};

// A decoy springs to just where the marks are, so they step outside the orbit while it is there.
double lift_over_decoy(const World& world, const Satellite& satellite) {
  if (!satellite.decoy || satellite.decoy->thrown) return 0;
  const Orbit& orbit = satellite.orbit;
  const double lead = wrapped(satellite.decoy->orbit.angle - orbit.angle) *
                      orbit.units_per_radian() * course_sign(world);
  return 62 * smooth_step(125, 85, std::abs(lead - first_mark_distance - mark_spacing));
}

// Side by side, one player's marks would hide the other's, so player two's step outside.
double lift_over_partner(const World& world, const Satellite& satellite) {
  const Satellite& first = world.satellites[0];
  if (satellite.player == 0 || first.wrecked) return 0;
  const double apart = std::abs(wrapped(satellite.orbit.angle - first.orbit.angle)) *
                       satellite.orbit.units_per_radian();
  return 38 * smooth_step(4 * mark_spacing, 3 * mark_spacing, apart);
}

TrackPlace cue_mark_place(const Frame& frame, const Satellite& satellite, Throttle throttle) {
  const Orbit& orbit = satellite.orbit;
  const double distance =
      std::min(first_mark_distance, 1.6 * orbit.radius) +
      std::min(mark_spacing, orbit.radius) * mark_order[static_cast<std::size_t>(throttle)];
  // A brake that reverses leads backward, so its mark lies behind.
  const bool behind =
      throttle == Throttle::brake && loadout_of(frame.world, satellite.player).satellite.reverses;
  TrackPlace place = place_on_course(frame, satellite, behind ? -distance : distance);
  place.position += place.outward * (lift_over_decoy(frame.world, satellite) +
                                     lift_over_partner(frame.world, satellite));
  return place;
}

bool has_two_cues(const Frame& frame) {
  return frame.world.satellites.size() > 1;
}

// With two players it says whose the mark is, and shape alone says that it is safe.
Color safe_color(const Frame& frame, Player player) {
  return has_two_cues(frame) ? player_color(frame.palette(), player) : frame.palette().good;
}

// With two players it is square or round, as its owner is.
void draw_held_frame(const Frame& frame, Player player, Vec2 at) {
  constexpr double reach = cue_mark_radius + 4.5;
  if (!has_two_cues(frame)) return frame.canvas.ring(at, reach, {2.2, white});
  const Stroke stroke{3, mixed(safe_color(frame, player), white, 0.3)};
  if (player > 0) return frame.canvas.ring(at, reach + 1, stroke);
  const Vec2 across{reach, 0};
  const Vec2 up{0, reach};
  frame.canvas.polyline(std::array{at + up, at + up + across, at - up + across, at - up - across,
                                   at + up - across, at + up},
                        stroke);
}

// The first to be met gets the full warning, and those behind it a ring.
template <class Things>
void warn_of_collisions(const Frame& frame, const Things& things, const Satellite& satellite) {
  const Forecast& ahead = frame.effects.players[satellite.player].ahead;
  const Throttle held = satellite.throttle;
  const Id first = ahead.on(held).way == HarmWay::rammed ? ahead.on(held).id : ahead.rammed[0];
  if (ahead.rammed[0] == 0) return;
  for (const auto& thing : things) {
    if (std::find(ahead.rammed.begin(), ahead.rammed.end(), thing.id) == ahead.rammed.end())
      continue;
    const Vec2 at = thing.motion.at(frame.alpha);
    if (thing.id == first) {
      draw_collision_warning(frame.canvas, at, thing.radius, frame.effects.real_seconds);
      keep_labels_off(frame, at + Vec2{0, 14}, 1.2 * thing.radius + 28);
      if (!has_two_cues(frame)) continue;
      // Each has a side, since both may be about to meet it.
      const double side = satellite.player == 0 ? -1 : 1;
      draw_player_tag(
          frame.canvas, satellite.player,
          at + Vec2{side * (18 + player_tag_radius(frame.canvas)), 1.2 * thing.radius + 24});
    } else {
      frame.canvas.ring(at, 1.2 * thing.radius + 9, {1.6, faded(frame.palette().danger, 0.8)});
    }
  }
}

// Far enough to reach every marker that is meant for this player.
double coming_path_seconds(const World& world, Player player) {
  double seconds = shortest_path_seconds;
  for (const Turret& turret : world.turrets) {
    if (turret.marker && turret.target == player)
      seconds = std::max(seconds, turret.marker->seconds);
  }
  for (const TurretShot& shot : world.turret_shots) {
    if (shot.target == player) seconds = std::max(seconds, to_seconds(shot.marker_ticks));
  }
  for (const Turret& gun : world.turrets) {
    if (gun.countdown && gun.target == player)
      seconds = std::max(seconds, to_seconds(gun.countdown->mark.ticks));
  }
  for (const Shell& shell : world.shells) {
    if (shell.target == player) seconds = std::max(seconds, to_seconds(shell.mark.ticks));
  }
  return std::min(seconds, longest_path_seconds);
}

// The dots are at fixed moments of the game, so they stand still until the throttle changes.
void draw_path_dots(const Frame& frame, const OrbitPath& path, double seconds, Color color) {
  const double first =
      path_dot_seconds * (1 - fraction_of(to_seconds(frame.world.tick) / path_dot_seconds));
  const double size = frame.canvas.options().high_contrast ? 2.8 : 2;
  for (int dot = 0; first + dot * path_dot_seconds < seconds + 0.3; ++dot) {
    const double t = first + dot * path_dot_seconds;
    frame.canvas.disc(path.after(t).position(), size,
                      faded(color, smooth_step(seconds + 0.3, seconds - 0.2, t)));
  }
}

}  // namespace

void draw_throttle_sign(Canvas& canvas, Throttle throttle, Vec2 at, Vec2 ahead,
                        const Stroke& stroke) {
  const Vec2 side = left_of(ahead);
  const auto arrowhead = [&](double along) {
    const Vec2 heel = at + ahead * (along - 5.5);
    canvas.polyline(std::array{heel + side * 6.0, at + ahead * along, heel - side * 6.0}, stroke);
  };
  if (throttle == Throttle::brake)
    return canvas.line(at - side * 8.0, at + side * 8.0, {1.5 * stroke.width, stroke.color});
  if (throttle == Throttle::cruise) return arrowhead(3.5);
  arrowhead(0);
  arrowhead(7);
}

Text throttle_text(Throttle throttle) {
  return tr(throttle_words[static_cast<std::size_t>(throttle)]);
}

bool shows_cue(const World& world, const PictureOptions& options, Player player) {
  return loadout_of(world, player).satellite.cue && options.cue;
}

void update_cue(Effects& effects, const World& world, const PictureOptions& options) {
  for (const Satellite& satellite : world.satellites) {
    if (!shows_cue(world, options, satellite.player)) continue;
    PlayerEffects& own = effects.players[satellite.player];
    own.ahead = forecast(world, satellite.player);
    if (!own.ahead.all_safe()) own.threatened_at = effects.seconds;
  }
}

Vec2 cue_mark_position(const Frame& frame, const Satellite& satellite, Throttle throttle) {
  return cue_mark_place(frame, satellite, throttle).position;
}

void draw_cue_mark(Canvas& canvas, Throttle throttle, bool safe, Vec2 at, Vec2 ahead,
                   std::optional<Color> disc) {
  const Palette& palette = canvas.palette();
  canvas.disc(at, cue_mark_radius + 2, faded(black, 0.7));
  if (safe) {
    canvas.disc(at, cue_mark_radius, disc.value_or(palette.good));
    return draw_throttle_sign(canvas, throttle, at, ahead, {3, steel});
  }
  for (const Vec2 arm : {Vec2{9, 9}, Vec2{9, -9}})
    canvas.line(at - arm, at + arm, {5, palette.danger, 4});
}

void draw_collision_warning(Canvas& canvas, Vec2 at, double radius, double seconds) {
  const Color color = mixed(canvas.palette().danger, white, 0.45 * throb(seconds, 2.5));
  const double reach = 1.2 * radius + 9;
  canvas.ring(at, reach, {3, color, 5});
  const Vec2 up{0, canvas.up()};
  const Vec2 base = at + up * (reach + 4);
  canvas.polygon(std::array{base + Vec2{-16, 0}, base + Vec2{16, 0}, base + up * 28.0}, color);
  canvas.line(base + up * 9.5, base + up * 18.0, {3, steel});
  canvas.disc(base + up * 4.5, 1.9, steel);
}

void draw_cue(const Frame& frame, const Satellite& satellite) {
  const PlayerEffects& own = frame.effects.players[satellite.player];
  const double shown = frame.effects.echo(own.threatened_at, cue_fade_seconds);
  if (shown <= 0) return;
  const auto fading = frame.canvas.with_opacity(shown);
  for (const Throttle throttle : all_throttles) {
    const auto [at, ahead, outward] = cue_mark_place(frame, satellite, throttle);
    draw_cue_mark(frame.canvas, throttle, own.ahead.is_safe(throttle), at, ahead,
                  safe_color(frame, satellite.player));
    if (throttle == satellite.throttle) draw_held_frame(frame, satellite.player, at);
    keep_labels_off(frame, at, cue_mark_radius + 6);
  }
  warn_of_collisions(frame, frame.world.bombs, satellite);
  warn_of_collisions(frame, frame.world.enemies, satellite);
}

// A gate across the orbit, with its name outside it.
void draw_open_throttle(const Frame& frame, const Satellite& satellite) {
  const std::optional<Throttle> open = open_throttle(frame.world, satellite.player);
  if (!open) return;
  Canvas& canvas = frame.canvas;
  const Color color = safe_color(frame, satellite.player);
  const auto [at, ahead, out] = cue_mark_place(frame, satellite, *open);
  canvas.disc(at, cue_mark_radius, faded(black, 0.7));
  canvas.ring(at, cue_mark_radius, {2.5, color, 4});
  draw_throttle_sign(canvas, *open, at, ahead, {3, color});
  for (const Vec2 post : {out, -out}) {
    canvas.polygon(std::array{at + post * 20.0, at + post * 33.0 + ahead * 9.0,
                              at + post * 33.0 - ahead * 9.0},
                   color);
  }
  if (has_two_cues(frame)) draw_player_tag(canvas, satellite.player, at - out * 47.0);
  keep_labels_off(frame, at, 33);
  add_note(frame, throttle_text(*open), {at, out, 42}, color, 24);
}

void draw_coming_path(const Frame& frame, const Satellite& satellite) {
  const World& world = frame.world;
  if (!orbits_moon(world)) return;
  const Color color = player_color(frame.palette(), satellite.player);
  const double seconds = coming_path_seconds(world, satellite.player);
  draw_path_dots(frame, satellite_path(world, satellite.player), seconds, faded(color, 0.8));
  if (satellite.decoy)
    draw_path_dots(frame, target_path(world, satellite.player), seconds, faded(color, 0.35));
}

}  // namespace pd
