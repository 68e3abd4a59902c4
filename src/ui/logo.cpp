#include "ui/logo.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "math/trig.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

// Letters are outlines on a grid ten units square, y down.
constexpr double letter_height = 10;
constexpr double letter_slant = 0.2;
constexpr std::size_t max_letter_corners = 20;

struct LogoLetter {
  char name;
  std::vector<Vec2> edge;
  std::vector<Vec2> hole;
};

const LogoLetter& logo_letter(char name) {
  // clang-format off
  static const std::vector<LogoLetter> letters{
      {'A', {{0, 10}, {0, 2.5}, {2.5, 0}, {7.5, 0}, {10, 2.5}, {10, 10}, {7.4, 10}, {7.4, 7.2},
             {2.6, 7.2}, {2.6, 10}},
            {{2.6, 5}, {2.6, 3.1}, {3.5, 2.2}, {6.5, 2.2}, {7.4, 3.1}, {7.4, 5}}},
      {'D', {{0, 0}, {7.5, 0}, {10, 2.5}, {10, 7.5}, {7.5, 10}, {0, 10}},
            {{2.6, 2.2}, {6.5, 2.2}, {7.4, 3.1}, {7.4, 6.9}, {6.5, 7.8}, {2.6, 7.8}}},
      {'E', {{0, 0}, {10, 0}, {8.8, 2.2}, {2.6, 2.2}, {2.6, 3.9}, {8.2, 3.9}, {7, 6.1}, {2.6, 6.1},
             {2.6, 7.8}, {10, 7.8}, {8.8, 10}, {0, 10}}, {}},
      {'F', {{0, 0}, {10, 0}, {8.8, 2.2}, {2.6, 2.2}, {2.6, 3.9}, {8.2, 3.9}, {7, 6.1}, {2.6, 6.1},
             {2.6, 10}, {0, 10}}, {}},
      {'L', {{0, 0}, {2.6, 0}, {2.6, 7.8}, {10, 7.8}, {8.8, 10}, {0, 10}}, {}},
      {'N', {{0, 10}, {0, 0}, {2.6, 0}, {7.4, 5.9}, {7.4, 0}, {10, 0}, {10, 10}, {7.4, 10},
             {2.6, 4.1}, {2.6, 10}}, {}},
      {'P', {{0, 0}, {8, 0}, {10, 2}, {10, 4.8}, {8, 6.8}, {2.6, 6.8}, {2.6, 10}, {0, 10}},
            {{2.6, 2.2}, {7.4, 2.2}, {7.4, 4.6}, {2.6, 4.6}}},
      {'R', {{0, 0}, {8, 0}, {10, 2}, {10, 4.8}, {8, 6.6}, {10, 10}, {7, 10}, {5.1, 6.8},
             {2.6, 6.8}, {2.6, 10}, {0, 10}},
            {{2.6, 2.2}, {7.4, 2.2}, {7.4, 4.6}, {2.6, 4.6}}},
      {'S', {{2, 0}, {10, 0}, {8.8, 2.2}, {3.1, 2.2}, {2.6, 2.7}, {2.6, 3.4}, {3.1, 3.9}, {8, 3.9},
             {10, 5.9}, {10, 8}, {8, 10}, {0, 10}, {1.2, 7.8}, {6.9, 7.8}, {7.4, 7.3}, {7.4, 6.6},
             {6.9, 6.1}, {2, 6.1}, {0, 4.1}, {0, 2}}, {}},
      {'T', {{0, 0}, {10, 0}, {10, 2.2}, {6.3, 2.2}, {6.3, 10}, {3.7, 10}, {3.7, 2.2}, {0, 2.2}},
            {}},
      {'Y', {{0, 0}, {3, 0}, {5, 3.7}, {7, 0}, {10, 0}, {6.3, 6.2}, {6.3, 10}, {3.7, 10},
             {3.7, 6.2}}, {}}};
  // clang-format on
  return *std::find_if(letters.begin(), letters.end(),
                       [name](const LogoLetter& letter) { return letter.name == name; });
}

// Polished metal: the sky above a horizon, and a planet's glow below it.
struct LetterFinish {
  static constexpr double horizon = 5;
  Color top;
  Color above_horizon;
  Color below_horizon;
  Color bottom;
  Stroke edge;

  Color at(double y, bool upper) const {
    return upper ? mixed(top, above_horizon, y / horizon)
                 : mixed(below_horizon, bottom, (y - horizon) / (letter_height - horizon));
  }
};

struct LetterPlace {
  Vec2 corner;
  Vec2 unit;

  Vec2 operator()(Vec2 p) const {
    return corner +
           Vec2{p.x * unit.x + (letter_height - p.y) * letter_slant * unit.y, p.y * unit.y};
  }
};

// Between two heights with no corner in between, a letter is a row of trapezia.
void fill_letter_band(Canvas& canvas, const LogoLetter& letter, const LetterPlace& place,
                      const LetterFinish& finish, double top, double bottom) {
  std::array<Vec2, max_letter_corners> sides{};  // x at the top, and x at the bottom
  std::size_t count = 0;
  const double middle = (top + bottom) / 2;
  for (const std::vector<Vec2>* loop : {&letter.edge, &letter.hole}) {
    for (std::size_t i = 0; i < loop->size(); ++i) {
      const Vec2 a = (*loop)[i];
      const Vec2 b = (*loop)[(i + 1) % loop->size()];
      if ((a.y < middle) == (b.y < middle)) continue;
      const double lean = (b.x - a.x) / (b.y - a.y);
      sides[count++] = {a.x + (top - a.y) * lean, a.x + (bottom - a.y) * lean};
    }
  }
  std::sort(sides.begin(), sides.begin() + count,
            [](Vec2 a, Vec2 b) { return a.x + a.y < b.x + b.y; });
  const Color high = finish.at(top, middle < LetterFinish::horizon);
  const Color low = finish.at(bottom, middle < LetterFinish::horizon);
  for (std::size_t i = 0; i + 1 < count; i += 2) {
    const Vec2 top_left = place({sides[i].x, top});
    const Vec2 bottom_right = place({sides[i + 1].y, bottom});
    canvas.triangle(top_left, place({sides[i + 1].x, top}), bottom_right, high, high, low);
    canvas.triangle(top_left, bottom_right, place({sides[i].y, bottom}), high, low, low);
  }
}

void trace_letter(Canvas& canvas, const LogoLetter& letter, const LetterPlace& place,
                  const Stroke& stroke) {
  for (const std::vector<Vec2>* loop : {&letter.edge, &letter.hole}) {
    std::array<Vec2, max_letter_corners> corners{};
    std::transform(loop->begin(), loop->end(), corners.begin(), place);
    if (!loop->empty()) canvas.outline({corners.data(), loop->size()}, stroke);
  }
}

void draw_letter(Canvas& canvas, const LogoLetter& letter, const LetterPlace& place,
                 const LetterFinish& finish) {
  for (double top = 0; top < letter_height;) {
    double bottom = top < LetterFinish::horizon ? LetterFinish::horizon : letter_height;
    for (const std::vector<Vec2>* loop : {&letter.edge, &letter.hole}) {
      for (const Vec2 corner : *loop) {
        if (corner.y > top) bottom = std::min(bottom, corner.y);
      }
    }
    fill_letter_band(canvas, letter, place, finish, top, bottom);
    top = bottom;
  }
  trace_letter(canvas, letter, place, finish.edge);
}

void draw_logo_word(Canvas& canvas, std::string_view word, LetterPlace place, double advance,
                    const LetterFinish& finish, double seconds) {
  constexpr Color navy = rgb(0x0a1f5c);
  constexpr LetterFinish shadow{navy, navy, navy, navy, {2, navy, 0}};
  for (std::size_t i = 0; i < word.size(); ++i) {
    const double arrived = eased_in(seconds, 0.04 * static_cast<double>(i), 0.45);
    const auto fading = canvas.with_opacity(arrived);
    const auto sliding = canvas.moved({90 * (1 - arrived), 0});
    const LogoLetter& letter = logo_letter(word[i]);
    draw_letter(canvas, letter, {place.corner + place.unit * Vec2{0.3, 0.55}, place.unit}, shadow);
    draw_letter(canvas, letter, place, finish);
    place.corner.x += advance;
  }
}

Vec2 logo_orbit_at(double angle) {
  return Vec2{logo_size.x / 2, 118} +
         rotated({505 * std::cos(angle), 112 * std::sin(angle)}, unit_at(-0.115));
}

// The far half of the orbit passes behind the letters, and the near half in front.
void draw_logo_orbit(Canvas& canvas, bool near_half, double seconds) {
  constexpr std::size_t steps = 48;
  const Color colour = canvas.palette().gold;
  const auto fading = canvas.with_opacity(eased_in(seconds, 0.4, 0.8));
  const double lead = std::fmod(2.2 - seconds * 0.7, full_turn) + full_turn;
  std::array<TrailPoint, steps + 1> points{};
  for (std::size_t i = 0; i <= steps; ++i) {
    const double angle = (near_half ? 0 : pi) + pi * static_cast<double>(i) / steps;
    const double behind = std::fmod(angle - lead + 2 * full_turn, full_turn);
    const double wake = std::max(1 - behind / 2.4, 0.0);
    points[i] = {logo_orbit_at(angle), 4 + 9 * wake * wake,
                 additive(faded(colour, 0.3 + 0.7 * wake))};
  }
  canvas.trail(points);
  if ((std::sin(lead) > 0) != near_half) return;
  canvas.glow(logo_orbit_at(lead), 46, colour);
  canvas.disc(logo_orbit_at(lead), 7, white);
}

}  // namespace

void draw_logo(Canvas& canvas, Vec2 corner, double scale, double seconds) {
  constexpr LetterFinish plain{
      white, rgb(0xe4f1ff), rgb(0xe4f1ff), rgb(0xa9c8ee), {1.5, rgb(0xe4f1ff), 0}};
  constexpr LetterFinish chrome{
      white, rgb(0x7fdcff), rgb(0x1450c8), rgb(0x5ff0ff), {2, rgb(0xd2f6ff), 0}};
  const auto placed = canvas.moved(corner, scale);
  canvas.blob({logo_size.x / 2, 136}, {580, 0}, {0, 170},
              additive(rgb(0x1668ff, 0.45 * eased_in(seconds, 0.2, 0.8))));
  draw_logo_orbit(canvas, false, seconds);
  draw_logo_word(canvas, "PLANETARY", {{32, 0}, {6.2, 4.8}}, 95.5, plain, seconds);
  draw_logo_word(canvas, "DEFENSE", {{0, 72}, {10.6, 12.8}}, 121, chrome, seconds - 0.12);
  draw_logo_orbit(canvas, true, seconds);
}

}  // namespace pd
