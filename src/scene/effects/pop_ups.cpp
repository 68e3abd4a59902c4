#include "scene/effects/pop_ups.hpp"

#include <algorithm>
#include <array>

#include "gfx/curves.hpp"
#include "scene/effects/effect_site.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double pop_up_seconds = 1.1;
constexpr double headline_seconds = 2;
constexpr double pop_up_rise = 14;
constexpr double joining_seconds = 0.6;
constexpr double joining_distance = 190;

// A headline takes in all that its chain goes on to.
constexpr double headline_joining_seconds = 0.8;
constexpr double headline_joining_distance = 420;

// Weights at which a tally becomes greater. The first is a hulk, or most of a flock.
constexpr std::array<double, 3> great_weights{5, 11, 30};

int greatness_of(const PopUp& pop_up) {
  return static_cast<int>(
      std::ranges::count_if(great_weights, [&](double w) { return pop_up.weight >= w; }));
}

bool has_headline(const PopUp& pop_up) {
  return pop_up.steered ||
         ((pop_up.chained || !pop_up.caption.empty()) && greatness_of(pop_up) > 0);
}

double life_of(const PopUp& pop_up) {
  return has_headline(pop_up) ? headline_seconds : pop_up_seconds;
}

bool can_join(const PopUp& old, const PopUp& fresh) {
  if (old.caption != fresh.caption || old.steered != fresh.steered) return false;
  const double distance = glm::distance(old.source, fresh.source);
  const bool goes_on = has_headline(old) && (old.steered || fresh.chained);
  return goes_on ? old.age < headline_joining_seconds && distance < headline_joining_distance
                 : old.age < joining_seconds && distance < joining_distance;
}

void crown(Effects& effects, const PopUp& pop_up) {
  const int greatness = greatness_of(pop_up);
  const Site site{effects, pop_up.source};
  const Color color = pop_up.steered ? amber : pop_up.color;
  site.shock(450 + 350 * greatness, color);
  site.spray({ParticleKind::comet, 8 * greatness, 1100 + 300.0 * greatness, 4, 1.3}, color);
  if (!pop_up.steered) return site.wave(200 + 110 * greatness, color);
  site.rays(400 + 250 * greatness, mixed(amber, flame, 0.6));
  effects.spotlight.begin(pop_up.source, greatness > 1 ? 1 : 0.6);
}

Text headline_of(const PopUp& pop_up) {
  if (!pop_up.caption.empty()) return in_capitals(tr(pop_up.caption));
  return in_capitals(pop_up.steered ? tr(plural("Steered kill", "{n} steered kills", pop_up.kills))
                                    : tr("Chain {kills}", {{"kills", pop_up.kills}}));
}

// Darkens any fire behind the words, with no edge to be seen against the sky.
void draw_shade(Canvas& canvas, Rect box) {
  const Color dark = faded(black, 0.72);
  const double y = box.centre().y;
  const double width = 0.95 * box.height;
  canvas.trail(std::array{TrailPoint{{box.x - 34, y}, width, faded(dark, 0)},
                          TrailPoint{{box.x + 6, y}, width, dark},
                          TrailPoint{{box.right() - 6, y}, width, dark},
                          TrailPoint{{box.right() + 34, y}, width, faded(dark, 0)}});
}

// It comes in few sizes, since each size of a letter is rasterised apart.
void draw_headline(Canvas& canvas, LabelPlacer& placer, const PopUp& pop_up, double t) {
  constexpr std::array<double, 4> sizes{36, 58, 80, 80};
  const double size =
      sizes.at(static_cast<std::size_t>(greatness_of(pop_up) - (pop_up.steered ? 0 : 1)));
  const Text points = signed_text(pop_up.points);
  const Text headline = headline_of(pop_up);
  const TextStyle figures{
      .size = size,
      .color = mixed(pop_up.color, white, 0.6 * smooth_step(0.3, 0, pop_up.age)),
      .bold = true,
      .align = Align::centre,
      .spacing = 1,
      .zoom = 0.8 + 0.2 * settled(pop_up.age / 0.2)};
  const TextStyle words{.size = 24,
                        .color = canvas.palette().text,
                        .bold = true,
                        .align = Align::centre,
                        .spacing = 2};
  const double line = canvas.ruler().readable(words.size) + 6;
  const double height = canvas.ruler().readable(size);
  const double width =
      std::max(canvas.text_width(points, {.size = size, .bold = true, .spacing = 1}),
               canvas.text_width(headline, words));
  // Outward, since the satellite has only just left the mark, and clear of the fire.
  const Wish wish{pop_up.anchor + Vec2{0, pop_up_rise * settled(t)}, direction_of(pop_up.anchor),
                  70 + size};
  const auto box = placer.place(pop_up.number, wish, {width, height + line});
  if (!box) return;
  const Vec2 at{box->centre().x, box->y + height / 2};
  const auto fading = canvas.with_opacity(smooth_step(1, 0.75, t));
  draw_shade(canvas, *box);
  canvas.text(points, at, figures);
  canvas.text(headline, {at.x, box->bottom() - line / 2}, words);
}

void draw_pop_up(Canvas& canvas, LabelPlacer& placer, const PopUp& pop_up, double t) {
  const Text label = words_of(pop_up);
  TextStyle style{
      .size = 24, .color = pop_up.color, .bold = true, .align = Align::centre, .spacing = 0.5};
  const Vec2 size{canvas.text_width(label, style), canvas.ruler().readable(style.size)};
  const Wish wish{
      pop_up.anchor + Vec2{0, pop_up_rise * settled(t)}, {0, 1}, pop_up.kills > 0 ? 56.0 : 30.0};
  const auto box = placer.place(pop_up.number, wish, size);
  if (!box) return;
  style.zoom = 0.75 + 0.25 * settled(pop_up.age / 0.16);
  const auto fading = canvas.with_opacity(smooth_step(1, 0.65, t));
  draw_shade(canvas, *box);
  canvas.text(label, box->centre(), style);
}

}  // namespace

// A module's burst is a link but no kill, so a chain's length is counted here.
Text words_of(const PopUp& pop_up) {
  if (has_headline(pop_up)) return headline_of(pop_up);
  Text caption;
  if (!pop_up.caption.empty() || (pop_up.chained && pop_up.kills > 1))
    caption = headline_of(pop_up);
  if (pop_up.points <= 0) return caption;
  if (caption.empty()) return signed_text(pop_up.points);
  return tr("{deed}  {points}", {{"deed", caption}, {"points", signed_text(pop_up.points)}});
}

void add_pop_up(Effects& effects, PopUp pop_up) {
  const auto joins = [&](const PopUp& old) { return can_join(old, pop_up); };
  const auto spent = [](const PopUp& old) { return old.age - life_of(old); };
  auto slot = std::ranges::find_if(effects.pop_ups, joins);
  int greatness_before = 0;
  if (slot != effects.pop_ups.end()) {
    greatness_before = has_headline(*slot) ? greatness_of(*slot) : 0;
    pop_up.anchor = slot->anchor;
    pop_up.number = slot->number;
    pop_up.points += slot->points;
    pop_up.kills += slot->kills;
    pop_up.chained = pop_up.chained || slot->chained;
    pop_up.weight += slot->weight;
  } else {
    pop_up.anchor = pop_up.source;
    pop_up.number = ++effects.pop_ups_made;
    slot = std::ranges::max_element(effects.pop_ups, {}, spent);
  }
  *slot = pop_up;
  if (has_headline(pop_up) && greatness_of(pop_up) > greatness_before) crown(effects, pop_up);
}

void draw_pop_ups(const Frame& frame, LabelPlacer& placer, bool headlines) {
  for (const PopUp& pop_up : frame.effects.pop_ups) {
    const double t = pop_up.age / life_of(pop_up);
    if (t >= 1 || has_headline(pop_up) != headlines) continue;
    (headlines ? draw_headline : draw_pop_up)(frame.canvas, placer, pop_up, t);
  }
}

}  // namespace pd
