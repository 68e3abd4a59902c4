#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/problem.hpp"

namespace pd {

constexpr std::size_t max_toml_bytes = std::size_t{1024} * 1024;
constexpr int max_toml_nesting = 16;  // brackets or dots in a key; our own files use 3

// A parsed value that remembers where it was written. toml++ stays behind this header.
struct TomlValue {
  enum class Kind { table, array, text, number, boolean };

  Kind kind = Kind::table;
  std::string key;  // in the table that holds it
  TextPlace key_button;
  TextPlace place;

  std::vector<TomlValue> items;         // of a table or an array, in the file's order
  std::string text;                     // of a text
  double number = 0;                    // may be nan or inf
  std::optional<std::int64_t> integer;  // of a whole number, written 110 or 110.0
  bool boolean = false;

  std::string skipped;  // at the root: the keys and headings of lines that did not parse

  const TomlValue* find(std::string_view name) const;
};

// "a table", "a number" and so on, for messages.
std::string_view kind_name(TomlValue::Kind kind);

// Lines that do not parse are reported and left out, so that one pass finds every problem and the
// good values can still be used. There is no value if the file as a whole is refused: binary,
// UTF-16, nested too deep or broken throughout. An empty file is an empty table. Dates and times
// count as lines that do not parse.
Loaded<TomlValue> parse_toml(std::string_view bytes, const std::string& file);
Loaded<TomlValue> load_toml(const std::filesystem::path& path,
                            std::size_t max_bytes = max_toml_bytes);

// Values as TOML source that reads back exactly.
std::string toml_string(std::string_view text);
std::string toml_number(double number);

}  // namespace pd
