#include <algorithm>
#include <cmath>

#include "gfx/curves.hpp"
#include "io/text.hpp"
#include "scene/scene.hpp"
#include "screens/editor/form.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double form_text_size = 23;
constexpr double box_padding = 12;
constexpr Color well_color = rgb(0x141d38);

Color ink_for(const Palette& palette, ControlLook look, bool hovered) {
  if (look.wrong) return mixed(palette.danger, white, 0.2);
  if (!look.enabled) return faded(palette.text_dim, 0.45);
  return look.on || hovered ? palette.text : mixed(palette.text_dim, palette.text, 0.35);
}

void draw_well(Canvas& canvas, Rect rect, ControlLook look, bool hovered) {
  const Palette& palette = canvas.palette();
  canvas.panel(rect, 6, mixed(well_color, palette.accent, look.on ? 0.24 : hovered ? 0.08 : 0));
  if (!look.on && !look.wrong && !hovered) return;
  const Color edge = look.wrong ? palette.danger : faded(palette.accent, look.on ? 0.9 : 0.5);
  canvas.panel_outline(rect, 6, {.width = 1.5, .color = edge});
}

void draw_steppers(Canvas& canvas, Rect box, Vec2 pointer) {
  const Palette& palette = canvas.palette();
  const double width = stepper_width(box);
  for (const double x : {box.x, box.right() - width}) {
    const Rect end{x, box.y, width, box.height};
    const Vec2 at = end.centre();
    const Stroke stroke{2, end.contains(pointer) ? palette.accent : faded(palette.text_dim, 0.6)};
    canvas.line(at - Vec2{5, 0}, at + Vec2{5, 0}, stroke);
    if (x > box.x) canvas.line(at - Vec2{0, 5}, at + Vec2{0, 5}, stroke);
  }
}

void draw_switch(Canvas& canvas, Rect rect, bool on, Color knob) {
  const Palette& palette = canvas.palette();
  const Rect slot{rect.right() - 54, rect.centre().y - 13, 54, 26};
  canvas.panel(slot, 13, on ? shaded(palette.accent, 0.75) : palette.track);
  canvas.disc({slot.x + (on ? 41 : 13), slot.centre().y}, 9.5, knob);
}

// Units are cut down to fit beside a number.
std::string_view short_unit(std::string_view unit) {
  if (unit == "seconds") return "s";
  if (unit == "degrees") return "°";
  if (unit == "degrees/s") return "°/s";
  return unit == "times" ? "×" : unit;
}

}  // namespace

void Form::draw(Canvas& canvas) {
  for (std::size_t i = 0; i < controls_.size();) {
    const Rect clip = controls_[i].clip;
    const auto clipped = canvas.clipped(clip);
    for (; i < controls_.size() && controls_[i].clip.y == clip.y; ++i) {
      const Rect& rect = controls_[i].rect;
      if (rect.bottom() > clip.y && rect.y < clip.bottom()) draw_control(canvas, controls_[i]);
    }
  }
}

void Form::draw_control(Canvas& canvas, const Control& control) {
  const Palette& palette = canvas.palette();
  const Rect& r = control.rect;
  const bool hovered = control.hovered && control.look.enabled;
  const Color ink = ink_for(palette, control.look, hovered);
  const auto centred = [&](double y, double size, bool bold) {
    draw_fitted(canvas, control.label, {r.centre().x, y},
                {size, ink, bold, Align::centre, 0, r.width - 10});
  };
  const auto from_left = [&](Vec2 at, bool bold) {
    draw_fitted(canvas, control.label, at,
                {form_text_size, ink, bold, Align::left, 0, r.right() - at.x});
  };
  switch (control.kind) {
    case Kind::button:
      draw_plate(canvas, r, hovered ? 1 : control.look.on ? 0.6 : 0);
      return centred(r.centre().y, form_text_size, true);
    case Kind::chip:
      draw_well(canvas, r, control.look, hovered);
      return centred(r.centre().y, 21, control.look.on);
    case Kind::tab:
      canvas.line({r.x, r.bottom()}, {r.right(), r.bottom()},
                  control.look.on ? Stroke{3, palette.accent, 8} : Stroke{2, palette.track});
      return centred(r.centre().y, 19, true);
    case Kind::fold:
      draw_well(canvas, r, {}, hovered);
      draw_chevron(canvas, {r.x + 20, r.centre().y}, control.active ? Vec2{0, 1} : Vec2{1, 0}, 7,
                   {2, ink});
      if (control.look.on) canvas.disc({r.right() - 20, r.centre().y}, 4, palette.accent);
      return from_left({r.x + 42, r.centre().y}, true);
    case Kind::card:
      draw_well(canvas, r, control.look, hovered);
      draw_switch(canvas, {r.x, r.y + 8, r.width - box_padding, 30}, control.look.on, ink);
      canvas.paragraph(
          control.detail, {r.x + box_padding, r.y + 50},
          {.size = 19, .color = palette.text_dim, .max_width = r.width - 2 * box_padding}, 22, 2);
      return from_left({r.x + box_padding, r.y + 22}, true);
    case Kind::figure: {
      const auto dimmed = canvas.with_opacity(control.look.on || hovered ? 1 : 0.5);
      draw_figure(canvas, control.enemy, {r.centre().x, r.y + 22}, hovered ? 19 : 16,
                  input_.screen_seconds);
      return centred(r.bottom() - 11, 17, false);
    }
    case Kind::dot:
      if (hovered) canvas.ring(r.centre(), 9, {1.5, palette.accent});
      return canvas.disc(r.centre(), 4, palette.accent);
    case Kind::toggle:
      return draw_switch(canvas, r, control.look.on, ink);
    case Kind::label:
      return from_left({r.x, r.centre().y}, false);
    case Kind::heading:
      return draw_widget(canvas, {.kind = WidgetKind::heading, .rect = r, .label = control.label});
    case Kind::number:
    case Kind::text:
      return draw_box(canvas, control);
  }
}

void Form::draw_box(Canvas& canvas, const Control& control) {
  const Palette& palette = canvas.palette();
  const Rect& r = control.rect;
  const bool typing = control.active && entry_;
  draw_well(canvas, r, {.on = typing, .wrong = typing ? !complaint().empty() : control.look.wrong},
            control.hovered);
  if (typing) return draw_entry(canvas, *entry_);
  TextStyle style{.size = form_text_size, .color = ink_for(palette, control.look, control.hovered)};
  if (control.kind == Kind::text) {
    style.max_width = r.width - 2 * box_padding;
    if (control.label.empty()) style.color = faded(palette.text_dim, 0.6);
    canvas.text(control.label.empty() ? control.detail : control.label,
                {r.x + box_padding, r.centre().y}, style);
    return;
  }
  draw_steppers(canvas, r, input_.pointer);
  style.bold = control.look.on;
  const TextStyle small{.size = 19, .color = palette.text_dim};
  const double room = r.width - 2 * stepper_width(r) + 8;
  const double number_width = std::min(canvas.text_width(control.label, style), room);
  std::string_view unit = short_unit(control.detail);
  if (number_width + 5 + canvas.text_width(unit, small) > room) unit = "";
  const double left =
      r.centre().x - (number_width + (unit.empty() ? 0 : 5 + canvas.text_width(unit, small))) / 2;
  style.max_width = room;
  draw_fitted(canvas, control.label, {left, r.centre().y}, style);
  canvas.text(unit, {left + number_width + 5, r.centre().y + 1}, small);
}

void Form::draw_entry(Canvas& canvas, Entry& entry) const {
  const Palette& palette = canvas.palette();
  const Rect inner{entry.rect.x + box_padding, entry.rect.y + 5, entry.rect.width - 2 * box_padding,
                   entry.rect.height - 10};
  const TextStyle style{.size = form_text_size, .color = palette.text};
  const std::string_view text = entry.line.text();
  const auto x_of = [&](std::size_t offset) {
    return inner.x - entry.scroll + canvas.text_width(text.substr(0, offset), style);
  };
  if (entry.pointed_x) {
    std::string_view rest = text;
    while (!rest.empty() && x_of(text.size() - rest.size()) + 5 < *entry.pointed_x)
      take_character(rest);
    entry.line.move_to(text.size() - rest.size(), false);
    entry.pointed_x.reset();
  }
  const double caret = x_of(entry.line.caret());
  entry.scroll += caret - std::clamp(caret, inner.x, inner.right());
  const auto clipped = canvas.clipped(inner.grown(3));
  const double from = x_of(entry.line.from());
  canvas.rectangle({from, inner.y, x_of(entry.line.to()) - from, inner.height},
                   faded(palette.accent, 0.4));
  canvas.text(text, {x_of(0), inner.centre().y}, style);
  if (fraction_of(input_.idle_seconds) < 0.6) {
    canvas.rectangle({x_of(entry.line.caret()), inner.y, 2, inner.height}, palette.text);
  }
}

}  // namespace pd
