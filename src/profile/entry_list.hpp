#pragma once

// TOML files that are a `format` line and a list of like entries. Damage costs only the entries
// that it touches.

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "io/problem.hpp"

namespace pd {

// One key of an entry, and where its value goes. Numbers are never negative.
struct Field {
  std::string_view key;
  std::variant<std::string*, std::int64_t*, bool*, std::vector<std::string>*,
               std::map<std::string, std::int64_t>*>
      value;
  bool required = false;
};

// The last field should be required text: a file cut short then cannot pass off half an entry.
using Fields = std::vector<Field>;

struct ListLayout {
  std::string_view heading;  // of each entry
  std::int64_t format = 1;   // the newest; older ones are read too
};

struct ListReading {
  std::int64_t format = 0;
  Problems problems;  // if there are any, writing the entries back would lose something
};

// For each entry that can be read, fills `fields` and calls `take`, which may give a problem.
ListReading read_entries(std::string_view bytes, const std::string& file, ListLayout layout,
                         const Fields& fields, const std::function<std::string_view()>& take);

std::string list_header(ListLayout layout);
void write_entry(std::string& text, ListLayout layout, const Fields& fields);

}  // namespace pd
