#include "sweeps/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace pd::sweep {

void Report::table(std::initializer_list<std::string> headings) {
  fmt::print("\n");
  row(headings);
  for (std::size_t i = 0; i < headings.size(); ++i) fmt::print("|---");
  fmt::print("|\n");
}

void Report::row(std::initializer_list<std::string> cells) {
  for (const std::string& cell : cells) fmt::print("| {} ", cell);
  fmt::print("|\n");
  std::fflush(stdout);
}

void Report::require(bool held, std::string_view promise) {
  verdicts_.emplace(promise, true).first->second &= held;
  passed_ = passed_ && held;
}

void Report::require_of_sample(bool held, std::string_view promise) {
  if (!glance_ && levels_.empty()) require(held, promise);
}

void Report::print_verdicts() {
  fmt::print("\n");
  for (const auto& [promise, held] : verdicts_) {
    fmt::print("- {}: {}\n", held ? "holds" : "FAILS", promise);
  }
  verdicts_.clear();
}

std::string decimal(double value, int places) {
  return fmt::format("{:.{}f}", value, places);
}

// Rounded down, so that only all of them prints as 100%.
std::string percent(int part, int whole) {
  return whole == 0 ? "-" : decimal(std::floor(10000.0 * part / whole) / 100, 2) + "%";
}

double median(std::vector<double> values) {
  if (values.empty()) return NAN;
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

}  // namespace pd::sweep
