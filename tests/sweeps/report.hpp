#pragma once

#include <algorithm>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace pd::sweep {

// Prints Markdown, and remembers whether every promise held.
class Report {
 public:
  // A `glance` plays a tenth as much. Only kinds of level whose name holds `levels` are played.
  Report(bool glance, std::string_view levels) : glance_(glance), levels_(levels) {}

  int at_least(int count, int least) const { return std::max(count, glance_ ? least / 10 : least); }
  bool wants(std::string_view levels) const {
    return levels.find(levels_) != std::string_view::npos;
  }

  static void table(std::initializer_list<std::string> headings);
  static void row(std::initializer_list<std::string> cells);

  void require(bool held, std::string_view promise);
  // For a rate, or a case that must be met. A glance or a choice of levels is too small a sample.
  void require_of_sample(bool held, std::string_view promise);
  void print_verdicts();
  bool passed() const { return passed_; }

 private:
  bool glance_;
  std::string_view levels_;
  std::map<std::string, bool> verdicts_;  // a promise holds if it held every time
  bool passed_ = true;
};

std::string decimal(double value, int places = 0);
std::string percent(int part, int whole);
double median(std::vector<double> values);

}  // namespace pd::sweep
