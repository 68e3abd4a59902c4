#include "scene/labels/labels.hpp"

#include <algorithm>

#include "io/text.hpp"
#include "math/hash.hpp"
#include "scene/effects/pop_ups.hpp"
#include "text/format.hpp"

namespace pd {
namespace {

constexpr double clear_of_satellite = 46;
constexpr double clear_of_marker = 30;
constexpr double clear_of_anchor = 14;
constexpr double least_large_radius = 28;

void forbid_round(LabelPlacer& placer, Vec2 at, double radius) {
  placer.forbid({at.x, at.y}, radius);
}

// What matters most goes first, since the placer's room is fixed.
void note_marks(const Frame& frame, LabelPlacer& placer) {
  const World& world = frame.world;
  const auto note_mark = [&](const Mark& mark) {
    forbid_round(placer, mark.point, clear_of_marker);
    placer.discourage(mark.point, mark.radius);
  };
  for (const Satellite& satellite : world.satellites) {
    forbid_round(placer, satellite.motion.at(frame.alpha), clear_of_satellite);
    if (satellite.decoy) forbid_round(placer, satellite.decoy->motion.at(frame.alpha), 34);
  }
  for (const Turret& gun : world.turrets) {
    forbid_round(placer, gun.position, 1.6 * rules_of(world, gun).radius);
    if (gun.countdown) note_mark(gun.countdown->mark);
    if (!gun.marker) continue;
    forbid_round(placer, gun.marker->point, clear_of_marker);
    if (const auto& second = gun.sighting.second_meeting)
      forbid_round(placer, second->point, clear_of_marker);
  }
  for (const Shell& shell : world.shells) note_mark(shell.mark);
  for (const TurretShot& shot : world.turret_shots) {
    if (shot.marker_ticks > 0) forbid_round(placer, shot.marker, clear_of_marker);
  }
}

// Small threats move too fast to be dodged, and are drawn over the labels instead.
void note_things(const Frame& frame, LabelPlacer& placer) {
  const World& world = frame.world;
  for (const Body& body : world.bodies) placer.discourage(body.motion.to, body.radius + 16);
  for (const Shock& shock : frame.effects.shocks.all()) {
    if (shock.progress() < 0.5) placer.discourage(shock.at, std::min(0.18 * shock.reach, 190.0));
  }
  for (const Enemy& enemy : world.enemies) {
    const Vec2 at = enemy.motion.at(frame.alpha);
    if (enemy.radius >= least_large_radius) {
      // A boss's limbs reach well beyond its body.
      forbid_round(placer, at, (info_of(enemy.kind).is_boss() ? 1.7 : 1.2) * enemy.radius);
    } else if (enemy.kind != EnemyKind::mote) {
      placer.discourage(at, 2 * enemy.radius);
    }
  }
  for (const Missile& missile : world.missiles) placer.discourage(missile.motion.to, 30);
  for (const Bomb& bomb : world.bombs) placer.discourage(bomb.motion.to, 2 * bomb.radius);
}

// A label that counts down is still the same label.
std::uint64_t key_of_words(std::string_view words) {
  Hasher hasher;
  for (const char letter : words) {
    if (!is_digit(letter)) hasher.add(letter);
  }
  return hasher.value();
}

}  // namespace

void Labels::begin_frame() {
  placer_.begin_frame();
  count_ = 0;
}

void Labels::add(LabelKind kind, std::string_view words, const Wish& wish, Color color,
                 double size) {
  if (count_ == labels_.size()) return;
  labels_[count_++] = {kind, in_capitals(words), wish, color, size};
  if (kind == LabelKind::callout) forbid_round(placer_, wish.anchor, clear_of_anchor);
}

void Labels::draw_each(Canvas& canvas, LabelKind kind) {
  const bool callout = kind == LabelKind::callout;
  for (const Label& label : std::span(labels_).first(count_)) {
    if (label.kind != kind) continue;
    const TextStyle style{.size = label.size,
                          .color = callout ? mixed(label.color, white, 0.5) : label.color,
                          .bold = true,
                          .align = Align::centre,
                          .spacing = 1};
    const Vec2 size{canvas.text_width(label.text, style) + 18,
                    canvas.ruler().readable(label.size) + 10};
    const auto box = placer_.place(key_of_words(label.text), label.wish, size);
    if (!box) continue;
    const Vec2 anchor = label.wish.anchor;
    const Vec2 nearest{std::clamp(anchor.x, box->x, box->right()),
                       std::clamp(anchor.y, box->y, box->bottom())};
    const Stroke hairline{.width = 1.2, .color = faded(label.color, 0.7)};
    const double start = callout ? clear_of_anchor : 0.6 * label.wish.gap;
    if (callout || glm::distance(anchor, nearest) > label.wish.gap + 30)
      canvas.line(anchor + direction_of(nearest - anchor) * start, nearest, hairline);
    canvas.panel(*box, 6, faded(black, 0.72));
    if (callout) canvas.panel_outline(*box, 6, hairline);
    canvas.text(label.text, box->centre(), style);
  }
}

void Labels::draw(const Frame& frame, bool with_pop_ups) {
  note_marks(frame, placer_);
  note_things(frame, placer_);
  draw_each(frame.canvas, LabelKind::note);
  // Only a note may lie on a planet and its gauges, as one about the orbit often must.
  for (const Body& body : frame.world.bodies) {
    if (body.kind == BodyKind::planet) forbid_round(placer_, body.motion.to, body.radius);
  }
  if (with_pop_ups) draw_pop_ups(frame, placer_, true);
  draw_each(frame.canvas, LabelKind::callout);
  if (with_pop_ups) draw_pop_ups(frame, placer_, false);
}

void add_note(const Frame& frame, std::string_view words, const Wish& wish, Color color,
              double size) {
  if (frame.labels != nullptr) frame.labels->add(LabelKind::note, words, wish, color, size);
}

void keep_labels_off(const Frame& frame, Vec2 at, double radius) {
  if (frame.labels != nullptr) forbid_round(frame.labels->placer(), at, radius);
}

}  // namespace pd
