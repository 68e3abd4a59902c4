#include "scene/effects/pop_ups.hpp"

#include <algorithm>

#include "gfx/curves.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double pop_up_seconds = 1.1;
constexpr double pop_up_rise = 14;
constexpr Vec2 pop_up_pitch{210, 44};  // the widest, and a line with room to rise
constexpr Vec2 pop_up_room{field_half_width - 110, field_half_height - 56};
constexpr double joining_seconds = 0.6;
constexpr double joining_distance = 190;

bool can_join(const PopUp& old, const PopUp& fresh) {
  return old.caption == fresh.caption && old.age < joining_seconds &&
         glm::distance(old.source, fresh.source) < joining_distance;
}

bool is_in_the_way(const PopUp& old, Vec2 place) {
  const Vec2 gap = old.position - place;
  return old.age < pop_up_seconds && std::abs(gap.x) < pop_up_pitch.x &&
         std::abs(gap.y) < pop_up_pitch.y;
}

// Above its source or a line or two from there; in a crowd, those that were there first go.
Vec2 make_room(Effects& effects, Vec2 source) {
  const auto place_at = [source](double lines) {
    return Vec2{std::clamp(source.x, -pop_up_room.x, pop_up_room.x),
                std::clamp(source.y + lines * (pop_up_pitch.y + 2), -pop_up_room.y, pop_up_room.y)};
  };
  for (const double lines : {1, 2, -1}) {
    const auto blocks = [&](const PopUp& old) { return is_in_the_way(old, place_at(lines)); };
    if (std::none_of(effects.pop_ups.begin(), effects.pop_ups.end(), blocks))
      return place_at(lines);
  }
  for (PopUp& old : effects.pop_ups) {
    if (is_in_the_way(old, place_at(1))) old = {};
  }
  return place_at(1);
}

// From 0 where text of this half width would touch a marker or a satellite, to 1 well clear of
// them.
double clearance(const World& world, Vec2 at, double half_width) {
  double nearest = HUGE_VAL;
  const auto measure = [&](Vec2 point) {
    nearest = std::min(
        nearest, std::max(std::abs(point.x - at.x) - half_width, std::abs(point.y - at.y) - 10));
  };
  for (const Turret& turret : world.turrets) {
    if (turret.marker) measure(turret.marker->point);
  }
  for (const TurretShot& shot : world.turret_shots) {
    if (shot.marker_ticks > 0) measure(shot.marker);
  }
  for (const Satellite& satellite : world.satellites) measure(satellite.motion.to);
  return smooth_step(26, 50, nearest);
}

void draw_pop_up(const Frame& frame, const PopUp& pop_up) {
  const double t = pop_up.age / pop_up_seconds;
  if (t >= 1) return;
  const Text label = words_of(pop_up);
  TextStyle style{.size = 24,
                  .bold = true,
                  .align = Align::centre,
                  .spacing = 0.5,
                  .zoom = 1.25 - 0.25 * settled(pop_up.age / 0.16)};
  const double half_width = frame.canvas.text_width(label, style) / 2;
  const double room = field_half_width - 12 - half_width;
  const Vec2 at{std::clamp(pop_up.position.x, -room, room),
                pop_up.position.y + pop_up_rise * settled(t)};
  style.color =
      faded(pop_up.color, smooth_step(1, 0.65, t) * clearance(frame.world, at, half_width));
  frame.canvas.text(label, at, style);
}

}  // namespace

// A module's burst is a link but no kill, so a chain's length is counted here.
Text words_of(const PopUp& pop_up) {
  Text caption;
  if (!pop_up.caption.empty()) caption = tr(pop_up.caption);
  if (pop_up.chained && pop_up.kills > 1) caption = tr("Chain {kills}", {{"kills", pop_up.kills}});
  if (pop_up.points <= 0) return in_capitals(caption);
  if (caption.empty()) return signed_text(pop_up.points);
  return tr("{deed}  {points}",
            {{"deed", in_capitals(caption)}, {"points", signed_text(pop_up.points)}});
}

void add_pop_up(Effects& effects, PopUp pop_up) {
  for (PopUp& old : effects.pop_ups) {
    if (!can_join(old, pop_up)) continue;
    old.kills += pop_up.kills;
    old.chained = old.chained || pop_up.chained;
    old.points += pop_up.points;
    old.source = pop_up.source;
    old.age = 0;
    return;
  }
  pop_up.position = make_room(effects, pop_up.source);
  const auto younger = [](const PopUp& a, const PopUp& b) { return a.age < b.age; };
  *std::max_element(effects.pop_ups.begin(), effects.pop_ups.end(), younger) = pop_up;
}

void draw_pop_ups(const Frame& frame) {
  for (const PopUp& pop_up : frame.effects.pop_ups) draw_pop_up(frame, pop_up);
}

}  // namespace pd
