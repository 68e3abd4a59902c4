#include "screens/campaign/held_modules.hpp"

#include <algorithm>
#include <cmath>

#include "art/module_icons.hpp"
#include "text/content.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

// A word that is not whole says less than the icon alone.
bool fits(const Canvas& canvas, std::string_view text, Rect box, const TextStyle& style) {
  return fit_text(canvas.ruler(), text, {box.width, box.height}, style).whole;
}

void draw_held_module(Canvas& canvas, const Module& module, Rect rect) {
  const Palette& palette = canvas.palette();
  const Text name = tr_name(module);
  const bool wide = rect.width > 2.4 * rect.height;
  const TextStyle name_style{.size = wide ? 26.0 : 20.0,
                             .color = module_icon_color(palette, module.icon),
                             .bold = true,
                             .align = wide ? Align::left : Align::centre};
  const double name_height = 1.15 * canvas.ruler().readable(name_style.size);
  Rect icon = inset(rect, wide ? 14 : 5, 6);
  if (wide) {
    Rect words = icon;
    icon = cut_left(words, std::min(words.height, 84.0), 14);
    Rect below = words;
    const Rect above = cut_top(below, name_height);
    const TextStyle style{.size = 20, .color = palette.text};
    const Text description = tr_description(module);
    const bool explained = fits(canvas, description, below, style);
    if (explained) draw_text(canvas, description, below, style);
    draw_text(canvas, name, explained ? above : words, name_style);
  } else if (fits(canvas, name, {0, 0, icon.width, name_height}, name_style)) {
    draw_text(canvas, name, cut_bottom(icon, name_height), name_style);
  }
  draw_module_icon(canvas, module.icon, icon.centre(), 0.48 * std::min(icon.width, icon.height));
}

void offer_held_module(Menu& menu, const Journey& journey, std::size_t place) {
  const Module& module = journey.campaign->modules[journey.modules[place].module];
  menu.card(tr_name(module),
            [campaign = journey.campaign, &module](Canvas& canvas, const Widget& widget) {
              draw_held_module(canvas, module, widget.rect);
            });
  menu.hint(
      tr("{module}: {effect}", {{"module", tr_name(module)}, {"effect", tr_description(module)}}));
}

}  // namespace

std::size_t held_module_count(const Run& run) {
  return run.journey ? run.journey->modules.size() : 0;
}

void offer_module_strip(Menu& menu, const Run& run, Rect strip, Align align) {
  if (!run.journey) return;
  menu.shelf(strip, {.item_width = 2.2 * strip.height, .gap = 6, .align = align});
  for (std::size_t i = 0; i < held_module_count(run); ++i) offer_held_module(menu, *run.journey, i);
}

void offer_module_grid(Menu& menu, const Run& run, Rect area, double row_height) {
  if (!run.journey) return;
  constexpr double gap = 8;
  const std::size_t count = held_module_count(run);
  const auto rows = static_cast<std::size_t>((area.height + gap) / (row_height + gap));
  const std::size_t across = (count + rows - 1) / rows;
  Rect row;
  for (std::size_t i = 0; i < count; ++i) {
    if (i % across == 0) row = cut_top(area, row_height, gap);
    offer_held_module(menu.at(column_of(row, i % across, across, gap)), *run.journey, i);
  }
}

}  // namespace pd
