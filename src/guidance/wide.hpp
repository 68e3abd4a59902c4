#pragma once

// Double-double arithmetic: about 32 digits from pairs of doubles. Unlike long double, it gives the
// same bits on every processor.

namespace pd {

// The value high + low, where `high` is that value rounded to a double.
struct Wide {
  double high = 0;
  double low = 0;
};

// Knuth's two-sum.
inline Wide exact_sum(double a, double b) {
  const double sum = a + b;
  const double part_of_b = sum - a;
  return {sum, (a - (sum - part_of_b)) + (b - part_of_b)};
}

// Dekker's product: halves of 26 bits multiply without rounding.
inline Wide exact_product(double a, double b) {
  const auto halves = [](double x) {
    const double shifted = x * (0x1p27 + 1);
    const double high = shifted - (shifted - x);
    return Wide{high, x - high};
  };
  const Wide x = halves(a);
  const Wide y = halves(b);
  const double product = a * b;
  return {product, x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

inline Wide operator+(Wide a, Wide b) {
  const Wide highs = exact_sum(a.high, b.high);
  const Wide lows = exact_sum(a.low, b.low);
  const Wide sum = exact_sum(highs.high, highs.low + lows.high);
  return exact_sum(sum.high, sum.low + lows.low);
}

inline Wide operator-(Wide a, Wide b) {
  return a + Wide{-b.high, -b.low};
}

inline Wide operator*(Wide a, Wide b) {
  const Wide product = exact_product(a.high, b.high);
  return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

}  // namespace pd
