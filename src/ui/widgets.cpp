#include "ui/widgets.hpp"

#include <array>
#include <cmath>
#include <span>

namespace pd {
namespace {

constexpr double widest_prompt_row = 1360;  // which leaves the corners to the HUD
constexpr double row_padding = 26;
constexpr double row_text_size = 28;
constexpr double control_width = 380;
constexpr Color plate_glass = rgb(0x080e20, 0.92);
constexpr Color well_glass = rgb(0x141d38);

std::array<Vec2, 6> plate_corners(Rect r) {
  const double cut = std::min(r.height * 0.24, 22.0);
  return {{{r.x + cut, r.y},
           {r.right(), r.y},
           {r.right(), r.bottom() - cut},
           {r.right() - cut, r.bottom()},
           {r.x, r.bottom()},
           {r.x, r.y + cut}}};
}

bool is_compact(const Widget& widget) {
  return widget.compact || widget.rect.height < 50;
}

TextStyle label_style(const Widget& widget) {
  const double height = widget.rect.height;
  if (widget.kind == WidgetKind::headline) {
    return {.size = height >= 100 ? 44.0 : 34.0, .bold = true, .spacing = 4};
  }
  if (widget.kind == WidgetKind::tab) {
    return is_compact(widget) ? TextStyle{.size = 21, .bold = true}
                              : TextStyle{.size = 26, .bold = true, .spacing = 2};
  }
  const bool plain = (widget.kind == WidgetKind::chip && !widget.marked) ||
                     (widget.kind == WidgetKind::label && is_compact(widget));
  const double size = widget.kind == WidgetKind::chip ? 21
                      : widget.compact || height < 56 ? 23
                                                      : row_text_size;
  return {.size = size, .bold = !plain};
}

Rect draw_label(Canvas& canvas, const Widget& widget, Rect box, Align align = Align::left) {
  TextStyle style = label_style(widget);
  style.color = widget_ink(canvas, widget);
  style.align = align;
  return draw_text(canvas, widget.label, box, style);
}

Rect inside_row(Rect row) {
  return inset(row, row.height < 50 ? 12 : row_padding, 2);
}

// What is left of a row beside its control.
Rect left_of_control(Rect row, Rect control) {
  Rect rest = inside_row(row);
  rest.width = control.x - 12 - rest.x;
  return rest;
}

void draw_title(Canvas& canvas, const Widget& widget) {
  const Palette& palette = canvas.palette();
  Rect rest = widget.rect;
  const Rect rule{rest.x, rest.bottom() - 1, rest.width, 2};
  const double most = widget.value.empty() ? rest.width : 0.6 * rest.width;
  const Rect title = draw_text(canvas, widget.label, {rest.x, rest.y + 8, most, 80},
                               {.size = 60, .color = palette.text, .bold = true, .spacing = 6});
  cut_left(rest, title.width, 30);
  cut_top(rest, 18);
  draw_text(canvas, widget.value, rest, {.size = 26, .color = palette.text_dim});
  canvas.gradient_across(rule, faded(palette.accent, 0.55), faded(palette.accent, 0));
  canvas.line({rule.x, rule.y + 1}, {rule.x + 96, rule.y + 1},
              {.width = 4, .color = palette.accent, .glow = 8});
}

void draw_button(Canvas& canvas, const Widget& widget) {
  if (widget.value.empty()) {
    draw_label(canvas, widget, inset(widget.rect, 8, 2), Align::centre);
    return;
  }
  const Palette& palette = canvas.palette();
  Rect rest = inside_row(widget.rect);
  const double label_width = canvas.text_width(widget.label, label_style(widget));
  const Rect detail = cut_right(rest, rest.width - std::min(label_width + 16, rest.width * 0.6));
  const Rect taken = draw_text(canvas, widget.value, detail,
                               {.size = 24,
                                .color = mixed(palette.text_dim, palette.accent, widget.focus),
                                .align = Align::right});
  draw_label(canvas, widget, left_of_control(widget.rect, taken));
}

void draw_headline(Canvas& canvas, const Widget& widget) {
  const Palette& palette = canvas.palette();
  const Rect& r = widget.rect;
  if (widget.focus > 0.01) {
    canvas.gradient_across(
        {r.x, r.y, std::min(r.width, 620.0) * (0.5 + 0.5 * widget.focus), r.height},
        faded(palette.accent, 0.3 * widget.focus), faded(palette.accent, 0));
    canvas.line({r.x, r.y + 2}, {r.x, r.bottom() - 2},
                {.width = 5, .color = faded(palette.accent, widget.focus), .glow = 12});
  }
  const TextStyle detail{.size = 22, .color = mixed(palette.text_dim, palette.gold, widget.focus)};
  Rect rest{r.x + 30 * widget.focus, r.y, r.width - 30, r.height};
  if (const double line = canvas.ruler().line_height(detail.size); r.height >= 48 + line) {
    rest = middle_of(rest, rest.width, 56 + line);
    draw_label(canvas, widget, cut_top(rest, rest.height - line));
  } else {
    cut_left(rest, draw_label(canvas, widget, rest).width, 22);
    cut_top(rest, 4);
  }
  draw_text(canvas, widget.value, rest, detail);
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
  TextStyle style = label_style(widget);
  style.color = mixed(palette.text_dim, white, lit);
  style.align = Align::centre;
  draw_text(canvas, widget.label, inset(r, 4, 2), style);
}

void draw_fold(Canvas& canvas, const Widget& widget) {
  Widget unmarked = widget;
  unmarked.marked = false;
  draw_well(canvas, unmarked);
  Rect rest = widget.rect;
  draw_chevron(canvas, cut_left(rest, 42).centre(), {1 - widget.amount, widget.amount}, 7,
               {2, widget_ink(canvas, widget)});
  const Vec2 dot = cut_right(rest, 40).centre();
  if (widget.marked) canvas.disc(dot, 4, canvas.palette().accent);
  draw_label(canvas, widget, rest);
}

// One with no label is the bare switch.
void draw_toggle(Canvas& canvas, const Widget& widget) {
  const bool bare = widget.label.empty();
  Rect rest = bare ? widget.rect : inside_row(widget.rect);
  const Rect slot = cut_right(rest, bare ? 54 : 64, 18);
  if (!bare) draw_plate(canvas, widget.rect, widget.focus);
  draw_switch(canvas, middle_of(slot, slot.width, slot.width * 0.47), widget.amount);
  if (bare) return;
  const Rect taken =
      draw_text(canvas, widget.value, rest,
                {.size = 24, .color = widget_ink(canvas, widget), .align = Align::right});
  draw_label(canvas, widget, left_of_control(widget.rect, taken));
}

void draw_choice(Canvas& canvas, const Widget& widget) {
  const Palette& palette = canvas.palette();
  const Rect box = choice_rect(widget.rect);
  const double middle = box.centre().y;
  const Stroke arrow{.width = 3, .color = mixed(palette.text_dim, palette.accent, widget.focus)};
  draw_chevron(canvas, {box.x + 10, middle}, {-1, 0}, 9, arrow);
  draw_chevron(canvas, {box.right() - 10, middle}, {1, 0}, 9, arrow);
  draw_text(canvas, widget.value, inset(box, 26, 2),
            {.size = 26, .color = widget_ink(canvas, widget), .align = Align::centre});
  draw_label(canvas, widget, left_of_control(widget.rect, box));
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
  draw_label(canvas, widget, left_of_control(widget.rect, choice_rect(widget.rect)));
}

void draw_section_heading(Canvas& canvas, const Widget& widget) {
  Rect rest = inset(widget.rect, 4, 0);
  cut_top(rest, 0.24 * rest.height);
  TextStyle style = caption_style(canvas);
  style.color = canvas.palette().accent;
  cut_left(rest, draw_text(canvas, widget.label, rest, style).width, 18);
  if (rest.width <= 0) return;
  canvas.gradient_across(middle_of(rest, rest.width, 2), faded(style.color, 0.4),
                         faded(style.color, 0));
}

// Caps and gaps are measured by the text, so they must grow when it does.
double prompt_size(const Canvas& canvas, double size) {
  return canvas.ruler().readable(size);
}

TextStyle key_cap_style(double size) {
  return {.size = std::round(size * 0.86), .bold = true, .align = Align::centre};
}

double key_cap_width(Canvas& canvas, std::string_view key, double size) {
  return std::max(size * 1.6, canvas.text_width(key, key_cap_style(size)) + size * 0.9);
}

double row_width(Canvas& canvas, std::span<const Prompt> prompts, double size) {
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

void draw_prompt_row(Canvas& canvas, std::span<const Prompt> prompts, Vec2 at, Align align,
                     double size) {
  const Palette& palette = canvas.palette();
  at.x -= row_width(canvas, prompts, size) * static_cast<int>(align) / 2;
  const TextStyle style{.size = size, .color = mixed(palette.text_dim, palette.text, 0.4)};
  for (const Prompt& prompt : prompts) {
    if (prompt.key.empty()) continue;
    if (!prompt.other_key.empty())
      at.x += draw_key_cap(canvas, prompt.other_key, at, size) + size * 0.3;
    at.x += draw_key_cap(canvas, prompt.key, at, size) + size * 0.5;
    at.x += canvas.text(prompt.does, at, style) + size * 1.4;
  }
}

}  // namespace

Color widget_ink(const Canvas& canvas, const Widget& widget) {
  const Palette& palette = canvas.palette();
  if (widget.warning) return mixed(palette.danger, white, 0.3 * widget.focus);
  if (!widget.enabled) return faded(palette.text_dim, 0.55);
  return mixed(mixed(palette.text_dim, palette.text, widget.marked ? 1 : 0.6), white, widget.focus);
}

double natural_width(const Ruler& ruler, const Widget& widget) {
  if (widget.kind == WidgetKind::card || widget.kind == WidgetKind::area) return 0;
  const double padding = is_compact(widget) ? 24 : 2 * row_padding;
  const double label = ruler.width(widget.label, label_style(widget)) + padding;
  if (widget.kind == WidgetKind::choice) return 2.1 * label;  // whichever value it shows
  return widget.value.empty() ? label : label + ruler.width(widget.value, {}) + padding;
}

void draw_widget(Canvas& canvas, const Widget& widget) {
  const auto on_plate = [&](void (*draw)(Canvas&, const Widget&)) {
    draw_plate(canvas, widget.rect, std::max(widget.focus, widget.marked ? 0.6 : 0));
    draw(canvas, widget);
  };
  switch (widget.kind) {
    case WidgetKind::title:
      return draw_title(canvas, widget);
    case WidgetKind::label:
      draw_label(canvas, widget, is_compact(widget) ? widget.rect : inside_row(widget.rect));
      return;
    case WidgetKind::heading:
      return draw_section_heading(canvas, widget);
    case WidgetKind::paragraph:
      draw_text(canvas, widget.label, widget.rect,
                {.size = paragraph_text_size, .color = widget_ink(canvas, widget)}, Anchor::top);
      return;
    case WidgetKind::headline:
      return draw_headline(canvas, widget);
    case WidgetKind::chip:
      draw_well(canvas, widget);
      draw_label(canvas, widget, inset(widget.rect, 5, 1), Align::centre);
      return;
    case WidgetKind::fold:
      return draw_fold(canvas, widget);
    case WidgetKind::tab:
      return draw_tab(canvas, widget);
    case WidgetKind::toggle:
      return draw_toggle(canvas, widget);
    case WidgetKind::button:
      return on_plate(draw_button);
    case WidgetKind::choice:
      return on_plate(draw_choice);
    case WidgetKind::slider:
      return on_plate(draw_slider);
    case WidgetKind::card:
      return draw_plate(canvas, widget.rect, widget.focus);
    case WidgetKind::text_box:
    case WidgetKind::number_box:
    case WidgetKind::picture:
    case WidgetKind::area:
      return;
  }
}

Rect choice_rect(Rect row) {
  const double width = std::min(std::max(control_width, 4.4 * row.height), row.width * 0.48);
  return {row.right() - row_padding - width, row.y, width, row.height};
}

Rect slider_rect(Rect row) {
  const double figure_width = std::max(104.0, 1.1 * row.height);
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
  canvas.note({.kind = Drawn::Kind::box, .rect = rect});
  canvas.polygon(plate_corners(rect), mixed(plate_glass, palette.accent, tint * focus));
  draw_plate_edge(canvas, rect,
                  {.width = 1.5 + focus,
                   .color = mixed(faded(palette.text_dim, 0.32), palette.accent, focus),
                   .glow = 10 * focus});
}

void draw_plate_edge(Canvas& canvas, Rect rect, const Stroke& stroke) {
  canvas.outline(plate_corners(rect), stroke);
}

void draw_well(Canvas& canvas, const Widget& widget) {
  const Palette& palette = canvas.palette();
  const double lit = widget.marked ? 0.24 : 0.08 * widget.focus;
  canvas.note({.kind = Drawn::Kind::box, .rect = widget.rect});
  canvas.panel(widget.rect, 6, mixed(well_glass, palette.accent, lit));
  const Color edge = widget.warning
                         ? palette.danger
                         : faded(palette.accent, widget.marked ? 0.9 : 0.5 * widget.focus);
  if (edge.a > 0.01)
    canvas.panel_outline(widget.rect, 6, {.width = 1.5 + widget.focus, .color = edge});
}

void draw_switch(Canvas& canvas, Rect slot, double on) {
  const Palette& palette = canvas.palette();
  const double radius = slot.height / 2;
  canvas.panel(slot, radius, mixed(palette.track, shaded(palette.accent, 0.75), on));
  canvas.disc({slot.x + radius + (slot.width - slot.height) * on, slot.centre().y}, radius - 4,
              mixed(palette.text_dim, white, on));
}

void draw_filled_bar(Canvas& canvas, Rect bar, double share, Color color) {
  canvas.rectangle(bar, canvas.palette().track);
  canvas.rectangle(cut_left(bar, bar.width * share), color);
}

TextStyle caption_style(const Canvas& canvas, Align align) {
  return {.size = 20, .color = canvas.palette().text_dim, .align = align, .spacing = 3};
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
  return row_width(canvas, prompts, prompt_size(canvas, size));
}

void draw_prompts(Canvas& canvas, std::initializer_list<Prompt> prompts, Vec2 at, Align align,
                  double size) {
  size = prompt_size(canvas, size);
  const std::span<const Prompt> all = prompts;
  const bool fits = row_width(canvas, all, size) <= widest_prompt_row;
  const std::size_t above = fits ? 0 : (all.size() + 1) / 2;
  draw_prompt_row(canvas, all.first(above), at - Vec2{0, 1.9 * size}, align, size);
  draw_prompt_row(canvas, all.subspan(above), at, align, size);
}

void draw_prompt(Canvas& canvas, Prompt prompt, Rect box, double size) {
  const Palette& palette = canvas.palette();
  if (prompts_width(canvas, {prompt}, size) > box.width) prompt.other_key = {};
  const Prompt keys{prompt.key, {}, prompt.other_key};
  draw_prompts(canvas, {keys}, {box.x, box.centre().y}, Align::left, size);
  cut_left(box, prompts_width(canvas, {keys}, size));
  draw_text(canvas, prompt.does, box,
            {.size = size, .color = mixed(palette.text_dim, palette.text, 0.4)});
}

double approach_share(double rate, double seconds) {
  return 1 - std::exp(-rate * seconds);
}

}  // namespace pd
