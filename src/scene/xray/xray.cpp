#include "scene/xray/xray.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/enemies/looks.hpp"
#include "scene/shells/shells.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

// The oldest of each kind is shown in full and labelled; the others are faint.
void draw_enemy_xrays(const Frame& frame, Callouts& callouts) {
  std::array<bool, enemy_kind_count> labelled{};
  for (const Enemy& enemy : frame.world.enemies) {
    const auto draw = look_of(enemy.kind).draw_xray;
    if (draw == nullptr) continue;
    const bool first = !std::exchange(labelled[static_cast<std::size_t>(enemy.kind)], true);
    const auto scope = frame.canvas.with_opacity(first ? 1 : 0.45);
    draw(frame, enemy, first ? &callouts : nullptr);
  }
}

// A line from all that it has fooled.
void draw_decoy_xray(const Frame& frame, const Satellite& owner, Callouts& callouts) {
  if (!owner.decoy) return;
  const World& world = frame.world;
  const Vec2 at = owner.decoy->motion.at(frame.alpha);
  const Color color = player_color(frame.palette(), owner.player);
  const Stroke tether{1.4, faded(color, 0.55)};
  for (const Turret& turret : world.turrets) {
    if (turret.target == owner.player && turret.sighting.meeting)
      frame.canvas.dashed_line(turret.position, at, tether, 8);
  }
  for (const Missile& missile : world.missiles) {
    if (missile.target == owner.player)
      frame.canvas.dashed_line(missile.motion.at(frame.alpha), at, tether, 8);
  }
  callouts.add(tr("Decoy: they aim at this"), at, at, color);
}

}  // namespace

void draw_xray(const Frame& frame) {
  const World& world = frame.world;
  if (world.outcome != Outcome::playing) return;
  Callouts callouts(frame);
  for (const Satellite& satellite : world.satellites) draw_decoy_xray(frame, satellite, callouts);
  draw_shell_xrays(frame, callouts);
  draw_missile_xrays(frame.canvas, world, frame.alpha, callouts);
  draw_turret_xrays(frame.canvas, world, callouts);
  draw_enemy_xrays(frame, callouts);
}

Text xray_caption(const World& world) {
  const auto has_decoy = [](const Satellite& satellite) { return satellite.decoy.has_value(); };
  if (std::any_of(world.satellites.begin(), world.satellites.end(), has_decoy)) {
    return tr("Every gun and missile takes the decoy for the satellite.");
  }
  if (world.boss) return tr("A boss opens only when its own attack is turned against it.");
  if (current_wave(world).missiles > 0) {
    return guidance_of(world) == Guidance::lead
               ? tr("Missiles fly to where the satellite will be, by the shorter way round.")
               : tr("Missiles take the nearer tangent round the planet, and always keep a way "
                    "out.");
  }
  const auto lobs = [&](const Turret& gun) { return ammo_of(world, gun) == Ammo::shell; };
  if (std::any_of(world.turrets.begin(), world.turrets.end(), lobs)) {
    return tr("A shell bursts where the satellite would have been, so the throttle aims it.");
  }
  const std::vector<TurretRules>& turrets = world.level->turrets;
  if (turrets.empty()) return tr("No turret or missile is taking aim in this wave.");
  const auto by_line = [&](const TurretRules& turret) {
    return aim_of(world, turret) == Aim::line;
  };
  if (std::all_of(turrets.begin(), turrets.end(), by_line)) {
    return tr("The turret leads along a straight line, and the orbit curves away from it.");
  }
  return world.level->moon
             ? tr("The turret solves both orbits at once, and waits until the moon will be clear.")
             : tr("The turret aims where its shot and the orbit meet. Only a change of speed "
                  "escapes.");
}

}  // namespace pd
