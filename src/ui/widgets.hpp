#pragma once

// How menus look. Everything here draws in layout space and keeps no state.

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "gfx/canvas.hpp"

namespace pd {

// Every page has a heading, a body and a footer between the same margins.
inline constexpr Rect page_body{120, 200, 1680, 740};
inline constexpr double footer_y = 1004;
inline constexpr Rect back_button_rect{120, footer_y - 28, 190, 56};

// The least sizes in the large layout: 40 and 12 pixels in a window 390 high. Menus and the canvas
// see to both, and a screen has only to leave room.
inline constexpr double large_target = 112;
inline constexpr double large_text = 34;

inline Rect large_enough(Rect target) {
  const Vec2 size{std::max(target.width, large_target), std::max(target.height, large_target)};
  return {target.centre().x - size.x / 2, target.centre().y - size.y / 2, size.x, size.y};
}

enum class WidgetKind : std::uint8_t {
  label,
  heading,
  button,
  headline,  // large bare letters, as on the title
  tab,
  toggle,
  choice,
  slider,
  area,  // drawn by its screen
};

struct Widget {
  WidgetKind kind = WidgetKind::button;
  Rect rect;
  std::string label;
  std::string value;
  double amount = 0;  // how far a slider is along, or a toggle or a tab is on
  double focus = 0;   // eases between 0 and 1
  bool enabled = true;
  bool warning = false;
};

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

void draw_page_heading(Canvas& canvas, std::string_view title, std::string_view subtitle = {});

// Small, dim and widely spaced, as above a figure.
TextStyle caption_style(const Canvas& canvas, Align align = Align::left);

// Shrinks the text, by a third at most, before cutting it to `style.max_width`.
double draw_fitted(Canvas& canvas, std::string_view text, Vec2 at, TextStyle style);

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
void draw_prompts(Canvas& canvas, std::initializer_list<Prompt> prompts, Vec2 at,
                  Align align = Align::right, double size = 22);

// Rises from 0 to 1 over `length` seconds from `start`, quickly at first.
inline double eased_in(double seconds, double start, double length) {
  const double left = 1 - std::clamp((seconds - start) / length, 0.0, 1.0);
  return 1 - left * left * left;
}

// The share of the way to its goal that something closing at `rate` a second covers in `seconds`.
double approach_share(double rate, double seconds);

}  // namespace pd
