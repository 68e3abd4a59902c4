#include "screens/campaign/held_modules.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "art/module_icons.hpp"
#include "levels/module_words.hpp"
#include "math/trig.hpp"
#include "text/content.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double pip_pitch = 1.1;  // times their height

// A word that is not whole says less than the icon alone.
bool fits(const Canvas& canvas, std::string_view text, Rect box, const TextStyle& style) {
  return fit_text(canvas.ruler(), text, {box.width, box.height}, style).whole;
}

void draw_fusion_star(Canvas& canvas, Vec2 at, double radius) {
  std::array<Vec2, 8> corners;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    corners[i] = at + unit_at(pi / 4 * static_cast<double>(i)) * radius * (i % 2 == 0 ? 1 : 0.36);
  }
  canvas.polygon(corners, canvas.palette().gold);
}

// A later level's own words may be as short as "Wider still."
Text effect_text(const Module& module, std::int32_t level) {
  if (level == 1) return description_text(module);
  return tr(in_context("two sentences", "{first} {second}"),
            {{"first", description_text(module)}, {"second", description_text(module, level)}});
}

void draw_empty_slot(Canvas& canvas, const Widget& widget) {
  const Color ink = faded(canvas.palette().text_dim, 0.28);
  draw_plate_edge(canvas, widget.rect, {.width = 1.5, .color = ink});
  canvas.dashed_ring(widget.rect.centre(), 0.2 * std::min(widget.rect.height, 110.0),
                     {.width = 2, .color = ink}, 6);
}

}  // namespace

double level_pips_width(const Module& module, double height) {
  if (module.is_fusion()) return 1.3 * height;
  return module.top_level() > 1 ? pip_pitch * height * module.top_level() : 0;
}

void draw_level_pips(Canvas& canvas, const Module& module, std::int32_t level, Rect box,
                     Align align, double gain) {
  const double width = level_pips_width(module, box.height);
  if (width == 0) return;
  cut_left(box, (box.width - width) * static_cast<int>(align) / 2);
  box.width = width;
  if (module.is_fusion()) return draw_fusion_star(canvas, box.centre(), 0.65 * box.height);
  const Color color = module_color(canvas.palette(), module);
  const double r = 0.48 * box.height;
  for (std::int32_t pip = 0; pip < module.top_level(); ++pip) {
    const Vec2 at = column_of(box, pip, module.top_level()).centre();
    const std::array corners{at + Vec2{r, 0}, at + Vec2{0, r}, at - Vec2{r, 0}, at - Vec2{0, r}};
    const double lit = pip + 1 == level ? gain : 0;
    if (lit > 0) canvas.glow(at, 3 * r, additive(faded(color, 0.7 * lit)));
    if (pip < level) {
      canvas.polygon(corners, mixed(color, white, lit));
    } else {
      canvas.outline(corners, {.width = 1.5, .color = faded(canvas.palette().text_dim, 0.7)});
    }
  }
}

Color module_color(const Palette& palette, const Module& module) {
  return module.is_fusion() ? palette.gold : module_icon_color(palette, module.icon);
}

Text explanation_text(const Module& module, std::int32_t level, const Level& fitted) {
  const Text numbers = numbers_text(module, level, fitted);
  Text effect = effect_text(module, level);
  if (!numbers.empty())
    effect = tr("{effect} ({numbers})", {{"effect", effect}, {"numbers", numbers}});
  return tr(module.top_level() > 1 ? phrase("{module}, level {level}: {effect}")
                                   : phrase("{module}: {effect}"),
            {{"module", tr_name(module)}, {"level", level}, {"effect", effect}});
}

HeldModules::HeldModules(const Campaign& campaign, const Build& build, const Level& fitted)
    : campaign_(&campaign), slots_(std::max<std::size_t>(campaign.slots, build.size())) {
  for (const Fitting& fitting : build) {
    const Module& module = campaign.modules[fitting.module];
    held_.push_back({fitting, effect_text(module, fitting.level),
                     numbers_text(module, fitting.level, fitted),
                     explanation_text(module, fitting.level, fitted)});
  }
}

HeldModules::HeldModules(const Run& run) {
  if (!run.journey) return;
  const Journey& journey = *run.journey;
  *this = {*journey.campaign, journey.modules,
           level_for(journey, journey.route.empty() ? 0 : journey.route.back())};
}

void HeldModules::draw_slot(Canvas& canvas, const Held& held, Rect rect) const {
  const Palette& palette = canvas.palette();
  const Module& module = campaign_->modules[held.fitting.module];
  if (module.is_fusion())
    draw_plate_edge(canvas, rect, {.width = 2, .color = faded(palette.gold, 0.8)});
  const Text name = tr_name(module);
  const bool wide = rect.width > 380;
  const TextStyle name_style{
      .size = wide ? 27.0 : 21.0, .color = module_color(palette, module), .bold = true};
  const double name_height = 1.2 * canvas.ruler().readable(name_style.size);
  const double pips_height = 0.5 * name_height;
  const auto pips = [&](Rect box, Align align) {
    draw_level_pips(canvas, module, held.fitting.level, middle_of(box, box.width, pips_height),
                    align);
  };

  Rect inside = inset(rect, wide ? 14 : 7, 6);
  Rect words = inside;
  const Rect icon =
      cut_left(words, std::min({words.height, 0.34 * words.width, 104.0}), wide ? 14 : 6);
  // A row in which only some had names would look broken.
  const auto has_room = [&](const Held& other) {
    return fits(canvas, tr_name(campaign_->modules[other.fitting.module]),
                {0, 0, words.width, name_height}, name_style);
  };
  if (rect.width < 1.7 * std::min(rect.height, 115.0) || !std::ranges::all_of(held_, has_room)) {
    if (level_pips_width(module, 1) > 0) pips(cut_bottom(inside, pips_height + 4), Align::centre);
    return draw_module_icon(canvas, module.icon, inside.centre(),
                            0.48 * std::min({inside.width, inside.height, 104.0}));
  }
  draw_module_icon(canvas, module.icon, icon.centre(), 0.48 * icon.width);

  const bool tall = rect.height > 150;
  const TextStyle effect_style{.size = tall ? 25.0 : 21.0, .color = palette.text};
  if (tall) words = inset(words, 0, 8);
  Rect below = words;
  Rect top = cut_top(below, name_height);
  const bool explained = wide && fits(canvas, held.effect, below, effect_style);
  const bool numbered =
      wide && !held.numbers.empty() && fits(canvas, held.numbers, below, effect_style);
  if (!explained && !numbered) {
    words = middle_of(words, words.width,
                      name_height + (level_pips_width(module, 1) > 0 ? pips_height + 6 : 0));
    draw_text(canvas, name, cut_top(words, name_height), name_style);
    return pips(words, Align::left);
  }
  cut_left(top, draw_text(canvas, name, top, name_style).width, 14);
  pips(cut_left(top, level_pips_width(module, pips_height), 14), Align::left);
  const TextStyle numbers_style{.size = 20, .color = palette.text_dim, .align = Align::right};
  if (explained && fits(canvas, held.numbers, top, numbers_style))
    draw_text(canvas, held.numbers, top, numbers_style);
  draw_text(canvas, explained ? held.effect : held.numbers, below, effect_style);
}

bool HeldModules::offer_slot(Menu& menu, std::size_t slot) const {
  if (slot >= held_.size()) {
    menu.picture(draw_empty_slot);
    return false;
  }
  const Held& held = held_[slot];
  const auto draw = [this, &held](Canvas& canvas, const Widget& widget) {
    if (widget.marked)
      draw_plate_edge(canvas, widget.rect, {.width = 2.5, .color = white, .glow = 6});
    draw_slot(canvas, held, widget.rect);
  };
  const bool pressed = menu.card(tr_name(campaign_->modules[held.fitting.module]), draw);
  menu.hint(held.explanation);
  const std::optional<Pairing> pairing =
      pointed_ ? pairing_of(*campaign_, *pointed_) : std::nullopt;
  menu.mark(held.fitting.module == pointed_ ||
            (pairing && held.fitting.module == pairing->partner));
  return pressed;
}

void HeldModules::offer_strip(Menu& menu, Rect strip, Align align) const {
  menu.shelf(strip, {.item_width = 2.4 * strip.height, .gap = 6, .align = align});
  for (std::size_t slot = 0; slot < slots_; ++slot) offer_slot(menu, slot);
}

void HeldModules::offer_grid(Menu& menu, Rect area, double row_height) const {
  constexpr double gap = 8;
  const auto rows =
      static_cast<std::size_t>(std::max((area.height + gap) / (row_height + gap), 1.0));
  const std::size_t across = (slots_ + rows - 1) / rows;
  Rect row;
  for (std::size_t slot = 0; slot < slots_; ++slot) {
    if (slot % across == 0) row = cut_top(area, row_height, gap);
    offer_slot(menu.at(column_of(row, slot % across, across, gap)), slot);
  }
}

}  // namespace pd
