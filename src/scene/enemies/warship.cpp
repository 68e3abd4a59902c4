#include "scene/enemies/warship.hpp"

#include <algorithm>
#include <array>

#include "gfx/curves.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr int max_hit_pips = 12;

const Turret* gun_on(const World& world, const Enemy& warship) {
  const auto gun = std::find_if(world.turrets.begin(), world.turrets.end(),
                                [&](const Turret& turret) { return turret.mount == warship.id; });
  return gun == world.turrets.end() ? nullptr : &*gun;
}

// Flies a copy until a shot fired now would have got as far.
Vec2 lead_point_for(const World& world, Enemy warship, const WarshipRules& rules) {
  const Vec2 muzzle = world.satellites[0].motion.to;
  for (std::int32_t tick = 1; tick < to_ticks(3); ++tick) {
    warship.motion.move_to(fly_warship(warship, rules));
    const double flown = loadout_of(world, 0).gun.shot_speed * to_seconds(tick);
    if (flown >= glm::distance(muzzle, warship.motion.to)) break;
  }
  return warship.motion.to;
}

Text bracket_label(Throttle throttle, bool open) {
  if (throttle == Throttle::boost) return open ? tr("Boost: open") : tr("Boost: covered");
  if (throttle == Throttle::brake) return open ? tr("Brake: open") : tr("Brake: covered");
  return open ? tr("Cruise: open") : tr("Cruise: covered");
}

}  // namespace

GunPose gun_pose_of(const Frame& frame, const Enemy& warship) {
  const Turret* gun = gun_on(frame.world, warship);
  if (gun == nullptr) return {warship.facing};
  // Its place in the list shifts as other guns go, so the recoil is read from the reload.
  const std::int32_t since =
      reload_ticks_of(frame.world, rules_of(frame.world, *gun).reload_seconds) - gun->reload_ticks;
  const bool kicks = since >= 0 && !gun->asleep && gun->reload_ticks > 0;
  return {gun->asleep ? warship.facing : gun->barrel,
          kicks ? squared(saturated(1 - to_seconds(since) / 0.4)) : 0};
}

void draw_exhaust(const Frame& frame, const Enemy& warship, Vec2 nozzle, double size) {
  const double flicker = 0.85 + 0.15 * throb(frame.game_seconds() + nozzle.x, 9);
  const double length = size * flicker * (duty_of(warship) == WarshipDuty::working ? 2.6 : 4.4);
  const Vec2 plume = -warship.facing * length;
  const Vec2 side = left_of(warship.facing) * size;
  const Color color = additive(color_of(frame.palette(), warship.kind));
  frame.canvas.streak({nozzle, size * 0.8, faded(color, 0.55)},
                      {nozzle + plume * 3.0, size * 0.2, faded(color, 0)});
  frame.canvas.blob(nozzle + plume * 0.4, plume, side, color);
  frame.canvas.blob(nozzle + plume * 0.2, plume * 0.55, side * 0.45, additive(white));
}

void draw_hit_pips(const Frame& frame, const Enemy& enemy) {
  if (enemy.hits_left == enemy.full_hits) return;
  const Vec2 at = enemy.motion.at(frame.alpha);
  const Color color = color_of(frame.palette(), enemy.kind);
  const int pips = std::min(enemy.full_hits, max_hit_pips);
  const int lit = pips_left(pips, enemy.hits_left, enemy.full_hits);
  const double span = std::min(0.36 * pips, 2.1);
  const double sweep = span / pips;
  // On the planet's side, since the other may be off the screen.
  const double start = angle_of(-at) - span / 2;
  for (int pip = 0; pip < pips; ++pip) {
    const Stroke stroke = pip < lit ? Stroke{4, color, 4} : Stroke{1.5, faded(color, 0.45)};
    frame.canvas.arc(at, enemy.radius * 1.45 + 9, start + sweep * (pip + 0.14), sweep * 0.72,
                     stroke);
  }
}

void draw_warship_xray(const Frame& frame, const Enemy& warship, const WarshipRules& rules,
                       Callouts* callouts) {
  if (duty_of(warship) == WarshipDuty::leaving) return;
  Canvas& canvas = frame.canvas;
  const Color color = color_of(frame.palette(), warship.kind);
  draw_enemy_path(canvas, frame.world, warship, 2.5, color);
  const Vec2 lead = lead_point_for(frame.world, warship, rules);
  canvas.dashed_ring(lead, warship.radius, {1.5, frame.palette().player}, 10);
  if (callouts != nullptr) callouts->add(tr("Aim here"), lead, -lead, frame.palette().player);
}

void draw_bracket_xray(const Frame& frame, const Enemy& warship, Callouts* callouts) {
  const World& world = frame.world;
  const Turret* gun = gun_on(world, warship);
  if (gun == nullptr || !gun->open || !gun->sighting.second_meeting) return;
  const Palette& palette = frame.palette();
  const TurretRules& rules = rules_of(world, *gun);
  for (const Throttle throttle : all_throttles) {
    OrbitPath path = satellite_path(world, gun->target).after(rules.fair_seconds);
    path.rider.target_rate = orbit_rate(loadout_of(world, gun->target).satellite, throttle);
    const auto place_at = [&](const Intercept& meeting) {
      return path.after(std::max(0.0, meeting.seconds - rules.fair_seconds)).position();
    };
    const auto miss_of = [&](const Intercept& m) { return glm::distance(place_at(m), m.point); };
    const Intercept& first = *gun->sighting.meeting;
    const Intercept& second = *gun->sighting.second_meeting;
    const Vec2 place = place_at(miss_of(first) < miss_of(second) ? first : second);
    const bool open = throttle == *gun->open;
    const Color color = open ? palette.good : palette.turret;
    if (open) {
      frame.canvas.dashed_ring(place, 20, {2.5, color, 4}, 8);
    } else {
      frame.canvas.line(gun->position, place, {1.5, faded(color, 0.6)});
      draw_meeting_mark(frame.canvas, place, color);
    }
    const Vec2 away = place - path.carrier.offset();
    if (callouts != nullptr) callouts->add(bracket_label(throttle, open), place, away, color);
  }
}

void respond_for_warship(const Site& site, const World& /*world*/, const Event& event) {
  if (event.type != EventType::enemy_destroyed) return;
  const Color color = color_of(site.effects.palette, event.kind);
  site.shake(0.5);
  site.wave(220, color);
  site.shock(480, color);
  site.spray({ParticleKind::shard, 14, 260, 11, 1.2}, color);
  Site{site.effects, site.at + Vec2{18, -12}, 0.14}.explosion(1.1, flame);
}

}  // namespace pd
