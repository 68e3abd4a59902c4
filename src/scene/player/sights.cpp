#include "scene/player/sights.hpp"

#include <algorithm>

#include "gfx/curves.hpp"
#include "scene/player/gauges.hpp"
#include "scene/player/satellites.hpp"
#include "sim/player/decoy.hpp"
#include "text/format.hpp"

namespace pd {
namespace {

constexpr int max_reticle_pips = 6;
constexpr double slow_reload_seconds = 0.5;

// For a gun or a throw so slow that the wait matters more than the count.
void draw_reload(Canvas& canvas, Vec2 at, double share, Color color) {
  const Vec2 left = at + Vec2{-15, -34};
  canvas.line(left, left + Vec2{30, 0}, {1.5, faded(color, 0.45)});
  canvas.line(left, left + Vec2{30 * share, 0}, {4, faded(color, share < 1 ? 0.6 : 1)});
}

// The burst's reach round what the throw would land on.
void draw_throw_sight(const Frame& frame, const Satellite& satellite, Vec2 aim) {
  const std::optional<Vec2> target = throw_target(frame.world, satellite.player, aim);
  if (!target) return;
  const double strength = can_drop_decoy(frame.world, satellite.player) ? 1 : 0.5;
  const Color color = faded(player_color(frame.palette(), satellite.player), strength);
  const double reach = loadout_of(frame.world, satellite.player).decoy.throw_radius;
  draw_throw(frame.canvas, satellite.motion.at(frame.alpha), *target, 3, faded(color, 0.6));
  for (int corner = 0; corner < 4; ++corner) {
    const double angle = pi / 4 + corner * pi / 2;
    frame.canvas.arc(*target, reach, angle - 0.3, 0.6, {2.4, color});
    frame.canvas.line(*target + unit_at(angle) * reach, *target + unit_at(angle) * (reach + 12),
                      {2.4, color});
  }
}

void draw_shots_in_hand(const Frame& frame, Player player, Vec2 at, Color color) {
  const Loadout& own = loadout_of(frame.world, player);
  const Satellite& satellite = frame.world.satellites[player];
  if (own.decoy.is_thrown())
    return draw_reload(frame.canvas, at, decoy_share(frame.world, satellite), color);
  if (own.gun.reload_seconds >= slow_reload_seconds) {
    return draw_reload(frame.canvas, at,
                       saturated(1 - to_seconds(satellite.reload_ticks) / own.gun.reload_seconds),
                       color);
  }
  const int pips = own.gun.shots_in_flight;
  if (pips > max_reticle_pips) return;
  const int in_hand = shots_in_hand(frame.world, player);
  for (int pip = 0; pip < pips; ++pip) {
    const bool ready = pip < in_hand;
    frame.canvas.disc(at + Vec2{10 * (pip - (pips - 1) / 2.0), -34}, ready ? 2.8 : 1.6,
                      faded(color, ready ? 1 : 0.45));
  }
}

}  // namespace

double multiplier_time_left(const World& world) {
  const double seconds = world.level->score.decay_seconds;
  return seconds > 0 ? saturated(1 - to_seconds(world.score.idle_ticks) / seconds) : 1;
}

void draw_aim_line(const Frame& frame, const Satellite& satellite, Vec2 aim) {
  if (satellite.gun_out_ticks > 0) return;
  if (loadout_of(frame.world, satellite.player).decoy.is_thrown())
    draw_throw_sight(frame, satellite, aim);
  const Vec2 at = satellite.motion.at(frame.alpha);
  const Color color = additive(player_color(frame.palette(), satellite.player));
  const double strength = frame.canvas.options().high_contrast ? 0.9 : 0.4;
  frame.canvas.streak({at + aim * 38.0, 1.8, faded(color, strength)},
                      {at + aim * 260.0, 1.8, faded(color, 0)});
}

// It has a spoke for each side of its player's satellite: four, or three.
void draw_reticle(const Frame& frame, const Satellite& satellite, Vec2 at) {
  Canvas& canvas = frame.canvas;
  const Player player = satellite.player;
  const bool gun_out = satellite.gun_out_ticks > 0;
  const Color color = gun_out ? frame.palette().missile : player_color(frame.palette(), player);
  const double radius = 15 + 4 * frame.effects.echo(frame.effects.players[player].fired_at, 0.15);
  const Stroke stroke{canvas.options().high_contrast ? 3.2 : 2, color, 4};
  const int spokes = player == 0 ? 4 : 3;
  const double sector = full_turn / spokes;
  for (int i = 0; i < spokes; ++i) {
    const double angle = pi / 2 + sector * (gun_out ? i + 0.5 : i);
    const Vec2 spoke = unit_at(angle);
    canvas.arc(at, radius, angle + 0.36, sector - 0.72, stroke);
    canvas.line(at + spoke * (gun_out ? 0 : radius - 6), at + spoke * (radius + 8), stroke);
  }
  if (gun_out) return;
  canvas.disc(at, 1.8, white);
  draw_shots_in_hand(frame, player, at, color);
}

void draw_multiplier_beside(const Frame& frame, LabelPlacer& placer, Vec2 reticle) {
  const std::int32_t multiplier = frame.world.score.multiplier;
  if (multiplier == 1) return;
  const double raised = frame.effects.echo(frame.effects.multiplier_changed_at, 0.4);
  const Color color = faded(frame.palette().gold, 0.65 + 0.35 * raised);
  const Text text = multiplier_text(multiplier);
  const TextStyle style{.size = 20, .color = mixed(color, white, raised), .bold = true};
  const Vec2 size{frame.canvas.text_width(text, style),
                  frame.canvas.ruler().readable(style.size) + 6};
  const auto box = placer.place(0, {reticle - Vec2{0, 16}, {1, 0}, 30, true}, size);
  if (!box) return;
  frame.canvas.text(text, {box->x, box->centre().y + 3}, style);
  if (frame.world.level->score.decay_seconds <= 0) return;
  frame.canvas.line({box->x, box->y}, {box->x + size.x * multiplier_time_left(frame.world), box->y},
                    {2, color});
}

void draw_lead_marker(Canvas& canvas, Vec2 at) {
  const Color color = canvas.palette().good;
  canvas.ring(at, 9, {2.2, color, 5});
  canvas.disc(at, 2.5, color);
}

}  // namespace pd
