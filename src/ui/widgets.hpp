#pragma once

// How menus look. Everything here draws in layout space and keeps no state.

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "gfx/canvas.hpp"
#include "ui/fitted_text.hpp"
#include "ui/layout.hpp"

namespace pd {

inline constexpr double paragraph_text_size = 26;

enum class WidgetKind : std::uint8_t {
  title,  // of a page
  label,
  heading,
  paragraph,
  picture,  // drawn by its screen
  // The rest take the focus.
  button,
  headline,  // large bare letters, as on the title
  chip,      // one of a few small choices, side by side
  fold,      // opens and closes what is under it
  tab,
  toggle,
  choice,
  slider,
  text_box,  // these two are drawn by the menu's TypingFocus
  number_box,
  card,  // a plate, on which its screen draws
  area,  // drawn by its screen
};

struct Widget {
  WidgetKind kind = WidgetKind::button;
  Rect rect;
  std::string label;
  std::string value;
  double amount = 0;  // how far a slider is along, or a toggle, a tab or a fold is on
  double focus = 0;   // eases between 0 and 1
  bool enabled = true;
  bool warning = false;
  bool marked = false;
  bool compact = false;     // has small text however tall it is, as in a form
  std::string detail = {};  // of a box: its unit, or what it shows when empty
};

inline bool takes_focus(const Widget& widget) {
  return widget.kind >= WidgetKind::button;
}

// What it needs to show its words on one line, at its present height.
double natural_width(const Ruler& ruler, const Widget& widget);
Color widget_ink(const Canvas& canvas, const Widget& widget);
void draw_widget(Canvas& canvas, const Widget& widget);

// The parts of a row that answer the pointer.
Rect choice_rect(Rect row);
Rect slider_rect(Rect row);
Rect scroll_bar_rect(Rect list);

// `from` and `to` are the shares of the list at the top and the bottom of the view.
void draw_scroll_bar(Canvas& canvas, Rect list, double from, double to);

// A plate of dark glass with two cut corners, which lights up with `focus`.
void draw_plate(Canvas& canvas, Rect rect, double focus = 0);
void draw_plate_edge(Canvas& canvas, Rect rect, const Stroke& stroke);

// A small flat plate, as behind a chip or typed text.
void draw_well(Canvas& canvas, const Widget& widget);
// `on` is from 0 to 1.
void draw_switch(Canvas& canvas, Rect slot, double on);

// A track, filled from the left by `share` of its width.
void draw_filled_bar(Canvas& canvas, Rect bar, double share, Color color);

// Small, dim and widely spaced, as above a figure.
TextStyle caption_style(const Canvas& canvas, Align align = Align::left);

// An arrowhead pointing along the unit vector `way`.
void draw_chevron(Canvas& canvas, Vec2 at, Vec2 way, double size, const Stroke& stroke);

// A key or button and what it does. One with no key is left out.
struct Prompt {
  std::string_view key;
  std::string_view does;
  std::string_view other_key = {};  // one that does the same
};

double draw_key_cap(Canvas& canvas, std::string_view key, Vec2 left, double size = 22);
double prompts_width(Canvas& canvas, std::initializer_list<Prompt> prompts, double size = 22);
// In two rows, the second at `at`, if one would be too wide.
void draw_prompts(Canvas& canvas, std::initializer_list<Prompt> prompts, Vec2 at,
                  Align align = Align::right, double size = 22);
// Its words take more lines if they must, and its other key gives way to them.
void draw_prompt(Canvas& canvas, Prompt prompt, Rect box, double size = 22);

// Rises from 0 to 1 over `length` seconds from `start`, quickly at first.
inline double eased_in(double seconds, double start, double length) {
  const double left = 1 - std::clamp((seconds - start) / length, 0.0, 1.0);
  return 1 - left * left * left;
}

// The share of the way to its goal that something closing at `rate` a second covers in `seconds`.
double approach_share(double rate, double seconds);

}  // namespace pd
