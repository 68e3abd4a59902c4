#include "ui/widgets.hpp"

#include <array>
#include <cmath>

namespace pd {
namespace {

constexpr double row_padding = 26;
constexpr double row_text_size = 28;
constexpr double control_width = 380;
constexpr Color plate_glass = rgb(0x080e20, 0.92);

std::array<Vec2, 6> plate_corners(Rect r) {
  const double cut = std::min(r.height * 0.24, 22.0);
  return {{{r.x + cut, r.y},
           {r.right(), r.y},
           {r.right(), r.bottom() - cut},
           {r.right() - cut, r.bottom()},
           {r.x, r.bottom()},
           {r.x, r.y + cut}}};
}

Color widget_ink(const Canvas& canvas, const Widget& widget) {
  const Palette& palette = canvas.palette();
  if (widget.warning) return mixed(palette.danger, white, 0.3 * widget.focus);
  if (!widget.enabled) return faded(palette.text_dim, 0.55);
  return mixed(mixed(palette.text_dim, palette.text, 0.6), white, widget.focus);
}

void draw_row_label(Canvas& canvas, const Widget& widget, double reserved) {
  const Rect& r = widget.rect;
  draw_fitted(canvas, widget.label, {r.x + row_padding, r.centre().y},
              {.size = row_text_size,
               .color = widget_ink(canvas, widget),
               .bold = true,
               .max_width = r.width - 2 * row_padding - reserved});
}

void draw_button(Canvas& canvas, const Widget& widget) {
  const Rect& r = widget.rect;
  if (widget.value.empty()) {
    draw_fitted(canvas, widget.label, r.centre(),
                {.size = std::min(row_text_size, std::round(r.height * 0.46)),
                 .color = widget_ink(canvas, widget),
                 .bold = true,
                 .align = Align::centre,
                 .max_width = r.width - (r.height >= large_target ? 8 : row_padding)});
    return;
  }
  const Palette& palette = canvas.palette();
  const double taken = canvas.text(widget.value, {r.right() - row_padding, r.centre().y},
                                   {.size = 24,
                                    .color = mixed(palette.text_dim, palette.accent, widget.focus),
                                    .align = Align::right,
                                    .max_width = r.width * 0.6});
  draw_row_label(canvas, widget, taken + row_padding);
}

void draw_headline(Canvas& canvas, const Widget& widget) {
  const Palette& palette = canvas.palette();
  const Rect& r = widget.rect;
  if (widget.focus > 0.01) {
    canvas.gradient_across({r.x, r.y, r.width * (0.5 + 0.5 * widget.focus), r.height},
                           faded(palette.accent, 0.3 * widget.focus), faded(palette.accent, 0));
    canvas.line({r.x, r.y + 2}, {r.x, r.bottom() - 2},
                {.width = 5, .color = faded(palette.accent, widget.focus), .glow = 12});
  }
  const bool tall = r.height >= large_target;  // then the detail goes underneath
  const Vec2 at{r.x + 30 * widget.focus, r.centre().y - (tall ? 20 : 0)};
  const double width = canvas.text(widget.label, at,
                                   {.size = tall ? 44.0 : 34.0,
                                    .color = widget_ink(canvas, widget),
                                    .bold = true,
                                    .spacing = 4});
  canvas.text(widget.value, tall ? at + Vec2{0, 42} : at + Vec2{width + 22, 2},
              {.size = 22,
               .color = mixed(palette.text_dim, palette.gold, widget.focus),
               .max_width = tall ? r.width - 40 : 0});
}

void draw_tab(Canvas& canvas, const Widget& widget) {
  const Palette& palette = canvas.palette();
  const Rect& r = widget.rect;
  const double lit = std::max(widget.amount, widget.focus);
  if (widget.focus > 0.01) {
    canvas.gradient_down(r, faded(palette.accent, 0), faded(palette.accent, 0.3 * widget.focus));
  }
  canvas.line({r.x, r.bottom()}, {r.right(), r.bottom()},
              {.width = 2 + 2 * widget.amount,
               .color = mixed(palette.track, palette.accent, lit),
               .glow = 8 * widget.amount});
  canvas.text(widget.label, r.centre(),
              {.size = 26,
               .color = mixed(palette.text_dim, white, lit),
               .bold = true,
               .align = Align::centre,
               .spacing = 2});
}

void draw_toggle(Canvas& canvas, const Widget& widget) {
  const Palette& palette = canvas.palette();
  const double middle = widget.rect.centre().y;
  const Rect slot{widget.rect.right() - row_padding - 64, middle - 15, 64, 30};
  canvas.panel(slot, 15, mixed(palette.track, shaded(palette.accent, 0.75), widget.amount));
  canvas.disc({slot.x + 15 + 34 * widget.amount, middle}, 11,
              mixed(palette.text_dim, white, widget.amount));
  canvas.text(widget.value, {slot.x - 18, middle},
              {.size = 24, .color = widget_ink(canvas, widget), .align = Align::right});
  draw_row_label(canvas, widget, 140);
}

void draw_choice(Canvas& canvas, const Widget& widget) {
  const Palette& palette = canvas.palette();
  const Rect box = choice_rect(widget.rect);
  const double middle = box.centre().y;
  const Stroke arrow{.width = 3, .color = mixed(palette.text_dim, palette.accent, widget.focus)};
  draw_chevron(canvas, {box.x + 10, middle}, {-1, 0}, 9, arrow);
  draw_chevron(canvas, {box.right() - 10, middle}, {1, 0}, 9, arrow);
  draw_fitted(canvas, widget.value, box.centre(),
              {.size = 26,
               .color = widget_ink(canvas, widget),
               .align = Align::centre,
               .max_width = box.width - 60});
  draw_row_label(canvas, widget, box.width);
}

void draw_slider(Canvas& canvas, const Widget& widget) {
  const Palette& palette = canvas.palette();
  const Rect track = slider_rect(widget.rect);
  const Vec2 start{track.x, track.centre().y};
  const Vec2 knob = start + Vec2{track.width * widget.amount, 0};
  canvas.line(start, start + Vec2{track.width, 0}, {.width = 6, .color = palette.track});
  if (widget.amount > 0.001) {
    canvas.line(start, knob, {.width = 6, .color = palette.accent, .glow = 6 * widget.focus});
  }
  canvas.disc(knob, 9 + 3 * widget.focus, widget_ink(canvas, widget));
  canvas.text(widget.value, {widget.rect.right() - row_padding, start.y},
              {.size = 24, .color = widget_ink(canvas, widget), .align = Align::right});
  draw_row_label(canvas, widget, choice_rect(widget.rect).width);
}

void draw_section_heading(Canvas& canvas, const Widget& widget) {
  const Rect& r = widget.rect;
  const double y = r.y + r.height * 0.62;
  TextStyle style = caption_style(canvas);
  style.color = canvas.palette().accent;
  const double end = r.x + 4 + canvas.text(widget.label, {r.x + 4, y}, style) + 18;
  canvas.gradient_across({end, y - 1, r.right() - end, 2}, faded(style.color, 0.4),
                         faded(style.color, 0));
}

// Caps and gaps are measured by the text, so they must grow when it does.
double prompt_size(const Canvas& canvas, double size) {
  return std::max(size, canvas.options().least_text);
}

TextStyle key_cap_style(double size) {
  return {.size = std::round(size * 0.86), .bold = true, .align = Align::centre};
}

double key_cap_width(Canvas& canvas, std::string_view key, double size) {
  return std::max(size * 1.6, canvas.text_width(key, key_cap_style(size)) + size * 0.9);
}

}  // namespace

void draw_widget(Canvas& canvas, const Widget& widget) {
  const auto on_plate = [&](void (*draw)(Canvas&, const Widget&)) {
    draw_plate(canvas, widget.rect, widget.focus);
    draw(canvas, widget);
  };
  switch (widget.kind) {
    case WidgetKind::label:
      return draw_row_label(canvas, widget, 0);
    case WidgetKind::heading:
      return draw_section_heading(canvas, widget);
    case WidgetKind::headline:
      return draw_headline(canvas, widget);
    case WidgetKind::tab:
      return draw_tab(canvas, widget);
    case WidgetKind::button:
      return on_plate(draw_button);
    case WidgetKind::toggle:
      return on_plate(draw_toggle);
    case WidgetKind::choice:
      return on_plate(draw_choice);
    case WidgetKind::slider:
      return on_plate(draw_slider);
    case WidgetKind::area:
      return;
  }
}

Rect choice_rect(Rect row) {
  const double width = std::min(control_width, row.width * 0.48);
  return {row.right() - row_padding - width, row.y, width, row.height};
}

Rect slider_rect(Rect row) {
  const double figure_width = row.height >= large_target ? 124 : 104;
  const Rect box = choice_rect(row);
  return {box.x + 10, box.y, box.width - figure_width, box.height};
}

Rect scroll_bar_rect(Rect list) {
  return {list.right() + 6, list.y, 32, list.height};
}

void draw_scroll_bar(Canvas& canvas, Rect list, double from, double to) {
  constexpr double shortest_thumb = 30;
  const double x = scroll_bar_rect(list).centre().x - 3;
  const double travel = list.height - shortest_thumb;
  canvas.panel({x, list.y, 6, list.height}, 3, faded(canvas.palette().track, 0.7));
  canvas.panel({x, list.y + travel * from, 6, shortest_thumb + travel * (to - from)}, 3,
               canvas.palette().accent);
}

void draw_plate(Canvas& canvas, Rect rect, double focus) {
  const Palette& palette = canvas.palette();
  const double tint = rect.height > 200 ? 0.08 : 0.3;  // a large plate would glare
  canvas.polygon(plate_corners(rect), mixed(plate_glass, palette.accent, tint * focus));
  draw_plate_edge(canvas, rect,
                  {.width = 1.5 + focus,
                   .color = mixed(faded(palette.text_dim, 0.32), palette.accent, focus),
                   .glow = 10 * focus});
}

void draw_plate_edge(Canvas& canvas, Rect rect, const Stroke& stroke) {
  canvas.outline(plate_corners(rect), stroke);
}

void draw_page_heading(Canvas& canvas, std::string_view title, std::string_view subtitle) {
  const Palette& palette = canvas.palette();
  const double width = draw_fitted(
      canvas, title, {page_body.x, 104},
      {.size = 60, .color = palette.text, .bold = true, .spacing = 6, .max_width = 1000});
  canvas.text(subtitle, {page_body.x + width + 30, 115},
              {.size = 26, .color = palette.text_dim, .max_width = page_body.width - width - 30});
  canvas.gradient_across({page_body.x, 155, page_body.width, 2}, faded(palette.accent, 0.55),
                         faded(palette.accent, 0));
  canvas.line({page_body.x, 156}, {page_body.x + 96, 156},
              {.width = 4, .color = palette.accent, .glow = 8});
}

TextStyle caption_style(const Canvas& canvas, Align align) {
  return {.size = 20, .color = canvas.palette().text_dim, .align = align, .spacing = 3};
}

double draw_fitted(Canvas& canvas, std::string_view text, Vec2 at, TextStyle style) {
  TextStyle whole = style;
  whole.max_width = 0;
  if (canvas.text_width(text, whole) > style.max_width) {
    // Two fixed steps, since each size is rasterised afresh.
    whole.size = std::round(style.size * 0.82);
    const bool fits = canvas.text_width(text, whole) <= style.max_width;
    style.size = fits ? whole.size : std::round(style.size * 0.68);
  }
  return canvas.text(text, at, style);
}

void draw_chevron(Canvas& canvas, Vec2 at, Vec2 way, double size, const Stroke& stroke) {
  const Vec2 tip = at + way * (size / 2);
  const Vec2 side = left_of(way) * size;
  canvas.polyline(std::array{tip - way * size + side, tip, tip - way * size - side}, stroke);
}

double draw_key_cap(Canvas& canvas, std::string_view key, Vec2 left, double size) {
  size = prompt_size(canvas, size);
  const double height = size * 1.6;
  const Rect cap{left.x, left.y - height / 2, key_cap_width(canvas, key, size), height};
  canvas.panel(cap, size * 0.36, rgb(0x18233f, 0.92));
  canvas.panel_outline(cap, size * 0.36, {.width = 1.5, .color = canvas.palette().text_dim});
  canvas.text(key, cap.centre(), key_cap_style(size));
  return cap.width;
}

double prompts_width(Canvas& canvas, std::initializer_list<Prompt> prompts, double size) {
  size = prompt_size(canvas, size);
  double width = 0;
  for (const Prompt& prompt : prompts) {
    if (prompt.key.empty()) continue;
    if (width > 0) width += size * 1.4;
    width += key_cap_width(canvas, prompt.key, size) + size * 0.5;
    if (!prompt.other_key.empty())
      width += key_cap_width(canvas, prompt.other_key, size) + size * 0.3;
    width += canvas.text_width(prompt.does, {.size = size});
  }
  return width;
}

void draw_prompts(Canvas& canvas, std::initializer_list<Prompt> prompts, Vec2 at, Align align,
                  double size) {
  size = prompt_size(canvas, size);
  const Palette& palette = canvas.palette();
  if (align != Align::left) {
    at.x -= prompts_width(canvas, prompts, size) / (align == Align::centre ? 2 : 1);
  }
  const TextStyle style{.size = size, .color = mixed(palette.text_dim, palette.text, 0.4)};
  for (const Prompt& prompt : prompts) {
    if (prompt.key.empty()) continue;
    if (!prompt.other_key.empty())
      at.x += draw_key_cap(canvas, prompt.other_key, at, size) + size * 0.3;
    at.x += draw_key_cap(canvas, prompt.key, at, size) + size * 0.5;
    at.x += canvas.text(prompt.does, at, style) + size * 1.4;
  }
}

double approach_share(double rate, double seconds) {
  return 1 - std::exp(-rate * seconds);
}

}  // namespace pd
