#include "scene/shells/marks.hpp"

#include <algorithm>
#include <array>

#include "scene/enemies/mote.hpp"
#include "scene/enemies/threats.hpp"
#include "scene/labels/labels.hpp"
#include "scene/player/cue.hpp"
#include "scene/player/satellites.hpp"
#include "scene/shells/shells.hpp"
#include "sim/foresight/catches.hpp"

namespace pd {
namespace {

constexpr double mark_centre_radius = 17;
constexpr double pip_radius = 16;
constexpr int motes_worth_steering = 5;

// Looking ahead takes time, and more than these would be a tangle.
constexpr std::size_t max_lit_missiles = 4;

struct Haul {
  int motes = 0;
  int large = 0;

  void add(const Catch& caught) {
    if (info_of(caught.kind).big_game) ++(caught.kind == EnemyKind::mote ? motes : large);
  }
  bool is_big_game() const { return large > 0 || motes >= motes_worth_steering; }
};

Haul haul_of(const World& world, const Mark& mark, Id mount) {
  Haul haul;
  for_each_catch(world, mark, mount, [&](const Catch& caught) { haul.add(caught); });
  return haul;
}

Vec2 present_position(const Frame& frame, const Catch& caught) {
  const auto among = [&](const auto& things) {
    const auto is_it = [&](const auto& thing) { return thing.id == caught.id; };
    return std::find_if(things.begin(), things.end(), is_it)->motion.at(frame.alpha);
  };
  const bool bomb = info_of(caught.kind).list == EnemyList::bombs;
  return bomb ? among(frame.world.bombs) : among(frame.world.enemies);
}

// From the thing to its outline where the burst will find it.
void draw_way_to_burst(Canvas& canvas, Vec2 now, Vec2 then, double radius) {
  const Color color = faded(canvas.palette().gold, 0.7);
  const double gap = glm::distance(now, then);
  if (gap < radius) return;
  const Vec2 along = (then - now) / gap;
  canvas.dashed_ring(then, radius, bold(canvas, 1.6, color, 0), radius > 24 ? 12 : 6);
  if (gap > 2 * radius + 12)
    canvas.dashed_line(then - along * radius, now + along * (radius + 12), {1.6, color}, 11);
}

void light_catch(const Frame& frame, const Catch& caught) {
  Canvas& canvas = frame.canvas;
  const Vec2 now = present_position(frame, caught);
  if (caught.kind == EnemyKind::mote) {
    canvas.disc(caught.position, 2, faded(amber, 0.8));
    return draw_lit_mote(frame, *find_enemy(frame.world, caught.id));
  }
  draw_way_to_burst(canvas, now, caught.position, caught.radius);
  canvas.glow(now, 2.4 * caught.radius, faded(amber, 0.42));
  draw_catch_brackets(canvas, now, caught.radius);
}

// Whether there was anything to light.
bool light_catches(const Frame& frame, const Mark& mark, Id mount) {
  bool any = false;
  for_each_catch(frame.world, mark, mount, [&](const Catch& caught) {
    light_catch(frame, caught);
    any = true;
  });
  return any;
}

// A centre that is wider than its marker shows how far it reaches.
void draw_wide_centre(const Frame& frame, Vec2 at) {
  const double radius = frame.world.level->shell.radius;
  if (radius <= mark_centre_radius) return;
  const Color color = frame.palette().turret;
  frame.canvas.disc(at, radius, faded(color, 0.16));
  frame.canvas.ring(at, radius, bold(frame.canvas, 2, faded(color, 0.8), 0));
}

void draw_countdown(const Frame& frame, const Turret& gun, bool takes) {
  const Mark& mark = gun.countdown->mark;
  const double counted = countdown_share(frame, gun);
  draw_lob(frame, gun.countdown->muzzle, mark.point, 0, 0.45 + 0.4 * counted);
  draw_mark_ring(frame.canvas, mark.point, mark.radius, counted, takes);
  draw_wide_centre(frame, mark.point);
  draw_aim_marker(frame.canvas, mark.point, mark_centre_radius, counted, false);
  draw_target_tag(frame, gun.target, mark.point);
}

// A second ring closes on the centre as the shell comes down.
void draw_fired_mark(const Frame& frame, const Shell& shell, bool takes) {
  const Mark& mark = shell.mark;
  const double flown = flight_share(frame, shell);
  draw_lob(frame, shell.origin, mark.point, flown, 0.85);
  draw_mark_ring(frame.canvas, mark.point, mark.radius, 1, takes);
  frame.canvas.ring(mark.point, mark_centre_radius + 34 * (1 - flown),
                    bold(frame.canvas, 2, faded(frame.palette().turret, 0.4 + 0.6 * flown), 3));
  draw_wide_centre(frame, mark.point);
  draw_aim_marker(frame.canvas, mark.point, mark_centre_radius, 1, true);
  draw_target_tag(frame, shell.target, mark.point);
}

void draw_tow(const Frame& frame, const Missile& missile) {
  const World& world = frame.world;
  const auto tow = tow_of(world, missile, satellite_path(world, missile.target));
  if (!tow) return;
  Canvas& canvas = frame.canvas;
  const MissileRules& rules = world.level->missile;
  const Color gold = frame.palette().gold;
  const Vec2 at = missile.motion.at(frame.alpha);
  draw_catch_brackets(canvas, at, 2 * rules.radius);
  canvas.dashed_line(tow->burst, at, bold(canvas, 1.8, faded(gold, 0.7), 0), 14);
  if (rules.fuse_distance <= 0) return light_catch(frame, tow->caught);
  light_catches(frame, {tow->burst, rules.burst_radius, to_ticks(tow->seconds)}, 0);
  canvas.dashed_ring(tow->burst, rules.burst_radius, bold(canvas, 2, faded(gold, 0.6), 0), 30);
}

const Turret* next_to_shell(const World& world, Player player) {
  const Turret* next = nullptr;
  for (const Turret& gun : world.turrets) {
    if (!gun.countdown || gun.target != player) continue;
    if (next == nullptr || gun.countdown->ticks_left < next->countdown->ticks_left) next = &gun;
  }
  return next;
}

}  // namespace

void draw_mark_ring(Canvas& canvas, Vec2 at, double radius, double counted, bool takes) {
  const Palette& palette = canvas.palette();
  const Color color = takes ? palette.gold : mixed(palette.gold, palette.text_dim, 0.6);
  if (takes) draw_rim_light(canvas, at, radius, 0.26 * radius, faded(amber, 0.34));
  if (counted >= 1)
    return canvas.ring(at, radius, bold(canvas, takes ? 3 : 2, color, takes ? 6 : 0));
  canvas.dashed_ring(at, radius, bold(canvas, takes ? 2 : 1.5, faded(color, 0.8), 0), 40);
  // Both ends climb to a notch at the top, which is up in the field and on a page alike.
  const double top = canvas.up() * pi / 2;
  canvas.arc(at, radius, top + pi - pi * counted, full_turn * counted,
             bold(canvas, takes ? 5 : 3.5, color, takes ? 6 : 0));
  canvas.line(at + unit_at(top) * (radius - 9), at + unit_at(top) * (radius + 9), {3, white});
  for (const double side : {-1.0, 1.0})
    canvas.disc(at + unit_at(top + side * pi * (1 - counted)) * radius, 5, white);
}

void draw_catch_brackets(Canvas& canvas, Vec2 at, double radius) {
  const double reach = 1.15 * radius + 8;
  const double arm = 0.45 * reach;
  const Stroke stroke = bold(canvas, 3, mixed(canvas.palette().gold, white, 0.3), 4);
  for (const Vec2 out : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
    const Vec2 corner = at + out * reach;
    canvas.polyline(
        std::array{corner - Vec2{out.x * arm, 0}, corner, corner - Vec2{0, out.y * arm}}, stroke);
  }
}

void draw_mark_pip(Canvas& canvas, Throttle throttle, Vec2 at, Vec2 ahead, bool lit) {
  const Color gold = canvas.palette().gold;
  const double radius = lit ? 1.25 * pip_radius : pip_radius;
  std::array<Vec2, 6> corners;
  for (std::size_t i = 0; i < corners.size(); ++i)
    corners[i] = at + rotated(ahead, unit_at(full_turn * static_cast<double>(i) / 6)) * radius;
  if (lit) canvas.glow(at, 3 * radius, faded(amber, 0.7));
  canvas.polygon(corners, lit ? gold : faded(black, 0.7));
  if (!lit) canvas.outline(corners, bold(canvas, 1.8, faded(gold, 0.75), 0));
  draw_throttle_sign(canvas, throttle, at, ahead,
                     lit ? Stroke{3.4, steel} : Stroke{2.2, faded(gold, 0.85)});
}

TakingMarks draw_catches(const Frame& frame) {
  const World& world = frame.world;
  for (const Missile& missile :
       std::span(world.missiles).first(std::min(world.missiles.size(), max_lit_missiles)))
    draw_tow(frame, missile);

  TakingMarks taking{};
  std::size_t lit = 0;
  const auto light = [&](Id id, const Mark& mark, Id mount) {
    if (lit < taking.size()) taking[lit++] = light_catches(frame, mark, mount) ? id : 0;
  };
  for (const Shell& shell : world.shells) light(shell.id, shell.mark, shell.mount);
  for (const Turret& gun : world.turrets) {
    if (gun.countdown) light(gun.id, gun.countdown->mark, gun.mount);
  }
  return taking;
}

void draw_marks(const Frame& frame, const TakingMarks& taking) {
  const World& world = frame.world;
  const auto takes = [&](Id id) {
    return std::find(taking.begin(), taking.end(), id) != taking.end();
  };
  for (const Shell& shell : world.shells) draw_fired_mark(frame, shell, takes(shell.id));
  for (const Turret& gun : world.turrets) {
    if (gun.countdown) draw_countdown(frame, gun, takes(gun.id));
  }
}

void draw_mark_pips(const Frame& frame, Player player, bool with_words) {
  const World& world = frame.world;
  const Turret* gun = next_to_shell(world, player);
  if (gun == nullptr) return;
  Canvas& canvas = frame.canvas;
  const Mark& present = gun->countdown->mark;
  // A player who is on target already is not told to leave it.
  const bool advises = !haul_of(world, present, gun->mount).is_big_game();
  for (const Throttle throttle : all_throttles) {
    const Mark mark = mark_of(world, *gun, throttle);
    // The held throttle has the mark itself, and under a decoy so have all three.
    if (glm::distance(mark.point, present.point) < pip_radius + mark_centre_radius) continue;
    const Orbit then = satellite_path(world, throttle, player).after(to_seconds(mark.ticks)).rider;
    const bool lit = haul_of(world, mark, gun->mount).is_big_game();
    if (lit && advises) canvas.dashed_ring(mark.point, mark.radius, {1.8, faded(amber, 0.65)}, 40);
    draw_mark_pip(canvas, throttle, mark.point, direction_of(then.velocity()), lit);
    keep_labels_off(frame, mark.point, 1.25 * pip_radius);
    if (!lit || !advises || !with_words) continue;
    // Inside the orbit, since the quarry is outside it.
    add_note(frame, throttle_text(throttle), {mark.point, -direction_of(then.offset()), 30},
             frame.palette().gold, 22);
  }
}

}  // namespace pd
