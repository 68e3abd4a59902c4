#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pd {

// Follows strings, comments and brackets from line to line, ahead of the parser. toml++ recurses
// without bound on dotted keys, and asserts on some malformed headings, lists, dates and
// characters, so none of those may reach it.
class TomlScanner {
 public:
  struct Fault {
    int column = 0;
    std::string cause;
  };

  // Also evens the line out: no-break spaces become spaces, and True and FALSE lower case.
  std::optional<Fault> scan(std::string& line);

  bool too_deep() const;

 private:
  std::optional<std::string> take_code(std::string_view& rest, std::string& clean);
  std::optional<std::string> take_string(std::string_view& rest, std::string& clean);
  std::optional<std::string> follow_brackets(char c);
  std::size_t step_in_string(std::string_view rest);

  std::string quote_;     // what will close the string we are in
  std::string brackets_;  // those still open
  int dots_ = 0;          // in this key
  bool in_bare_value_ = false;
};

}  // namespace pd
