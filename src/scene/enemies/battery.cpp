// A battery is a hot core in three plates of armour, with two splayed barrels: one for each
// throttle that it covers. The plates spring apart while it can be hurt.

#include "gfx/curves.hpp"
#include "scene/enemies/warship.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

Color battery_color(const Palette& palette) {
  return palette.either(rgb(0xff5f45), rgb(0xff7f32));
}

void paint_battery_core(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 half{brush.p.x, std::abs(brush.p.y)};
  const Vec2 splayed = rotated(half - Vec2{0, 0.14}, unit_at(-0.15));
  const double barrels = std::min(box_distance(splayed, {0.8, 0}, {0.55, 0.07}),
                                  box_distance(splayed, {1.3, 0}, {0.13, 0.115}));
  const double struts = box_distance(folded(-brush.p, 3), {0.6, 0}, {0.3, 0.06});
  const double furnace = circle_distance(brush.p, {0, 0}, 0.58);
  brush.weight *= 0.55;
  brush.halo(std::min(barrels, furnace), 0.3, 0.5);
  brush.hull(struts, 0.1);
  brush.hull(barrels, 0.3);
  brush.hull(furnace, 1);
  brush.fill(box_distance(folded(brush.p, 12), {0.42, 0}, {0.07, 0.025}),
             mixed(brush.color, white, 0.7));
  brush.core({0, 0}, 0.24);
}

// One third of a ring, with a bastion along +x and a gap at each end.
void paint_battery_plate(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 half{brush.p.x, std::abs(brush.p.y)};
  const double ends = cross(unit_at(pi / 3), half) + 0.05;
  const double wall = std::max(std::abs(circle_distance(half, {0, 0}, 0.62)) - 0.32, ends);
  const double bastion =
      mirrored_distance(brush.p, {{1.22, 0}, {1.04, 0.3}, {0.5, 0.2}, {0.42, 0}});
  brush.weight *= 0.55;
  brush.halo(std::min(wall, bastion), 0.3, 0.4);
  brush.hull(wall, 0.1);
  brush.fill(wall + 0.11, mixed(steel, brush.color, 0.14));
  brush.fill(circle_distance(half, unit_at(0.66) * 0.66, 0.055), brush.color);
  brush.hull(bastion, 0.55 + 0.25 * std::clamp(brush.p.y / brush.texel, -1.0, 1.0));
}

constexpr Shape battery_core_shape{paint_battery_core, {1.8, 1.0}};
constexpr Shape battery_plate_shape{paint_battery_plate, {1.6, 1.2}};

// The seam between two plates lies along the barrels.
Vec2 battery_plate_direction(Vec2 barrel, int plate) {
  return rotated(-barrel, unit_at(full_turn * plate / 3));
}

void draw_battery_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  const Color color = battery_color(canvas.palette());
  draw_sprite(canvas, {&battery_core_shape, color}, at, 0.9 * radius, facing);
  for (int plate = 0; plate < 3; ++plate) {
    draw_sprite(canvas, {&battery_plate_shape, color}, at, 0.9 * radius,
                battery_plate_direction(facing, plate));
  }
}

// It snaps open, and eases shut just as its time runs out.
double battery_openness(const Frame& frame, const Enemy& battery) {
  const double left = to_seconds(state_of<BatteryState>(battery).open_ticks);
  return settled((frame.world.level->battery.open_seconds - left) / 0.15) *
         smooth_step(0, 0.2, left);
}

void draw_battery_under(const Frame& frame, const Enemy& battery) {
  const Vec2 at = battery.motion.at(frame.alpha);
  if (duty_of(battery) != WarshipDuty::working) {
    return draw_exhaust(frame, battery, at - battery.facing * battery.radius, 0.3 * battery.radius);
  }
  const Color color = battery_color(frame.palette());
  frame.canvas.dashed_ring(at, 1.35 * battery.radius, {1.5, faded(color, 0.4)}, 6,
                           0.4 * frame.game_seconds());
  frame.canvas.glow(at, 2.6 * battery.radius, faded(color, 0.7 * battery_openness(frame, battery)));
}

void draw_battery(const Frame& frame, const Enemy& battery) {
  const Vec2 at = battery.motion.at(frame.alpha);
  const Color color = battery_color(frame.palette());
  const GunPose gun = gun_pose_of(frame, battery);
  const double open = battery_openness(frame, battery);
  draw_enemy_sprite(frame, battery.id, {&battery_core_shape, color},
                    at - gun.barrel * (0.2 * battery.radius * gun.recoil), battery.radius,
                    gun.barrel);
  for (int plate = 0; plate < 3; ++plate) {
    const Vec2 out = battery_plate_direction(gun.barrel, plate);
    draw_sprite(frame.canvas, {&battery_plate_shape, color},
                at + out * (0.45 * battery.radius * open), battery.radius, out);
  }
  frame.canvas.glow(at, 0.8 * battery.radius, faded(white, 0.6 * open));
  draw_hit_pips(frame, battery);
}

void draw_battery_xray(const Frame& frame, const Enemy& battery, Callouts* callouts) {
  draw_bracket_xray(frame, battery, callouts);
  const Color color = battery_color(frame.palette());
  if (duty_of(battery) == WarshipDuty::arriving) {
    draw_enemy_path(frame.canvas, frame.world, battery, 0.6, color);
  }
  if (callouts == nullptr || duty_of(battery) != WarshipDuty::working) return;
  const std::int32_t open_ticks = state_of<BatteryState>(battery).open_ticks;
  const Text text =
      open_ticks > 0 ? tr("Armour open: {time}", {{"time", seconds_text(to_seconds(open_ticks))}})
                     : tr("Shut until it fires");
  const Vec2 away{0, battery.motion.to.y > 0 ? -1 : 1};
  callouts->add(text, battery.motion.to + away * battery.radius, away, color);
}

}  // namespace

extern const EnemyLook battery_look{.color = battery_color,
                                    .icon = draw_battery_icon,
                                    .draw_under = draw_battery_under,
                                    .draw = draw_battery,
                                    .draw_xray = draw_battery_xray,
                                    .respond = respond_for_warship,
                                    .hull = &battery_core_shape};

}  // namespace pd
