#include <algorithm>
#include <array>
#include <optional>

#include "scene/xray/xray_parts.hpp"
#include "sim/world.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

void draw_saltire(Canvas& canvas, Vec2 point, Color color) {
  const Stroke stroke{.width = 2.5, .color = color, .glow = 3};
  for (const Vec2 arm : {Vec2{8, 8}, Vec2{8, -8}}) canvas.line(point - arm, point + arm, stroke);
}

// Where the satellite would get to if it flew off along its tangent.
void draw_line_lead(Canvas& canvas, Vec2 from, Vec2 point) {
  const Color color = canvas.palette().gold;
  canvas.dashed_line(from, point, {.width = 2, .color = faded(color, 0.8)}, 14);
  draw_saltire(canvas, point, color);
}

Vec2 stopping_point(const World& world, const Turret& turret) {
  const TurretRules& rules = rules_of(world, turret);
  const Sighting& sighting = turret.sighting;
  const Vec2 direction = direction_of(sighting.meeting->point - turret.position);
  return turret.position + direction * (rules.shot_speed * sighting.blocked_seconds);
}

// The body that stops the shot, as it will be then.
Body blocker_of(const World& world, const Turret& turret) {
  const Vec2 stop = stopping_point(world, turret);
  const auto height = [&](const Body& body) {
    return glm::distance(stop, body.motion.to) - body.radius;
  };
  Body nearest = world.bodies.front();
  for (Body body : world.bodies) {
    body.motion = still_at(body.orbit.after(turret.sighting.blocked_seconds).offset());
    if (body.whole && height(body) < height(nearest)) nearest = body;
  }
  return nearest;
}

// By BodyKind.
constexpr std::array blocker_words{phrase("The planet is in the way"),
                                   phrase("The moon will be here"), phrase("A rock will be here")};

void draw_planned_shot(Canvas& canvas, const World& world, const Turret& turret) {
  const TurretRules& rules = rules_of(world, turret);
  const Sighting& sighting = turret.sighting;
  const Color color = canvas.palette().turret;
  const Intercept& meeting = *sighting.meeting;
  const bool blocked = sighting.verdict == ShotVerdict::blocked;
  const Vec2 barrel_end =
      turret.position + direction_of(meeting.point - turret.position) * rules.radius;
  const Vec2 end = blocked ? stopping_point(world, turret) : meeting.point;
  canvas.line(barrel_end, end, {.width = 2, .color = faded(color, blocked ? 0.5 : 0.85)});
  if (blocked) {
    canvas.dashed_line(end, meeting.point, {.width = 1.5, .color = faded(color, 0.4)}, 10);
    draw_saltire(canvas, end, color);
    if (const Body body = blocker_of(world, turret); body.kind != BodyKind::planet) {
      canvas.dashed_ring(body.motion.to, body.radius, {.width = 2, .color = canvas.palette().text},
                         16);
    }
  } else {
    draw_beats(canvas, turret.position, end, meeting.seconds, faded(mixed(color, white, 0.4), 0.8));
  }
  draw_meeting_mark(canvas, meeting.point, color);
}

void label_sighting(const Canvas& canvas, const World& world, const Turret& turret,
                    Callouts& callouts) {
  const TurretRules& rules = rules_of(world, turret);
  const Sighting& sighting = turret.sighting;
  const Palette& palette = canvas.palette();
  if (!sighting.meeting) {
    callouts.add(tr("No shot can reach you"), turret.position, {0, 1}, palette.turret);
    return;
  }
  const Intercept& meeting = *sighting.meeting;
  const OrbitPath then = target_path(world, turret.target).after(meeting.seconds);
  const bool by_line = aim_of(world, rules) == Aim::line;
  Text text = tr("A shot gets here in {time}", {{"time", seconds_text(meeting.seconds)}});
  if (by_line) text = tr("Aims as if you flew straight");
  if (sighting.verdict == ShotVerdict::unfair) text = tr("Waits until you could dodge");
  callouts.add(text, meeting.point, meeting.point - then.carrier.offset(), palette.turret);

  if (by_line) {
    callouts.add(tr("You will be here"), then.position(), then.rider.velocity(), palette.player);
  } else if (sighting.line_lead) {
    const Vec2 point = sighting.line_lead->point;
    callouts.add(tr("If you flew straight"), point, point - meeting.point, palette.gold);
  }
  if (sighting.verdict == ShotVerdict::blocked) {
    const Vec2 stop = stopping_point(world, turret);
    callouts.add(tr(blocker_words.at(static_cast<std::size_t>(blocker_of(world, turret).kind))),
                 stop, rotated(turret.position - stop, unit_at(pi / 4)), palette.turret);
  }
}

void draw_sighting(Canvas& canvas, const World& world, const Turret& turret) {
  const TurretRules& rules = rules_of(world, turret);
  const Sighting& sighting = turret.sighting;
  if (!sighting.meeting) return;
  const OrbitPath path = target_path(world, turret.target);
  draw_predicted_path(canvas, path, sighting.meeting->seconds, turret.target);
  if (sighting.line_lead) draw_line_lead(canvas, path.position(), sighting.line_lead->point);
  if (aim_of(world, rules) == Aim::line) {
    draw_meeting_mark(canvas, path.after(sighting.meeting->seconds).position(),
                      canvas.palette().player);
  }
  draw_planned_shot(canvas, world, turret);
}

bool is_idle(const Turret& turret) {
  return turret.silent_ticks > 0 || turret.asleep || turret.countdown;
}

bool fires_sooner(const Turret& a, const Turret& b) {
  if (is_idle(a) != is_idle(b)) return is_idle(b);
  return a.reload_ticks < b.reload_ticks;
}

}  // namespace

// The turret that fires next is shown in full and labelled; the others are faint. While
// missiles fly, it too is faint until its marker is up.
void draw_turret_xrays(Canvas& canvas, const World& world, Callouts& callouts) {
  const auto next = std::min_element(world.turrets.begin(), world.turrets.end(), fires_sooner);
  for (const Turret& turret : world.turrets) {
    if (is_idle(turret) || ammo_of(world, turret) == Ammo::shell || world.tick == 0) continue;
    const bool in_full = &turret == &*next && (world.missiles.empty() || turret.marker);
    const auto scope = canvas.with_opacity(in_full ? 1 : 0.35);
    draw_sighting(canvas, world, turret);
    if (in_full) label_sighting(canvas, world, turret, callouts);
  }
}

}  // namespace pd
