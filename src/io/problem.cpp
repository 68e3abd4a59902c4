#include "io/problem.hpp"

#include <algorithm>

#include "io/text.hpp"

namespace pd {

TextPlace place_after(std::string_view text) {
  return {1 + static_cast<int>(std::count(text.begin(), text.end(), '\n')),
          1 + static_cast<int>(count_characters(text.substr(text.rfind('\n') + 1)))};
}

std::string describe(const Problem& problem) {
  std::string where = problem.file;
  if (problem.place.line > 0) {
    where += ':' + std::to_string(problem.place.line) + ':' + std::to_string(problem.place.column);
  }
  return printable(where.empty() ? problem.cause : where + ": " + problem.cause);
}

std::string describe(const Problems& problems) {
  std::string lines;
  for (const Problem& problem : problems) lines += (lines.empty() ? "" : "\n") + describe(problem);
  return lines;
}

std::string summarise(const Problems& problems) {
  if (problems.empty()) return {};
  std::string first = describe(problems.front());
  if (problems.size() == 1) return first;
  return first + " (and " + std::to_string(problems.size() - 1) + " more)";
}

Problem too_many_problems(const std::string& file) {
  return {file, {}, "too many problems; the rest are not listed"};
}

void sort_by_place(Problems& problems) {
  std::stable_sort(problems.begin(), problems.end(),
                   [](const Problem& a, const Problem& b) { return a.place < b.place; });
}

}  // namespace pd
