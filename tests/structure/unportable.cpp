// What the simulation must never do, for the symbol check to find.

#include <cmath>
#include <functional>
#include <string_view>

namespace pd::test {

double library_trigonometry(double x, double y) {
  return std::sin(x) + std::atan2(y, x);
}

std::size_t library_hash(std::string_view text) {
  return std::hash<std::string_view>{}(text);
}

}  // namespace pd::test
