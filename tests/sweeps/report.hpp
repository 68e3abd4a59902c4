#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace pd::sweep {

// Prints Markdown, and remembers whether every promise held.
class Report {
 public:
  static void table(std::initializer_list<std::string> headings);
  static void row(std::initializer_list<std::string> cells);

  void require(bool held, std::string_view promise);
  void print_verdicts();
  bool passed() const { return passed_; }

 private:
  std::map<std::string, bool> verdicts_;  // a promise holds if it held every time
  bool passed_ = true;
};

std::string decimal(double value, int places = 0);
std::string percent(int part, int whole);
double median(std::vector<double> values);

}  // namespace pd::sweep
