#include "scene/effects/pop_ups.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "gfx/curves.hpp"
#include "scene/effects/effect_site.hpp"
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

// A steered kill's pop-up is larger, and stays longer. It takes in all that its chain goes on to.
constexpr double steered_seconds = 2;
constexpr double steered_joining_seconds = 0.8;
constexpr double steered_joining_distance = 420;
constexpr Vec2 steered_pitch{270, 92};
constexpr Vec2 steered_room{field_half_width - 190, field_half_height - 130};
constexpr double far_from_orbits = 540;
constexpr double great_glory = 5;  // a hulk, or most of a flock
constexpr double greatest_glory = 11;

bool is_steered(const PopUp& pop_up) {
  return pop_up.glory > 0;
}

double life_of(const PopUp& pop_up) {
  return is_steered(pop_up) ? steered_seconds : pop_up_seconds;
}

bool can_join(const PopUp& old, const PopUp& fresh) {
  if (old.caption != fresh.caption || is_steered(old) != is_steered(fresh)) return false;
  const double distance = glm::distance(old.source, fresh.source);
  return is_steered(old) ? old.age < steered_joining_seconds && distance < steered_joining_distance
                         : old.age < joining_seconds && distance < joining_distance;
}

bool is_in_the_way(const PopUp& old, Vec2 place, bool steered = false) {
  const Vec2 gap = old.position - place;
  const Vec2 pitch = steered || is_steered(old) ? steered_pitch : pop_up_pitch;
  return old.age < life_of(old) && std::abs(gap.x) < pitch.x && std::abs(gap.y) < pitch.y;
}

// Outside the orbit, since the satellite has only just left the mark. All else makes way.
Vec2 make_room_for_steered(Effects& effects, Vec2 source) {
  const double height = glm::length(source);
  const Vec2 wanted = height > far_from_orbits
                          ? source + Vec2{0, 60}
                          : direction_of(source) * (std::max(height, 280.0) + Vec2{210, 130});
  const Vec2 place = glm::clamp(wanted, -steered_room, steered_room);
  for (PopUp& old : effects.pop_ups) {
    if (is_in_the_way(old, place, true)) old = {};
  }
  return place;
}

// Above its source or a line or two from there; in a crowd, those that were there first go.
Vec2 make_room(Effects& effects, Vec2 source) {
  const auto place_at = [source](double lines) {
    return Vec2{std::clamp(source.x, -pop_up_room.x, pop_up_room.x),
                std::clamp(source.y + lines * (pop_up_pitch.y + 2), -pop_up_room.y, pop_up_room.y)};
  };
  for (const double lines : {1, 2, -1, 4, -3}) {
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
  for (const Turret& gun : world.turrets) {
    if (gun.countdown) measure(gun.countdown->mark.point);
  }
  for (const Shell& shell : world.shells) measure(shell.mark.point);
  for (const Satellite& satellite : world.satellites) measure(satellite.motion.to);
  return smooth_step(26, 50, nearest);
}

// It comes in three sizes, since each size of a letter is rasterised apart.
void draw_steered_pop_up(const Frame& frame, const PopUp& pop_up, double t) {
  Canvas& canvas = frame.canvas;
  const double size = pop_up.glory >= greatest_glory ? 80 : pop_up.glory >= great_glory ? 58 : 36;
  const Text points = signed_text(pop_up.points);
  const TextStyle style{.size = size,
                        .color = mixed(pop_up.color, white, 0.6 * smooth_step(0.3, 0, pop_up.age)),
                        .bold = true,
                        .align = Align::centre,
                        .spacing = 1,
                        .zoom = 1.2 - 0.2 * settled(pop_up.age / 0.2)};
  const double half_width = canvas.text_width(points, style) / 2;
  const Vec2 at = pop_up.position + Vec2{0, pop_up_rise * settled(t)};
  const auto fading = canvas.with_opacity(smooth_step(1, 0.75, t) *
                                          (0.2 + 0.8 * clearance(frame.world, at, half_width)));
  canvas.blob(at, {1.9 * half_width, 0}, {0, 1.2 * size}, faded(black, 0.7));
  canvas.blob(at, {2.2 * half_width, 0}, {0, 0.6 * size}, additive(faded(amber, 0.35)));
  canvas.text(points, at, style);
  canvas.text(words_of(pop_up), at + Vec2{0, 0.42 * size + 18},
              {.size = 24,
               .color = frame.palette().text,
               .bold = true,
               .align = Align::centre,
               .spacing = 2});
}

void draw_pop_up(const Frame& frame, const PopUp& pop_up) {
  const double t = pop_up.age / life_of(pop_up);
  if (t >= 1) return;
  if (is_steered(pop_up)) return draw_steered_pop_up(frame, pop_up, t);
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
  if (is_steered(pop_up))
    return in_capitals(tr(plural("Steered kill", "{n} steered kills", pop_up.kills)));
  Text caption;
  if (!pop_up.caption.empty()) caption = tr(pop_up.caption);
  if (pop_up.chained && pop_up.kills > 1) caption = tr("Chain {kills}", {{"kills", pop_up.kills}});
  if (pop_up.points <= 0) return in_capitals(caption);
  if (caption.empty()) return signed_text(pop_up.points);
  return tr("{deed}  {points}",
            {{"deed", in_capitals(caption)}, {"points", signed_text(pop_up.points)}});
}

std::optional<Rect> room_of(const PopUp& pop_up) {
  if (!is_steered(pop_up) || pop_up.age >= life_of(pop_up)) return std::nullopt;
  return Rect{pop_up.position.x - 170, pop_up.position.y - 35, 340, 115};
}

void add_pop_up(Effects& effects, PopUp pop_up) {
  const auto joins = [&](const PopUp& old) { return can_join(old, pop_up); };
  const auto younger = [](const PopUp& a, const PopUp& b) { return a.age < b.age; };
  auto slot = std::find_if(effects.pop_ups.begin(), effects.pop_ups.end(), joins);
  double glory_before = 0;
  if (slot != effects.pop_ups.end()) {
    glory_before = slot->glory;
    pop_up.position = slot->position;
    pop_up.points += slot->points;
    pop_up.kills += slot->kills;
    pop_up.chained = pop_up.chained || slot->chained;
    pop_up.glory += slot->glory;
  } else {
    pop_up.position = is_steered(pop_up) ? make_room_for_steered(effects, pop_up.source)
                                         : make_room(effects, pop_up.source);
    slot = std::max_element(effects.pop_ups.begin(), effects.pop_ups.end(), younger);
  }
  *slot = pop_up;
  if (glory_before < great_glory && pop_up.glory >= great_glory)
    effects.flash.set_off(faded(amber, 0.8), ScreenFlash::Reach::edges);
}

void draw_pop_ups(const Frame& frame) {
  for (const PopUp& pop_up : frame.effects.pop_ups) draw_pop_up(frame, pop_up);
}

}  // namespace pd
