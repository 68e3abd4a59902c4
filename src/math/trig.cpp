#include "math/trig.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include "math/strict_float.hpp"

namespace pd {
namespace {

// A quarter turn in two parts. The first has 30 bits, so its multiples are exact.
constexpr double quarter_turn_high = 0x1.921fb54p+0;
constexpr double quarter_turn_low = 0x1.10b4611a62633p-30;

// Taylor coefficients 1/n!, -1/(n+2)!, ... for n = 0 (cosine) or 1 (sine).
constexpr std::array<double, 9> factorial_series(int n) {
  std::array<double, 9> terms{};
  double term = 1;
  for (double& slot : terms) {
    slot = term;
    term /= -(n + 1) * (n + 2);
    n += 2;
  }
  return terms;
}

constexpr std::array cosine_terms = factorial_series(0);
constexpr std::array sine_terms = factorial_series(1);
constexpr std::array arctangent_terms{1.0,      -1.0 / 3,  1.0 / 5,  -1.0 / 7,  1.0 / 9, -1.0 / 11,
                                      1.0 / 13, -1.0 / 15, 1.0 / 17, -1.0 / 19, 1.0 / 21};

// Horner's rule, unrolled.
template <std::size_t N>
double polynomial(const std::array<double, N>& terms, double x) {
  return [&]<std::size_t... I>(std::index_sequence<I...>) {
    double sum = terms[N - 1];
    ((sum = sum * x + terms[N - 2 - I]), ...);
    return sum;
  }
  (std::make_index_sequence<N - 1>{});
}

double tangent_of_half(double tangent) {
  return tangent / (1 + std::sqrt(1 + tangent * tangent));
}

// For a tangent in [0, 1]. Halving the angle twice makes the series short.
double arctangent(double tangent) {
  const double quarter = tangent_of_half(tangent_of_half(tangent));
  return 4 * quarter * polynomial(arctangent_terms, quarter * quarter);
}

}  // namespace

Vec2 unit_at(double radians) {
  const double quarters = std::floor(radians * (2 / pi) + 0.5);
  const double x = radians - quarters * quarter_turn_high - quarters * quarter_turn_low;
  const Vec2 unit{polynomial(cosine_terms, x * x), x * polynomial(sine_terms, x * x)};
  // The comparison also keeps NaN away from the cast.
  const std::int64_t quadrant = std::abs(quarters) < 0x1p62 ? std::int64_t(quarters) & 3 : 0;
  const Vec2 turned = (quadrant & 1) != 0 ? left_of(unit) : unit;
  return (quadrant & 2) != 0 ? -turned : turned;
}

double angle_of(Vec2 v) {
  const double x = std::abs(v.x);
  const double y = std::abs(v.y);
  if (x == 0 && y == 0) return 0;
  double angle = arctangent(std::min(x, y) / std::max(x, y));
  if (y > x) angle = pi / 2 - angle;
  if (v.x < 0) angle = pi - angle;
  return v.y < 0 ? -angle : angle;
}

}  // namespace pd
