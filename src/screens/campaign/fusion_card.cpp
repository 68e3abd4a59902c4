#include "screens/campaign/fusion_card.hpp"

#include <algorithm>
#include <cmath>

#include "art/module_icons.hpp"
#include "levels/module_words.hpp"
#include "math/trig.hpp"
#include "screens/campaign/held_modules.hpp"
#include "screens/campaign/offer_card.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {

FusionCard::FusionCard(const Journey& journey, std::size_t fusion, Player chooser)
    : fusion_(journey.campaign->modules[fusion]),
      demo_(*journey.campaign, Fitting{fusion},
            journey.satellites[user_of(journey, fusion, chooser)]) {
  const Campaign& campaign = *journey.campaign;
  for (std::size_t i = 0; i < parts_.size(); ++i)
    parts_[i] = &campaign.modules[find_module(campaign, fusion_.parts[i]).value_or(0)];
  Journey fused = journey;
  fuse(campaign, fused.modules, fusion);
  numbers_ = numbers_text(
      fusion_, 1, level_for(fused, journey.route.back(), user_of(journey, fusion, chooser)));
}

void FusionCard::advance(double seconds) {
  seconds_ += seconds;
  // Its picture comes up, and then waits for the parts to join.
  if (seconds_ < 0.3 || seconds_ > joining_seconds) demo_.advance(seconds);
}

void FusionCard::draw_joining(Canvas& canvas, Vec2 centre, double radius) const {
  constexpr int trail_length = 12;
  const auto place = [&](std::size_t part, double seconds) {
    const double t = std::max(seconds, 0.0) / joining_seconds;
    const Vec2 way = unit_at(pi * static_cast<double>(part + 1) + 1.5 * full_turn * t * t * t);
    return centre + Vec2{2.6 * way.x, 1.3 * way.y} * radius * (1 - t * t * t);
  };
  const double near = seconds_ / joining_seconds;
  canvas.glow(centre, 2.4 * radius * near,
              additive(faded(canvas.palette().gold, 0.6 * near * near)));
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    const Color color = module_color(canvas.palette(), *parts_[part]);
    std::array<TrailPoint, trail_length> trail;
    for (int i = 0; i < trail_length; ++i) {
      const double fresh = 1 - 1.0 * i / trail_length;
      trail[i] = {place(part, seconds_ - 0.012 * i), 0.7 * radius * fresh,
                  additive(faded(color, 0.7 * fresh))};
    }
    canvas.trail(trail);
    draw_module_icon(canvas, parts_[part]->icon, place(part, seconds_),
                     radius * (0.75 - 0.25 * near));
  }
}

void FusionCard::draw_emblem(Canvas& canvas, Vec2 centre, double radius) const {
  constexpr int rays = 16;
  const Color gold = canvas.palette().gold;
  const double age = seconds_ - joining_seconds;
  const double spread = eased_in(age, 0, 0.9);
  canvas.glow(centre, 2.2 * radius, additive(faded(gold, 0.35)));
  for (int ray = 0; ray < rays; ++ray) {
    const Vec2 way = unit_at(full_turn * ray / rays + 0.25 * age);
    const double reach =
        radius * (ray % 2 == 0 ? 1.9 : 1.5) * (1 + 0.07 * std::sin(3 * age + ray)) * spread;
    canvas.streak({centre + way * (0.7 * radius), 0.3 * radius, additive(faded(gold, 0.5))},
                  {centre + way * reach, 2, additive(faded(gold, 0))});
  }
  if (spread < 1) {
    canvas.ring(centre, radius * (1 + 6 * spread),
                {.width = 8, .color = additive(faded(gold, 1 - spread)), .glow = 20});
    canvas.glow(centre, 6 * radius,
                additive(faded(white, 0.8 * (1 - spread) * canvas.options().flashes)));
  }
  draw_module_icon(canvas, fusion_.icon, centre, radius * (1.5 - 0.5 * eased_in(age, 0, 0.35)));
}

void FusionCard::draw_words(Canvas& canvas, Rect area) const {
  const Palette& palette = canvas.palette();
  const Ruler& ruler = canvas.ruler();
  draw_plate(canvas, area);
  draw_plate_edge(canvas, area, {.width = 3, .color = palette.gold, .glow = 14});
  Rect rest = inset(area, 30, 14);

  const Text description = description_text(fusion_);
  const Text note = tr("It also does all that both did, at their top level, in one slot.");
  const TextStyle large{.size = 32, .color = palette.text};
  const TextStyle numbers{.size = 26, .color = palette.gold};
  const TextStyle small{.size = 24, .color = palette.text_dim};
  const double needed = ruler.height(description, large, rest.width) +
                        ruler.height(numbers_, numbers, rest.width) +
                        ruler.height(note, small, rest.width) + 30;
  Rect words = cut_bottom(rest, needed);

  const double radius = std::min(0.34 * rest.height, 92.0);
  const double age = seconds_ - joining_seconds;
  if (age < 0) return draw_joining(canvas, area.centre(), 110);
  // It is born in the middle of the plate, and moves aside for its name.
  const Vec2 home = cut_left(rest, 2.9 * radius, 24).centre();
  const double aside = eased_in(age, 0.25, 0.45);
  draw_emblem(canvas, area.centre() + (home - area.centre()) * aside,
              std::lerp(110, radius, aside));

  const auto fading = canvas.with_opacity(eased_in(age, 0.45, 0.3));
  Rect title = middle_of(rest, rest.width, 90 + ruler.line_height(28));
  draw_text(canvas, in_capitals(tr_name(fusion_)), cut_top(title, 90),
            {.size = 76, .color = palette.gold, .bold = true, .spacing = 5});
  draw_text(
      canvas,
      tr("{first} + {second}", {{"first", tr_name(*parts_[0])}, {"second", tr_name(*parts_[1])}}),
      title, {.size = 28, .color = palette.text, .bold = true});
  flow_text(canvas, description, words, large, 8);
  flow_text(canvas, numbers_, words, numbers, 8);
  flow_text(canvas, note, words, small);
}

void FusionCard::draw_picture(Canvas& canvas, Rect window) {
  demo_.draw(canvas, window, 0.6 * (1 - eased_in(seconds_, joining_seconds, 0.4)));
  canvas.panel_outline(window, 2, {.width = 2, .color = faded(canvas.palette().gold, 0.6)});
}

}  // namespace pd
