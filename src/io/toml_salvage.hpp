#pragma once

#include <string>
#include <string_view>

#include "io/toml.hpp"

namespace pd {

struct SalvagedToml {
  toml::table root;    // every entry that can be read, with its true place in the file
  Problems problems;   // the first of the lines left out; none if the file is whole
  std::string mended;  // the bytes with those lines turned to spaces
};

// For files that the game keeps, where one bad line must not cost the rest. A bad heading takes
// its keys along, which would else join the wrong table. The time is linear in the file's size.
SalvagedToml salvage_toml(std::string_view bytes, const std::string& file);

}  // namespace pd
