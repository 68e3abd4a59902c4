#include "guidance/intercept.hpp"

#include <algorithm>
#include <cmath>

#include "guidance/gap.hpp"
#include "guidance/wide.hpp"
#include "math/strict_float.hpp"

// With D from the muzzle to the target, V the target's velocity and s the shot's speed, the two
// meet when |D + V t| = s t. Squared, that is  a t^2 - 2 b t + c = 0,  where
//
//   a = V.V - s^2   is positive if the target is the faster,
//   b = -V.D        is positive if the target is closing,
//   c = D.D.

namespace pd {
namespace {

// A difference that keeps this share of its operands still has ten good digits.
constexpr double least_share_kept = 1e-5;

// Squares above this can be multiplied together without underflow.
constexpr double least_safe_square = 1e-140;

// Rounding in Wide arithmetic can push a zero discriminant this far below zero, relative to b^2.
constexpr double wide_rounding = 1e-30;

struct Quadratic {
  double a;
  double b;
  double c;
  double discriminant;  // b^2 - a c
};

// For c > 0. Each root is written in the form that adds like signs, so nothing cancels, and equal
// speeds (a = 0) need no case of their own.
inline double meeting_time(const Quadratic& q, Root root, double limit) {
  if (q.discriminant < 0) return never_seconds;
  const double sum = std::abs(q.b) + std::sqrt(q.discriminant);
  if (q.b <= 0) return q.a < 0 ? sum / -q.a : never_seconds;
  if (root == Root::latest && q.a > 0 && sum / q.a <= limit) return sum / q.a;
  return q.c / sum;
}

Wide scaled(Wide x, int exponent) {
  return {std::ldexp(x.high, exponent), std::ldexp(x.low, exponent)};
}

int exponent_of(double x) {
  int exponent = 0;
  std::frexp(x, &exponent);
  return exponent;
}

Quadratic wide_quadratic(Wide dx, Wide dy, Vec2 velocity, double shot_speed) {
  const double major = std::max(std::abs(velocity.x), std::abs(velocity.y));
  const double minor = std::min(std::abs(velocity.x), std::abs(velocity.y));
  const Wide a = exact_product(major, major) - exact_product(shot_speed, shot_speed) +
                 exact_product(minor, minor);
  const Wide b = Wide{-velocity.x} * dx + Wide{-velocity.y} * dy;
  const Wide c = dx * dx + dy * dy;
  const double discriminant = (b * b - a * c).high;
  const bool double_root = std::abs(discriminant) <= wide_rounding * b.high * b.high;
  return {a.high, b.high, c.high, double_root ? 0 : discriminant};
}

bool is_finite(Vec2 v) {
  return std::isfinite(v.x) && std::isfinite(v.y);
}

// The rare cases: nearly equal speeds, nearly a double root, extreme units, bad input. Lengths and
// speeds are brought near 1 by powers of two, which is exact, and the sums are done in 32 digits.
[[gnu::noinline]] std::optional<Intercept> intercept_with_care(const Gun& gun, Vec2 position,
                                                               Vec2 velocity, Root root) {
  const Vec2 offset = position - gun.muzzle;
  if (!is_finite(offset) || !is_finite(velocity) || !std::isfinite(gun.shot_speed)) return {};
  if (offset == Vec2{0, 0}) return Intercept{0, position};

  const int length_unit = exponent_of(std::max(std::abs(offset.x), std::abs(offset.y)));
  const int speed_unit =
      exponent_of(std::max({std::abs(velocity.x), std::abs(velocity.y), gun.shot_speed}));
  const int time_unit = length_unit - speed_unit;
  const Quadratic quadratic =
      wide_quadratic(scaled(exact_sum(position.x, -gun.muzzle.x), -length_unit),
                     scaled(exact_sum(position.y, -gun.muzzle.y), -length_unit),
                     {std::ldexp(velocity.x, -speed_unit), std::ldexp(velocity.y, -speed_unit)},
                     std::ldexp(gun.shot_speed, -speed_unit));
  const double limit = std::ldexp(gun.max_seconds, -time_unit);
  const double seconds = std::ldexp(meeting_time(quadratic, root, limit), time_unit);
  const Vec2 point = position + velocity * seconds;
  if (seconds > gun.max_seconds || !is_finite(point)) return {};
  return Intercept{seconds, point};
}

}  // namespace

std::optional<Intercept> intercept_line(const Gun& gun, Vec2 position, Vec2 velocity, Root root) {
  if (!(gun.shot_speed > 0 && gun.max_seconds >= 0 && gun.max_seconds < never_seconds)) return {};

  const Vec2 offset = position - gun.muzzle;
  const double target_speed_squared = length_squared(velocity);
  const double shot_speed_squared = gun.shot_speed * gun.shot_speed;
  const double a = target_speed_squared - shot_speed_squared;
  const double b = -glm::dot(velocity, offset);
  const double c = length_squared(offset);
  const double discriminant = b * b - a * c;

  // One comparison catches cancellation, overflow, underflow and NaN.
  const double operands =
      (target_speed_squared + shot_speed_squared + least_safe_square) * (c + least_safe_square);
  if (!(std::min(std::abs(discriminant), std::abs(a * c)) > least_share_kept * operands)) {
    return intercept_with_care(gun, position, velocity, root);
  }

  const double seconds = meeting_time({a, b, c, discriminant}, root, gun.max_seconds);
  if (seconds > gun.max_seconds) return {};
  return Intercept{seconds, position + velocity * seconds};
}

}  // namespace pd
