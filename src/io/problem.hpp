#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pd {

// Lines and columns count from 1, in characters. Line 0 means the file as a whole.
struct TextPlace {
  int line = 0;
  int column = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the implied comparison with 0 for a pointer.
  auto operator<=>(const TextPlace&) const = default;
};

// Where the character after this text would stand.
TextPlace place_after(std::string_view text);

// One thing wrong with a file.
struct Problem {
  std::string file;
  TextPlace place;
  std::string cause;
};
using Problems = std::vector<Problem>;

inline constexpr const char* no_home_folder = "there is no home folder; name one with --data-dir";

// What came of reading a file: a value, or at least one problem that says why there is none.
template <class T>
struct Loaded {
  std::optional<T> value;
  Problems problems;
};

// "file:line:column: cause" on one line, safe to print on a terminal.
std::string describe(const Problem& problem);

// One line for each problem, with no final newline.
std::string describe(const Problems& problems);

// The first problem and a count of the rest, for places with room for one line.
std::string summarise(const Problems& problems);

// Ends a list that was cut short.
Problem too_many_problems(const std::string& file);

void sort_by_place(Problems& problems);

}  // namespace pd
